"""The bridge's objects as the window sees them: the client's reply types."""

from collections.abc import Mapping
from typing import Any

from desktop_board.client._replies import (
    BoardPush,
    BoardState,
    ChangedFile,
    Changes,
    Comment,
    Commit,
    Delivery,
    Event,
    EventPage,
    Facets,
    Focused,
    ImportProgress,
    ImportReport,
    Inbox,
    InFront,
    Mend,
    Notice,
    Outline,
    Preview,
    Project,
    ProjectList,
    Question,
    Recurrence,
    Remark,
    Reminder,
    Request,
    RequestQuestion,
    Session,
    SessionDetail,
    SessionList,
    Settings,
    ShowPush,
    Status,
    StatusList,
    Step,
    Subtask,
    Task,
    TaskDetail,
    TaskPage,
    TaskRow,
    TaskRows,
    Times,
    Visibility,
)
from desktop_board.domain.caller import USER
from desktop_board.domain.status import FINISHED, STALLED

__all__ = [
    "PERSON",
    "STALLED",
    "BoardPush",
    "BoardState",
    "ChangedFile",
    "Changes",
    "Comment",
    "Commit",
    "Delivery",
    "Event",
    "EventPage",
    "Facets",
    "Focused",
    "ImportProgress",
    "ImportReport",
    "InFront",
    "Inbox",
    "Mend",
    "Notice",
    "Outline",
    "Params",
    "Preview",
    "Project",
    "ProjectList",
    "Question",
    "Recurrence",
    "Remark",
    "Reminder",
    "Request",
    "RequestQuestion",
    "Session",
    "SessionDetail",
    "SessionList",
    "Settings",
    "ShowPush",
    "Status",
    "StatusList",
    "Step",
    "Subtask",
    "Task",
    "TaskDetail",
    "TaskPage",
    "TaskRow",
    "TaskRows",
    "Times",
    "Visibility",
    "given",
    "has_changes",
    "is_finished",
    "open_subtasks",
    "review_state",
    "task_of",
    "value_of",
]

Params = Mapping[str, object]
"""What a request sends. The bridge checks it."""

PERSON = USER


def given(**fields: object) -> Params:
    return {name: value for name, value in fields.items() if value is not None}


def is_finished(task: TaskRow) -> bool:
    return task["baseStatus"] in FINISHED


def open_subtasks(task: TaskRow) -> int:
    return task["subtasks"]["total"] - task["subtasks"]["done"] if task["subtasks"] else 0


def review_state(task: TaskRow) -> str | None:
    return task["review"]["state"] if task["review"] else None


def has_changes(task: TaskRow) -> bool:
    """Whether it has been worked on in a repository."""
    work = task["work"]
    return work is not None and bool(work["branch"] or work["baseCommit"])


def task_of(notice: Notice) -> int:
    """For a kind of notice that is always about a task."""
    assert notice["taskId"] is not None
    return notice["taskId"]


def value_of(reply: Mapping[str, object], key: str) -> Any:
    """For a widget that is told which field to show."""
    return reply[key]
