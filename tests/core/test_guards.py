import json
import socket
from contextlib import ExitStack

import psutil
import pytest

from desktop_board.bridge import guards
from desktop_board.domain import limits
from tests.support.checks import post
from tests.support.harness import wait_until


def outcome(response):
    return response.status, response.json.get("error", {}).get("code")


def raw_request(board, line, *headers, body=b""):
    caller = socket.create_connection(("127.0.0.1", board.port), timeout=60)
    head = [line + " HTTP/1.1", "Host: localhost", f"Authorization: Bearer {board.token}", *headers]
    caller.sendall("\r\n".join(head).encode("latin-1") + b"\r\n\r\n" + body)
    return caller


def raw_status(caller):
    with caller:
        return int(caller.recv(64).split()[1])


@pytest.mark.fault(29)
@pytest.mark.parametrize("path", ["/tasks", "/health", "/ws", "/openapi.json", "/mcp"])
def test_another_host_or_origin_is_refused_even_with_the_token(board, path):
    for host in ("localhost.example.com", "127.0.0.1.example.com:80", "localhost:80@example.com", ""):
        response = board.request("GET", path, headers={"Host": host})
        assert outcome(response) == (403, "host_not_allowed")
        assert "allowed_hosts" in response.json["error"]["message"]
    for origin in ("null", "https://example.com", "http://localhost:1", ""):
        response = board.request("GET", path, headers={"Origin": origin})
        assert outcome(response) == (403, "origin_not_allowed")
        assert not any(name.lower().startswith("access-control") for name in response.headers)


def test_own_and_allowed_hosts_pass(board):
    board.call("settings_set", allowedHosts="board.test")
    for host in ("LOCALHOST:9", "[::1]:80", "127.0.0.1", "board.test:8080"):
        assert board.request("GET", "/tasks", headers={"Host": host, "Origin": board.url}).status == 200


def test_everything_but_health_needs_the_token(board):
    for given in (None, "Bearer wrong", board.token, "Bearer ü"):
        for path in ("/tasks", "/ws", "/openapi.json", "/mcp", "/nowhere"):
            assert outcome(board.request("GET", path, headers={"Authorization": given})) == (
                401,
                "unauthorized",
            )
    health = board.request("GET", "/health", headers={"Authorization": None}).json
    assert (health["ok"], health["name"]) == (True, "desktop-board")


@pytest.mark.parametrize(
    "body", [b"{", b"title=x", b'{"title": "\xff"}', rb'{"title": "\ud800"}', b"[" * 9999, b'{"a": NaN}']
)
def test_a_body_that_is_not_json_is_refused(board, body):
    assert outcome(board.request("POST", "/tasks", body)) == (400, "invalid_json")


def test_a_body_is_json_whatever_its_content_type(board):
    form = {"Content-Type": "application/x-www-form-urlencoded; charset=latin-1"}
    assert board.request("POST", "/tasks", '{"title": "é&+"}'.encode(), form).json["title"] == "é&+"
    assert board.request("POST", "/tasks/1/claim").status == 200
    assert outcome(board.request("POST", "/tasks", [])) == (422, "invalid_request")


def test_a_wrong_route_method_or_header_gets_a_coded_error(board):
    assert outcome(board.request("GET", "/nowhere")) == (404, "route_not_found")
    assert outcome(board.request("PUT", "/tasks")) == (405, "method_not_allowed")
    for session in ("%ff", "x" * 201, "a%0Ab", "board"):
        assert outcome(board.request("GET", "/tasks", headers={"X-Board-Session": session})) == (
            422,
            "invalid_request",
        )
    for target in ("/tasks?q=\xff", "/tasks/\xff", "/tasks?\xff=1", "/tasks/%ff", "/tasks?q=%ed%a0%80"):
        assert raw_status(raw_request(board, f"GET /api/v1{target}")) < 500


def test_a_large_body_is_refused_before_it_arrives(board):
    assert (
        raw_status(raw_request(board, "POST /api/v1/tasks", f"Content-Length: {limits.BODY_BYTES + 1}"))
        == 413
    )
    chunk = b"x" * (limits.BODY_BYTES + 1)
    body = b"%x\r\n%s\r\n" % (len(chunk), chunk)
    assert (
        raw_status(raw_request(board, "POST /api/v1/tasks", "Transfer-Encoding: chunked", body=body)) == 413
    )


def test_a_caller_that_stalls_is_sent_away_and_holds_up_nobody(board, monkeypatch):
    with raw_request(board, "POST /api/v1/tasks", "Content-Length: 99", body=b"{"):
        assert post(board.call) == 1
    monkeypatch.setattr(guards, "BODY_SECONDS", 0.01)
    assert raw_status(raw_request(board, "POST /api/v1/tasks", "Content-Length: 99", body=b"{")) == 408


def test_waiters_past_the_limit_are_refused_and_others_are_served(board):
    with ExitStack() as callers:
        for _ in range(limits.WAITERS):
            callers.enter_context(raw_request(board, "GET /api/v1/inbox?wait=100", "X-Board-Session: user"))
        wait_until(lambda: board.core.board.waiters.count == limits.WAITERS)
        assert outcome(board.request("POST", "/tasks/claim-next", {"wait": 1})) == (429, "too_many_waiters")
        assert post(board.call) == 1
    wait_until(lambda: board.core.board.waiters.count == 0)


@pytest.mark.fault(11)
def test_requests_cut_off_half_way_leave_nothing_behind(serve, long):
    """The benchmark does the same over 200,000 requests, and watches memory too."""
    board = serve()
    process = psutil.Process(board.process.pid)
    open_files = getattr(process, "num_fds", None) or process.num_handles
    post(board.call)
    before = open_files()
    body = json.dumps({"title": "Never whole"}).encode()
    for turn in range(2500 if long else 100):
        raw_request(
            board, "POST /api/v1/tasks", f"Content-Length: {len(body)}", body=body[: turn % len(body)]
        ).close()
        raw_request(board, "GET /api/v1/events?after=9&wait=100").close()
        assert (board.request("GET", "/tasks/1").status, board.request("GET", "/tasks/2").status) == (
            200,
            404,
        )
    wait_until(lambda: open_files() <= before)
    assert board.call("event_list", after=9, wait=0.01)["events"] == []


def test_a_url_holds_every_filter_at_its_longest_and_a_longer_one_is_refused(board):
    name = "🗂" * limits.NAME
    longest = {"q": "🗂" * limits.TITLE, "project": name, "assignee": name, "tag": "🗂" * limits.TAG}
    assert board.call("task_list", **longest)["total"] == 0
    with socket.create_connection(("127.0.0.1", board.port)) as caller:
        caller.sendall(b"GET /api/v1/tasks?q=" + b"x" * limits.URL_BYTES)
        assert caller.recv(100).split()[1] == b"400"
