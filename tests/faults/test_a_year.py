"""A year of heavy use leaves nothing growing but the tasks themselves."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from desktop_board.app import logs
from desktop_board.domain import limits
from desktop_board.domain.caller import PERSON, Caller
from desktop_board.domain.clock import DAY
from desktop_board.domain.errors import BoardError
from desktop_board.service.operations import OPERATIONS


async def a_working_day(board, day, sessions, tasks_each):
    async def call(name, caller, key=None, **params):
        return (await board.execute(OPERATIONS[name], params, caller, key)).result

    async def a_session(number):
        agent = Caller(f"day-{day}-{number}", "claude")
        await call("session_event", agent, id=agent.session, type="user_message", title="Work", project="app")
        for turn in range(tasks_each):
            task = await call("task_create", agent, f"post-{turn}", title="A task", remindAt="+9d")
            await call("task_claim", agent, f"claim-{turn}", id=task["id"])
            # The comment's notice is never acknowledged.
            await call("task_comment", PERSON, id=task["id"], text="Mind the cache")
            await call("task_complete", agent, f"done-{turn}", id=task["id"], summary="Done")
        await call("task_delete", PERSON, id=task["id"])
        # Every other session just vanishes, as when its terminal is killed.
        await call(
            "session_event", agent, id=agent.session, type="turn_failed" if number % 2 else "session_ended"
        )

    async def the_chore():
        agent = Caller(f"day-{day}-0", "claude")
        [chore] = (await call("task_list", PERSON, q="chore", status="todo"))["tasks"]
        hand_in = {"type": "task_complete", "params": {"id": chore["id"], "force": True}}
        half = [{"type": "task_create", "params": {"title": "Half"}}, hand_in, hand_in]
        with pytest.raises(BoardError, match=r"operations\[2\]"):
            await call("task_batch", agent, operations=half)
        await call("task_batch", agent, operations=[hand_in])
        await call("task_review", PERSON, id=chore["id"], verdict="accept", force=True)
        plan = [{"title": "Dropped", "ref": "whole"}, {"title": "Dropped", "parent": "whole"}]
        whole, _ = (await call("task_create_many", PERSON, tasks=plan))["tasks"]
        await call("task_delete", PERSON, id=whole["id"])

    await the_chore()
    await asyncio.gather(*map(a_session, range(sessions)))


def test_a_year_of_use_stays_within_the_stated_bounds(board, long, monkeypatch):
    sessions, tasks_each, every = (20, 4, 1) if long else (2, 2, 16)
    if not long:  # The long form meets the journal's limit of age, and the quick one its limit of count.
        monkeypatch.setattr(limits, "KEEP_EVENT_COUNT", 700)
    board.call("task_create", title="Drink water", remindAt="+1h", repeatMinutes=60, session="user")
    chore = board.call("task_create", title="Chore", recurrence="daily", needsReview=True)
    board.call("task_create", title="Part", parent=chore["id"])
    for day in range(0, 400, every):
        board.on_core(a_working_day(board.core.board, day, sessions, tasks_each))
        board.suspend(days=every - 1, hours=22)
        board.advance(hours=2)
    noisy = logging.getLogger("desktop_board.noisy")
    for _ in range(600):
        noisy.warning("%s", "x" * 10_000)
    board.stop()

    now, days, working_days = board.clock.now(), 400 // every, 32 // every + 1
    with closing(sqlite3.connect(board.home.database)) as database:

        def one(query):
            return database.execute(query).fetchone()[0]

        assert 0 < one("SELECT count(*) FROM events") <= limits.KEEP_EVENT_COUNT
        assert one("SELECT min(at) FROM events") >= now - 365 * DAY
        assert 0 < one("SELECT count(*) FROM sessions") <= working_days * sessions + sessions
        assert one("SELECT count(*) FROM notices WHERE recipient = 'user'") <= 1 + sessions
        assert 0 < one("SELECT count(*) FROM notices") <= (working_days + 1) * sessions * tasks_each
        assert one("SELECT count(*) FROM retries") <= 3 * sessions * tasks_each
        assert 0 < one("SELECT count(*) FROM tasks WHERE shelf = 'deleted'") <= working_days * (sessions + 2)
        assert one("SELECT count(*) FROM tasks WHERE shelf = 'board'") <= 5 + sessions * tasks_each
        assert one("SELECT count(*) FROM tasks WHERE shelf = 'archive'") >= (days - 1) * sessions * (
            tasks_each - 1
        )
        rounds = "FROM tasks WHERE title = 'Chore'"
        assert (
            one(f"SELECT count(*) {rounds}") == one(f"SELECT count(DISTINCT planned_on) {rounds}") == days + 1
        )
        assert one(f"SELECT count(*) {rounds} AND json_extract(review, '$.state') = 'accepted'") == days
        assert one("SELECT count(DISTINCT parent) FROM tasks WHERE title = 'Part'") == days + 1
        assert one("SELECT count(*) FROM tasks WHERE title = 'Half'") == 0
        orphans = "tasks t LEFT JOIN tasks p ON p.id = t.parent WHERE t.parent AND t.shelf IS NOT p.shelf"
        assert one(f"SELECT count(*) FROM {orphans}") == 0
    assert len(list(Path(board.home.backups).glob("*.db"))) == 7
    sizes = [file.stat().st_size for file in Path(board.home.logs).iterdir()]
    assert (len(sizes), max(sizes) <= logs.LOG_BYTES) == (1 + logs.OLDER_LOGS, True)
