"""A small frameless window over whatever is in front, which gets the keyboard back afterwards."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QGuiApplication

from desktop_board.terminals.host import Desktop, HostError
from desktop_board.terminals.hosts import DESKTOPS
from desktop_board.ui.kit.activation import bring_to_front
from desktop_board.ui.kit.popover import RoundWindow
from desktop_board.ui.kit.skin import Skin

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.3
_Result = TypeVar("_Result")
# Other programs answer these calls, so they stay off the window's thread, and in order.
_desktop_thread = ThreadPoolExecutor(1, "standalone-window")


class StandaloneWindow(RoundWindow):
    def __init__(self, skin: Skin) -> None:
        kind = Qt.WindowType
        super().__init__(skin, kind.Dialog | kind.WindowStaysOnTopHint)
        self._before: Future[int | None] | None = None

    def present(self) -> None:
        """Shows it in the upper middle of the pointer's screen, with the keyboard."""
        if self.isHidden():
            self._before = _on_desktop(_in_front)
            # It must have looked before this window is the one in front.
            wait([self._before], LOOK_SECONDS)
            self.adjustSize()
            screen = QGuiApplication.screenAt(QCursor.pos()) or QGuiApplication.primaryScreen()
            room = screen.availableGeometry()
            self.move(room.center().x() - self.width() // 2, room.top() + room.height() // 4)
        bring_to_front(self)
        if QGuiApplication.platformName() == "xcb":
            # A window manager may refuse the keyboard to a program that has had no input of its own.
            number = int(self.winId())
            _on_desktop(lambda desktop: desktop.activate(number))

    def leave(self) -> None:
        """Hides it. If the person has gone to another window meanwhile, they stay there."""
        before, self._before = self._before, None
        had_keyboard = self.isActiveWindow()
        self.hide()
        if had_keyboard and before:
            _on_desktop(lambda desktop: (number := before.result()) and desktop.activate(number))


def _in_front(desktop: Desktop) -> int | None:
    return next((window.id for window in desktop.windows() if window.is_active), None)


def _on_desktop(call: Callable[[Desktop], _Result]) -> Future[_Result | None]:
    # A Wayland compositor hands the keyboard back by itself.
    is_ours_to_do = QGuiApplication.platformName() in ("xcb", "windows", "cocoa")

    def run() -> _Result | None:
        desktop = next((each for each in DESKTOPS if is_ours_to_do and each.is_running()), None)
        try:
            return call(desktop) if desktop else None
        except HostError as error:
            log.info("The keyboard was left to the desktop: %s", error)
            return None

    return _desktop_thread.submit(run)
