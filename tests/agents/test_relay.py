"""The relay: whose calls it makes, bad lines, and how it ends."""

import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from desktop_board.paths import Home
from desktop_board.toolsets.tool import ToolCall
from tests.agents.recorded import PROGRAM, payload, task
from tests.agents.relay import Relay, call, relay_to
from tests.generate import tool_catalog
from tests.support.harness import wait_until


def test_a_call_that_names_no_session_acts_as_the_relay_which_ends_with_its_input(board, tmp_path):
    (tmp_path / "shop/.git").mkdir(parents=True)
    (tmp_path / "shop/.git/HEAD").touch()
    with relay_to(board.home, cwd=tmp_path / "shop") as relay:
        relay.ask(payload("gemini", "mcp/stdio.initialize"))
        assert board.call("session_list", session="user")["sessions"] == []
        relay.tool("task_create", title="One")
        relay.tool("task_claim")
        claimed = task(board, 1)
        assert (claimed["project"], claimed["assignee"], claimed["claim"]["expired"]) == (
            "shop",
            "gemini@shop",
            False,
        )
    assert task(board, 1)["claim"]["expired"]


def test_the_variables_name_a_lasting_session_as_they_do_for_commands(board, monkeypatch):
    monkeypatch.setenv("DESKTOP_BOARD_SESSION", "nightly")
    monkeypatch.setenv("DESKTOP_BOARD_AGENT", "checker")
    with relay_to(board.home) as relay:
        relay.tool("task_list")
    session = board.call("session_show", session="user", id="nightly")
    assert (session["agent"], session["presence"]) == ("checker", "working")


@pytest.mark.fault(30)
def test_a_running_relay_finds_a_board_that_restarted_on_another_port(board):
    with relay_to(board.home) as relay:
        relay.tool("task_create", title="One")
        port = board.port
        board.stop()
        with socket.create_server(("127.0.0.1", port)):
            board.start()
            assert '#1 [todo] "One"' in relay.tool("task_list")


@pytest.mark.parametrize("client", ["claude", "gemini"])
def test_a_cancelled_claim_gets_no_reply_and_takes_nothing(board, client, monkeypatch):
    events, through = [], ToolCall.__call__

    async def watched(self, operation, /, **params):
        events.append(operation)
        try:
            return await through(self, operation, **params)
        finally:
            events.append(f"{operation} over")

    monkeypatch.setattr(ToolCall, "__call__", watched)
    waiting = payload(client, "mcp/stdio.tools_call", id="w")
    waiting["params"] |= {"name": "task_claim", "arguments": {"wait": 300}}
    with relay_to(board.home) as relay:
        relay.send(waiting)
        wait_until(lambda: "task_claim_next" in events)
        relay.send({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": "w"}})
        wait_until(lambda: "task_claim_next over" in events)
        relay.tool("task_create", title="One")
    assert task(board, 1)["claim"] is None


def test_bad_lines_get_errors_and_the_relay_goes_on(board):
    listen = payload("claude", "mcp/stdio.server_discover", id=5, method="subscriptions/listen")
    with relay_to(board.home) as relay:
        assert relay.ask(b"\xff{")["error"]["code"] == -32700
        assert relay.ask([1])[0]["error"]["code"] == -32600
        for odd in ({}, [], 1, {"jsonrpc": "2.0", "id": None, "method": "ping"}):
            assert relay.ask(odd)["error"]["code"] == -32600
        for odd in (
            {"method": 7},
            {"method": "tools/call", "params": []},
            {"method": "resources/list"},
            {"method": "tools/list", "params": {"cursor": "2"}},
            {"method": "initialize"},
            listen,
        ):
            reply = relay.ask({"jsonrpc": "2.0", "id": 5, **odd})
            assert reply["id"] == 5
            assert "not_running" not in reply["error"]["message"]
        assert relay.tool("task_create", title="x" * 2**21).startswith("too_large: ")
        assert relay.ask(call("名"))["error"]["code"] == -32602
        assert relay.tool("task_list") == "No tasks match."


def test_the_shipped_list_of_tools_is_what_the_board_says(board):
    stale = Path(tool_catalog.FILE).read_text(encoding="utf-8") != tool_catalog.text(board)
    assert not stale, "Run python -m tests.generate references"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
@pytest.mark.parametrize("how", ["SIGHUP", "SIGINT SIGTERM SIGTERM SIGHUP", "pipes"])
def test_however_its_client_goes_the_relay_ends_its_session(board, how):
    board.call("task_create", title="One")
    command = [*PROGRAM, "mcp", "--home", board.home.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        relay = Relay(process)
        relay.tool("task_claim")
        relay.send(call("inbox", 2, wait=50))
        wait_until(lambda: board.core.board.waiters.count)
        if how == "pipes":
            process.stdout.close()
            process.stdin.close()
        else:
            for name in how.split():
                process.send_signal(getattr(signal, name))
        assert process.wait(30) == 0
    assert task(board, 1)["claim"]["expired"]


def test_the_tools_are_listed_although_the_board_has_never_run(tmp_path):
    home = Home(tmp_path / "board")
    handshake = payload("gemini", "mcp/stdio.initialize")
    handshake["params"]["protocolVersion"] = "2025-12-31"
    with relay_to(home) as relay:
        assert relay.ask(handshake)["result"]["protocolVersion"] == "2025-11-25"
        assert (
            "2026-07-28"
            in relay.ask(payload("codex", "mcp/stdio.server_discover"))["result"]["supportedVersions"]
        )
        assert len(relay.ask({"jsonrpc": "2.0", "id": 2, "method": "tools/list"})["result"]["tools"]) == 12
    assert not Path(home.database).exists()


def test_a_model_is_never_the_person(board):
    board.call("task_create", session="user", title="Call the dentist")
    with relay_to(board.home, "--session", "user") as relay:
        assert relay.tool("task_list") == "No tasks match."
    direct = board.request("POST", "/mcp", call("task_list"), {"X-Board-Session": "user"})
    assert direct.json["result"]["content"][0]["text"] == "No tasks match."
