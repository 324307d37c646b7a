"""Input of the operations that read many tasks or events."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from desktop_board.domain import limits
from desktop_board.domain.event import EventKind
from desktop_board.service.schemas.inputs import fields
from desktop_board.service.schemas.inputs.base import Input
from desktop_board.service.schemas.inputs.task_fields import DayFields
from desktop_board.service.schemas.inputs.tasks import TaskById
from desktop_board.store.day_filters import Upcoming
from desktop_board.store.orders import Sort
from desktop_board.store.outline import Column


class Nothing(Input):
    pass


class TaskShow(TaskById):
    comment_limit: fields.Serial | None = Field(None, description="Only the newest comments, this many")
    dependent_limit: fields.Serial = Field(limits.PAGE, description="Only the first dependents, this many")


class Paged(Input):
    limit: fields.PageSize = 50
    cursor: fields.Cursor | None = Field(None, description="The nextCursor of the page before")


class Filters(Input):
    status: fields.StatusFilter = Field(
        default_factory=list, description="Any of these: a status id, or a base for all statuses on it"
    )
    status_id: fields.Name | None = Field(None, description="Exactly this status: one column")
    assignee: fields.Name | None = None
    project: fields.Name | None = None
    tag: fields.TagFilter = Field(default_factory=list, description="All of these tags")
    type: fields.TypeChoice | None = None
    priority: fields.PriorityChoice | None = None
    ready: bool | None = None
    archived: bool = Field(False, description="Only archived tasks")
    deleted: bool = Field(False, description="Only deleted tasks")
    q: fields.SearchText | None = Field(
        None,
        description='Words in any order, or "a phrase", in any text or name of a task. '
        "#12, #tag, +project and @name also find that task, tag, project or assignee",
    )


class TaskList(Paged, Filters, DayFields):
    days: ClassVar[tuple[str, ...]] = ("due_by", "done_on")

    parent: fields.TaskRef | None = Field(
        None, description="This task's subtasks, in their order unless you give a sort"
    )
    today: bool | None = Field(
        None,
        description="Open tasks that are planned or due by today, that ring today, or whose one-off reminder "
        "has rung. In Today's own order unless you give a sort",
    )
    overdue: bool | None = Field(None, description="Open tasks whose deadline has passed")
    with_agents: bool | None = Field(None, description="Tasks that an agent holds")
    due_by: fields.PhraseText | None = Field(None, description="Due on or before this day")
    done_on: fields.PhraseText | None = Field(None, description="Done on this day")
    upcoming: Annotated[Upcoming, fields.CHOICE] | None = Field(
        None, description="Open tasks that have this from today on. Soonest first unless you give a sort"
    )
    offered: bool = Field(
        False,
        description="Only what claim-next would offer you, and in that order unless you give a sort. "
        "project and assignee then mean what they do there",
    )
    any_project: bool = Field(False, description="With offered: from every project, not only yours")
    sort: Annotated[Sort, fields.CHOICE] = Field(
        "created",
        description="Oldest first, newest first, as on the board, latest change first, or by deadline",
    )


class TaskOutline(Filters):
    sort: Annotated[Column, fields.CHOICE] = Field(
        "board", description="The earliest, most urgent or last updated first. Tasks with no value come last"
    )
    reverse: bool = False
    group_by: Annotated[Literal["status", "project"], fields.CHOICE] | None = None


class TaskLookup(Input):
    ids: Annotated[list[fields.Serial], Field(min_length=1, max_length=limits.PAGE), fields.LIST]


class BoardQuery(Filters):
    limit: fields.PageSize = Field(50, description="Tasks in each column's first page")


class EventList(Input):
    after: fields.Serial | None = Field(None, description="Gives the oldest events after this seq")
    before: fields.Serial | None = Field(None, description="Gives the newest events before this seq")
    task: fields.TaskRef | None = None
    kind: Annotated[list[Annotated[EventKind, fields.CHOICE]], Field(max_length=100), fields.LIST] = Field(
        default_factory=list
    )
    limit: fields.PageSize = 50
    wait: fields.WaitSeconds = 0


class EventUndo(Input):
    seq: fields.Serial
    claim_id: fields.Key | None = None
    force: bool = False
    expected_version: fields.Serial | None = None
