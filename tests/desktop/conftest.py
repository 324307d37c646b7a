import os
import tempfile
from pathlib import Path

import pytest

from desktop_board.client import NotRunningError
from desktop_board.client._connection import Connection
from tests.desktop.x11 import Desktop, require_programs, wait_for


class Bridge:
    """The real program's bridge, as a caller outside it sees it."""

    def __init__(self, home):
        self.home = str(home)

    def call(self, method, path, session=None, **body):
        return Connection(self.home, session=session, agent=session, timeout=30).request(
            method, path, body or None
        )

    def is_up(self):
        try:
            return self.call("GET", "/tasks") is not None
        except NotRunningError:
            return False

    def wait(self):
        wait_for(self.is_up)

    def post(self, title, **fields):
        return self.call("POST", "/tasks", "user", title=title, **fields)["id"]

    def task(self, task_id):
        return self.call("GET", f"/tasks/{task_id}", "user")

    def events(self, kind):
        return self.call("GET", f"/events?kind={kind}", "user")["events"]


@pytest.fixture
def folder():
    """Not tmp_path: a socket's path may have about a hundred characters."""
    if os.name != "posix":
        pytest.skip("needs Unix signals and sockets")
    with tempfile.TemporaryDirectory(prefix="board-") as name:
        yield Path(name)


@pytest.fixture
def headless(folder):
    """An environment for the real program, without a display."""
    desktop = Desktop(folder)
    yield desktop
    desktop.stop()


@pytest.fixture
def desktop(headless):
    require_programs()
    headless.start()
    return headless


@pytest.fixture
def bridge(headless):
    headless.env["DESKTOP_BOARD_HOME"] = str(headless.folder / "home")
    return Bridge(headless.folder / "home")
