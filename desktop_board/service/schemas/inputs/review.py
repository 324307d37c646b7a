"""Input of the operations that show a task's changes and give a verdict on them."""

from typing import Annotated, Literal

from pydantic import Field

from desktop_board.domain import limits, work
from desktop_board.service.schemas.inputs import fields
from desktop_board.service.schemas.inputs.base import Input
from desktop_board.service.schemas.inputs.tasks import TaskById, TaskWrite

FilePath = Annotated[str, Field(min_length=1, max_length=limits.PATH)]
Ordinal = Annotated[int, Field(ge=1, le=2**31), fields.NUMBER]


class TaskChanges(TaskById):
    path: FilePath | None = Field(None, description="Also give this file's patch")
    since_last_round: bool = Field(False, description="Only what has changed since it was last sent back")


class RemarkInput(Input):
    path: FilePath
    line: Ordinal | None = Field(None, description="Leave it out for the file as a whole")
    side: Annotated[work.Side, fields.CHOICE] = Field(
        "new", description="old is for a removed line, and earlier for one removed since the last round"
    )
    text: Annotated[str, fields.trimmed(limits.REMARK_LENGTH, 1)]


class TaskReview(TaskWrite):
    verdict: Annotated[Literal["accept", "changes"], fields.CHOICE]
    text: Annotated[str, fields.trimmed(limits.COMMENT)] | None = Field(None, description="What to change")
    comments: Annotated[list[RemarkInput], Field(max_length=limits.REMARKS)] = Field(default_factory=list)
    round: Ordinal | None = Field(None, description="Refuse unless this is the task's latest round")
