"""Reads the board's own export. It may have been edited by hand, so it is trusted no more than any file."""

import re
from collections.abc import Mapping
from typing import Any

from desktop_board.domain import limits
from desktop_board.domain.project import COLOR
from desktop_board.domain.reminder import Notify, Reminder, Snooze
from desktop_board.domain.status import BASES, BaseStatus, Status, status_key
from desktop_board.domain.task import (
    ABANDONED_AFTER,
    Claim,
    Comment,
    CommentKind,
    Question,
)
from desktop_board.messages.imports import (
    EXPORT_NEWER,
    NTH_TASK,
    STATUS_BASE_FIXED,
    STATUS_BASE_UNKNOWN,
    STATUS_COLOR_INVALID,
    STATUS_ID_INVALID,
    STATUS_INVALID,
    STATUS_TEXT_TOO_LONG,
    WHOLE_FILE,
)
from desktop_board.transfer import work
from desktop_board.transfer.fields import Fields, as_text
from desktop_board.transfer.own_repeats import read_recurrence, with_repeat
from desktop_board.transfer.own_writing import VERSION
from desktop_board.transfer.projects import read_project
from desktop_board.transfer.record import Batch, Place, Record, Setting, quoted, unreadable
from desktop_board.transfer.task_values import PLAIN, reader, spelled
from desktop_board.transfer.truncate import CONTROLS

_MOST = 2**31
_VERSIONS = [str(version) for version in range(1, VERSION + 1)]
_BASES, _NOTIFY, _KINDS = map(spelled, (BaseStatus, Notify, CommentKind))
_read_plain = reader(PLAIN)


def read(document: dict[str, Any], setting: Setting) -> Batch:
    if as_text(document.get("version")) not in _VERSIONS:
        raise unreadable(EXPORT_NEWER(found=quoted(as_text(document.get("version"))), known=VERSION))
    head = Fields(document, Place(WHOLE_FILE), setting)
    statuses = [read_status(fields, number) for number, fields in enumerate(head.parts("statuses"), start=1)]
    bases = {status.id: status.base for status in statuses}
    records = (
        read_task(Fields(raw, Place(NTH_TASK, number), setting), bases)
        for number, raw in enumerate(document["tasks"], start=1)
    )
    projects = [read_project(fields, number) for number, fields in enumerate(head.parts("projects"), start=1)]
    last_id = head.whole("lastTaskId", 0, limits.TASK_ID) or 0
    return Batch(records, is_export=True, statuses=statuses, projects=projects, last_task_id=last_id)


def read_status(fields: Fields, number: int) -> Status:
    key, base = status_key(fields.name("id") or ""), fields.choice("baseStatus", _BASES)
    label = CONTROLS.sub(" ", fields.name("label") or "").strip() or key
    description, color = fields.text("description") or "", fields.name("color")
    problems = {
        STATUS_ID_INVALID(): not re.fullmatch(r"\w{1,64}", key),
        STATUS_BASE_UNKNOWN(bases=", ".join(BASES)): base is None,
        STATUS_BASE_FIXED(): key in BASES and base != key,
        STATUS_COLOR_INVALID(): color is not None and not re.fullmatch(COLOR, color),
        STATUS_TEXT_TOO_LONG(): len(label) > 64 or len(description) > limits.REASON,
    }
    if problem := next((words for words, found in problems.items() if found), None):
        raise unreadable(STATUS_INVALID(number=number, name=quoted(key), problem=problem))
    enabled = key in BASES or fields.raw.get("enabled") is not False
    return Status(key, label, base or "todo", description, color and color.lower(), number, enabled)


def read_task(fields: Fields, bases: Mapping[str, BaseStatus]) -> Record:
    old_id, status, values = fields.name("id"), fields.name("statusId"), _read_plain(fields)
    created_at = values.pop("created_at", None)
    comments = [
        _comment(note, text, created_at) for note in fields.parts("comments") if (text := note.text("text"))
    ]
    claim, reminder, question = (
        fields.part(key, fields.raw.pop(key, None)) for key in ("claim", "reminder", "question")
    )
    series = fields.part("recurrence", fields.raw.pop("recurrence", None))
    if claim and not claim.flag("expired"):
        # The import ends this lease, which is not its holder's fault.
        values["abandons"] = min(values.get("abandons") or 0, ABANDONED_AFTER - 2)
    unacknowledged = bool(reminder and reminder.flag("unacknowledged"))
    parent = fields.name("parent")
    record = fields.record(
        old_id,
        status,
        fields.texts("deps"),
        created_at,
        uid=fields.name("uid"),
        personal=values.pop("personal", False),
        claim=claim and _claim(claim),
        renewed_at=claim and claim.time("expiresAt"),
        reminder=reminder and _reminder(reminder),
        recurrence=series and read_recurrence(series),
        question=question and _question(question),
        **work.read(fields),
        **values,
    )
    record.base, record.comments, record.is_whole = bases.get(status or ""), comments, True
    record.unacknowledged, record.parent = unacknowledged, parent
    return record


def _comment(fields: Fields, text: str, task_created_at: int | None) -> Comment:
    at = fields.time("createdAt") or task_created_at or fields.setting.now
    kind: CommentKind = fields.choice("kind", _KINDS) or "comment"
    return Comment(0, kind, fields.name("author"), fields.name("authorName"), text, at)


def _claim(fields: Fields) -> Claim:
    minutes = fields.number("leaseMinutes", 0, limits.LEASE_MINUTES) or None
    return Claim("", fields.name("session"), cwd=fields.text("cwd"), lease_minutes=minutes)


def _question(fields: Fields) -> Question | None:
    text, options = fields.text("text"), tuple(fields.texts("options"))
    return Question(text, options, fields.time("askedAt") or fields.setting.now) if text else None


def _reminder(fields: Fields) -> Reminder | None:
    first, next_at = fields.time("remindAt"), fields.time("nextAt")
    if (first := first or next_at) is None:
        return None
    reminder = Reminder(
        first,
        next_at,
        notify=fields.choice("notify", _NOTIFY) or "both",
        wake=fields.flag("wake"),
        session=fields.name("session"),
        snoozes=tuple(
            Snooze(until, part.name("by"))
            for part in fields.parts("snoozes")
            if (until := part.time("until"))
        ),
        last_fired_at=fields.time("lastFiredAt"),
        fire_count=fields.whole("fireCount", 0, _MOST) or 0,
    )
    return with_repeat(fields, reminder)
