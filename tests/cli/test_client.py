import json
import pickle
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from desktop_board.client import BoardError, Client, NotRunningError
from tests.support.harness import wait_until


def refusal(call, **arguments):
    with pytest.raises(BoardError) as caught:
        call(**arguments)
    return caught.value


def test_a_refusal_carries_its_code_and_details(client):
    client.task_create(title="one")
    error = refusal(client.task_update, id="#1", title="two", expected_version=9)
    assert (error.code, error.status, error.details["task"]["title"]) == ("version_conflict", 409, "one")
    assert str(error) == f"{error.message} (version_conflict)"
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


def test_an_unknown_keyword_is_refused_not_dropped(client):
    assert refusal(client.task_create, title="one", priorty="high").code == "invalid_request"
    assert refusal(client.task_list, staus="done").code == "invalid_request"


def test_times_may_be_datetimes(client):
    aware = client.task_create(title="one", remind_at=datetime(2027, 2, 1, 12, 30, tzinfo=UTC))
    (local,) = client.task_create_many(
        tasks=[{"title": "two", "remind_at": datetime.fromisoformat("2027-02-01T07:30")}]
    )["tasks"]
    assert aware["reminder"]["nextAt"] == local["reminder"]["nextAt"] == "2027-02-01T12:30:00.000Z"


def test_iteration_goes_on_past_a_page_while_the_loop_changes_tasks(client):
    client.task_create_many(tasks=({"title": "t", "tags": ["x"] if n else []} for n in range(503)))
    seen = []
    for task in client.iter_tasks(tag="x", status="todo"):
        seen.append(task["id"])
        if task["id"] < 5:
            client.task_complete(id=task["id"])
    assert seen == list(range(2, 504))


def test_a_key_applies_a_write_once(client):
    first = client.task_create(title="one", idempotency_key="键 1")
    assert client.task_create(title="one", idempotency_key="键 1") == first
    assert refusal(client.task_create, title="two", idempotency_key="键 1").code == "idempotency_conflict"
    assert client.task_delete(id=1, idempotency_key="2") == client.task_delete(id=1, idempotency_key="2")


def test_a_waiting_claim_gets_a_later_post(board, client):
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(client.task_claim_next, wait=60)
        wait_until(lambda: board.core.board.waiters.count)
        client.task_create(title="one")
        assert waiting.result()["claimId"]
    assert client.task_claim_next() is None


def test_a_body_past_the_limit_is_refused_with_its_code(client):
    assert refusal(client.task_create, title="one", description="x" * 20_000_000).code == "too_large"


def test_text_that_is_not_unicode_is_refused(client):
    assert refusal(client.task_create, title="half \ud83d").status in (400, 422)


@pytest.mark.fault(30)
def test_a_board_that_restarts_on_another_port_is_found(board, client, cli):
    client.task_create(title="one")
    old = urlsplit(board.url)
    board.stop()
    assert refusal(client.health).code == "not_running"
    with socket.create_server((old.hostname, old.port)):
        board.start()
        assert urlsplit(board.url).port != old.port
        assert client.task_show(id=1)["title"] == "one"
        assert cli("list").rows[0][3] == "one"


@pytest.mark.fault(31)
def test_proxy_variables_are_ignored(client, spawn, other_program, monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        for spelling in (name, name.upper()):
            monkeypatch.setenv(spelling, "" if name == "no_proxy" else other_program.url)
    client.task_create(title="one")
    assert spawn("add", "two").communicate()[0].splitlines() == [b"Added #2: two", b"Agents may take it."]
    assert other_program.seen == []


def test_the_variables_name_a_board_only_together(board, monkeypatch):
    monkeypatch.setenv("DESKTOP_BOARD_URL", f"{board.url}/")
    assert isinstance(refusal(Client().task_list), NotRunningError)
    monkeypatch.setenv("DESKTOP_BOARD_TOKEN", board.token)
    assert Client().task_list()["total"] == 0
    assert refusal(Client(url=board.url, token="wrong\n令牌").task_list).code == "unauthorized"
    with pytest.raises(ValueError, match="both"):
        Client(url=board.url)


@pytest.mark.parametrize(
    "url", ["127.0.0.1:1", "https://127.0.0.1:1", "http://127.0.0.1:port", "http://[::1"]
)
def test_a_malformed_address_is_named(url):
    assert "is not a board's address" in refusal(Client(url=url, token="t").health).message


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b'{"url": 1, "token": 2}', b"\xff"])
def test_a_damaged_bridge_file_is_named(tmp_path, content):
    (tmp_path / "bridge.json").write_bytes(content)
    error = refusal(Client(home=tmp_path).health)
    assert (error.code, "bridge.json cannot be read" in error.message) == ("not_running", True)


def test_a_file_left_by_a_killed_board_is_not_trusted(tmp_path, board, other_program, run):
    for url in (board.url, other_program.url):
        (tmp_path / "bridge.json").write_text(json.dumps({"url": url, "token": "old", "pid": 1}))
        assert refusal(Client(home=tmp_path).task_list).code == "not_running"
        assert run("url --home .", status=3).out == ""


def test_silence_and_a_hang_up_leave_the_outcome_open(other_program):
    over = threading.Event()
    other_program.answer = lambda handler: over.wait()
    assert refusal(Client(url=other_program.url, token="t", timeout=0.05).health).code == "timeout"
    over.set()
    assert refusal(Client(url=other_program.url, token="t").health).code == "connection_lost"


def test_the_manual_s_example_runs(board, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    monkeypatch.setenv("DESKTOP_BOARD_HOME", board.home.folder)
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "1 Check the links 2027-01-13T15:00:00.000Z\n"
