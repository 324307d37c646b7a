"""An editor that floats over the window beside its control."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from desktop_board.ui.kit.focus import cycle_focus, focusable, holds_focus
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.popover import add_shadow
from desktop_board.ui.kit.skin import Skin


class Flyout(QFrame):
    """A child of the window, not a popup: input methods do not reliably reach popups. It is used once."""

    closed = Signal()

    def __init__(self, skin: Skin, anchor: QWidget, part: QRect | None = None) -> None:
        """With `part` it stands by that part of the anchor, such as a row of a list."""
        super().__init__(anchor.window())
        self._skin = skin
        self._anchor = anchor
        self._part = part
        self._is_open = self._is_above = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        set_part(self, "popover")
        add_shadow(skin, self)

    def open(self) -> None:
        self._is_open = True
        self._place()
        self.show()
        self.raise_()
        # A click leaves the control without the focus, and whoever clicks needs no focus ring.
        reason = Qt.FocusReason.TabFocusReason if self._anchor.hasFocus() else Qt.FocusReason.MouseFocusReason
        focusable(self)[0].setFocus(reason)
        if app := QApplication.instance():
            app.installEventFilter(self)

    def dismiss(self) -> None:
        if not self._is_open:
            return
        self._is_open = False
        if app := QApplication.instance():
            app.removeEventFilter(self)
        if holds_focus(self) and self._anchor.isVisible():
            self._anchor.setFocus(Qt.FocusReason.PopupFocusReason)
        self.hide()
        self.closed.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize and watched is self.parent():
            self._place()
        elif self._is_left_behind(watched, event):
            self.dismiss()
        elif kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            if watched is self.window().windowHandle() and not QApplication.activePopupWidget():
                return self._pressed(event.position().toPoint())
            if self._is_elsewhere_in_window(watched):
                return self._pressed(self.window().mapFromGlobal(event.globalPosition().toPoint()))
        return False

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self._is_open:
            self._place()
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Whatever its controls leave over stops here: the window's single keys act on the card.
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def focusNextPrevChild(self, forward: bool) -> bool:
        cycle_focus(self, forward)
        return True

    def _is_left_behind(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            return watched is self._anchor and not event.spontaneous()
        return event.type() == QEvent.Type.FocusIn and self._is_elsewhere_in_window(watched)

    def _pressed(self, point: QPoint) -> bool:
        """A press on the control itself only closes; it must not open the editor again."""
        if self.geometry().contains(point):
            return False
        self.dismiss()
        return self._anchor_rect().contains(point)

    def _is_elsewhere_in_window(self, watched: QObject) -> bool:
        return (
            isinstance(watched, QWidget)
            and watched.window() is self.window()
            and not self.isAncestorOf(watched)
        )

    def _anchor_rect(self) -> QRect:
        return (self._part or self._anchor.rect()).translated(self._anchor.mapTo(self.window(), QPoint()))

    def _place(self) -> None:
        gap, margin = self._skin.px("space.xs"), self._skin.px("space.md")
        width = self._skin.px("popover.editor-width")
        height = self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        anchor, room = self._anchor_rect(), self.window().rect().adjusted(margin, margin, -margin, -margin)
        left = min(anchor.left(), room.right() + 1 - width)
        below, above, lowest = (
            anchor.bottom() + 1 + gap,
            anchor.top() - gap - height,
            room.bottom() + 1 - height,
        )
        # Once above, it stays there: a list that typing narrows must not jump across its control.
        self._is_above |= below > lowest and above >= room.top()
        top = min(above if self._is_above else below, lowest)
        self.setGeometry(max(left, room.left()), max(top, room.top()), width, height)
