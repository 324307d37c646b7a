"""Pages of tasks, by keyset."""

import sqlite3
from collections.abc import Collection
from typing import Literal, NamedTuple

from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause, TaskFilter, on_tasks
from desktop_board.store.groups import Groups
from desktop_board.store.search import Search
from desktop_board.store.task_rows import BRIEF, dump_json, from_row

Sort = Literal["created", "newest", "board", "updated"]

# Up to this many matches are gathered and sorted. More are met soon enough by walking the sort's index.
_FEW = 1500


class Key(NamedTuple):
    """Where a page ended: the last task's sort value and id."""

    value: float
    id: int


class _Order(NamedTuple):
    column: str
    access: str
    descending: bool = False


_ORDERS: dict[Sort, _Order] = {
    "created": _Order("id", "tasks_by_creation"),
    "newest": _Order("id", "tasks_by_creation", descending=True),
    "board": _Order("position", "tasks_by_column"),
    "updated": _Order("updated_at", "tasks_by_update", descending=True),
}


def key_of(task: Task, sort: Sort) -> Key:
    return Key(getattr(task, _ORDERS[sort].column), task.id)


class Listing:
    def __init__(self, connection: sqlite3.Connection, groups: Groups, search: Search) -> None:
        self._sql = connection
        self._groups = groups
        self._search = search

    def counts(self, wanted: TaskFilter) -> dict[str, int]:
        """How many tasks match, by status id."""
        if wanted.text is None:
            return self._groups.counts(wanted)
        where = self._where(wanted)
        query = f"SELECT status_id, count(*) FROM tasks t NOT INDEXED WHERE {where.sql} GROUP BY status_id"
        return dict(self._sql.execute(query, where.values))

    def page(self, wanted: TaskFilter, matches: int, sort: Sort, after: Key | None, limit: int) -> list[Task]:
        """`matches` is the filter's total. The board sort is within one status."""
        if matches == 0:
            return []
        order = _ORDERS[sort]
        where, access = self._where(wanted), f"INDEXED BY {order.access}"
        if wanted.text is not None:
            access = "NOT INDEXED"
        elif matches <= _FEW and _narrows(wanted, sort):
            members = self._groups.members(wanted)
            where, access = Clause(f"t.id IN ({members.sql})", members.values), "NOT INDEXED"
        beyond, direction = ("<", "DESC") if order.descending else (">", "ASC")
        if after is not None:
            where = where.also(f"t.{order.column} {beyond}= ?", after.value)
            where = where.also(f"(t.{order.column}, t.id) {beyond} (?, ?)", *after)
        by = ", ".join(f"t.{column} {direction}" for column in dict.fromkeys((order.column, "id")))
        ids = f"SELECT t.id FROM tasks t {access} WHERE {where.sql} ORDER BY {by} LIMIT ?"
        query = f"SELECT {BRIEF} FROM tasks t WHERE t.id IN ({ids}) ORDER BY {by}"
        return [from_row(row) for row in self._sql.execute(query, (*where.values, limit))]

    def matching_among(self, wanted: TaskFilter, ids: Collection[int]) -> set[int]:
        where = self._where(wanted).also("t.id IN (SELECT value FROM json_each(?))", dump_json(list(ids)))
        rows = self._sql.execute(f"SELECT t.id FROM tasks t NOT INDEXED WHERE {where.sql}", where.values)
        return {task_id for (task_id,) in rows}

    def to_ring(self, *, personal_too: bool, after: Key | None, limit: int) -> tuple[list[Task], int]:
        """A page of the tasks with a reminder still to ring, soonest first, and their total."""
        source = "FROM tasks t INDEXED BY tasks_by_ring WHERE ring_at IS NOT NULL AND (? OR NOT personal)"
        (total,) = self._sql.execute(f"SELECT count(*) {source}", (personal_too,)).fetchone()
        query = f"SELECT {BRIEF} {source} AND (ring_at, id) > (?, ?) ORDER BY ring_at, id LIMIT ?"
        rows = self._sql.execute(query, (personal_too, *(after or Key(float("-inf"), 0)), limit))
        return [from_row(row) for row in rows], total

    def _where(self, wanted: TaskFilter) -> Clause:
        where = on_tasks(wanted)
        if wanted.text is None:
            return where
        found = self._search.matching(wanted.text)
        return where.also(f"t.id IN ({found.sql})", *found.values)


def _narrows(wanted: TaskFilter, sort: Sort) -> bool:
    """Whether the filter leaves out rows that the sort's index holds."""
    return wanted != TaskFilter(
        wanted.shelf, wanted.personal_too, wanted.status_ids if sort == "board" else None
    )
