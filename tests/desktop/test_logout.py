import sys

SCRIPT = """
from desktop_board.app.display import open_display
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

class Stays(QWidget):
    def closeEvent(self, event):
        event.ignore()

app = open_display()
window = Stays()
window.show()
QTimer.singleShot(0, app.quit)
QTimer.singleShot(0, lambda: QTimer.singleShot(2000, lambda: app.exit(7)))
raise SystemExit(app.exec())
"""


def test_a_window_that_declines_to_close_does_not_hold_up_the_desktops_request_to_quit(headless):
    app = headless.spawn("app", sys.executable, "-c", SCRIPT, env={"QT_QPA_PLATFORM": "offscreen"})
    assert app.wait(60) == 0
