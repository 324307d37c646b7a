"""Qt's application object, which never stands in the way of a logout."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication


class QtApplication(QApplication):
    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Quit:
            return super().event(event)
        # Qt would ask each window first, and with no tray ours answers a close by minimising.
        event.accept()
        self.exit()
        return True
