"""Taskwarrior's `task export`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time
from typing import NamedTuple

from desktop_board.domain import limits
from desktop_board.domain.caller import USER
from desktop_board.domain.clock import Millis, local_instant, to_datetime, to_millis, wall_clock
from desktop_board.domain.recurrence import after_round
from desktop_board.domain.task import Comment
from desktop_board.messages.import_report import ROUND_OF_SERIES
from desktop_board.transfer.fields import Fields, note_missing_time
from desktop_board.transfer.planning import When, plan
from desktop_board.transfer.record import Batch, Record, Setting
from desktop_board.transfer.reminders import reminder_for, without_past_rounds
from desktop_board.transfer.source import Fit, Format, Source
from desktop_board.transfer.words import PRIORITIES, as_word, by_synonym

_STATUSES = {"waiting": "todo", "recurring": "todo", "deleted": "cancelled"}
_TIMES = ("due", "scheduled", "wait", "until")
# Where `today` and `eod` fall.
_NO_TIMES = (time(), time(23, 59, 59))
_PERIOD = re.compile(r"(pt?(?=[0-9]))?([0-9]{0,6}) ?([a-z]+)")
_UNITS = by_synonym(
    {
        "minute": "min mins minutes",
        "hour": "h hr hrs hours hourly",
        "day": "d days daily",
        "week": "w wk wks weeks weekly sennight",
        "fortnight": "biweekly",
        "month": "m mo mos mth mths mnths months monthly",
        "two_months": "bimonthly",
        "quarter": "q qtr qtrs qrtrs quarters quarterly",
        "half_year": "semiannual",
        "year": "y yr yrs years yearly annual",
        "two_years": "biannual biyearly",
    }
)
_MINUTES = {"minute": 1, "hour": 60}
_RULES = {
    "day": ("DAILY", 1),
    "week": ("WEEKLY", 1),
    "fortnight": ("WEEKLY", 2),
    "month": ("MONTHLY", 1),
    "two_months": ("MONTHLY", 2),
    "quarter": ("MONTHLY", 3),
    "half_year": ("MONTHLY", 6),
    "year": ("YEARLY", 1),
    "two_years": ("YEARLY", 2),
}


class _Rounds(NamedTuple):
    """What the instances of the recurring tasks tell. Each is by a uuid."""

    # An instance that is open and has nothing of its own, and the task that stands for it.
    folded: Mapping[str, str]
    first_open: Mapping[str, Millis]
    last_made: Mapping[str, Millis]


def fit(source: Source) -> Fit:
    if not source.keys & {"uuid", "entry"}:
        return Fit.NO
    return Fit.SURE if "description" in source.keys and not source.keys & {"title", "name"} else Fit.IF_NAMED


def read(source: Source) -> Batch:
    rounds = _rounds(source)

    def records() -> Iterator[Record]:
        for fields in source.numbered(source.items):
            if str(fields.raw.get("uuid")) in rounds.folded:
                batch.pass_over(fields.place, fields.text("description") or "", ROUND_OF_SERIES())
            else:
                yield _record(fields, rounds)

    batch = Batch(records())
    return batch


def _rounds(source: Source) -> _Rounds:
    titles: dict[str, object] = {}
    instances: defaultdict[str, list[tuple[Millis, str, object]]] = defaultdict(list)
    for fields in source.numbered(source.items) if '"recur"' in source.text else ():
        raw = fields.raw
        if raw.get("status") == "recurring" and "due" in raw and any(_period(str(raw.get("recur")))):
            titles[str(raw.get("uuid"))] = raw.get("description")
        elif "parent" in raw and (due := fields.time("due")) is not None:
            is_plain = raw.get("status") in ("pending", "waiting") and not {"annotations", "start"} & set(raw)
            instances[str(raw["parent"])].append(
                (due, str(raw.get("uuid")), is_plain and raw.get("description"))
            )
    folded, first_open, last_made = {}, dict[str, Millis](), {}
    for series, title in titles.items():
        for due, uuid, own_title in sorted(instances[series], key=lambda each: each[0]):
            last_made[series] = due
            if own_title and own_title == title:
                folded[uuid] = series
                first_open.setdefault(series, due)
    return _Rounds(folded, first_open, last_made)


def _record(fields: Fields, rounds: _Rounds) -> Record:
    # `id` is only a line number of today's list, and the rest is worked out from other attributes.
    fields.ignore("id", "urgency", "mask", "imask", "rtype", "parent")
    uuid, status, created_at = fields.name("uuid"), fields.name("status"), fields.time("entry")
    status = status and as_word(status)
    started_at = fields.time("start")
    under_way = started_at is not None and status in ("pending", "waiting")
    comments = [
        Comment(0, "comment", USER, None, text, note.time("entry") or created_at or fields.setting.now)
        for note in fields.parts("annotations")
        if (text := note.text("description"))
    ]
    times = {key: at for key in _TIMES if (at := fields.time(key)) is not None}
    # A record with no uuid is known by the first of them as a time, and by the others as notes.
    first = next((key for key in times if key != "until"), "")
    noted = {key: (key, _local(at, fields.setting)) for key, at in times.items() if key != first}
    fields.extras += noted.values()
    period = fields.name("recur") or ""
    record = fields.record(
        uuid,
        "in_progress" if under_way else _STATUSES.get(status or "", status),
        [rounds.folded.get(dep, dep) for dep in fields.texts("depends")],
        created_at,
        created_key="entry",
        title=fields.text("description"),
        priority=fields.choice("priority", PRIORITIES),
        tags=tuple(fields.texts("tags")),
        project=fields.name("project"),
        # Taskwarrior has one user, so a task that was started is the person's.
        assignee=USER if under_way else None,
        claimed_at=started_at,
        updated_at=fields.time("modified"),
        completed_at=fields.time("end"),
    )
    record.marks, record.comments = record.marks._replace(first_round=times.get(first)), comments
    if status == "recurring":
        _plan_series(record, period, times.get("due"), rounds, fields.setting)
    else:
        # A wait that is over would put the task in Today.
        start = (
            "scheduled"
            if times.get("wait", 0) <= max(fields.setting.now, times.get("scheduled", 0))
            else "wait"
        )
        if start in noted:
            record.extras.remove(noted[start])
        plan(
            record,
            fields.setting,
            start=_when(times.get(start), fields.setting),
            due=_when(times.get("due"), fields.setting),
        )
    if created_at is None:
        note_missing_time(record, "entry")
    return record


def _plan_series(record: Record, period: str, due: Millis | None, rounds: _Rounds, setting: Setting) -> None:
    """Its own date is that of its first instance. Its round is the first that is open, or else the next."""
    (rule, minutes), uuid = _period(period), record.old_id or ""
    first_open, last_made = rounds.first_open.get(uuid), rounds.last_made.get(uuid)
    if minutes and (reminder := reminder_for(first_open or due, setting, None, minutes)):
        record.task = record.task._replace(
            reminder=reminder if first_open else without_past_rounds(reminder, setting)
        )
    elif rule and (when := _when(first_open or last_made or due, setting)):
        plan(record, setting, due=when, repeat=rule)
        series = record.task.recurrence
        if series and last_made and not first_open and (following := after_round(series, None, when.day)):
            wall = wall_clock(to_datetime(last_made), setting.zone)
            day = date.fromisoformat(following.round_on)
            at = when.at and to_millis(local_instant(datetime.combine(day, wall.time()), setting.zone))
            plan(record, setting, due=When(day, at), repeat=rule)
    else:
        record.keep_unreadable("recur", period)


def _when(at: Millis | None, setting: Setting) -> When | None:
    if at is None:
        return None
    wall = wall_clock(to_datetime(at), setting.zone)
    return When(wall.date(), None if wall.time() in _NO_TIMES else at)


def _local(at: Millis, setting: Setting) -> str:
    return to_datetime(at).astimezone(setting.zone).isoformat(" ", "minutes")


def _period(text: str) -> tuple[str | None, int | None]:
    """A rule by days, or the minutes of a period that is shorter, or neither."""
    if text.lower() == "weekdays":
        return "every weekday", None
    found = _PERIOD.fullmatch(text.lower())
    if found is None or found[3] not in _UNITS or (count := int(found[2] or 1)) == 0:
        return None, None
    unit = "minute" if (found[1], found[3]) == ("pt", "m") else _UNITS[found[3]]
    if unit in _RULES:
        return f"FREQ={_RULES[unit][0]};INTERVAL={count * _RULES[unit][1]}", None
    return None, minutes if (minutes := count * _MINUTES[unit]) <= limits.REPEAT_MINUTES else None


FORMAT = Format("taskwarrior", "Taskwarrior", fit, read)
