"""Long work holds up no reader, and a caller that hangs up loses only what it should."""

import asyncio
import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from desktop_board.domain.caller import PERSON
from desktop_board.service.runtime import reads, transactions
from desktop_board.service.scheduler import jobs
from desktop_board.service.schemas.inputs.tasks import TaskCreate
from desktop_board.service.tasks import queries
from desktop_board.service.tasks.create import create
from desktop_board.store import interrupting
from tests.support.checks import events, ids, notices, post
from tests.support.harness import wait_until


@contextmanager
def long_write(board):
    """A post that stays uncommitted on the writer's thread until the block ends."""
    started, may_end = threading.Event(), threading.Event()

    def work(call):
        create(call, TaskCreate(title="Slow", personal=False))
        started.set()
        may_end.wait(30)

    running = asyncio.run_coroutine_threadsafe(board.core.board.run(PERSON, work, "thread"), board.core.loop)
    assert started.wait(30)
    try:
        yield
    finally:
        may_end.set()
        running.result(30)


def send(board, method, path, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", board.port)
    headers = {"Authorization": f"Bearer {board.token}", "X-Board-Session": "a"}
    connection.request(method, "/api/v1" + path, body and json.dumps(body).encode(), headers)
    return connection


def queued(board):
    return board.core.board._transactions._queue


def hang_up_while_queued(board, path, body=None):
    place = len(queued(board))
    connection = send(board, "POST", path, body)
    wait_until(lambda: len(queued(board)) > place)
    connection.close()
    wait_until(queued(board)[place].outcome.cancelled)


@pytest.fixture
def no_time(monkeypatch):
    """Makes whatever has the given budget overrun it."""
    monkeypatch.setattr(interrupting, "_STEPS_BETWEEN_CHECKS", 10)
    return lambda module, budget: monkeypatch.setattr(module, budget, -1)


def test_no_read_waits_for_a_long_write_or_sees_half_of_it(board, call):
    post(call, "Findable")
    with long_write(board):
        for _ in range(3):
            assert ids(call("task_list", session="new")) == ids(call("task_list", q="find")) == [1]
            assert call("task_board_query", session="new")["total"] == 1
            assert call("task_show", id=1)["title"] == "Findable"
            assert len(call("event_list")["events"]) == 1
            assert notices(call, "new") == []
        assert call("board_import", content="title\nOne\n", dryRun=True)["imported"] == 1
        assert len(queued(board)) == 2
    assert ids(call("task_list")) == [1, 2]
    wait_until(lambda: call("session_list")["sessions"])


def test_a_read_during_a_long_write_is_a_sign_of_life_at_once(board):
    board.call("task_list", session="a")
    with long_write(board):
        board.clock.instant += 30_000
        board.call("task_list", session="a")
        assert board.call("session_show", id="a")["lastSeenAt"] == "2027-01-13T15:00:30.000Z"


def test_readers_see_the_statuses_and_sessions_of_the_last_commit(board):
    for label in ("One", "Two"):
        board.call("task_status_definition_upsert", id="todo", label=label)
        board.call("session_event", id="a", type="session_started", project=label)
        with long_write(board):
            for search in (None, *"vwxyz"):
                state = board.call("task_board_query", q=search)
                assert (state["statuses"][0]["label"], state["sessions"][0]["project"]) == (label, label)


def test_a_waiter_and_a_subscriber_that_come_during_a_long_write_hear_of_it(board, connect):
    board.call("task_list", session="a")
    window = connect(board, "user")
    with ThreadPoolExecutor() as threads, long_write(board):
        inbox = threads.submit(board.call, "inbox_read", session="a", wait=20)
        journal = threads.submit(board.call, "event_list", after=0, limit=500, wait=20)
        assert window.call("task_board_query", q="slow")["total"] == 0
        wait_until(lambda: board.core.board.waiters.count == 3)
    assert [notice["text"] for notice in inbox.result()["notices"]] == ["#1 Slow"]
    assert [event["kind"] for event in journal.result()["events"]] == ["task_created"]
    assert ids(window.push_with("tasks")) == [1]


def test_a_commit_during_a_slow_read_still_wakes_its_waiter(board, monkeypatch):
    read, looks = reads.Reads._read, []

    def read_then_post(*arguments):
        looks.append(read(*arguments))
        if len(looks) == 1:
            post(board.call)
        return looks[-1]

    monkeypatch.setattr(reads.Reads, "_read", read_then_post)
    with ThreadPoolExecutor() as thread:
        waiting = thread.submit(board.call, "event_list", after=0, limit=500, wait=40)
        assert len(waiting.result(20)["events"]) == 1


def test_a_slow_read_holds_up_nobody_and_stops_when_its_caller_hangs_up(board, monkeypatch):
    filter_of, started, ended = queries.filter_of, threading.Event(), threading.Event()
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"

    def slow_for_one_project(call, params):
        if params.project:
            on_the_loop = threading.current_thread().name == "core"
            try:
                if not on_the_loop:
                    started.set()
                call.store.connection.execute(endless)
            finally:
                if not on_the_loop:
                    ended.set()
        return filter_of(call, params)

    monkeypatch.setattr(queries, "filter_of", slow_for_one_project)
    slow = send(board, "GET", "/tasks?project=huge")
    assert started.wait(30)
    assert [post(board.call)] == ids(board.call("task_list"))
    assert not ended.is_set()
    slow.close()
    assert ended.wait(30)
    assert board.call("task_board_query")["trouble"] is None


def test_a_write_that_turns_out_long_is_applied_once_on_the_thread(board, no_time, monkeypatch):
    transact, places = transactions.transact, []
    monkeypatch.setattr(transactions, "transact", lambda *given: places.append(1) or transact(*given))
    no_time(transactions, "_SECONDS_ON_THE_LOOP")
    assert post(board.call, "Findable", session="a", key="once") == 1
    assert places
    assert ids(board.call("task_list", q="findable")) == [1]
    assert len(events(board.call, "task_created")) == 1
    assert board.call("task_board_query")["trouble"] is None


def test_events_outlive_their_sender_in_order_and_a_claim_does_not(board):
    post(board.call)
    with long_write(board):
        hang_up_while_queued(board, "/tasks/claim-next")
        for kind in ("user_message", "user_input_requested"):
            hang_up_while_queued(board, "/sessions/a/events", {"type": kind, "title": "x" * 50_000})
    post(board.call)
    assert [notice["session"] for notice in notices(board.call, "user")] == ["a"]
    assert board.call("task_show", id=1)["claim"] is None


def test_events_on_a_socket_outlive_their_sender(board, connect):
    post(board.call)
    socket = connect(board, "a")
    with long_write(board):
        socket.send({"type": "task_claim", "params": {"id": 1}})
        for kind in ("user_message", "user_input_requested"):
            socket.send({"type": "session_event", "params": {"id": "a", "type": kind}})
        socket.send({"type": "task_claim_next"})
        wait_until(lambda: queued(board))
        socket.drop()
        wait_until(lambda: len(queued(board)) == 3)
    post(board.call)
    assert [notice["session"] for notice in notices(board.call, "user")] == ["a"]
    assert events(board.call, "task_claimed") == []


def test_an_event_whose_sender_left_before_it_was_read_is_applied(board):
    may_go_on = threading.Event()
    board.core.loop.call_soon_threadsafe(may_go_on.wait, 30)
    send(board, "POST", "/sessions/a/events", {"type": "user_input_requested"}).close()
    may_go_on.set()
    wait_until(lambda: notices(board.call, "user"))


def test_an_event_that_still_waits_when_the_board_stops_is_stored(board):
    with long_write(board):
        hang_up_while_queued(board, "/sessions/a/events", {"type": "user_input_requested"})
        board.core.loop.call_soon_threadsafe(board.core.board.request_stop)
        wait_until(lambda: board.core.board._reads._closing)
    board.restart()
    assert len(notices(board.call, "user")) == 1


def test_jobs_cut_into_the_shortest_slices_still_do_everything(board, no_time):
    no_time(jobs, "_SLICE_SECONDS")
    for _ in range(5):
        post(board.call, session="user", remindAt="2027-01-14 09:00", repeat="daily")
        board.call("task_complete", id=post(board.call))
        board.call("task_delete", id=post(board.call))
    before = len(events(board.call, "reminder_set"))
    board.clock.zone_name = "Asia/Tokyo"
    board.sweep()
    assert len(events(board.call, "reminder_set")) == before + 5
    board.suspend(days=31)
    assert len(notices(board.call, "user", "reminder")) == 5
    assert board.call("task_list", archived=True)["total"] == 5
    assert board.call("task_list", deleted=True)["total"] == 0
