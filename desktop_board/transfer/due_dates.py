"""The board has reminders where other tools have due dates."""

from desktop_board.domain.clock import Millis, to_datetime
from desktop_board.domain.reminder import Reminder, rung, schedule
from desktop_board.domain.repeat import Repeat, wall_clock
from desktop_board.transfer.record import Setting


def reminder_for(
    due: Millis | None, setting: Setting, repeat: Repeat | None = None, repeat_minutes: int | None = None
) -> Reminder | None:
    """A date that has passed is kept but does not ring: nobody had asked to be reminded of it."""
    if due is None:
        return None
    at, zone = to_datetime(due), setting.zone
    reminder = schedule(at, wall_clock(at, zone), zone, repeat, repeat_minutes)
    return passed_over(reminder, setting) if due <= setting.now else reminder


def passed_over(reminder: Reminder, setting: Setting) -> Reminder:
    """Past every round that has come by now, with none counted as rung."""
    after = rung(reminder, setting.now, setting.zone)
    return after._replace(last_fired_at=reminder.last_fired_at, fire_count=reminder.fire_count)
