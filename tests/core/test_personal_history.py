"""Agents get a task as it was handed over, without what it said before."""

import json

from tests.support.checks import post


def history(call, **caller):
    return json.dumps(call("event_list", **caller)["events"])


def test_what_a_task_said_while_personal_stays_the_persons(call):
    task = post(call, session="user", title="secret title", description="secret one")
    call("task_update", session="user", id=task, description="secret two")
    call("task_update", session="user", id=task, title="Pay", description="first", personal=False)
    call("task_update", session="user", id=task, description="second")
    for caller in ({}, {"session": "s"}, {"session": "s", "task": task}):
        handed_over, edited = call("event_list", **caller)["events"]
        assert handed_over["data"]["old"] == {"personal": True}
        assert (edited["data"]["old"], edited["data"]["new"]) == (
            {"description": "first"},
            {"description": "second"},
        )
        assert "secret" not in history(call, **caller)
    assert all(f"secret {word}" in history(call, session="user") for word in ("title", "one", "two"))


def test_each_personal_spell_is_hidden(call):
    task = post(call, session="user", personal=False)
    call("task_update", session="user", id=task, personal=True, title="secret")
    call("task_update", session="user", id=task, title="Pay")
    call("task_update", session="user", id=task, personal=False)
    assert "secret" not in history(call, session="s")


def test_a_subscriber_that_is_behind_is_not_told_either(board, connect):
    socket = connect(board, "s")
    socket.call("task_board_query")
    for _ in range(10):
        task = post(board.call, session="user", title="secret")
        board.call("task_update", session="user", id=task, title="Pay", personal=False)
    pushes = [socket.push()]
    while pushes[-1]["lastSeq"] < 20:
        pushes.append(socket.push())
    events = [event for push in pushes for event in push["events"]]
    assert [event["data"]["old"] for event in events] == [{"personal": True}] * 10
