import pytest
import shiboken6
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtGui import QFont

from desktop_board.app.language import speak


@pytest.fixture
def restore_language(qapp):
    before = QLocale()
    yield
    for translator in qapp.findChildren(QTranslator):
        shiboken6.delete(translator)
    for family in QFont.substitutions():
        QFont.removeSubstitutions(family)
    QLocale.setDefault(before)


@pytest.fixture
def chinese(qapp, restore_language):
    speak(qapp, "zh_CN")
