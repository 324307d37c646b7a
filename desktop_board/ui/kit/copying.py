"""Copying to the clipboard, and a button that says that it did."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from desktop_board.ui.kit.buttons import IconButton
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.wire import TaskRow

TICK_STAYS_MS = 1500


def copy_tasks(tasks: list[TaskRow]) -> None:
    QGuiApplication.clipboard().setText("\n".join(f"#{task['id']} {task['title']}" for task in tasks))


class CopyButton(IconButton):
    def __init__(self, skin: Skin, tip: str, text: Callable[[], str]) -> None:
        super().__init__(skin, "copy", tip, small=True)
        self._text = text
        self._tick = QTimer(self, singleShot=True, interval=TICK_STAYS_MS)
        self._tick.timeout.connect(self._untick)
        self.clicked.connect(self._copy)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text())
        self.set_icon("check", "color.done")
        self._tick.start()

    def _untick(self) -> None:
        self.set_icon("copy")
