"""The app's name, icon and language, which are set before any window is built."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from desktop_board import __version__
from desktop_board.paths import APP_NAME, resource


def introduce(app: QApplication, language: str) -> None:
    app.setApplicationName(APP_NAME)
    app.setDesktopFileName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(resource("icons", "app.svg")))
    if language != "system":
        QLocale.setDefault(QLocale(language))
    catalogues = {
        "desktop_board": resource("translations"),
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
    }
    for name, folder in catalogues.items():
        translator = QTranslator(app)
        # Qt's own words follow only into a language that ours exist in, so no window mixes two.
        if not translator.load(QLocale(), name, "_", folder):
            break
        app.installTranslator(translator)
