"""Which tasks a query means, as SQL on tasks and on groups, whose columns have the same names."""

from typing import NamedTuple

from desktop_board.domain.task import Priority, Shelf, TaskType


class TaskFilter(NamedTuple):
    shelf: Shelf = "board"
    personal_too: bool = False
    status_ids: tuple[str, ...] | None = None
    assignee: str | None = None
    project: str | None = None
    tag: str | None = None
    type: TaskType | None = None
    priority: Priority | None = None
    ready: bool | None = None
    text: str | None = None


class Clause(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()

    def also(self, sql: str, *values: object) -> "Clause":
        return Clause(f"{self.sql} AND {sql}", (*self.values, *values))


def marks(count: int) -> str:
    return ", ".join("?" * count)


def on_groups(wanted: TaskFilter) -> Clause:
    """Leaves `text` out, which groups know nothing of."""
    return _shared(wanted, "g").also("g.tag = ?", wanted.tag or "")


def on_tasks(wanted: TaskFilter) -> Clause:
    """Leaves `text` out, for the search index to answer."""
    clause = _shared(wanted, "t")
    if wanted.tag:
        return clause.also(
            "EXISTS (SELECT 1 FROM json_each(t.tags) WHERE value = ? COLLATE NOCASE)", wanted.tag
        )
    return clause


def _shared(wanted: TaskFilter, table: str) -> Clause:
    clause = Clause(f"{table}.shelf = ?", (wanted.shelf,))
    if not wanted.personal_too:
        clause = clause.also(f"NOT {table}.personal")
    if wanted.status_ids is not None:
        clause = clause.also(f"{table}.status_id IN ({marks(len(wanted.status_ids))})", *wanted.status_ids)
    for name in ("assignee", "project", "type", "priority", "ready"):
        if (value := getattr(wanted, name)) is not None:
            clause = clause.also(f"{table}.{name} = ?", value)
    return clause
