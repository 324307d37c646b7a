"""Writes that arrive together share a commit, yet each gets the answer that it would get alone."""

import asyncio
import sqlite3

import pytest

from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError
from tests.support.checks import ids, post


def first_to_arrive(board):
    """It starts at once, and those that arrive with it queue up."""
    return asyncio.ensure_future(board.core.board.call("inbox_ack", {"ids": []}, Caller("a")))


def together(board, *requests):
    """Returns each request's task id or error code, and how many commits they took."""
    statements = []

    async def run():
        connection = board.core.board._store.connection
        first = first_to_arrive(board)
        asyncio.get_running_loop().call_soon(connection.set_trace_callback, statements.append)
        calls = [board.core.board.call(name, params, Caller(session)) for name, session, params in requests]
        replies = await asyncio.gather(*calls, return_exceptions=True)
        await asyncio.gather(first, return_exceptions=True)
        connection.set_trace_callback(None)
        return [reply.code if isinstance(reply, BoardError) else reply["id"] for reply in replies]

    return board.on_core(run()), statements.count("COMMIT")


@pytest.fixture
def known(board):
    for session in "ab":
        board.call("task_list", session=session)
    return board


def test_a_race_has_one_winner_and_takes_one_commit(known):
    post(known.call)
    claims = [("task_claim", session, {"id": 1}) for session in "ab"]
    replies = together(known, *claims, ("task_create", "b", {"title": "Findable"}))
    assert replies == ([1, "task_already_claimed", 2], 1)
    assert ids(known.call("task_list", q="findable")) == [2]


def test_a_write_that_is_refused_half_way_leaves_nothing_and_spoils_no_other(known):
    batch = {"tasks": [{"title": "Ghost"}, {"title": "Bad", "deps": [99]}]}
    good = ("task_create", "a", {"title": "Good"})
    assert together(known, good, ("task_create_many", "b", batch), good)[0] == [1, "task_deps_unknown", 2]
    assert [ids(known.call("task_list", q=word)) for word in ("good", "ghost")] == [[1, 2], []]


def test_none_is_acknowledged_if_the_commit_fails(known):
    def no_commit(action, what, *_):
        return (
            sqlite3.SQLITE_DENY
            if (action, what) == (sqlite3.SQLITE_TRANSACTION, "COMMIT")
            else sqlite3.SQLITE_OK
        )

    connection = known.core.board._store.connection
    connection.set_authorizer(no_commit)
    replies, _ = together(known, *[("task_create", "a", {"title": "Lost"})] * 2)
    connection.set_authorizer(None)
    assert replies == ["storage_failed"] * 2
    assert (post(known.call), ids(known.call("task_list", q="lost"))) == (1, [])


def test_a_caller_that_hangs_up_while_queued_changes_nothing(known):
    async def run():
        first = first_to_arrive(known)
        gone, stays = (
            asyncio.ensure_future(known.core.board.call("task_create", {"title": title}, Caller()))
            for title in ("Gone", "Stays")
        )
        await asyncio.sleep(0)
        gone.cancel()
        await first
        return await stays

    assert known.on_core(run())["id"] == 1
    assert known.call("task_list")["total"] == 1
