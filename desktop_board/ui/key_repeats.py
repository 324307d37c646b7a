"""Tells a key that is held down from one that is pressed again."""

from PySide6.QtGui import QKeyEvent


class KeyRepeats:
    """X11 sends a repeat as a release and a press at the same instant, and Qt often fails to pair them."""

    def __init__(self) -> None:
        self._released: tuple[int, int] | None = None

    def note_release(self, event: QKeyEvent) -> None:
        if event.nativeScanCode():  # Without one, it came from no keyboard.
            self._released = event.nativeScanCode(), event.timestamp()

    def is_repeat(self, event: QKeyEvent) -> bool:
        return event.isAutoRepeat() or (event.nativeScanCode(), event.timestamp()) == self._released
