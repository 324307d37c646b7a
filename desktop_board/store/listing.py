"""Pages of tasks, by keyset."""

import heapq
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable
from operator import itemgetter
from typing import Any, Literal, NamedTuple, Protocol

from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause, TaskFilter, on_tasks
from desktop_board.store.groups import Groups
from desktop_board.store.search import Search
from desktop_board.store.task_rows import BRIEF, dump_json, from_row

Sort = Literal["created", "newest", "board", "updated"]

# Up to this many matches are gathered and sorted. More are met soon enough by walking the sort's index.
_FEW = 1500
_SORT_KEYS = "id, position, updated_at"


class Key(NamedTuple):
    """Where a page ended: the last task's sort value and id."""

    value: float
    id: int


class _Order(NamedTuple):
    column: str
    access: str
    descending: bool = False

    @property
    def sql(self) -> str:
        direction = "DESC" if self.descending else "ASC"
        return ", ".join(f"t.{column} {direction}" for column in dict.fromkeys((self.column, "id")))


_ORDERS: dict[Sort, _Order] = {
    "created": _Order("id", "tasks_by_creation"),
    "newest": _Order("id", "tasks_by_creation", descending=True),
    "board": _Order("position", "tasks_by_column"),
    "updated": _Order("updated_at", "tasks_by_update", descending=True),
}


def key_of(task: Task, sort: Sort) -> Key:
    return Key(getattr(task, _ORDERS[sort].column), task.id)


class Matches(Protocol):
    """The tasks that a filter matches, within one transaction."""

    @property
    def counts(self) -> dict[str, int]:
        """By status id."""

    def page(self, sort: Sort, after: Key | None, limit: int, status_id: str | None = None) -> list[Task]:
        """The board sort needs `status_id`, since positions are within one column."""


class _Filtered:
    """With no text to find, groups give the counts and an index gives the page."""

    def __init__(self, connection: sqlite3.Connection, groups: Groups, wanted: TaskFilter) -> None:
        self._sql, self._groups, self._wanted = connection, groups, wanted
        self.counts = groups.counts(wanted)

    def page(self, sort: Sort, after: Key | None, limit: int, status_id: str | None = None) -> list[Task]:
        wanted = self._wanted if status_id is None else self._wanted._replace(status_ids=(status_id,))
        matches = sum(self.counts.values()) if status_id is None else self.counts.get(status_id, 0)
        if matches == 0:
            return []
        order = _ORDERS[sort]
        where, access = on_tasks(wanted), f"INDEXED BY {order.access}"
        if matches <= _FEW and _narrows(wanted, sort):
            members = self._groups.members(wanted)
            where, access = Clause(f"t.id IN ({members.sql})", members.values), "INDEXED BY tasks_by_id"
        beyond = "<" if order.descending else ">"
        if after is not None:
            where = where.also(f"t.{order.column} {beyond}= ?", after.value)
            where = where.also(f"(t.{order.column}, t.id) {beyond} (?, ?)", *after)
        ids = f"SELECT t.id FROM tasks t {access} WHERE {where.sql} ORDER BY {order.sql} LIMIT ?"
        return _rows(self._sql, Clause(ids, (*where.values, limit)), order)


class _Searched:
    """The search index is asked once, and the counts and every page come from its answer."""

    def __init__(self, connection: sqlite3.Connection, where: Clause) -> None:
        self._sql = connection
        source = f"FROM tasks t INDEXED BY tasks_by_id WHERE {where.sql}"
        self._found = connection.execute(f"SELECT status_id, {_SORT_KEYS} {source}", where.values).fetchall()
        self.counts = dict(Counter(map(itemgetter(0), self._found)))

    def page(self, sort: Sort, after: Key | None, limit: int, status_id: str | None = None) -> list[Task]:
        if status_id is not None and status_id not in self.counts:
            return []
        order = _ORDERS[sort]
        rows = self._found if status_id is None else (row for row in self._found if row[0] == status_id)
        keys: Iterable[Any] = map(itemgetter(1 + _SORT_KEYS.split(", ").index(order.column), 1), rows)
        if after is not None:
            keys = (key for key in keys if (key < after if order.descending else key > after))
        first = (heapq.nlargest if order.descending else heapq.nsmallest)(limit, keys)
        ids = dump_json([task_id for _, task_id in first])
        return _rows(self._sql, Clause("SELECT value FROM json_each(?)", (ids,)), order)


class Listing:
    def __init__(self, connection: sqlite3.Connection, groups: Groups, search: Search) -> None:
        self._sql = connection
        self._groups = groups
        self._search = search

    def find(self, wanted: TaskFilter) -> Matches:
        if wanted.text is None:
            return _Filtered(self._sql, self._groups, wanted)
        return _Searched(self._sql, self._where(wanted))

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


def _rows(connection: sqlite3.Connection, ids: Clause, order: _Order) -> list[Task]:
    query = f"SELECT {BRIEF} FROM tasks t WHERE t.id IN ({ids.sql}) ORDER BY {order.sql}"
    return [from_row(row) for row in connection.execute(query, ids.values)]


def _narrows(wanted: TaskFilter, sort: Sort) -> bool:
    """Whether the filter leaves out rows that the sort's index holds."""
    return wanted != TaskFilter(
        wanted.shelf, wanted.personal_too, wanted.status_ids if sort == "board" else None
    )
