from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.checks import events, notices, pick, post, refusal
from tests.support.harness import wait_until


def seqs(page):
    return [event["seq"] for event in page["events"]]


def test_the_journal_has_old_and_new_values_and_pages_both_ways(call):
    post(call, "Old"), post(call), post(call)
    call("task_update", id=1, title="New", tags="x", session="a", agent="claude")
    event = call("event_list", task=1)["events"][-1]
    assert pick(event, "seq", "kind", "taskId", "actor", "actorName") == (4, "task_updated", 1, "a", "claude")
    assert event["data"] == {"old": {"title": "Old", "tags": []}, "new": {"title": "New", "tags": ["x"]}}
    assert seqs(call("event_list", limit=2)) == [3, 4]
    assert seqs(call("event_list", after=0, limit=2)) == [1, 2]
    assert seqs(call("event_list", before=4, limit=2)) == [2, 3]


def test_a_waiting_read_gets_the_next_event(board):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "event_list", after=0, wait=60)
        wait_until(lambda: board.core.board.waiters.count)
        post(board.call)
        assert seqs(waiting.result()) == [1]


@pytest.mark.parametrize(
    ("name", "params"),
    [
        ("task_update", {"title": "New", "description": "Other", "deps": [2]}),
        ("task_complete", {"summary": "Done"}),
        ("task_release", {}),
        ("task_status_set", {"statusId": "blocked", "reason": "Stuck"}),
        ("task_archive_set", {"archived": True}),
        ("task_delete", {}),
        ("task_remind_clear", {}),
    ],
)
def test_undo_puts_everything_back_and_the_agent_keeps_its_task(call, name, params):
    post(call, description="Text", remindAt="+1h"), post(call)
    claim_id = call("task_claim", id=1, session="a")["claimId"]
    before = call("task_show", id=1)
    seq = call(name, id=1, session="user", force=True, **params)["lastSeq"]
    refusal("event_not_undoable", call, "event_undo", seq=seq, session="a")
    call("event_undo", seq=seq, session="user")
    after = call("task_show", id=1)
    assert after == before | {"version": before["version"] + 2, "lastSeq": after["lastSeq"]}
    assert notices(call, "a", "claim_lost") == []
    assert call("task_complete", id=1, claimId=claim_id)["statusId"] == "done"


def test_undo_goes_back_step_by_step_and_spares_other_fields(call):
    post(call, "One", session="user", personal=False)
    steps = [call("task_update", id=1, title=title, session="user")["lastSeq"] for title in ("Two", "Three")]
    call("task_update", id=1, priority="high", session="a")
    refusal("version_conflict", call, "event_undo", seq=steps[0], session="user")
    undone = [call("event_undo", seq=seq, session="user") for seq in reversed(steps)]
    assert [pick(task, "title", "priority") for task in undone] == [("Two", "high"), ("One", "high")]
    created = call("task_create", title="Mistake", session="user")["lastSeq"]
    assert call("event_undo", seq=created, session="user")["deletedAt"]
    refusal("event_not_found", call, "event_undo", seq=99, session="user")


def test_undo_never_takes_a_task_from_one_who_claimed_it_since(call):
    post(call)
    seq = call("task_status_set", id=1, statusId="blocked", session="user")["lastSeq"]
    for status in ("in_progress", "blocked"):
        call("task_status_set", id=1, statusId=status, session="a")
    refusal("version_conflict", call, "event_undo", seq=seq, session="user", force=True)


def test_undo_cannot_make_a_cycle(call):
    post(call), post(call, deps=[1])
    seq = call("task_update", id=2, deps=[])["lastSeq"]
    call("task_update", id=1, deps=[2])
    refusal("task_deps_cycle", call, "event_undo", seq=seq)


def test_undoing_a_finish_takes_the_task_out_of_the_archive(board, call):
    seq = call("task_complete", id=post(call), session="user")["lastSeq"]
    board.advance(hours=24)
    assert pick(call("event_undo", seq=seq, session="user"), "ready", "archivedAt") == (True, None)


def test_one_anonymous_caller_does_not_inherit_anothers_force(call):
    post(call), post(call, deps=[1])
    claim = call("task_claim", id=2, force=True)
    refusal("task_not_holder", call, "event_undo", seq=claim["lastSeq"])
    assert call("event_undo", seq=claim["lastSeq"], claimId=claim["claimId"])["claim"] is None


def test_a_post_that_others_have_added_to_cannot_be_undone(call):
    seq = call("task_create", title="t", session="a")["lastSeq"]
    call("task_update", id=1, description="Mine", session="user")
    refusal("version_conflict", call, "event_undo", seq=seq, session="a")


def test_an_import_cannot_be_undone_and_says_so(board):
    board.call("board_import", content="title\nOne\n", session="user")
    for kind in ("task_imported", "board_imported"):
        [event] = events(board.call, kind)
        refused = refusal("event_not_undoable", board.call, "event_undo", seq=event["seq"], session="user")
        assert "import cannot be undone" in refused.message


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (("task_delete", {}), ("task_restore", {})),
        (("task_archive_set", {"archived": True}), ("task_archive_set", {"archived": False})),
    ],
)
def test_an_agent_cannot_remove_the_persons_task_by_an_undo(board, away, back):
    post(board.call, session="user", personal=False)
    board.call(away[0], id=1, session="user", **away[1])
    seq = board.call(back[0], id=1, session="a", **back[1])["lastSeq"]
    refusal("person_only", board.call, "event_undo", seq=seq, session="a")


def test_an_agent_cannot_take_the_persons_reminder_away_by_an_undo(board):
    seq = board.call("task_create", title="Mine", session="a")["lastSeq"]
    board.call("task_remind", id=1, remindAt="+1h", session="user")
    refusal("version_conflict", board.call, "event_undo", seq=seq, session="a")
    assert board.call("task_show", id=1)["reminder"] is not None


@pytest.mark.parametrize(
    ("operation", "params"),
    [("task_complete", {}), ("task_cancel", {}), ("task_archive_set", {"archived": True})],
)
def test_an_undo_brings_back_the_unread_reminder_and_no_other(board, operation, params):
    def unread():
        return [{**notice, "id": None} for notice in board.call("inbox_read", session="user")["notices"]]

    def end_and_undo():
        ended = board.call(operation, session="user", id=task["id"], **params)
        assert unread() == []
        board.call("event_undo", session="user", seq=ended["lastSeq"])

    task = board.call("task_create", session="user", title="Call the bank", remindAt="+5m")
    board.advance(minutes=5)
    [notice] = board.call("inbox_read", session="user")["notices"]
    board.call("notice_outcome", session="user", id=notice["id"], outcome="shown")
    board.advance(minutes=30)
    before = unread()
    end_and_undo()
    assert unread() == before

    [notice] = board.call("inbox_read", session="user")["notices"]
    board.call("inbox_ack", session="user", ids=[notice["id"]])
    end_and_undo()
    assert unread() == []
