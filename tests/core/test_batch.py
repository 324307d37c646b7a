"""POST /batch: writes on tasks that run in order, all or none."""

import pytest

from tests.support.harness import Refused


def batch(call, *operations, session="user", **more):
    sent = [{"type": name, "params": params} for name, params in operations]
    return call("task_batch", session=session, operations=sent, **more)["results"]


def refused(call, *operations, **more):
    with pytest.raises(Refused) as caught:
        batch(call, *operations, **more)
    return caught.value.error


def state(call):
    tasks = call("task_list", session="user")["tasks"]
    return [(task["id"], task["statusId"], task["priority"], task["dueOn"]) for task in tasks]


@pytest.fixture(autouse=True)
def three_tasks(board):
    board.call("task_create_many", tasks=[{"title": title} for title in "abc"])


def test_each_operation_gives_its_own_reply_and_a_batch_of_undos_takes_them_back(call):
    before = state(call)
    results = batch(
        call,
        ("task_update", {"id": 1, "priority": "high", "dueOn": "tomorrow"}),
        ("task_complete", {"id": 1}),
        ("task_delete", {"id": 2}),
        ("task_archive_set", {"id": 3, "archived": True}),
        ("task_create", {"title": "d"}),
    )
    assert (results[0]["statusId"], results[1]["statusId"], results[2]["removed"]) == ("todo", "done", True)
    assert state(call) == [(1, "done", "high", "2027-01-14"), (4, "todo", "normal", None)]
    batch(call, *(("event_undo", {"seq": each["lastSeq"]}) for each in reversed(results)))
    assert state(call) == before


@pytest.mark.parametrize(
    ("operation", "code"),
    [
        (("task_complete", {"id": 99}), "task_not_found"),
        (("task_complete", {"id": 1}), "task_finished"),
        (("task_update", {"id": 2, "priority": "soon"}), "invalid_request"),
        (("task_update", {"id": 2, "dueOn": "gibberish"}), "time_invalid"),
        (("task_claim_next", {"wait": 5}), "invalid_request"),
        (("task_batch", {"operations": []}), "invalid_request"),
        (("settings_set", {"theme": "dark"}), "invalid_request"),
    ],
)
def test_a_refusal_has_the_index_and_changes_nothing(call, operation, code):
    before, seq = state(call), call("event_list")["lastSeq"]
    error = refused(call, ("task_complete", {"id": 1}), operation)
    assert (error["code"], error["index"]) == (code, 1)
    assert (state(call), call("event_list")["lastSeq"]) == (before, seq)


def test_a_caller_can_do_no_more_in_a_batch_than_alone(call):
    call("task_create", session="user", title="mine", personal=True)
    claim = call("task_claim", id=1)["claimId"]
    call("task_claim", session="other", id=2)
    assert refused(call, ("task_complete", {"id": 4}), session="s1")["code"] == "task_not_found"
    error = refused(
        call, ("task_complete", {"id": 1, "claimId": claim}), ("task_complete", {"id": 2}), session=None
    )
    assert (error["code"], error["index"]) == ("task_not_holder", 1)


def test_a_thousand_run_and_more_are_refused(board):
    comments = [("task_comment", {"id": 1 + number % 3, "text": "Hello"}) for number in range(1001)]
    assert refused(board.call, *comments)["field"] == "operations"
    assert len(batch(board.call, *comments[1:])) == 1000


def test_a_retry_is_applied_once(board):
    first = batch(board.call, ("task_create", {"title": "d"}), key="once")
    assert batch(board.call, ("task_create", {"title": "d"}), key="once") == first
    assert len(state(board.call)) == 4
