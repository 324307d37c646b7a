import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest

from desktop_board.client import BoardError, _files
from desktop_board.domain import limits
from desktop_board.store.origins import Origins
from tests.support.harness import wait_until
from tests.transfer.boards import bring, check_lawful, corrections, person, show, whole


def test_every_overdue_open_task_reaches_the_person_and_no_agent(board):
    board.call("task_list", session="a")
    late = [{"title": f"Late {day}", "remindAt": f"2026-12-{day:02}T09:00:00Z"} for day in range(1, 6)]
    bring(board, {"tasks": late}, personal=False)
    bring(board, "title,reminder,status\nToday,2027-01-13,\nLong ago,2024-05-01,\nDone,2027-01-12,done\n")
    person(board).task_status_set(id=8, status_id="todo")
    board.sweep()
    assert {notice["taskId"] for notice in person(board).inbox_read()["notices"]} == set(range(1, 8))
    assert board.call("inbox_read", session="a")["notices"] == []


def test_an_export_s_overdue_reminders_all_ring(board, start_board):
    for number in range(5):
        person(board).task_create(title=f"Late {number}", remind_at="+1h")
    copy = start_board()
    copy.suspend(days=2)
    bring(copy, person(board).board_export()["content"])
    copy.sweep()
    assert len(person(copy).inbox_read()["notices"]) == 5


def test_imported_tasks_are_found_offered_and_rung_like_any_other(board):
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(board.call, "task_claim_next", session="a", tag="x", wait=60)
        wait_until(lambda: board.core.board.waiters.count)
        bring(board, "title,tags,due\n整理发票,x,2027-01-13 10:05\n", personal=False)
        assert waiting.result()["id"] == 1
    assert board.call("task_list", q="发票")["total"] == 1
    board.advance(minutes=5)
    assert [notice["kind"] for notice in person(board).inbox_read()["notices"]] == ["reminder"]


def test_what_is_past_a_limit_is_cut_and_kept(board):
    task = {
        "title": "line one\n" + "t" * 600,
        "description": "d" * (limits.DESCRIPTION + 30_000) + "tail",
        "summary": "s" * 5000,
        "tags": [f"tag{number}" for number in range(40)],
        "assignee": "a\x00b",
        "createdAt": "2026-01-01",
    }
    assert {code for _, code in corrections(bring(board, {"tasks": [task]}))} == {"value_too_long"}
    check_lawful(board)
    stored = show(board, 1)
    kept = stored["description"] + "".join(comment["text"] for comment in stored["comments"])
    assert all(text in kept for text in ("t" * 600, "d" * 30_000 + "tail", "s" * 5000, "tag39"))
    assert max(len(comment["text"]) for comment in stored["comments"]) == limits.COMMENT


def test_comments_past_the_limit_are_joined(board):
    notes = [{"description": f"note {number}."} for number in range(5000)]
    bring(
        board,
        [{"uuid": "a", "description": "Talkative", "annotations": notes}, {"uuid": "b"}],
        personal=False,
    )
    assert len(show(board, 1)["comments"]) <= limits.COMMENTS
    assert [task["id"] for task in board.call("task_list", q="note 4999.")["tasks"]] == [1]


def test_a_long_ring_of_dependencies_loses_one_link(board):
    ring = [
        {"id": f"t{n}", "subject": "x", "createdAt": 1e12, "deps": [f"t{(n + 1) % 2000}"]}
        for n in range(2000)
    ]
    assert corrections(bring(board, ring, dry_run=True)) == [("task 2000", "dep_cycle")]


def test_a_later_file_may_depend_on_an_earlier_one_and_changes_nothing_in_it(board):
    bring(board, "id,title\nA-1,First\n")
    report = bring(board, "id,title,notes\nA-1,First,More\nA-2,Second,\nA-2,Twin,\nA-1,Other,\n")
    assert corrections(report)[:2] == [("row 2", "already_there"), ("row 4", "id_repeated")]
    bring(board, "id,title,deps\nB-1,Third,A-1\n")
    assert [task["title"] for task in whole(board).values()] == ["First", "Second", "Twin", "Other", "Third"]
    assert show(board, "B-1")["openDeps"] == [1]


def test_a_purged_task_can_come_in_again_under_a_new_id(board):
    bring(board, "title\nA\n")
    person(board).task_delete(id=1)
    assert bring(board, "title\nA\n")["skipped"] == 1
    board.suspend(days=31)
    assert (bring(board, "title\nA\n")["imported"], list(whole(board))) == (1, [2])


def test_a_failure_half_way_leaves_nothing(board, monkeypatch):
    def add(self, uid, task_id):
        if task_id == 3:
            raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(Origins, "add", add)
    with pytest.raises(BoardError, match="storage_failed"):
        bring(board, "title\nA\nB\nC\n")
    assert (whole(board), board.call("task_create", title="x")["id"]) == ({}, 1)


def test_progress_is_told_while_the_import_holds_the_board(board, monkeypatch):
    reached, go_on, add = threading.Event(), threading.Event(), Origins.add

    def held_up(self, uid, task_id):
        if task_id == 7:
            reached.set()
            go_on.wait(60)
        add(self, uid, task_id)

    monkeypatch.setattr(Origins, "add", held_up)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(bring, board, "title\n" + "A\n" * 9)
        assert reached.wait(60)
        progress, meanwhile = board.call("board_import_progress"), board.call("board_export")
        go_on.set()
        assert running.result()["imported"] == 9
    assert (progress, meanwhile["tasks"]) == ({"stage": "writing", "done": 2, "total": 9}, [])
    assert board.call("board_import_progress")["stage"] == "idle"


def test_a_retry_gets_the_first_report(board):
    content = "title\nCafé\n".encode("cp1252")
    first = bring(board, content, encoding="cp1252", idempotency_key="k")
    assert bring(board, content, encoding="cp1252", idempotency_key="k") == first
    with pytest.raises(BoardError, match="idempotency_conflict"):
        bring(board, content + b"More\n", encoding="cp1252", idempotency_key="k")


def test_a_body_past_the_limit_is_refused_before_it_is_sent(board):
    response = board.request("POST", "/import", b"", {"Content-Length": str(limits.IMPORT_BYTES + 1)})
    assert (response.status, _files.IMPORT_BYTES) == (413, limits.IMPORT_BYTES)


async def test_a_socket_imports_text_hears_of_it_and_exports(board):
    headers = {"Authorization": f"Bearer {board.token}"}
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(board.url + "/api/v1/ws", headers=headers) as socket,
    ):

        async def next_with(key):
            async with asyncio.timeout(60):
                while key not in (message := await socket.receive_json()):
                    pass
            return message[key]

        await socket.send_json({"type": "task_board_query"})
        await next_with("result")
        await socket.send_json({"type": "board_import", "params": {"content": "title,private\n发票,no\n"}})
        assert [task["title"] for task in await next_with("tasks")] == ["发票"]
        await socket.send_json({"type": "board_export", "params": {"format": "markdown"}})
        while "content" not in (result := await next_with("result")):
            pass
        assert "发票" in result["content"]
