import importlib
import os
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from tests.support.harness import RunningBoard, ServedBoard

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def _why_qt_cannot_load():
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError as error:
        if os.environ.get("CI"):
            raise
        return str(error)
    return None


NO_QT = _why_qt_cannot_load()
collect_ignore = ["ui", "desktop"] if NO_QT else []


def pytest_terminal_summary(terminalreporter):
    if NO_QT:
        terminalreporter.write_line(
            f"The window's tests did NOT run ({NO_QT}). README.md names Qt's libraries.", yellow=True
        )


def pytest_addoption(parser, pluginmanager):
    if NO_QT:
        pluginmanager.set_blocked("pytest-qt")
    parser.addoption("--long", action="store_true", help="run the long form of the fault and property tests")


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch):
    """The tests may run inside an agent's shell, or beside a real board."""
    for name in os.environ:
        if name.startswith("DESKTOP_BOARD_") or name.endswith("_SESSION_ID"):
            monkeypatch.delenv(name)


@pytest.fixture
def start_board(tmp_path):
    boards, numbers = [], count(1)

    def start(**chosen):
        boards.append(RunningBoard(tmp_path / f"board-{next(numbers)}", **chosen))
        return boards[-1].start()

    yield start
    for started in boards:
        started.stop()


@pytest.fixture
def board(start_board):
    return start_board()


@pytest.fixture
def serve(tmp_path):
    boards = []

    def start(folder=None, env=None):
        boards.append(ServedBoard(folder or tmp_path / "served", env))
        return boards[-1].start()

    yield start
    for started in boards:
        started.stop()
