import io
import json
import os
import shlex
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import pytest

from desktop_board.__main__ import main
from desktop_board.agents.clients import all_clients
from desktop_board.cli.identity import SHELL_MARKS
from desktop_board.client import Client

OF_CLIENTS = (name for client in all_clients() for name in (client.session_variable, client.persons_mark))
IDENTITY = (*filter(None, OF_CLIENTS), "DSH_SESSION_ID", *SHELL_MARKS)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [line.split("\t") for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def plain_shell(tmp_path, monkeypatch):
    """No identity, no git repository, and the zone of the test board's clock."""
    for name in (*IDENTITY, "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DESKTOP_BOARD_HOME", str(tmp_path / "no-board"))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.chdir(tmp_path)
    tzset = getattr(time, "tzset", lambda: None)
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "America/New_York")
        tzset()
        yield
    tzset()


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line in this process, as if in a pipe, and checks its exit status."""

    def run(line, *, status=0, stdin=b"", terminal=False, screen=()):
        keyboard = io.TextIOWrapper(io.BytesIO(stdin))
        keyboard.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stdin", keyboard)
        for name in ("stdout", "stderr"):
            monkeypatch.setattr(getattr(sys, name), "isatty", lambda name=name: name in screen)
        monkeypatch.setattr(sys, "argv", ["desktop-board", *shlex.split(line)])
        capsys.readouterr()
        try:
            ended = main()
        except SystemExit as leaving:
            ended = leaving.code
        result = Result(ended, *capsys.readouterr())
        assert result.status == status, result
        return result

    return run


@pytest.fixture
def cli(run, board, monkeypatch):
    """`run`, with a board to call."""
    monkeypatch.setenv("DESKTOP_BOARD_HOME", board.home.folder)
    return run


@pytest.fixture
def client(board):
    return Client(home=board.home.folder, session="a", agent="claude")


@pytest.fixture
def spawn(board):
    """Starts the CLI as a process of its own."""
    started = []

    def spawn(*arguments, env=(), python=(), **streams):
        command = [sys.executable, *python, "-m", "desktop_board", "--home", board.home.folder, *arguments]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, env=os.environ | dict(env), **pipes | streams))
        return started[-1]

    yield spawn
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def other_program():
    """A local HTTP server that is not a board. `.answer(handler)` replies, and `.seen` lists the requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append(self.requestline)
            server.answer(self)

        do_POST = do_CONNECT = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen = []
        server.answer = lambda handler: handler.send_error(404)
        server.url = f"http://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()
