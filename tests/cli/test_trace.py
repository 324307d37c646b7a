"""`trace` says why a reminder rang, or why it did not."""

import json
from unittest.mock import Mock

import pytest

from desktop_board.cli import trace_text
from desktop_board.cli.times import instant
from desktop_board.service.reminders import ringing


@pytest.fixture
def why(cli):
    """The trace's findings for task 1, which a script has set to ring at 10:05."""
    cli("add one --remind-at +5m")
    return lambda: cli("trace 1").out.partition("#1: one\n")[2]


def toast(board, outcome, why=None):
    (notice,) = board.call("inbox_read", session="user")["notices"]
    board.call("notice_outcome", session="user", id=notice["id"], outcome=outcome, why=why)


def test_never_set(cli):
    cli("add one")
    assert "This task has no reminder" in cli("trace --task 1").out


def test_not_due_yet(why):
    assert why() == "It is not due yet: it rings on Wed 2027-01-13 10:05 EST, in 5 min.\n"


@pytest.mark.parametrize(
    ("line", "finding"),
    [
        ("remind 1 --clear", "The reminder was cleared by claude on Wed 2027-01-13 10:00 EST."),
        ("remind 1 +1d", "A reminder for Wed 2027-01-13 10:05 EST was replaced by claude"),
        ("done 1", "The task is finished, so it does not ring"),
        ("archive 1", "The task is archived, so it does not ring"),
        ("rm 1", "The task is deleted, so it does not ring"),
    ],
)
def test_stopped_before_its_time(why, cli, board, line, finding):
    cli(f"{line} --session a --agent claude")
    board.advance(minutes=6)
    assert finding in why()
    assert "It rang" not in why()


def test_snoozed(why, cli, board):
    board.advance(minutes=5)
    cli("snooze 1 +1h", terminal=True)
    assert "It is snoozed: it rings on Wed 2027-01-13 11:05 EST, in 1 h." in why()


def test_no_window_to_show_it(why, board):
    board.advance(minutes=5)
    assert why().startswith("It rang on Wed 2027-01-13 10:05 EST.\nNo toast was shown, as no window")


def test_asleep(why, cli, board):
    cli("remind 1 +5m --repeat-minutes 60", terminal=True)
    board.suspend(hours=3)
    assert "2 h 55 min late: when it was due the board was not running" in why()
    assert "once for 3 rounds" in why()


@pytest.mark.parametrize(
    ("outcome", "reason", "finding"),
    [
        ("held", "quiet hours", "Its toast was held back (quiet hours)"),
        ("failed", "the service refused it", "Its toast failed: the service refused it."),
        ("shown", "in a summary", "(in a summary). If you saw none, look at the system's do-not-disturb"),
    ],
)
def test_the_toast_s_fate(why, board, outcome, reason, finding):
    board.advance(minutes=5)
    toast(board, outcome, reason)
    assert finding in why()
    assert "No toast" not in why()


def test_a_question_s_toast_is_not_taken_for_the_reminder_s(why, cli, board):
    board.advance(minutes=5)
    cli("claim 1 --session a")
    cli("ask 1 'May I?' --session a")
    question = board.call("inbox_read", session="user")["notices"][-1]
    board.call("notice_outcome", session="user", id=question["id"], outcome="shown")
    assert "No toast was shown" in why()


def test_acknowledged_before_any_toast(why, cli, board):
    board.advance(minutes=5)
    cli("inbox --ack", terminal=True)
    assert "acknowledged by the person on Wed 2027-01-13 10:05 EST, before any toast" in why()


def test_pause_and_quiet_hours_are_named_in_advance(why, cli, board):
    assert cli("settings paused_until +1h").out == "Toasts are paused until Wed 2027-01-13 11:00 EST.\n"
    cli("settings quiet_hours 22:00-07:00")
    assert "paused until Wed 2027-01-13 11:00 EST" in why()
    assert "quiet hours, 22:00-07:00" in cli("trace").out
    board.advance(minutes=61)
    assert "paused" not in why()


def test_for_a_session_that_leaves_it(why, cli, board):
    cli("remind 1 +5m --notify session --session a")
    board.advance(minutes=5)
    assert "Session a has not picked it up" in why()
    assert "set without --wake" in why()
    assert "for its session only" in why()
    board.advance(minutes=10)
    assert "passed on to the person on Wed 2027-01-13 10:15 EST" in why()


def test_picked_up_by_its_session(why, cli, board):
    cli("remind 1 +5m --notify session --session a")
    board.advance(minutes=5)
    cli("inbox --ack --session a --agent claude")
    assert "picked up by claude" in why()


def test_its_session_has_ended(why, cli, board):
    cli("remind 1 +5m --notify session --session a")
    board.call("session_event", session="a", id="a", type="session_ended")
    board.advance(minutes=5)
    assert "The session that set it had ended, so it went to the person" in why()


def test_woken_too_often(why, cli, board):
    cli("remind 1 +1m --repeat-minutes 1 --wake --session a")
    board.call("session_event", session="a", id="a", type="turn_completed", wakeable=True)
    board.advance(minutes=1)
    assert "It may be woken for it" in why()
    for _ in range(12):
        cli("inbox --ack --session a")
        board.advance(minutes=1)
    assert "as often as a day allows" in why()


def test_the_board_is_not_running(run):
    assert "Reminders ring only while it runs" in run("trace 1", status=3).err


def test_json_lines(why, cli, board):
    board.advance(minutes=5)
    toast(board, "shown")
    lines = cli("trace --json").out.splitlines()
    assert [json.loads(line)["kind"] for line in lines] == ["reminder_set", "reminder_fired", "toast_shown"]


def test_a_failure_to_ring_is_named_and_so_is_the_delay(why, board, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(ringing, "rung", Mock(side_effect=ValueError("a damaged row")))
        board.advance(minutes=8)
        assert "but failed, and is being tried again" in why()
        assert "a damaged row" in why()
    board.advance(minutes=5)
    assert "late: an earlier try failed" in why()


def test_overdue_with_no_record(why, board):
    """A working scheduler never leaves this state, so the findings are asked for as of a later time."""
    task, events = board.call("task_show", id=1), board.call("event_list", task=1)["events"]
    (finding,) = trace_text.explain(task, events, instant("2027-01-13T16:00:00Z"))
    assert "55 min ago, and the journal has no ring" in finding


def test_finished_over_its_time_and_reopened(why, cli, board):
    cli("done 1")
    board.advance(hours=1)
    cli("move 1 todo")
    board.sweep()
    assert "55 min late: the task was finished for a time" in why()


def test_undone(why, cli):
    cli("remind 1 --clear", terminal=True)
    cli("undo", terminal=True)
    assert "It is not due yet" in why()


def test_the_zone_has_changed(why, cli, board):
    cli("remind 1 11:00 --repeat daily", terminal=True)
    board.clock.zone_name = "America/Chicago"
    board.sweep()
    assert "to keep its hour in America/Chicago" in why()
    assert "it rings on Wed 2027-01-13 12:00 EST" in why()
