from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def press(*keys):
    for key in keys:
        target = QApplication.activePopupWidget() or QApplication.focusWidget()
        assert target is not None, "nothing has the keyboard"
        QTest.keyClick(target, key)
