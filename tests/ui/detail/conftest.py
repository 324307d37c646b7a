import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def is_current(panel):
    source = panel.page.source
    return source.task.get("id") == panel.task_id and not (source._is_loading or source._due.isActive())


@pytest.fixture
def caught_up(window, settle, until):
    """`await caught_up()`: the panel shows the board as it now is."""

    async def caught_up():
        await settle()
        await until(lambda: is_current(window.surfaces.detail))
        await settle()
        return window.surfaces.detail.page

    return caught_up


@pytest.fixture
def show(ctx, caught_up):
    """Opens a task in the window's panel, and gives its page."""

    async def show(task):
        ctx.requests.open_task.emit(task["id"])
        return await caught_up()

    return show


@pytest.fixture
def keys(window):
    """Text is typed, and keys or (key, modifier) pairs are pressed, wherever the focus is."""

    def keys(*strokes):
        for stroke in strokes:
            target = QApplication.activePopupWidget() or window.focusWidget()
            if isinstance(stroke, str):
                QTest.keyClicks(target, stroke)
            else:
                QTest.keyClick(target, *(stroke if isinstance(stroke, tuple) else (stroke,)))

    return keys


@pytest.fixture
def click():
    def click(widget):
        assert widget.isVisible()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    return click


@pytest.fixture
def stored(board):
    return lambda task: board.call("task_show", session="user", id=task["id"])
