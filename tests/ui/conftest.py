"""A real window against a real core, on the qasync loop."""

import asyncio
import os
import time

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
import qasync
import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, QTranslator
from PySide6.QtWidgets import QApplication, QToolTip

from desktop_board.paths import resource
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.system_look import SystemLook
from desktop_board.ui.shell.window import MainWindow
from tests.ui.asking import ask
from tests.ui.person import Person

PATIENCE_SECONDS = 20
# These only gather a burst of changes or keys, and tests would sit them out.
DELAYS = (
    "detail.open_task.RELOAD_MS",
    "detail.page.AMBIENT_MS",
    "kit.inputs.TYPING_PAUSE_MS",
    "kit.skin.SAVE_SETTLES_MS",
    "shell.archive_link.THROTTLE_MS",
    "shell.banner.GRACE_MS",
    "shell.session_counts.BURST_MS",
    "views.agents.view.BURST_MS",
    "views.day_page.DATE_CHECK_MS",
    "views.page.THROTTLE_MS",
    "views.table.outline.PAUSE_MS",
)


class QtLoop(qasync.QEventLoop):
    def call_soon(self, callback, *args, context=None):
        """Tests process Qt's events inside a task and between runs, where asyncio loses a task's step."""
        if not isinstance(getattr(callback, "__self__", None), asyncio.Task):
            return super().call_soon(callback, *args, context=context)

        def step():
            if self.is_running() and asyncio.current_task(self) is None:
                callback(*args)
            elif not self.is_closed():
                self.call_soon(callback, *args, context=context)

        return super().call_soon(step, context=context)

    def close(self):
        super().close()
        # qasync leaves its timers running. Were the core's thread to collect them as garbage, Qt would crash.
        if shiboken6.isValid(self._timer):
            # A thread that ended during the close has left a call for the loop.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
            shiboken6.delete(self._timer)


def pytest_asyncio_loop_factories(config, item):
    return {"qt": QtLoop}


@pytest.fixture(autouse=True)
def _application(qapp):
    """The loop needs the application, and hiding a test's window must not stop that loop."""
    qapp.setQuitOnLastWindowClosed(False)
    plurals = QTranslator()
    plurals.load("desktop_board_en", resource("translations"))
    qapp.installTranslator(plurals)
    yield
    qapp.removeTranslator(plurals)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True)
def _short_delays(monkeypatch):
    for name in DELAYS:
        monkeypatch.setattr(f"desktop_board.ui.{name}", 10)


@pytest.fixture(autouse=True)
def _less_motion(request, monkeypatch):
    """Painting each frame of a fade is slow, so only the tests of what moves or stops it have motion."""
    if request.path.parent.name not in ("board", "kit", "settings"):
        monkeypatch.setattr(SystemLook, "wants_less_motion", lambda self: True)


@pytest.fixture(autouse=True)
def _no_installed_clients(monkeypatch):
    """A first start would offer whichever agent clients this machine has."""
    monkeypatch.setattr("desktop_board.agents.connection.found", lambda home: [])


@pytest.fixture(autouse=True, scope="session")
def _scratch_qt_settings(tmp_path_factory):
    """Qt's file dialog remembers its folders in the user's own configuration."""
    folder = str(tmp_path_factory.mktemp("qt-settings"))
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)


async def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.002)
    return result


@pytest.fixture
def until():
    """`await until(lambda: ...)` gives the condition's first true value."""
    return wait_until


@pytest.fixture
def skin(qapp, board):
    skin = Skin(qapp, board.home.themes, system_scheme="dark")
    yield skin
    skin.deleteLater()


class OwnCore:
    """The board's core as it is now, since a test may restart the board under its window."""

    def __init__(self, board):
        self._board = board

    def __getattr__(self, name):
        return getattr(self._board.core, name)


@pytest.fixture
async def ctx(board, skin):
    context = WindowContext(board.home, skin, clock=board.clock)
    context.link.belong_to(OwnCore(board))
    context.start()
    await wait_until(lambda: context.state.loaded)
    yield context
    await context.close()
    context.deleteLater()


def boards_are_current():
    windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow)]
    columns = [column for window in windows for column in window.board.columns.all]
    return not any(column.cards.unshown or column.list.is_catching_up for column in columns)


@pytest.fixture
def settle(ctx):
    """`await settle()`: every request is answered, and every event so far has reached the window."""

    async def settled():
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            await wait_until(lambda: ctx.link.idle and ctx.state.online)
            newest = (await ask(ctx.link, "event_list", {"limit": 1}))["lastSeq"]
            if ctx.state.last_seq >= newest and ctx.link.idle and boards_are_current():
                break
            assert time.monotonic() < deadline, (ctx.state.last_seq, newest, boards_are_current())
            await asyncio.sleep(0.002)
        await asyncio.sleep(0)

    return settled


@pytest.fixture
async def window(ctx, settle):
    window = MainWindow(ctx)
    window.resize(1440, 900)
    window.present()
    await wait_until(window.isActiveWindow)
    await settle()
    yield window
    window.hide()
    window.deleteLater()


@pytest.fixture
def person(window, settle):
    """Clicks, drags and types in the window; each step returns once the board has answered."""
    yield Person(window, settle)
    while menu := QApplication.activePopupWidget():
        menu.close()
    QToolTip.hideText()


@pytest.fixture
def add(board, settle):
    """`await add("title", **fields)` posts a task as an agent would, and waits for its card."""

    async def added(title, **fields):
        task = board.call("task_create", title=title, **fields)
        await settle()
        return task

    return added
