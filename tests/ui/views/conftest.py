import pytest
from PySide6.QtWidgets import QHBoxLayout, QWidget


@pytest.fixture
def show(ctx, settle, until):
    """`view = await show(View)`: shown, loaded, and with the keyboard."""

    frame = QWidget()

    async def shown(kind):
        await settle()
        view = kind(ctx)
        QHBoxLayout(frame).addWidget(view)
        frame.resize(1000, 600)
        frame.show()
        frame.activateWindow()
        await until(view.isActiveWindow)
        view.setFocus()
        await settle()
        return view

    yield shown
    frame.hide()
    frame.deleteLater()


@pytest.fixture
def opened(ctx):
    tasks = []
    ctx.requests.open_task.connect(tasks.append)
    return tasks
