"""A journal event in a person's words, for a task's history and for Activity."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QCoreApplication

from desktop_board.domain.caller import BOARD
from desktop_board.domain.event import EventKind
from desktop_board.domain.status import BASES
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.kit.statuses import (
    base_label,
    column_label,
    priority_label,
    status_icon,
    status_label,
)
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.kit.times import format_date
from desktop_board.ui.wire import PERSON, Event, Status

EventData = Mapping[str, Any]
"""Its keys depend on the kind of the event."""

_MINOR_KINDS = frozenset(
    {
        "claim_renewed",
        "notice_acknowledged",
        "readiness_changed",
        "reminder_forwarded",
        "reminder_silenced",
        "task_reordered",
        "toast_shown",
        "work_recorded",
    }
)
NOTABLE_KINDS = tuple(kind for kind in get_args(EventKind) if kind not in _MINOR_KINDS)


class EventWords(NamedTuple):
    icon: str
    color: str
    who: str
    text: str
    """A whole sentence: "claude claimed it"."""
    detail: str
    """Someone's own words that came with it: a summary, a comment, a reason."""


class _Wording(NamedTuple):
    icon: str
    sentence: str
    detail: object = None
    color: str = MUTED
    subject: object = ""


def describe(event: Event, statuses: Sequence[Status]) -> EventWords:
    kind, data = event["kind"], event["data"]
    who = actor_name(event["actor"], event.get("actorName"))
    wording = (
        _lifecycle(kind, data, statuses)
        or _conversation(kind, data)
        or _reminder(kind, data)
        or _upkeep(kind, data)
        or _Wording("dot", "{who}: {what}", subject=kind)
    )
    text = wording.sentence.format(who=who, what=one_line(str(wording.subject)))
    return EventWords(wording.icon, wording.color, who, text, str(wording.detail or ""))


def actor_name(actor: str | None, name: str | None) -> str:
    if actor == PERSON:
        return display_name(actor)
    if actor == BOARD:
        return QCoreApplication.translate("Events", "The board")
    return name or actor or QCoreApplication.translate("Events", "A script")


def _lifecycle(kind: str, data: EventData, statuses: Sequence[Status]) -> _Wording | None:
    new = data.get("new") or {}
    match kind:
        case "task_created":
            return _Wording("plus", QCoreApplication.translate("Events", "{who} posted this"))
        case "task_imported":
            return _Wording("import", QCoreApplication.translate("Events", "{who} imported this"))
        case "task_claimed":
            sentence = QCoreApplication.translate("Events", "{who} took it")
            return _Wording("circle-dot", sentence, color="status.in_progress")
        case "task_released" if data.get("force"):
            sentence = QCoreApplication.translate("Events", "{who} took it back")
            return _Wording("undo-2", sentence, new.get("reason"))
        case "task_released":
            sentence = QCoreApplication.translate("Events", "{who} put it back")
            return _Wording("undo-2", sentence, new.get("reason"))
        case "task_handed_in":
            sentence = QCoreApplication.translate("Events", "{who} handed it in")
            return _Wording("file-diff", sentence, new.get("summary"), "status.waiting_user")
        case "task_sent_back":
            remarks = [
                data.get("text"),
                *(f"• {each['path']}: {each['text']}" for each in data.get("comments", ())),
            ]
            sentence = QCoreApplication.translate("Events", "{who} sent it back")
            return _Wording("undo-2", sentence, "\n".join(filter(None, remarks)))
        case "work_recorded":
            return _Wording(
                "git-branch", QCoreApplication.translate("Events", "{who} noted its branch and commit")
            )
        case "task_completed" if (new.get("review") or {}).get("state") == "accepted":
            sentence = QCoreApplication.translate("Events", "{who} accepted it")
            return _Wording("circle-check", sentence, color="status.done")
        case "task_completed":
            sentence = QCoreApplication.translate("Events", "{who} completed it")
            return _Wording("circle-check", sentence, new.get("summary"), "status.done")
        case "task_cancelled":
            sentence = QCoreApplication.translate("Events", "{who} cancelled it")
            return _Wording("circle-x", sentence, new.get("reason"), "status.cancelled")
        case "claim_expired":
            sentence = QCoreApplication.translate(
                "Events", "Its agent was silent for too long, so others may take it"
            )
            return _Wording("timer-off", sentence)
        case "claim_renewed":
            return _Wording("timer-reset", QCoreApplication.translate("Events", "{who} is still on it"))
        case "task_updated" if "continues" in data:
            sentence = QCoreApplication.translate("Events", "{who} carried on in a new conversation")
            return _Wording("refresh-cw", sentence)
        case "task_moved" | "task_updated":
            return _move(new, statuses) if "statusId" in new else _edit(new)
    return None


def _move(new: EventData, statuses: Sequence[Status]) -> _Wording:
    status_id = new["statusId"]
    sentence = QCoreApplication.translate("Events", "{who} moved it to {what}")
    detail = new.get("summary") or new.get("reason")
    status = next((status for status in statuses if status["id"] == status_id), None)
    if status is None:
        return _Wording(
            "arrow-right",
            sentence,
            detail,
            subject=base_label(status_id) if status_id in BASES else status_id,
        )
    return _Wording(
        status_icon(status), sentence, detail, f"status.{status['baseStatus']}", status_label(status)
    )


def _edit(new: EventData) -> _Wording:
    names = _field_names()
    fields = [field for field in names if field in new]
    detail = new.get("summary") or new.get("reason")
    match fields:
        case ["title"]:
            sentence = QCoreApplication.translate("Events", "{who} renamed it")
            return _Wording("pencil", sentence, new["title"])
        case ["priority"]:
            sentence = QCoreApplication.translate("Events", "{who} set the priority to {what}")
            return _Wording("pencil", sentence, subject=priority_label(new["priority"]))
        case ["plannedOn"] if new["plannedOn"]:
            sentence = QCoreApplication.translate("Events", "{who} planned it for {what}")
            return _Wording("calendar", sentence, subject=_day_name(new["plannedOn"]))
        case ["parent"] if new["parent"]:
            sentence = QCoreApplication.translate("Events", "{who} made it a subtask of #{what}")
            return _Wording("corner-down-right", sentence, subject=new["parent"])
        case ["parent"]:
            return _Wording("list-x", QCoreApplication.translate("Events", "{who} took it out of its parent"))
        case ["dueOn"] if new["dueOn"]:
            sentence = QCoreApplication.translate("Events", "{who} set the deadline to {what}")
            return _Wording("flag", sentence, subject=_day_name(new["dueOn"]))
        case ["recurrence"] | ["plannedOn", "recurrence"] if new["recurrence"]:
            return _Wording("repeat", QCoreApplication.translate("Events", "{who} made it recurring"))
        case ["recurrence"]:
            return _Wording("repeat", QCoreApplication.translate("Events", "{who} stopped it repeating"))
        case ["assignee"] if new["assignee"] not in (None, PERSON):
            sentence = QCoreApplication.translate("Events", "{who} assigned it to {what}")
            return _Wording("user", sentence, subject=new["assignee"])
        case _ if new.get("progress") is not None and set(fields) <= {"progress", "reason", "summary"}:
            sentence = QCoreApplication.translate("Events", "{who} reported {what}% done")
            return _Wording("gauge", sentence, detail, subject=new["progress"])
        case [] if new.get("reportingStatus") == "missing":
            sentence = QCoreApplication.translate("Events", "{who} ended its turn without a report")
            return _Wording("circle-pause", sentence)
        case [] if "question" in new:
            sentence = QCoreApplication.translate("Events", "{who} withdrew the question")
            return _Wording("circle-question-mark", sentence)
        case [] if new.get("reportingStatus") == "reported":
            return _Wording("gauge", QCoreApplication.translate("Events", "{who} reported on it"))
        case [] if "reportingStatus" in new:
            return _Wording("play", QCoreApplication.translate("Events", "{who} carried on working"))
        case []:
            return _Wording("pencil", QCoreApplication.translate("Events", "{who} updated it"))
    listed = QCoreApplication.translate("Events", ", ", "between names in a list").join(
        map(names.__getitem__, fields)
    )
    return _Wording(
        "pencil", QCoreApplication.translate("Events", "{who} changed the {what}"), detail, subject=listed
    )


def _day_name(day: str) -> str:
    pattern = QCoreApplication.translate("Times", "ddd d MMM yyyy", "a QDate format")
    return format_date(date.fromisoformat(day), pattern)


def _field_names() -> dict[str, str]:
    return {
        "title": QCoreApplication.translate("Events", "title"),
        "description": QCoreApplication.translate("Events", "description"),
        "priority": QCoreApplication.translate("Events", "priority"),
        "type": QCoreApplication.translate("Events", "length"),
        "tags": QCoreApplication.translate("Events", "tags"),
        "project": QCoreApplication.translate("Events", "project"),
        "assignee": QCoreApplication.translate("Events", "assignee"),
        "personal": QCoreApplication.translate("Events", "visibility"),
        "deps": QCoreApplication.translate("Events", "dependencies"),
        "parent": QCoreApplication.translate("Events", "parent"),
        "plannedOn": QCoreApplication.translate("Events", "planned day"),
        "dueOn": QCoreApplication.translate("Events", "deadline"),
        "recurrence": QCoreApplication.translate("Events", "repeat"),
        "links": QCoreApplication.translate("Events", "links"),
        "needsReview": QCoreApplication.translate("Events", "need for a review"),
        "progress": QCoreApplication.translate("Events", "progress"),
        "reason": QCoreApplication.translate("Events", "reason"),
        "summary": QCoreApplication.translate("Events", "summary"),
    }


def _conversation(kind: str, data: EventData) -> _Wording | None:
    match kind:
        case "task_commented":
            sentence = QCoreApplication.translate("Events", "{who} commented")
            return _Wording("message-square", sentence, data.get("text"))
        case "question_asked":
            sentence = QCoreApplication.translate("Events", "{who} asked a question")
            return _Wording("circle-question-mark", sentence, data.get("text"), "status.waiting_user")
        case "request_decided":
            sentence = QCoreApplication.translate("Events", "{who} allowed {what}")
            if data.get("behavior") == "deny":
                return _Wording(
                    "x",
                    QCoreApplication.translate("Events", "{who} denied {what}"),
                    subject=data.get("tool", ""),
                )
            if data.get("requestKind") == "question":
                return _Wording("reply", QCoreApplication.translate("Events", "{who} answered"))
            return _Wording("check", sentence, subject=data.get("tool", ""))
        case "message_sent":
            sentence = QCoreApplication.translate("Events", "{who} sent a message to {what}")
            return _Wording("reply", sentence, subject=data.get("sessionName", ""))
        case "question_answered":
            return _Wording("reply", QCoreApplication.translate("Events", "{who} answered"), data.get("text"))
    return None


def _reminder(kind: str, data: EventData) -> _Wording | None:
    match kind:
        case "reminder_set":
            return _Wording("bell-plus", QCoreApplication.translate("Events", "{who} set a reminder"))
        case "reminder_cleared":
            return _Wording("bell-off", QCoreApplication.translate("Events", "{who} cleared the reminder"))
        case "reminder_snoozed":
            return _Wording("alarm-clock", QCoreApplication.translate("Events", "{who} snoozed the reminder"))
        case "reminder_silenced":
            return _Wording("bell-off", QCoreApplication.translate("Events", "The reminder will not ring"))
        case "reminder_fired" if data.get("count", 1) > 1:
            sentence = QCoreApplication.translate("Events", "The reminder rang once for {what} missed rounds")
            return _Wording("bell-ring", sentence, color="color.waiting", subject=data["count"])
        case "reminder_fired":
            sentence = QCoreApplication.translate("Events", "The reminder rang")
            return _Wording("bell-ring", sentence, color="color.waiting")
        case "reminder_forwarded":
            return _Wording(
                "forward", QCoreApplication.translate("Events", "The reminder was passed on to you")
            )
        case "reminder_failed":
            sentence = QCoreApplication.translate("Events", "The reminder could not ring")
            return _Wording("triangle-alert", sentence, data.get("error"), "color.blocked")
        case "toast_shown":
            return _Wording("bell", QCoreApplication.translate("Events", "A notification was shown"))
        case "toast_held":
            return _Wording("moon", QCoreApplication.translate("Events", "A notification was held back"))
        case "toast_failed":
            sentence = QCoreApplication.translate("Events", "A notification could not be shown")
            return _Wording("triangle-alert", sentence, data.get("why") or "", "color.blocked")
        case "notice_acknowledged":
            return _Wording("check", QCoreApplication.translate("Events", "{who} read a notice"))
    return None


def _upkeep(kind: str, data: EventData) -> _Wording | None:
    match kind:
        case "task_reordered" if "position" not in (data.get("new") or {}):
            return _Wording(
                "arrow-up-down", QCoreApplication.translate("Events", "{who} moved it within Today")
            )
        case "task_reordered":
            sentence = QCoreApplication.translate("Events", "{who} moved it within its column")
            return _Wording("arrow-up-down", sentence)
        case "task_archived":
            return _Wording("archive", QCoreApplication.translate("Events", "{who} archived it"))
        case "task_unarchived":
            return _Wording("archive-restore", QCoreApplication.translate("Events", "{who} brought it back"))
        case "task_deleted":
            return _Wording("trash", QCoreApplication.translate("Events", "{who} deleted it"))
        case "task_restored":
            return _Wording("archive-restore", QCoreApplication.translate("Events", "{who} restored it"))
        case "task_undone":
            return _Wording("undo-2", QCoreApplication.translate("Events", "{who} undid a change"))
        case "readiness_changed":
            return _Wording("lock-open", QCoreApplication.translate("Events", "What it waits for changed"))
        case "board_imported":
            return _Wording("import", QCoreApplication.translate("Events", "{who} imported tasks"))
        case "project_changed" if data["merged"]:
            sentence = QCoreApplication.translate("Events", "{who} merged the project {what}")
            return _Wording("folder", sentence, f"→ {data['new']['name']}", subject=data["old"]["name"])
        case "project_changed" | "project_undone":
            sentence = QCoreApplication.translate("Events", "{who} changed the project {what}")
            return _Wording("folder", sentence, subject=data["new"]["name"])
        case "status_defined":
            sentence = QCoreApplication.translate("Events", "{who} set up the column {what}")
            return _Wording("columns-3", sentence, subject=_column_name(data))
        case "status_removed":
            sentence = QCoreApplication.translate("Events", "{who} removed the column {what}")
            return _Wording("columns-3", sentence, subject=_column_name(data))
    return None


def _column_name(data: EventData) -> str:
    status = {**data, **(data.get("old") or {}), **(data.get("new") or {})}
    return column_label(status.get("id", ""), status.get("label") or status.get("id") or "")
