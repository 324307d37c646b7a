"""The bar that shows how many tasks are selected, and what can be done to them all."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import STRETCH, row
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.text import tooltip_text


class SelectionBar(QFrame):
    def __init__(self, ctx: WindowContext, actions: Mapping[str, Action]) -> None:
        super().__init__()
        skin = ctx.skin
        self._actions = actions
        self.count = Label(tone="accent", style="body-strong")
        self.clear = IconButton(skin, "x", self.tr("Clear the selection"), small=True)
        self.clear.clicked.connect(ctx.selected.clear)
        self.buttons: dict[str, Button] = {}
        for name, action in actions.items():
            button = self.buttons[name] = Button(skin, "", "button-ghost", action.icon)
            button.setAccessibleName(action.text)
            button.clicked.connect(partial(self._run, name))
        counted = row(skin, self.count, self.clear, gap="space.xs", pad=(None, None, "space.lg", None))
        self._row = row(
            skin,
            STRETCH,
            counted,
            *self.buttons.values(),
            STRETCH,
            gap="space.xxs",
            pad=("space.lg", "space.sm"),
        )
        self.setLayout(self._row)
        self.setAccessibleName(self.tr("Selected tasks"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        set_part(self, "selection-bar")
        self.hide()

    def show_selection(self, count: int, actions: Mapping[str, Action]) -> None:
        self._actions = actions
        self.count.setText(self.tr("{count} selected").format(count=f"{count:,}"))
        for name, button in self.buttons.items():
            action = actions[name]
            button.setVisible(action.enabled)
            button.setToolTip(tooltip_text(action.text + (f" ({action.shown_key})" if action.keys else "")))
        self.setVisible(count > 0)
        if count:
            self._label()
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.count.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label()

    def _run(self, name: str) -> None:
        self._actions[name].run()

    def _label(self) -> None:
        """Where the words do not fit, the icons stand alone."""
        for has_words in (True, False):
            for name, button in self.buttons.items():
                button.set_text(self._actions[name].text.rstrip("…") if has_words else "")
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                return
