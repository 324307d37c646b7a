"""Windows of their own: what they paint, and how they come to the front on Wayland."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop_board.ui.kit import activation
from desktop_board.ui.kit.standalone_window import StandaloneWindow


def test_a_see_through_window_has_a_background_inside_its_round_corners(qtbot, skin):
    window = StandaloneWindow(skin)
    qtbot.addWidget(window)
    window.resize(200, 100)
    assert window.testAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    picture = window.grab().toImage()
    assert picture.pixelColor(100, 50) == skin.color("popover.background")
    assert picture.pixelColor(0, 0).alpha() == 0


@pytest.fixture
def behind(qtbot, monkeypatch):
    """An open window on a Wayland desktop that ignores its request to be raised."""

    class Behind(QWidget):
        def isActiveWindow(self):
            return False

        def activateWindow(self):
            pass

    monkeypatch.setattr(activation, "is_wayland", lambda: True)
    monkeypatch.setattr(activation, "ANSWER_MS", 0)
    monkeypatch.setattr(QGuiApplication, "focusWindow", lambda: None)
    monkeypatch.delenv("SWAYSOCK", raising=False)
    window = Behind(windowTitle="Desktop Board")
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(window.windowHandle().isActive)
    return window


def test_a_window_that_is_not_raised_opens_again_on_a_new_surface(qtbot, behind):
    surfaces = []

    class Watcher(QObject):
        def eventFilter(self, _, event):
            if event.type() == QEvent.Type.PlatformSurface:
                surfaces.append(event.surfaceEventType().name)
            return False

    behind.windowHandle().installEventFilter(Watcher(behind))
    activation.bring_to_front(behind)
    qtbot.waitUntil(lambda: surfaces == ["SurfaceAboutToBeDestroyed", "SurfaceCreated"])
    assert behind.isVisible()


def test_wayland_opens_no_window_just_to_minimise_it(behind):
    behind.hide()
    activation.put_away(behind)
    assert not behind.isVisible()
