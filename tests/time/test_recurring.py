"""Tasks that come back. The clock starts on Wednesday 13 January 2027, 10:00 in New York."""

import pytest

from tests.agents.tools import Tools
from tests.support.harness import Refused
from tests.transfer.boards import bring, person


def chore(me, recurrence="every wednesday 7pm", **fields):
    return me("task_create", title="Bins", recurrence=recurrence, **fields)


def finish(me, task):
    """Gives the next round."""
    return me("task_show", id=me("task_complete", id=task["id"])["nextTaskId"])


def still_open(me):
    return [(task["id"], bool(task["recurrence"])) for task in me("task_list", status="todo")["tasks"]]


def test_the_next_round_is_a_fresh_copy(board, me):
    text = "- [x] one\n  1. [X] two\n```\n- [x] code\n```\n[x] prose\n"
    first = chore(me, description=text, dueOn="friday", tags=["home"], priority="high", personal=False)
    board.call("task_claim", session="s1", id=1)
    board.call("task_comment", session="s1", id=1, text="Heavy")
    board.call("task_update", session="s1", id=1, progress=50)
    done = board.call("task_complete", session="s1", id=1, summary="Out")
    assert (done["nextTaskId"], done["nextOn"], done["recurrence"]) == (2, "2027-01-20", first["recurrence"])
    second = me("task_show", id=2)
    assert second["description"] == "- [ ] one\n  1. [ ] two\n```\n- [x] code\n```\n[x] prose\n"
    assert (second["plannedOn"], second["dueOn"]) == ("2027-01-20", "2027-01-22")
    assert (second["reminder"]["nextAt"], second["reminder"]["session"]) == (
        "2027-01-21T00:00:00.000Z",
        "user",
    )
    same = (
        "title",
        "tags",
        "priority",
        "personal",
        "assignee",
        "createdBy",
        "recurrence",
        "summary",
        "progress",
    )
    assert [second[key] for key in same] == [first[key] for key in same]
    assert (second["comments"], second["claim"], second["ready"]) == ([], None, False)


def test_it_comes_back_however_it_is_finished(board, me):
    chore(me, personal=False)
    me("task_status_set", id=1, statusId="done")
    me("task_update", id=2, statusId="done")
    board.call("task_claim", session="s1", id=3)
    board.call("task_report", session="s1", id="s1", statusId="done")
    assert "next round #5 on 2027-02-10" in Tools(board)("task_complete", id=4)
    assert still_open(me) == [(5, True)]


def test_missed_rounds_ring_but_do_not_pile_up(board, me):
    task = chore(me)
    board.advance(days=16)
    assert me("task_show", id=1)["reminder"]["fireCount"] == 3
    assert finish(me, task)["plannedOn"] == "2027-02-03"


def test_moving_a_round_moves_its_reminder_and_no_later_round(me):
    task = chore(me, dueOn="friday")
    moved = me("task_update", id=1, plannedOn="friday")
    assert (moved["reminder"]["nextAt"], me("task_list", today=True)["total"]) == (
        "2027-01-16T00:00:00.000Z",
        0,
    )
    second = finish(me, task)
    assert (second["plannedOn"], second["dueOn"]) == ("2027-01-20", "2027-01-22")
    assert second["reminder"]["nextAt"] == "2027-01-21T00:00:00.000Z"


def test_a_reminder_of_its_own_moves_by_days_of_the_local_clock(me):
    task = chore(me, "every month", plannedOn="2027-02-28", remindAt="2027-02-26 08:00")
    assert finish(me, task)["reminder"]["nextAt"] == "2027-03-26T12:00:00.000Z"


def test_a_given_day_starts_the_series(me):
    task = chore(me, "monthly", plannedOn="January 31")
    assert [(task := finish(me, task))["plannedOn"] for _ in range(2)] == ["2027-02-28", "2027-03-31"]


def test_rounds_counted_from_completion(board, me):
    task = chore(me, "every 3 days after done at 8pm for 2 times")
    assert task["recurrence"]["from"] == "completion"
    board.suspend(days=4)
    second = finish(me, task)
    assert (second["plannedOn"], second["reminder"]["nextAt"]) == ("2027-01-20", "2027-01-21T01:00:00.000Z")
    board.clock.zone_name = "Europe/Berlin"
    board.sweep()
    assert me("task_show", id=2)["reminder"]["nextAt"] == "2027-01-20T19:00:00.000Z"
    assert me("task_complete", id=2)["nextTaskId"] is None


def test_undo_takes_untouched_rounds_back_and_redo_posts_one(me):
    first = chore(me)
    seqs = [me("task_complete", id=number)["lastSeq"] for number in (1, 2)]
    undone = [me("event_undo", seq=seq) for seq in reversed(seqs)][-1]
    assert (still_open(me), undone["nextTaskId"], undone["reminder"]) == (
        [(1, True)],
        None,
        first["reminder"],
    )
    assert me("event_undo", seq=undone["lastSeq"])["nextTaskId"] == 4
    me("task_restore", id=2)
    assert still_open(me) == [(2, False), (4, True)]


@pytest.mark.parametrize(
    ("name", "change"),
    [("task_update", {"title": "New"}), ("task_comment", {"text": "Hi"}), ("task_claim", {})],
)
def test_undo_leaves_a_round_that_was_touched(me, name, change):
    chore(me)
    seq = me("task_complete", id=1)["lastSeq"]
    me(name, id=2, **change)
    assert me("event_undo", seq=seq)["recurrence"] is None
    assert me("task_complete", id=1)["nextTaskId"] == 2
    assert me("task_list")["total"] == 2


def test_a_reopened_round_is_a_plain_task(me):
    finish(me, chore(me))
    reopened = me("task_status_set", id=1, statusId="todo")
    assert (still_open(me), reopened["reminder"]["rule"]) == ([(1, False), (2, True)], None)
    me("event_undo", seq=reopened["lastSeq"])
    assert still_open(me) == [(2, True)]


def test_cancelling_ends_the_series_until_it_is_undone(me):
    chore(me)
    cancelled = me("task_cancel", id=1)
    assert (cancelled["nextTaskId"], still_open(me)) == (None, [])
    with pytest.raises(Refused, match="task_finished"):
        me("task_update", id=1, recurrence="daily")
    me("event_undo", seq=cancelled["lastSeq"])
    assert still_open(me) == [(1, True)]


def test_a_repeating_reminder_becomes_a_series(me):
    rule = me("task_create", title="Bins", remindAt="monday 7am", repeat="weekly")["reminder"]["rule"]
    task = me("task_update", id=1, recurrence=rule, plannedOn="today")
    assert finish(me, task)["reminder"]["nextAt"] == "2027-01-18T12:00:00.000Z"
    assert (
        me("task_update", id=2, recurrence="every friday")["reminder"]["nextAt"] == "2027-01-15T12:00:00.000Z"
    )
    reminder = me("task_update", id=2, clear=["recurrence"])["reminder"]
    assert (reminder["nextAt"], reminder["repeat"]) == ("2027-01-15T12:00:00.000Z", None)


def test_an_agent_cannot_move_the_persons_reminder_through_the_series(board, me):
    reminder = chore(me, personal=False)["reminder"]
    with pytest.raises(Refused, match="person_only"):
        board.call("task_update", session="s1", id=1, recurrence="every friday 9am")
    assert board.call("task_update", session="s1", id=1, plannedOn="friday")["reminder"] == reminder


def test_what_cannot_go_together_is_refused(me):
    for fields in ({"remindAt": "+1h"}, {"recurrence": "every day until friday", "plannedOn": "March 1"}):
        with pytest.raises(Refused):
            chore(me, **fields)
    with pytest.raises(Refused, match="use recurrence"):
        me("task_create", title="Bins", remindAt="every 3 days after done")
    assert still_open(me) == []


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_series_and_rules_survive_an_export(board, me, start_board, kind):
    finish(me, chore(me, "every other mon and thu 7am for 3 times", dueOn="friday"))
    chore(me, "every! 2 weeks at 8pm")
    me("task_create", title="Rings", remindAt="every last friday 4pm")
    me("task_today_move", id=3, before=2)
    copy = start_board()
    assert bring(copy, person(board).board_export(format=kind)["content"])["mends"] == []
    keys = ("plannedOn", "dueOn", "recurrence", "reminder", "nextTaskId", "nextOn", "todayPosition", "ready")
    seen = []
    for each in (board, copy):
        for number in (2, 3, 5):
            each.call("task_complete", session="user", id=number)
        seen.append([[task[key] for key in keys] for task in each.call("task_list", session="user")["tasks"]])
    assert seen[0] == seen[1]


def test_a_round_s_results_are_not_among_the_next_round_s_links(board, me):
    guide, run, pull = (f"https://example.com/{name}" for name in ("guide", "run/7", "pull/8"))
    chore(me, links=[guide], personal=False)
    me("task_create", title="Part", parent=1, links=[guide])
    for task in (2, 1):
        board.call("task_claim", session="s1", id=task)
        board.call("task_report", session="s1", id="s1", links=[run])
        assert board.call("task_complete", session="s1", id=task, links=[pull])["links"] == [guide, run, pull]
    assert [task["links"] for task in me("task_list", status="todo")["tasks"]] == [[guide], [guide]]
