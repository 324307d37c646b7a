"""A repeat across clock changes and travel. The board is in New York, where the clocks change on 14 March."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from desktop_board.client import Client
from tests.support.checks import events, pick, post, refusal
from tests.transfer.boards import person


def rounds(board, text, **fields):
    times = board.call("time_preview", text=text, **fields)
    return [time[5:16] for time in (times["at"], *times["next"])]


def reminder(board):
    return board.call("task_show", id=1)["reminder"]


@pytest.mark.parametrize(
    ("phrase", "sent_from", "zone", "after_the_change"),
    [
        ("2027-03-13 09:00", None, None, "03-14T13:00"),
        ("2027-03-13 09:00 local time", None, None, "03-14T13:00"),
        ("2027-03-13T09:00:00-05:00", None, None, "03-14T13:00"),
        ("2027-03-13 09:00", "US/Eastern", None, "03-14T13:00"),
        ("2027-03-13 09:00 America/New_York", None, "America/New_York", "03-14T13:00"),
        ("2027-03-13 09:00 UTC", None, "UTC", "03-14T09:00"),
        ("2027-03-13T09:00:00Z", None, "UTC", "03-14T09:00"),
        ("2027-03-13T09:00:00+08:00", None, "UTC+08:00", "03-14T01:00"),
        ("2027-03-13 9am PST", None, "America/Los_Angeles", "03-14T16:00"),
        ("2027-03-13 9am MST", "America/Phoenix", "America/Phoenix", "03-14T16:00"),
        ("2027-03-13 09:00", "Japan", "Japan", "03-14T00:00"),
    ],
)
def test_a_repeat_keeps_the_zone_that_it_was_given(board, phrase, sent_from, zone, after_the_change):
    assert rounds(board, phrase, repeat="daily", zone=sent_from)[1] == after_the_change
    post(board.call, remindAt=phrase, repeat="daily", zone=sent_from)
    board.suspend(days=59, hours=8)
    before = reminder(board)
    assert (before["zone"], before["nextAt"][5:16]) == (zone, after_the_change)
    board.clock.zone_name = "Europe/Berlin"
    board.restart()
    assert reminder(board)["nextAt"][5:16] == (after_the_change if zone else "03-14T08:00")


@pytest.mark.parametrize(
    "zone", ["UTC", "UTC+05:30", "UTC-03:00", "Japan", "Etc/GMT+3", "America/Port-au-Prince"]
)
def test_a_zone_can_be_written_in_a_phrase_as_it_is_stored(board, zone):
    post(board.call, remindAt=f"2027-03-13 09:00 {zone}", repeat="daily")
    assert reminder(board)["zone"] == zone


@pytest.mark.parametrize(
    ("zone", "kept"),
    [(ZoneInfo("Europe/London"), "Europe/London"), (UTC, "UTC"), (ZoneInfo("America/New_York"), None)],
)
def test_the_client_sends_a_datetime_s_zone(board, zone, kept):
    client = Client(home=board.home.folder)
    fields = {"remind_at": datetime(2027, 3, 13, 9, tzinfo=zone), "repeat": "daily"}
    tasks = [
        client.task_create(title="One", **fields),
        client.task_remind(id=1, **fields),
        *client.task_create_many(tasks=[{"title": "Two", **fields}])["tasks"],
    ]
    assert [task["reminder"]["zone"] for task in tasks] == [kept] * 3


@pytest.mark.parametrize(
    ("phrase", "minutes", "last_two"),
    [
        ("every 2 weeks starting 2027-02-12 09:00", None, ["03-12T14:00", "03-26T13:00"]),
        ("2027-02-12 09:00", 20160, ["03-12T14:00", "03-26T13:00"]),
        ("every 20 days", None, ["03-14T13:00", "04-03T13:00"]),
        ("每3周", None, ["03-17T13:00", "04-07T13:00"]),
        ("every 48 hours starting 2027-03-09 09:00", None, ["03-13T14:00", "03-15T14:00"]),
        ("+57d", 1440, ["03-13T15:00", "03-14T15:00"]),
    ],
)
def test_days_follow_the_calendar_and_hours_do_not(board, phrase, minutes, last_two):
    assert rounds(board, phrase, repeatMinutes=minutes)[2:] == last_two


def test_every_two_weeks_rings_at_its_hour_counts_missed_rounds_and_travels(board):
    post(board.call, remindAt="every 2 weeks on friday")
    board.suspend(days=60)
    assert [event["data"]["count"] for event in events(board.call, "reminder_fired")] == [5]
    assert pick(reminder(board), "repeatMinutes", "nextAt") == (20160, "2027-03-26T13:00:00.000Z")
    board.clock.zone_name = "Europe/Berlin"
    board.sweep()
    assert reminder(board)["nextAt"] == "2027-03-26T08:00:00.000Z"


@pytest.mark.parametrize("chosen", ["json", "csv"])
def test_a_zone_and_whole_days_survive_an_export(board, start_board, chosen):
    for phrase in ("every day 09:00 UTC", "every 2 weeks on friday"):
        post(board.call, phrase, remindAt=phrase)
    other = start_board()
    person(other).board_import(content=person(board).board_export(format=chosen)["content"])
    other.suspend(days=61)
    times = [task["reminder"]["nextAt"][5:16] for task in person(other).reminder_list()["tasks"]]
    assert times == ["03-16T09:00", "03-26T13:00"]


def test_a_repeat_in_a_phrase_is_never_dropped(board):
    post(board.call, remindAt="every day at 9", repeat="daily")
    refusal("time_invalid", board.call, "task_snooze", id=1, until="every day at 9")
    refusal("invalid_request", board.call, "task_remind", id=1, remindAt="every day at 9", repeat="weekly")
    refusal("time_invalid", board.call, "task_remind", id=1, remindAt="every 9000 hours")
    assert (
        "keep the repeat" in refusal("time_ambiguous", board.call, "time_preview", text="daily at 3").message
    )


@pytest.mark.parametrize(
    ("again", "then"),
    [
        ("2027-04-30 17:00", "05-31T21:00"),
        ("2027-04-30 10:00", "05-31T14:00"),
        ("April 30 10:00", "05-30T14:00"),
    ],
)
def test_a_month_end_set_again_stays_the_month_end(board, again, then):
    post(board.call, remindAt="end of every month")
    board.suspend(days=80)
    board.call("task_remind", id=1, remindAt=again, repeat="monthly")
    board.suspend(days=30)
    assert reminder(board)["nextAt"][5:16] == then


def test_a_skipped_hour_set_again_as_shown_comes_back(board):
    post(board.call, remindAt="2027-03-14 02:30", repeat="daily")
    board.call("task_remind", id=1, remindAt="2027-03-14 03:30", repeat="daily")
    board.suspend(days=60)
    assert reminder(board)["nextAt"] == "2027-03-15T06:30:00.000Z"
