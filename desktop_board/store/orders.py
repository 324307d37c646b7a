"""The orders in which tasks are paged by keyset, each with its index."""

from typing import Any, Literal, NamedTuple

from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause
from desktop_board.store.task_rows import DERIVED

Sort = Literal["created", "newest", "board", "updated", "due"]
# These others leave out the tasks that lack their value, so each goes only with the filter of its name.
Order = Sort | Literal["today", "planned", "reminder", "subtask"]


class Key(NamedTuple):
    """Where a page ended: the last task's sort value and id."""

    value: float
    id: int


class Ordering(NamedTuple):
    column: str
    found_by: str
    descending: bool = False

    @property
    def sql(self) -> str:
        direction = "DESC" if self.descending else "ASC"
        return ", ".join(f"t.{column} {direction}" for column in dict.fromkeys((self.column, "id")))

    @property
    def walk(self) -> str:
        """A source of the tasks `t` in this order."""
        return f"tasks t INDEXED BY {self.found_by}"

    def between(self, where: Clause, after: Key | None, before: Key | None = None) -> Clause:
        """`where`, narrowed to the tasks that lie between the keys."""
        later, earlier = "<>" if self.descending else "><"
        for key, side in ((after, later), (before, earlier)):
            if key is not None:
                where = where.also(f"t.{self.column} {side}= ?", key.value)
                where = where.also(f"(t.{self.column}, t.id) {side} (?, ?)", *key)
        return where


# A new sort is a line here: a column that is never null, and its index.
ORDERS: dict[Order, Ordering] = {
    "created": Ordering("id", "tasks_by_creation"),
    "newest": Ordering("id", "tasks_by_creation", descending=True),
    "board": Ordering("position", "tasks_by_column"),
    "updated": Ordering("updated_at", "tasks_by_update", descending=True),
    "due": Ordering("due_rank", "tasks_by_due_rank"),
    "today": Ordering("today_rank", "tasks_by_today_rank"),
    "planned": Ordering("planned_rank", "tasks_by_plan"),
    "subtask": Ordering("subtask_order", "tasks_by_parent"),
    "reminder": Ordering("ring_at", "tasks_by_ring"),
}


def key_of(task: Task, sort: Order) -> Key:
    column = ORDERS[sort].column
    value: Any = DERIVED[column](task) if column in DERIVED else getattr(task, column)
    return Key(value, task.id)
