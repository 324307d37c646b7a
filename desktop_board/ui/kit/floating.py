"""Frames that float inside the window. None has an event loop of its own, so the board stays live."""

from typing import Protocol, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui.kit.focus import cycle_focus
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.popover import add_shadow
from desktop_board.ui.kit.skin import Skin


class Floating(QFrame):
    closed = Signal()
    moved = Signal()

    def __init__(self, skin: Skin, window: QWidget, width: str = "popover.width") -> None:
        super().__init__(window)
        self._skin = skin
        self._window = window
        self._width = width
        set_part(self, "popover")
        add_shadow(skin, self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        window.installEventFilter(self)
        self.hide()

    def open(self) -> None:
        self.place()
        self.show()
        self.raise_()
        self.moved.emit()

    def dismiss(self) -> None:
        if not self.isHidden():
            # First, or Qt hands the keyboard to whichever widget is next.
            self.closed.emit()
            self.hide()
            self.moved.emit()

    def place(self) -> None:
        margin = self._skin.px("space.lg")
        room = self._window.size() - QSize(2 * margin, 2 * margin)
        width = min(self.wanted_width(), room.width())
        height = self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        self.resize(width, min(height, room.height()))
        self.move(self.corner())
        self.moved.emit()

    def wanted_width(self) -> int:
        return self._skin.px(self._width)

    def corner(self) -> QPoint:
        """A little above the middle."""
        spare = self._window.size() - self.size()
        return QPoint(spare.width() // 2, min(spare.height() // 2, self._window.height() // 6))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and not self.isHidden():
            self.place()
        return handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.place()
        return False


class Prompt(Floating):
    """Takes the keyboard until Esc, and lets no key through to the board."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def focusNextPrevChild(self, forward: bool) -> bool:
        cycle_focus(self, forward)
        return True


class Sheet(Prompt):
    """A prompt over a dimmed window; a click on that closes it."""

    def __init__(self, skin: Skin, window: QWidget, width: str = "popover.width") -> None:
        self._scrim = _Scrim(window)
        super().__init__(skin, window, width)
        self._scrim.pressed.connect(self.dismiss)
        self.closed.connect(self._scrim.hide)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def open(self) -> None:
        self._scrim.show()
        self._scrim.raise_()
        super().open()

    def place(self) -> None:
        self._scrim.setGeometry(self._window.rect())
        super().place()


class _Scrim(QFrame):
    pressed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        set_part(self, "scrim")
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()


SomePrompt = TypeVar("SomePrompt", bound=Prompt)


class PromptHost(Protocol):
    """Shows one prompt at a time, and hands the keyboard back when it closes."""

    def adopt(self, prompt: SomePrompt) -> SomePrompt: ...

    def make_way(self, prompt: SomePrompt) -> SomePrompt: ...
