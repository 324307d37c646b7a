"""What the desktop asks of every program: its scheme, its contrast, its motion and its fonts."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication


class SystemLook(QObject):
    changed = Signal()

    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        # Kept in variables: PySide can delete the wrappers in the middle of a chained call.
        self._hints = app.styleHints()
        self._accessibility = self._hints.accessibility()
        self._hints.colorSchemeChanged.connect(self.changed)
        self._accessibility.contrastPreferenceChanged.connect(self.changed)
        self._accessibility.motionPreferenceChanged.connect(self.changed)
        general = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.families = {"system-ui": general, "sans-serif": general, "monospace": fixed}

    def scheme(self) -> str:
        """The built-in theme that suits the desktop."""
        if self._accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast:
            return "high-contrast"
        return "dark" if self._hints.colorScheme() == Qt.ColorScheme.Dark else "light"

    def wants_less_motion(self) -> bool:
        return self._accessibility.motionPreference() == Qt.MotionPreference.ReducedMotion
