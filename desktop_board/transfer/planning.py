"""Gives a record its planned day, deadline, reminder, recurrence and links, by one rule for all formats."""

from collections.abc import Iterable
from datetime import date, datetime, time, tzinfo
from functools import lru_cache
from typing import NamedTuple

from desktop_board.domain import limits, work
from desktop_board.domain.clock import Millis, local_instant, to_datetime, to_millis, wall_clock
from desktop_board.domain.errors import BoardError
from desktop_board.domain.recurrence import Recurrence, after_round, begun
from desktop_board.domain.reminder import Reminder, on_day
from desktop_board.domain.rounds import reminder_rule
from desktop_board.domain.when import read_recurrence
from desktop_board.transfer.fields import Fields
from desktop_board.transfer.record import Record, Setting
from desktop_board.transfer.reminders import reminder_for

# What a day with no time is read as. No file has a time with such a fraction.
_NO_TIME = time(0, 0, 0, 999_000)


class When(NamedTuple):
    day: date
    # Only where the file gives a time of day.
    at: Millis | None = None


def when_at(at: Millis, zone: tzinfo) -> When:
    return When(wall_clock(to_datetime(at), zone).date(), at)


def take_when(fields: Fields, key: str, *, whole_day_in: tzinfo | None = None) -> When | None:
    """Local midnight counts as no time of day. `whole_day_in` makes any instant a day of that zone."""
    if (at := fields.time(key, _NO_TIME)) is None:
        return None
    written = fields.written(key)
    if whole_day_in and written.wall is None:
        return When(wall_clock(to_datetime(at), whole_day_in).date())
    wall = wall_clock(to_datetime(at), fields.setting.zone)
    return When(wall.date(), None if whole_day_in or wall.time() in (time(), _NO_TIME) else at)


def plan(
    record: Record,
    setting: Setting,
    *,
    start: When | None = None,
    due: When | None = None,
    remind_at: Millis | None = None,
    repeat: str | None = None,
    after_done: bool = False,
) -> None:
    """It rings at `remind_at`, else at the deadline's time of day, else at the start's.

    `repeat` is an RRULE or a phrase such as `every monday 9am`. One that cannot be followed is reported.
    """
    if repeat:
        first = start or due
        found = _series(repeat, after_done, first and first.day, setting)
        if found is None:
            record.keep_unreadable("repeat", repeat)
        else:
            record.task = record.task._replace(recurrence=found[0])
            start = When(date.fromisoformat(found[0].round_on), found[1] or (start and start.at))
    times = {label: when.at for label, when in (("due", due), ("start", start)) if when and when.at}
    rings_at = remind_at or next(iter(times.values()), None)
    for label, at in times.items():
        if at != rings_at:
            record.extras.append((label, wall_clock(to_datetime(at), setting.zone).isoformat(" ", "minutes")))
    task = record.task
    record.task = task._replace(
        planned_on=start.day.isoformat() if start else task.planned_on,
        due_on=due.day.isoformat() if due else task.due_on,
        reminder=_reminder(rings_at, task.recurrence, setting) or task.reminder,
    )


def skip_rounds(record: Record, last: date, setting: Setting) -> None:
    """Moves a planned series on to its first round after `last`. With none left, it is done."""
    task = record.task
    if task.recurrence is None or (present := date.fromisoformat(task.recurrence.round_on)) > last:
        return
    if (series := after_round(task.recurrence, None, last)) is None:
        record.status = "done"
        return
    later = date.fromisoformat(series.round_on) - present
    rings_at = None
    if task.reminder:
        wall = wall_clock(to_datetime(task.reminder.remind_at), setting.zone)
        rings_at = to_millis(local_instant(wall + later, setting.zone))
    record.task = task._replace(
        recurrence=series,
        planned_on=series.round_on,
        due_on=task.due_on and (date.fromisoformat(task.due_on) + later).isoformat(),
        reminder=_reminder(rings_at, series, setting),
    )


def add_links(record: Record, urls: Iterable[str | None]) -> None:
    """What is no web address, or one too many, is noted in the description."""
    given = list(dict.fromkeys((*record.task.links, *filter(None, urls))))
    links = tuple(filter(work.is_link, given))[: limits.LINKS]
    record.extras += [("link", other) for other in given if other not in links]
    record.task = record.task._replace(links=links)


@lru_cache(maxsize=1024)
def _series(
    repeat: str, after_done: bool, day: date | None, setting: Setting
) -> tuple[Recurrence, Millis | None] | None:
    """With the first round's instant, if the phrase has a time of day."""
    since = local_instant(datetime.combine(day, time()), setting.zone) if day else to_datetime(setting.now)
    try:
        moment = read_recurrence(repeat, since, setting.zone)
    except BoardError:
        return None
    first = day or moment.wall.date()
    series = begun(moment.rule or "", "completion" if after_done or moment.after_done else "schedule", first)
    at = local_instant(datetime.combine(first, moment.wall.time()), moment.zone or setting.zone)
    return series and (series, to_millis(at) if moment.has_time else None)


def _reminder(at: Millis | None, series: Recurrence | None, setting: Setting) -> Reminder | None:
    if at is None or series is None:
        return reminder_for(at, setting)
    wall = wall_clock(to_datetime(at), setting.zone)
    if wall.date().isoformat() != series.round_on:
        return reminder_for(at, setting)
    # As when a series is typed with a time: it rings on each round's day.
    first = datetime.combine(date.fromisoformat(series.start), wall.time())
    tied = Reminder(at, None, reminder_rule(series), first.isoformat())
    return on_day(tied, wall.date(), at - 1, setting.zone)
