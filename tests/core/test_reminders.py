import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.checks import events, ids, notices, pick, post, refusal
from tests.support.harness import wait_until


def reminders(call, session="user"):
    return notices(call, session, "reminder")


def reminder_of(call, task_id=1):
    return call("task_show", id=task_id, session="user")["reminder"]


def test_a_reminder_rings_on_time_once_and_stays_until_acknowledged(board, call):
    post(call, "Call back", remindAt="+30m", personal=False, session="user")
    board.advance(minutes=29, seconds=59)
    assert reminders(call) == []
    board.advance(seconds=1)
    board.restart(hours=1)
    [notice] = reminders(call)
    assert pick(notice, "text", "taskId", "count", "late") == ("Call back", 1, 1, False)
    assert notice["createdAt"] == "2027-01-13T15:30:00.000Z"
    assert pick(reminder_of(call), "nextAt", "fireCount") == (None, 1)
    call("notice_outcome", id=notice["id"], outcome="shown", session="user")
    assert reminders(call)[0]["outcome"] == "shown"
    assert call("inbox_ack", ids=[notice["id"], 99], session="user") == {"acknowledged": [notice["id"]]}
    assert reminders(call) == []
    trace = [event["kind"] for event in call("event_list")["events"]]
    assert trace == ["task_created", "reminder_set", "reminder_fired", "toast_shown", "notice_acknowledged"]


def test_a_new_reminder_wakes_the_sleeping_scheduler(board):
    post(board.call, remindAt="now")
    assert len(board.call("inbox_read", session="user", wait=60)["notices"]) == 1


@pytest.mark.fault(12)
@pytest.mark.parametrize("how", ["suspend", "restart"])
def test_a_reminder_missed_while_away_rings_once_marked_late(board, how):
    post(board.call, remindAt="+10m")
    getattr(board, how)(minutes=70)
    assert [pick(notice, "count", "late") for notice in reminders(board.call)] == [(1, True)]
    assert [event["data"]["lateSeconds"] for event in events(board.call, "reminder_fired")] == [3600]


@pytest.mark.fault(13)
def test_a_reminder_far_ahead_is_listed_and_rings_on_the_day(board):
    post(board.call, remindAt="+90d"), post(board.call, remindAt="+91d"), post(board.call, remindAt="+2400h")
    board.call("task_remind", id=3, at="+2161h")
    first = board.call("reminder_list", limit=2)
    assert (ids(first), first["total"]) == ([1, 3], 3)
    assert ids(board.call("reminder_list", cursor=first["nextCursor"])) == [2]
    board.suspend(days=88)
    board.advance(days=1, hours=23)
    assert reminders(board.call) == []
    board.advance(hours=1)
    assert [notice["taskId"] for notice in reminders(board.call)] == [1]


@pytest.mark.fault(14)
def test_missed_rounds_ring_once_with_their_count(board):
    post(board.call, remindAt="+5m", repeatMinutes=5)
    post(board.call, remindAt="11:00", repeat="daily")
    board.call("task_create_many", tasks=[{"title": "Overdue", "remindAt": "+1h"}] * 240)
    board.restart(days=30, minutes=2)
    counts = {notice["taskId"]: notice["count"] for notice in reminders(board.call)}
    assert (counts[1], counts[2], len(counts)) == (8640, 30, 242)
    assert reminder_of(board.call)["nextAt"] == "2027-02-12T15:05:00.000Z"


def test_each_round_renews_the_one_notice_under_a_new_id(board, call):
    post(call, remindAt="+5m", repeatMinutes=5)
    board.advance(minutes=5)
    [first] = reminders(call)
    call("notice_outcome", id=first["id"], outcome="shown", session="user")
    board.advance(minutes=5)
    call("inbox_ack", ids=first["id"], session="user")
    assert [pick(notice, "count", "outcome", "repeats") for notice in reminders(call)] == [(2, None, True)]


@pytest.mark.fault(15)
@pytest.mark.parametrize(
    "fields",
    [
        *({"remindAt": "+1h", "repeatMinutes": minutes} for minutes in (0, -5, 1e18, True, 1.5)),
        {"repeatMinutes": 5},
        {"remindAt": "+1h", "repeatMinutes": 5, "repeat": "daily"},
    ],
)
def test_an_impossible_repeat_is_refused(board, fields):
    refusal("invalid_request", board.call, "task_create", title="t", **fields)
    assert board.call("task_list")["total"] == 0


def test_a_reminder_that_could_never_ring_is_refused(call):
    refusal("time_invalid", call, "task_create", title="t", remindAt="banana")
    refusal("time_in_past", call, "task_create", title="t", remindAt="2026-01-01 10:00")
    call("task_complete", id=post(call))
    refusal("task_finished", call, "task_remind", id=1, remindAt="+1h")


@pytest.mark.fault(16)
def test_a_calendar_repeat_follows_the_zone_and_a_length_keeps_its_instant(board):
    post(board.call, remindAt="08:00", repeat="daily"), post(board.call, remindAt="+2h")
    board.clock.zone_name = "Asia/Tokyo"
    board.sweep()
    assert reminder_of(board.call, 1)["nextAt"] == "2027-01-13T23:00:00.000Z"
    assert reminder_of(board.call, 2)["nextAt"] == "2027-01-13T17:00:00.000Z"
    board.advance(hours=8)
    board.clock.zone_name = "Europe/London"
    board.restart()
    # It has rung for the 14th in Tokyo, so London's 14th is not rung again.
    assert pick(reminder_of(board.call), "fireCount", "nextAt") == (1, "2027-01-15T08:00:00.000Z")


@pytest.mark.fault(17)
def test_a_phrase_is_read_from_today_not_from_the_start(board):
    board.call("time_preview", text="tomorrow 9am")
    board.advance(days=2)
    assert (
        board.call("task_create", title="t", at="tomorrow 9am")["reminder"]["nextAt"]
        == "2027-01-16T14:00:00.000Z"
    )


def test_a_preview_gives_the_following_times_in_the_zone_asked_for(call):
    times = call(
        "time_preview",
        text="2027-01-31 09:00",
        repeat="monthly",
        zone="Europe/Berlin",
        now="2027-01-01T00:00:00Z",
    )
    assert [time[:13] for time in (times["at"], *times["next"])] == [
        "2027-01-31T08",
        "2027-02-28T08",
        "2027-03-31T07",
        "2027-04-30T07",
    ]
    assert (
        call("time_preview", text="2027-01-16 09:00", repeat="weekdays")["at"] == "2027-01-18T14:00:00.000Z"
    )
    once = call("time_preview", text="+1h")
    assert (once["at"], once["next"]) == ("2027-01-13T16:00:00.000Z", [])
    refusal("invalid_request", call, "time_preview", text="+1h", zone="../Mars")


def test_a_snooze_rings_again_and_leaves_the_series_alone(board, call):
    post(call, remindAt="+1m", repeatMinutes=60)
    board.advance(minutes=1)
    reminder = call("task_snooze", id=1, session="user")["reminder"]
    assert pick(reminder, "snoozedUntil", "nextAt") == (
        "2027-01-13T15:11:00.000Z",
        "2027-01-13T16:01:00.000Z",
    )
    assert reminders(call) == []
    board.advance(minutes=10)
    assert len(reminders(call)) == 1
    assert pick(reminder_of(call), "snoozedUntil", "nextAt") == (None, "2027-01-13T16:01:00.000Z")


@pytest.mark.fault(18)
def test_setting_again_ends_a_snooze(board, call):
    post(call, remindAt="17:00")
    board.advance(hours=7)
    call("task_snooze", id=1, until="18:00", session="user")
    call("task_remind", id=1, remindAt="17:02", session="user")
    board.advance(hours=2)
    assert [event["at"][11:16] for event in events(call, "reminder_fired")] == ["22:00", "22:02"]


@pytest.mark.fault(19)
@pytest.mark.parametrize(
    ("name", "params", "why"),
    [
        ("task_complete", {}, "finished"),
        ("task_archive_set", {"archived": True}, "archived"),
        ("task_delete", {}, "deleted"),
    ],
)
def test_a_task_that_is_put_away_does_not_ring_and_its_unread_reminder_goes(board, name, params, why):
    post(board.call, remindAt="+1m"), post(board.call, remindAt="+2m")
    board.advance(seconds=119)
    for task_id in (1, 2):
        board.call(name, id=task_id, **params)
    board.advance(minutes=5)
    assert reminders(board.call) == []
    assert [(event["taskId"], event["data"]["why"]) for event in events(board.call, "reminder_silenced")] == [
        (2, why)
    ]


@pytest.mark.parametrize(("notify", "person", "session"), [("both", 1, 1), ("user", 1, 0), ("session", 0, 1)])
def test_notify_chooses_who_gets_it(board, notify, person, session):
    post(board.call, remindAt="+1m", notify=notify, session="a")
    board.call("task_list", session="last-active")
    board.advance(minutes=1)
    assert [len(reminders(board.call, who)) for who in ("user", "a", "last-active")] == [person, session, 0]


def test_the_person_gets_what_a_session_has_not_picked_up_or_nobody_could(board):
    for session in ("slow", "prompt", None):
        post(board.call, remindAt="+1m", notify="session", session=session)
    board.advance(minutes=10)
    board.call("inbox_ack", ids=reminders(board.call, "prompt")[0]["id"], session="prompt")
    assert [notice["taskId"] for notice in reminders(board.call)] == [3]
    board.advance(minutes=1)
    assert [pick(notice, "taskId", "via") for notice in reminders(board.call)] == [
        (3, "user"),
        (1, "fallback"),
    ]


def test_an_ended_sessions_reminder_goes_to_its_project_without_waking(board):
    for session, project in (("setter", "app"), ("near", "app"), ("far", "other")):
        board.call("session_event", id=session, type="session_started", project=project)
    post(board.call, remindAt="+1m", notify="session", wake=True, project="app", session="setter")
    board.call("session_event", id="setter", type="session_ended")
    board.advance(minutes=1)
    got = [
        [pick(notice, "via", "wake") for notice in reminders(board.call, who)]
        for who in ("near", "far", "user")
    ]
    assert got == [[("broadcast", False)], [], [("broadcast", False)]]


def test_a_session_is_woken_at_most_twelve_times_a_day(board):
    post(board.call, remindAt="+1m", repeatMinutes=1, wake=True, session="a")
    assert board.call("session_show", id="a")["awaitsWake"]
    board.advance(minutes=14)
    assert [event["data"]["wake"] for event in events(board.call, "reminder_fired")] == [True] * 12 + [
        False
    ] * 2


def test_one_bad_row_stops_no_other_and_is_tried_again(board):
    post(board.call, remindAt="+1m"), post(board.call, remindAt="+1m")
    with closing(sqlite3.connect(board.home.database, isolation_level=None)) as database:
        [(good,)] = database.execute("SELECT reminder FROM tasks WHERE id = 1")
        database.execute("UPDATE tasks SET reminder = '{' WHERE id = 1")
        board.advance(minutes=1)
        assert [notice["taskId"] for notice in reminders(board.call)] == [2]
        assert len(events(board.call, "reminder_failed")) == 1
        database.execute("UPDATE tasks SET reminder = ? WHERE id = 1", (good,))
    board.advance(minutes=1)
    assert [notice["taskId"] for notice in reminders(board.call)] == [2, 1]


def test_setting_the_clock_back_rings_nothing_twice(board):
    post(board.call, remindAt="+10m"), post(board.call, remindAt="+10m", repeatMinutes=60)
    board.advance(minutes=15)
    board.suspend(hours=-3)
    board.advance(hours=3, minutes=30)
    assert [event["taskId"] for event in events(board.call, "reminder_fired")] == [1, 2]


def test_the_scheduler_cannot_claim_move_or_finish_a_task(board):
    for status in ("todo", "in_progress", "waiting_user", "blocked"):
        task_id = post(board.call, remindAt="+1m", repeatMinutes=600, wake=True, assignee="kim", session="a")
        board.call("task_status_set", id=task_id, statusId=status, session="a")

    def standing():
        tasks = board.call("task_list")["tasks"]
        return [
            (*pick(task, "statusId", "assignee", "claimedAt", "position"), bool(task["claim"]))
            for task in tasks
        ]

    before = standing()
    board.advance(days=3)
    assert standing() == before
    by_board = {event["kind"] for event in events(board.call, []) if event["actor"] == "board"}
    assert by_board == {"reminder_fired", "claim_expired"}


def test_a_sweep_with_nothing_due_writes_nothing(board):
    post(board.call, remindAt="+9d")
    board.advance(hours=2)
    with closing(sqlite3.connect(board.home.database)) as database:
        before = database.execute("PRAGMA data_version").fetchone()
        board.advance(hours=5)
        assert database.execute("PRAGMA data_version").fetchone() == before


def test_posts_merge_into_one_notice_for_the_sessions_of_their_project(board, call):
    for session, project in (("near", "app"), ("far", "other"), ("poster", "app")):
        call("session_event", id=session, type="session_started", project=project)
    post(call, "For all", session="poster")
    [first] = notices(call, "near")
    post(call, "For app", project="app", session="poster")
    call("inbox_ack", ids=[first["id"] + 100], session="near")
    got = {
        who: [pick(n, "kind", "count", "wake") for n in notices(call, who)]
        for who in ("near", "far", "poster", "user")
    }
    assert got == {
        "near": [("task_posted", 2, False)],
        "far": [("task_posted", 1, False)],
        "poster": [],
        "user": [],
    }
    call("settings_set", notifyOnPost=False)
    post(call)
    assert notices(call, "far")[0]["count"] == 1
    refusal("invalid_request", call, "inbox_read")


def test_a_waiting_inbox_hears_of_a_post(board):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "inbox_read", wait=60, session="a")
        wait_until(lambda: board.core.board.waiters.count)
        post(board.call, "Fresh")
        assert [notice["text"] for notice in waiting.result()["notices"]] == ["#1 Fresh"]


def test_each_recipient_snoozes_for_itself(board, call):
    post(call, remindAt="+1m", session="a")
    board.advance(minutes=1)
    call("task_snooze", id=1, until="+3m", session="user")
    call("task_snooze", id=1, until="+2m", session="a")
    board.restart(minutes=2)
    assert (len(reminders(call, "a")), len(reminders(call))) == (1, 0)
    board.advance(minutes=1)
    assert [[notice["count"] for notice in reminders(call, who)] for who in ("a", "user")] == [[1], [1]]


def test_a_post_that_turns_personal_is_no_longer_named(call):
    notices(call, "a")
    post(call, "Secret"), post(call, "Open")
    assert notices(call, "a")[0]["text"] == "#2 Open; #1 Secret"
    call("task_update", id=1, personal=True, session="user")
    assert notices(call, "a")[0]["text"] == "#2 Open"
