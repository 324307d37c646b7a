"""The types of arguments that several methods share."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Literal, Required, TypeAlias, TypedDict

TaskId: TypeAlias = int | str
When: TypeAlias = str | datetime
Day: TypeAlias = str | date
Priority: TypeAlias = Literal["low", "normal", "high"]
TaskType: TypeAlias = Literal["short", "long"]
Repeat: TypeAlias = Literal["daily", "weekdays", "weekly", "monthly", "yearly"]
Notify: TypeAlias = Literal["both", "user", "session"]
Sort: TypeAlias = Literal["created", "newest", "board", "updated", "due"]


class WriteOptions(TypedDict, total=False):
    """Every write takes this."""

    idempotency_key: str | None


class TaskWriteOptions(WriteOptions, total=False):
    """Every write on one task takes these."""

    claim_id: str | None
    force: bool | None
    expected_version: int | None


class TaskFilters(TypedDict, total=False):
    """A task must match all that are given. That is any of `status` and all of `tag`.

    `archived` and `deleted` give only those.
    """

    status: str | Sequence[str] | None
    status_id: str | None
    assignee: str | None
    project: str | None
    tag: str | Sequence[str] | None
    type: TaskType | Literal["session"] | None
    priority: Priority | None
    ready: bool | None
    archived: bool | None
    deleted: bool | None
    q: str | None


class ListFilters(TaskFilters, total=False):
    """A list takes these too. `today` and `upcoming` bring their own order, unless `sort` is given."""

    parent: TaskId | None
    today: bool | None
    overdue: bool | None
    with_agents: bool | None
    due_by: Day | None
    done_on: Day | None
    upcoming: Literal["planned", "due", "reminder"] | None


class SettingChanges(WriteOptions, total=False):
    """The settings, named as in settings.toml."""

    port: int
    allowed_hosts: Sequence[str]
    lease_minutes: float
    archive_after_hours: float
    sweep_seconds: float
    notify_on_post: bool
    toast_reviews: bool
    remind_wakeup: bool
    session_cards: bool
    theme: str
    language: str
    reduce_motion: bool
    quiet_hours: str
    paused_until: str
    quick_add_shortcut: str


class BatchOperation(TypedDict):
    """One write of `task_batch`: the name of a method, and its keyword arguments."""

    type: str
    params: Mapping[str, object]


class LineComment(TypedDict, total=False):
    """A remark in a review. Without `line` it is on the whole file, and other `side`s have removed lines."""

    path: Required[str]
    line: int
    side: Literal["new", "old", "earlier"]
    text: Required[str]


class NewTask(TypedDict, total=False):
    """One task of a batch. The `deps` and `parent` of the others may name its `ref`."""

    title: Required[str]
    ref: str
    description: str
    type: TaskType
    priority: Priority
    tags: Sequence[str]
    project: str
    personal: bool
    assignee: str
    planned_on: Day
    due_on: Day
    recurrence: str
    deps: Sequence[TaskId]
    parent: TaskId
    links: Sequence[str]
    needs_review: bool
    remind_at: When
    repeat: Repeat
    repeat_minutes: int
    zone: str
    notify: Notify
    wake: bool
