"""Planned days and deadlines, and the lists by day. The clock starts on Wednesday 13 January, 10:00."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from desktop_board.store import matches
from tests.support.harness import Refused, wait_until


def titles(call, **filters):
    """Through every page."""
    found, cursor = [], None
    while True:
        page = call("task_list", limit=2, cursor=cursor, **filters)
        found += [task["title"] for task in page["tasks"]]
        if not (cursor := page["nextCursor"]):
            assert page["total"] == len(found)
            return " ".join(found)


def test_day_phrases(me):
    days = {
        "2027-01-13": ("today", "tod", "wednesday", "今天", "January 13"),
        "2027-01-14": ("tom", "+1d", "明天"),
        "2027-01-15": ("friday", "by friday", "end of week", "周五", "in 2 days", "the 15th"),
        "2027-01-20": ("下周三", "next week", "20.1.2027"),
        "2027-01-12": ("yesterday", "last tuesday", "2027-01-12"),
        "2027-12-31": ("年底", "今年年底", "end of the year", "eoy"),
        "2028-12-31": ("明年年底", "end of next year"),
    }
    for day, phrases in days.items():
        for phrase in phrases:
            task = me("task_create", title="Task", plannedOn=phrase, dueOn=phrase)
            assert (task["plannedOn"], task["dueOn"]) == (day, day), phrase


def test_what_is_no_day_is_refused(me):
    for phrase in ("friday 5pm", "+30m", "tonight", "2027-03-04T10:00:00Z", "周五下班前", "now"):
        with pytest.raises(Refused, match=r"time_invalid.*remindAt"):
            me("task_create", title="Task", dueOn=phrase)
    for phrase in ("banana", "the", "2027-02-30", "0001-01-01", "in 99999999 days", "x" * 500):
        with pytest.raises(Refused, match="time_invalid"):
            me("task_list", dueBy=phrase)
    with pytest.raises(Refused) as refusal:
        me("task_create", title="Task", dueOn="03/04/2027")
    assert refusal.value.error["readings"] == ["2027-03-04", "2027-04-03"]
    assert titles(me) == ""


def test_a_preview_tells_the_day_and_whether_a_time_was_given(me):
    def preview(text, **more):
        reply = me("time_preview", text=text, **more)
        return reply["at"][:16], reply["day"], reply["hasTime"]

    assert preview("周五下班前") == ("2027-01-15T22:00", "2027-01-15", True)
    assert preview("friday") == ("2027-01-15T14:00", "2027-01-15", False)
    assert preview("tonight") == ("2027-01-14T01:00", "2027-01-13", True)
    assert preview("in 2 hours")[2]
    assert preview("tod", kind="day") == ("2027-01-13T14:00", "2027-01-13", False)


def test_a_waiting_claim_gets_a_task_as_its_day_begins(board):
    task = board.call("task_create", title="Later", plannedOn="tomorrow")
    assert (task["ready"], board.call("task_claim_next", session="s1")) == (False, None)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "task_claim_next", session="s1", wait=30)
        wait_until(lambda: board.core.board.waiters.sessions)
        board.advance(hours=13, minutes=59, seconds=59)
        assert not board.call("task_show", id=1)["ready"]
        board.advance(seconds=2)
        assert waiting.result()["id"] == 1
    assert board.call("event_list", kind="readiness_changed")["events"][0]["at"] == "2027-01-14T05:00:00.000Z"


def test_readiness_follows_suspends_restarts_and_zones(board):
    def ready():
        return titles(board.call, ready=True)

    for day in ("14", "16", "18"):
        board.call("task_create", title=day, plannedOn=f"2027-01-{day}")
    for zone, expected in (("Asia/Tokyo", "14"), ("America/New_York", "")):
        board.clock.zone_name = zone
        board.sweep()
        assert ready() == expected
    board.suspend(days=3)
    assert ready() == "14 16"
    assert board.call("task_claim", session="s1", id=3)["claim"]
    released = board.call("task_release", session="s1", id=3)
    assert (released["ready"], board.call("task_show", id=1)["version"]) == (False, 1)
    board.restart(days=2)
    assert ready() == "14 16 18"


@pytest.mark.parametrize("few", [1500, 0], ids=["gathered", "walked"])
def test_the_lists_by_day(board, me, monkeypatch, few):
    monkeypatch.setattr(matches, "_FEW", few)
    tasks = {
        "none": {},
        "planned": {"plannedOn": "yesterday", "project": "home"},
        "late": {"dueOn": "yesterday", "plannedOn": "friday"},
        "due": {"dueOn": "today", "project": "home"},
        "rings": {"remindAt": "11pm", "plannedOn": "saturday"},
        "rang": {"remindAt": "+1m"},
        "put-off": {"remindAt": "+1m", "plannedOn": "tomorrow"},
        "weekly": {"remindAt": "+1m", "repeat": "weekly"},
        "later": {"remindAt": "tomorrow 0:00", "dueOn": "tomorrow"},
        "held": {"plannedOn": "today", "personal": False},
        "done": {"dueOn": "2027-01-01"},
    }
    for title, fields in tasks.items():
        me("task_create", title=title, **{"personal": True} | fields)
    board.call("task_claim", session="s1", id=10)
    me("task_complete", id=11)
    board.advance(minutes=2)
    assert titles(me, today=True) == "planned late due rings rang weekly held"
    assert titles(me, today=False) == "none put-off later done"
    assert titles(board.call, today=True) == titles(me, withAgents=True) == "held"
    assert titles(me, today=True, overdue=False, withAgents=False) == "planned due rings rang weekly"
    assert titles(me, today=True, project="home") == titles(me, today=True, q="home") == "planned due"
    assert titles(me, today=True, sort="board", status="in_progress") == "held"
    assert (titles(me, overdue=True), titles(me, doneOn="today")) == ("late", "done")
    assert titles(me, dueBy="today", sort="due") == "done late due"
    assert titles(me, sort="due") == "done late due later none planned rings rang put-off weekly held"
    assert titles(me, upcoming="planned") == "held put-off late rings"
    assert titles(me, upcoming="due") == "due later"
    assert titles(me, upcoming="reminder") == "rings later weekly"
    board.suspend(hours=15)
    assert titles(me, today=True) == "planned late due rang put-off later held"
    assert (titles(me, doneOn="today"), titles(me, doneOn="yesterday")) == ("", "done")


def test_today_has_its_own_order(me):
    for title in "abc":
        me("task_create", title=title, plannedOn="today")
    moved = me("task_today_move", id=3, before=1)
    assert (titles(me, today=True), titles(me, sort="board")) == ("c a b", "a b c")
    me("event_undo", seq=moved["lastSeq"])
    assert titles(me, today=True) == "a b c"
    for _ in range(30):
        me("task_today_move", id=3, after=1)
        me("task_today_move", id=2, after=1)
    assert titles(me, today=True) == "a b c"
    me("task_create", title="undated")
    with pytest.raises(Refused, match="no place in Today"):
        me("task_today_move", id=1, after=4)
