"""Reminders for the times that a file gives."""

from desktop_board.domain.clock import Millis, to_datetime, wall_clock
from desktop_board.domain.reminder import Reminder, rung, schedule
from desktop_board.domain.rule_names import Repeat, rule_named
from desktop_board.transfer.record import Setting


def reminder_for(
    due: Millis | None, setting: Setting, repeat: Repeat | None = None, repeat_minutes: int | None = None
) -> Reminder | None:
    """A date that has passed rings at once: an open task that is overdue needs the person."""
    if due is None:
        return None
    at, zone = to_datetime(due), setting.zone
    return schedule(at, wall_clock(at, zone), zone, rule_named(repeat, repeat_minutes))


def without_past_rounds(reminder: Reminder, setting: Setting) -> Reminder:
    """Past every round that has come by now, with none counted as rung."""
    if reminder.due_at is None or reminder.due_at > setting.now:
        return reminder
    after = rung(reminder, setting.now, setting.zone)
    return after._replace(last_fired_at=reminder.last_fired_at, fire_count=reminder.fire_count)
