"""Menus whose entries stay plain text, and that never block the event loop."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.popover import allow_round_corners, cut_corners, place_under
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.text import menu_text


class Menu(QMenu):
    def __init__(self, skin: Skin, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._skin = skin
        set_part(self, "menu")
        allow_round_corners(self)

    def add(
        self,
        text: str,
        callback: Callable[[], object],
        icon: str | None = None,
        color: str | QColor = "color.text.muted",
        checked: bool | None = None,
    ) -> QAction:
        action = self.addAction(menu_text(text))
        action.triggered.connect(lambda: callback())
        if icon:
            action.setIcon(self._skin.icon(icon, color))
            action.setIconVisibleInMenu(True)
        if checked is not None:
            action.setCheckable(True)
            action.setChecked(checked)
        return action

    def open_under(self, anchor: QWidget, align_right: bool = False) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ensurePolished()
        size = self.sizeHint().expandedTo(self.minimumSize())
        self.popup(place_under(anchor, size, self._skin.px("space.xs"), align_right))
        if current := next((action for action in self.actions() if action.isChecked()), None):
            self.setActiveAction(current)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # The tick stands at the right, so that an entry can have an icon too.
        size, margin = self._skin.px("size.icon"), self._skin.px("space.sm")
        with QPainter(self) as painter:
            for action in self.actions():
                if action.isChecked() or action.menu():
                    entry = self.actionGeometry(action)
                    place = QRect(entry.right() - margin - size, entry.top(), size, entry.height())
                    self._skin.paint_icon(
                        painter, place, "check" if action.isChecked() else "chevron-right", "menu.text"
                    )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        cut_corners(self, self._skin.px("menu.radius"))
