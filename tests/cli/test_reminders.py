import sys
import time

import pytest


def test_set_list_snooze_and_clear(cli):
    cli("add one")
    assert cli("remind 1").out == "#1: one\nReminder: none\n"
    assert cli("remind 1 tomorrow 9am").out == "#1: one\nReminder: Thu 2027-01-14 09:00 EST\n"
    assert (
        "Wed 2027-01-13 10:00:45 EST, then every 1 h 30 min"
        in cli("remind 1 --at +45s --repeat-minutes 90").out
    )
    assert cli("remind").rows == [["1", "Wed 2027-01-13 10:00:45 EST", "one", "every 1 h 30 min"]]
    assert "snoozed until Wed 2027-01-13 10:10 EST" in cli("snooze 1").out
    cli("remind 1 --clear")
    assert cli("remind").out == ""


def test_every_page_of_reminders_is_listed(cli, client):
    client.task_create_many(tasks=[{"title": "t", "remind_at": f"+{60 - n}m"} for n in range(60)])
    assert [int(row[0]) for row in cli("remind").rows] == list(range(60, 0, -1))


def test_when_previews_a_series(cli):
    days = [line.split()[1] for line in cli("when 2027-01-31 09:00 --repeat monthly").out.splitlines()]
    assert days == ["2027-01-31", "2027-02-28", "2027-03-31", "2027-04-30"]


@pytest.mark.parametrize(("setting", "zone"), [("Asia/Tokyo", "Asia/Tokyo"), ("JST-9", "UTC+09:00")])
def test_a_phrase_is_read_in_the_terminal_s_zone(cli, board, setting, zone):
    if sys.platform == "win32" and setting != zone:
        pytest.skip("Windows reads an offset in TZ only as a process starts")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", setting)
        getattr(time, "tzset", lambda: None)()
        assert cli("when tomorrow 9am").out == "Fri 2027-01-15 09:00 JST\n"
        assert "Fri 2027-01-15 09:00 JST" in cli("add one --remind-at 'tomorrow 9am'").out
        assert "Thu 2027-01-14 08:00 JST" in cli("remind 1 every day 8am").out
        assert "snoozed until Thu 2027-01-14 07:00 JST" in cli("snooze 1 7am").out
    assert board.call("task_show", id=1)["reminder"]["zone"] == zone


def test_an_unreadable_time_adds_no_task(cli):
    assert cli("add one --remind-at someday", status=1).err.endswith("[time_invalid]\n")
    assert cli("list").out == ""
