import asyncio
import json
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from desktop_board.app.core import AlreadyRunning, Core
from tests.support.harness import wait_until


def test_the_address_is_published_while_it_runs_and_the_token_survives(board):
    token = board.token
    board.restart()
    assert json.loads(Path(board.home.bridge).read_text()) == {
        "url": board.url,
        "token": token,
        "pid": os.getpid(),
    }
    board.stop()
    assert not os.path.exists(board.home.bridge)


@pytest.mark.fault(30)
def test_a_taken_port_gives_way_to_a_free_one_and_says_so(start_board):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        board = start_board(port=taken)
    assert board.port != taken
    assert str(taken) in board.core.warnings[0]
    assert board.call("health")["ok"]


@pytest.mark.fault(23)
def test_one_home_has_one_core(board):
    with pytest.raises(AlreadyRunning):
        Core(board.home).start()
    assert os.path.exists(board.home.bridge)


def test_stopping_lets_waiting_callers_go(board, connect):
    socket = connect(board)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "task_claim_next", wait=100)
        wait_until(lambda: board.core.board.waiters.count == 2)
        assert board.call("app_stop") == {"stopping": True}
        assert waiting.result() is None
    assert socket.receive() == 1001


@pytest.mark.parametrize("turns", range(4))
def test_stopping_hangs_up_on_a_caller_that_has_only_just_connected(board, turns):
    async def connect_and_stop():
        caller = socket.create_connection(("127.0.0.1", board.port), timeout=10)
        for _ in range(turns):
            await asyncio.sleep(0)
        board.core.board.request_stop()
        return caller

    with board.on_core(connect_and_stop()) as caller, suppress(ConnectionResetError):
        board.stop()
        assert caller.recv(1) == b""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_serve_cleanly(serve, number):
    board = serve()
    board.process.send_signal(number)
    assert board.process.wait(30) == 0
    assert not os.path.exists(board.home.bridge)


@pytest.mark.skipif(sys.platform != "linux", reason="Reads the process's mapped libraries")
def test_serve_loads_no_qt(serve):
    mapped = Path(f"/proc/{serve().process.pid}/maps").read_text()
    assert ("pydantic_core" in mapped, "PySide6" in mapped) == (True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a signal be sent to a thread's id")
def test_serve_stops_for_a_signal_that_another_thread_takes(serve):
    process = serve().process
    other = max(map(int, os.listdir(f"/proc/{process.pid}/task")), key=lambda thread: thread != process.pid)
    os.kill(other, signal.SIGTERM)
    assert process.wait(10) == 0
