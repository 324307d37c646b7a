"""The app's name, icon and language, which are set before any window is built."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from desktop_board import __version__
from desktop_board.app.language import speak
from desktop_board.paths import APP_NAME, resource


def introduce(app: QApplication, language: str) -> None:
    app.setApplicationName(APP_NAME)
    app.setDesktopFileName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(resource("icons", "app.svg")))
    speak(app, language)
