"""Statuses. People add their own on top of six bases, and every rule looks at the base only."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from desktop_board.domain.errors import BoardError

BaseStatus = Literal["todo", "in_progress", "waiting_user", "blocked", "done", "cancelled"]

BASES: tuple[BaseStatus, ...] = get_args(BaseStatus)
# In these a task needs the person.
STALLED: tuple[BaseStatus, ...] = ("waiting_user", "blocked")
UNDER_WAY: tuple[BaseStatus, ...] = ("in_progress", *STALLED)
FINISHED: tuple[BaseStatus, ...] = ("done", "cancelled")

_SYNONYMS = {
    "to_do": "todo",
    "pending": "todo",
    "inprogress": "in_progress",
    "doing": "in_progress",
    "claimed": "in_progress",
    "waitinguser": "waiting_user",
    "completed": "done",
    "canceled": "cancelled",
}


class Status(NamedTuple):
    id: str
    label: str
    base: BaseStatus
    description: str = ""
    color: str | None = None
    order: int = 0
    enabled: bool = True

    @property
    def system(self) -> bool:
        return self.id in BASES


def needs_reopening(old: str, new: str) -> bool:
    """One ending cannot be changed into the other."""
    return old != new and old in FINISHED and new in FINISHED


def as_key(text: str) -> str:
    """`In Progress` and `in-progress` both give `in_progress`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def status_key(text: str) -> str:
    key = as_key(text)
    return _SYNONYMS.get(key, key)


def find_status(statuses: Sequence[Status], text: str, *, disabled_too: bool = False) -> Status:
    """The status with this id, or else with this label."""
    valid = [status for status in statuses if status.enabled or disabled_too]
    key = status_key(text)
    by_label = (status for status in valid if status_key(status.label) == key)
    found = next((status for status in valid if status.id == key), None) or next(by_label, None)
    if found is None:
        ids = [status.id for status in valid]
        message = f"{text!r} is not a status in use. Use one of: {', '.join(ids)}."
        raise BoardError("task_status_unknown", message, valid=ids)
    return found
