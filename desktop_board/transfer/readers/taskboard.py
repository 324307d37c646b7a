"""dsh-agent-taskboard: `tasks.json`, and the files of its `archive` folder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from desktop_board.domain import limits
from desktop_board.domain.caller import BOARD
from desktop_board.domain.clock import Millis
from desktop_board.domain.reminder import Reminder, following
from desktop_board.domain.rule_names import rule_named
from desktop_board.domain.task import Claim
from desktop_board.messages.imports import NTH_ARCHIVED_TASK, NTH_TASK, WHOLE_FILE
from desktop_board.transfer import own_writing
from desktop_board.transfer.fields import Fields, note_missing_time
from desktop_board.transfer.record import Batch, Place, Record, Setting
from desktop_board.transfer.reminders import reminder_for
from desktop_board.transfer.source import Fit, Format, Source, first_objects
from desktop_board.transfer.words import PRIORITIES, TYPES

_ITS_KEYS = frozenset({"nextAt", "lastFiredAt", "fireCount", "notifySession"})


def fit(source: Source) -> Fit:
    if any(each.get("format") == own_writing.NAME for each in source.boards):
        return Fit.NO
    if any(wrote(each) or not _ITS_KEYS.isdisjoint(each) for each in _first(source)):
        return Fit.SURE
    if source.boards and (not _first(source) or len(source.boards) > 1):
        return Fit.POSSIBLE
    return Fit.IF_NAMED if source.boards or "title" in source.keys else Fit.NO


def read(source: Source) -> Batch:
    """A task put back by hand is in two files. The board's copy counts, else the latest archive's."""
    superseded = Counter[str]()
    records = _records(source.boards or [{"tasks": source.items}], source.setting, superseded)
    # A list that only has the same keys is read the same way, but may be anybody's.
    is_agents = bool(source.boards) and any(map(wrote, _first(source)))
    return Batch(records, from_agents_board=is_agents, superseded=superseded)


def _first(source: Source) -> list[dict[str, Any]]:
    return source.first_items + [item for each in source.boards for item in first_objects(each["tasks"])]


def wrote(record: dict[str, Any]) -> bool:
    has_its_id = str(record.get("id")).startswith("t-")
    return has_its_id and "status" in record and "createdAt" in record


def _records(
    documents: Sequence[dict[str, Any]], setting: Setting, superseded: Counter[str]
) -> Iterator[Record]:
    earlier: set[str] = set()
    for document in sorted(documents, key=lambda each: str(each.get("archivedAt", "~")), reverse=True):
        in_archive = "archivedAt" in document
        archived_at = Fields(document, Place(WHOLE_FILE), setting).time("archivedAt") or setting.now
        kind = NTH_ARCHIVED_TASK if in_archive else NTH_TASK
        uids = []
        for number, raw in enumerate(document["tasks"], start=1):
            record = _record(Fields(raw, Place(kind, number), setting), archived_at if in_archive else None)
            if record.old_id and record.uid in earlier:
                superseded[record.uid] += 1
            else:
                uids.append(record.uid)
                yield record
        earlier.update(uids)


def _record(fields: Fields, archived_at: Millis | None) -> Record:
    old_id, status, created_at = fields.name("id"), fields.name("status"), fields.time("createdAt")
    assignee, claimed_at = fields.name("assignee"), fields.time("claimedAt")
    reminder = _reminder(fields)
    if reminder is None and status == "blocked":
        reminder = reminder_for(fields.time("reviewAt"), fields.setting)
    record = fields.record(
        old_id,
        status,
        [],
        created_at,
        title=fields.text("title"),
        description=fields.text("description"),
        type=fields.choice("type", TYPES),
        priority=fields.choice("priority", PRIORITIES),
        tags=tuple(fields.texts("tags")),
        assignee=assignee,
        # A task that was put back keeps the time of its old claim there.
        claimed_at=None if status == "pending" else claimed_at,
        claim=Claim("", assignee) if status == "blocked" and assignee else None,
        summary=fields.text("summary"),
        reason=fields.text("blockedReason"),
        updated_at=fields.time("updatedAt"),
        completed_at=fields.time("doneAt"),
        reminder=reminder,
        archived_at=archived_at,
        archived_by=None if archived_at is None else BOARD,
    )
    if status == "pending" and assignee and claimed_at:
        # Left there by a claim that was given up. Here it would keep every other agent from the task.
        record.task = record.task._replace(assignee=None)
        record.extras.append(("last claimed by", assignee))
    if created_at is None:
        note_missing_time(record, "createdAt")
    return record


def _reminder(fields: Fields) -> Reminder | None:
    first, next_at, fired_at = fields.time("remindAt"), fields.time("nextAt"), fields.time("lastFiredAt")
    minutes = fields.whole("repeatMinutes", 0, limits.REPEAT_MINUTES) or None
    wake, session, count = (
        fields.flag("wake"),
        fields.name("notifySession"),
        fields.whole("fireCount", 0, 2**31),
    )
    due = next_at or first
    if due is None:
        return None  # Clearing a reminder leaves its other fields behind.
    reminder = Reminder(
        first or due,
        due,
        rule_named(None, minutes, elapsed=True),
        wake=wake,
        session=session,
        last_fired_at=fired_at,
        fire_count=count or 0,
    )
    zone = fields.setting.zone
    if minutes and following(reminder, due - 1, zone) != due:
        reminder = reminder._replace(remind_at=due)  # Its rounds count from nextAt, and ours from remindAt.
    if fired_at is not None and fired_at >= due:
        return reminder._replace(next_at=following(reminder, fired_at, zone))
    return reminder


FORMAT = Format("taskboard", "dsh-agent-taskboard", fit, read)
