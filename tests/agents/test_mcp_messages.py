"""Batches, cancellations and waits, as the specification and the clients have them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from desktop_board.toolsets import waiting
from desktop_board.toolsets.running import TOOL_SETS
from tests.agents.recorded import payload, task
from tests.agents.relay import call, relay_to
from tests.agents.tools import Tools
from tests.support.harness import wait_until

PING = {"jsonrpc": "2.0", "id": "p", "method": "ping"}
INITIALIZED = {"jsonrpc": "2.0", "method": "notifications/initialized"}


def handshake(revision):
    message = payload("gemini", "mcp/stdio.initialize", id="h")
    message["params"] |= {"protocolVersion": revision, "clientInfo": {"name": "other", "version": "1"}}
    return message


def cancellation(request_id):
    return {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": request_id}}


def text_of(reply):
    return reply["result"]["content"][0]["text"]


def post(board, message, session="s1", **headers):
    return board.request("POST", "/mcp", message, {"X-Board-Session": session, **headers})


def until_waiting(board, count=1):
    wait_until(lambda: board.core.board.waiters.count == count)


@pytest.fixture(params=["http", "relay"])
def ask(request, board):
    """Gives the reply to a message in a revision."""
    if request.param == "http":
        yield lambda message, revision: post(board, message, **{"MCP-Protocol-Version": revision}).json
        return
    with relay_to(board.home) as relay:
        yield lambda message, revision: relay.ask(handshake(revision)) and relay.ask(message)


def test_each_request_of_a_batch_gets_its_own_reply(ask):
    claim, create = call("task_claim", 1, wait=50), call("task_create", "1", title="报告")
    batch = [claim, INITIALIZED, create, call("task_fly", 3), 7, PING, handshake("2025-03-26")]
    replies = ask(batch, "2025-03-26")
    assert [reply["id"] for reply in replies] == [1, "1", 3, None, "p", "h"]
    assert [text_of(reply)[:10] for reply in replies[:2]] == ["Claimed #1", "Created #1"]
    assert [reply.get("error", {}).get("code") for reply in replies[2:]] == [-32602, -32600, None, -32600]


@pytest.mark.parametrize(("length", "revision"), [(1, "2025-06-18"), (0, "2025-03-26"), (101, "2025-03-26")])
def test_a_batch_that_is_refused_does_nothing(ask, board, length, revision):
    reply = ask([call("task_create", number, title="One") for number in range(length)], revision)
    assert (reply["id"], reply["error"]["code"]) == (None, -32600)
    assert board.call("task_list")["total"] == 0


def test_a_batch_without_requests_gets_no_reply(board):
    for batch in ([INITIALIZED], [{"jsonrpc": "2.0", "id": 1, "result": {}}]):
        reply = post(board, batch)
        assert (reply.status, reply.json) == (202, None)
        with relay_to(board.home) as relay:
            relay.send(batch)
            assert relay.ask(PING)["id"] == "p"


def test_the_rest_of_a_batch_is_answered_when_one_call_is_cancelled(board):
    with relay_to(board.home) as relay:
        relay.send([call("task_claim", wait=50), PING])
        until_waiting(board)
        assert [reply["id"] for reply in relay.ask(cancellation(1))] == ["p"]


def test_a_wait_that_is_cancelled_over_http_takes_nothing_and_leaves_others_waiting(board):
    with ThreadPoolExecutor() as pool:
        first = pool.submit(post, board, call("task_claim", wait=50))
        until_waiting(board)
        second = pool.submit(post, board, call("task_claim", wait=50), "s2")
        until_waiting(board, 2)
        assert post(board, cancellation(1)).status == 202
        assert "cancelled" in first.result().json["error"]["message"]
        until_waiting(board)
        board.call("task_create", title="One")
        assert text_of(second.result().json).startswith("Claimed #1")


@pytest.mark.parametrize("client", ["claude", "gemini"])
@pytest.mark.parametrize("tool", ["task_claim", "inbox"])
def test_a_wait_ends_before_a_client_gives_up_and_says_so(board, client, tool, monkeypatch):
    assert waiting.LONGEST_WAIT < 60
    monkeypatch.setattr(waiting, "LONGEST_WAIT", 0.01)
    tools = Tools(board, client)
    for wait in (300, "3600"):
        assert tools(tool, wait=wait).endswith(". A wait lasts 0.01 seconds at most.")
    assert "at most" not in tools(tool, wait=0.01)
    assert tools.refusal(tool, wait=-1).startswith("invalid_request: wait")


def test_a_wait_of_a_client_that_never_cancels_takes_neither_a_task_nor_a_notice(board):
    with relay_to(board.home, "--agent", "helper") as relay:
        relay.ask(payload("gemini", "mcp/stdio.initialize"))
        for tool, said in (("task_claim", "A task is ready now"), ("inbox", "A notice has come")):
            relay.tool("inbox")
            relay.send(call(tool, wait=50))
            until_waiting(board)
            posted = board.call("task_create", title=f"For {tool}")["id"]
            reply = text_of(relay.read())
            assert reply.startswith(said)
            assert f"For {tool}" not in reply
            assert task(board, posted)["claim"] is None
            assert f"For {tool}" in relay.tool(tool, wait=50)
        assert task(board, 1)["claim"]


@pytest.mark.parametrize("name", TOOL_SETS)
def test_the_argument_that_gemini_adds_changes_nothing_in_any_tool(board, name):
    tools = Tools(board, tools=name)
    for tool in tools.listed():
        assert "wait_for_previous" not in str(tools.result(tool["name"], wait_for_previous=True))
    reading = next(tool["name"] for tool in tools.listed() if tool["annotations"].get("readOnlyHint"))
    assert tools.parts(reading, wait_for_previous=False) == tools.parts(reading)
