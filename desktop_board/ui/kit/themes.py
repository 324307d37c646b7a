"""What the window calls each built-in theme."""

from PySide6.QtCore import QCoreApplication

THEME_ICONS = {"system": "monitor", "dark": "moon", "light": "sun", "high-contrast": "contrast"}


def theme_labels() -> dict[str, str]:
    return {
        "system": QCoreApplication.translate("Themes", "Same as the system"),
        "dark": QCoreApplication.translate("Themes", "Dark"),
        "light": QCoreApplication.translate("Themes", "Light"),
        "high-contrast": QCoreApplication.translate("Themes", "High contrast"),
    }
