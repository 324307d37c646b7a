import gc
import importlib
import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from desktop_board.store.migrate import migrate
from tests.support import examples
from tests.support.harness import RunningBoard, ServedBoard
from tests.support.sockets import Socket

os.environ["QT_QPA_PLATFORM"] = "offscreen"
LONG_TIMEOUT_SECONDS = 900


def _why_qt_cannot_load():
    try:
        for module in ("QtWidgets", "QtNetwork"):
            importlib.import_module(f"PySide6.{module}")
    except ImportError as error:
        if os.environ.get("CI"):
            raise
        return str(error)
    return None


NO_QT = _why_qt_cannot_load()
collect_ignore = ["ui", "desktop", "packaging"] if NO_QT else []


def pytest_terminal_summary(terminalreporter):
    if NO_QT:
        terminalreporter.write_line(
            f"The tests of the window and packaging did NOT run ({NO_QT}). README.md names Qt's libraries.",
            yellow=True,
        )


def pytest_addoption(parser, pluginmanager):
    if NO_QT:
        pluginmanager.set_blocked("pytest-qt")
    parser.addoption("--long", action="store_true", help="run the long form of the fault and property tests")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    examples.load_profile(config.getoption("--long"))
    if config.getoption("--long") and config.option.timeout is None:
        config.option.timeout = LONG_TIMEOUT_SECONDS


def pytest_collection_finish():
    # Otherwise every full collection of garbage walks all the libraries and all the tests.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch):
    """The tests may run inside an agent's shell, or beside a real board."""
    for name in os.environ:
        if name.startswith("DESKTOP_BOARD_") or name.endswith("_SESSION_ID"):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def _blank_database():
    """Running the migrations anew would take almost half of each board's start."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
        migrate(blank)
        yield blank


@pytest.fixture
def start_board(tmp_path, _blank_database):
    boards, numbers = [], count(1)

    def start(**chosen):
        boards.append(RunningBoard(tmp_path / f"board-{next(numbers)}", **chosen))
        _blank_database.execute("UPDATE facts SET value = lower(hex(randomblob(4))) WHERE name = 'board_id'")
        database = Path(boards[-1].home.database)
        database.touch(mode=0o600)
        with closing(sqlite3.connect(database)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            _blank_database.backup(copy)
        return boards[-1].start()

    yield start
    for started in boards:
        started.stop()


@pytest.fixture
def board(start_board):
    return start_board()


@pytest.fixture
def own_window(board):
    """The socket of the window in the board's own process."""
    socket = Socket(board, "user", window_secret=board.core.window_secret)
    socket.call("task_board_query")
    yield socket
    socket.close()


@pytest.fixture
def serve(tmp_path):
    boards = []

    def start(folder=None, env=None):
        boards.append(ServedBoard(folder or tmp_path / "served", env))
        return boards[-1].start()

    yield start
    for started in boards:
        started.stop()
