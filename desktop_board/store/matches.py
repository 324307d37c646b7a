"""The tasks that a filter matches: how many, and a page of them."""

import sqlite3
from functools import cached_property
from itertools import chain

from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause, TaskFilter, on_tasks
from desktop_board.store.groups import Groups
from desktop_board.store.orders import ORDERS, Key, Order
from desktop_board.store.task_rows import BRIEF, from_row

# Up to this many matches are gathered and sorted. More are met soon enough by walking the sort's index.
_FEW = 1500


class Matches:
    """Within one transaction, and for a filter with no text."""

    # Whether there are more than `total`.
    capped = False

    def __init__(self, connection: sqlite3.Connection, groups: Groups, wanted: TaskFilter) -> None:
        self._sql, self._groups, self._wanted = connection, groups, wanted

    @cached_property
    def total(self) -> int:
        if ids := in_ranges(self._wanted):
            return int(self._sql.execute(f"SELECT count(*) FROM ({ids.sql})", ids.values).fetchone()[0])
        return sum(self.counts.values())

    @cached_property
    def counts(self) -> dict[str, int]:
        """By status."""
        if found := in_ranges(self._wanted, "t.status_id"):
            query = f"SELECT status_id, count(*) FROM ({found.sql}) GROUP BY 1"
            return dict(self._sql.execute(query, found.values))
        return self._groups.counts(self._wanted)

    def page(self, sort: Order, after: Key | None, limit: int, status_id: str | None = None) -> list[Task]:
        """The board sort needs `status_id`, since positions are within one column."""
        if status_id is not None and status_id not in (self._wanted.status_ids or (status_id,)):
            return []
        return self._page(sort, after, limit, status_id)

    def _page(self, sort: Order, after: Key | None, limit: int, status_id: str | None) -> list[Task]:
        wanted = self._in_column(status_id)
        matches = self.total if status_id is None else self.counts.get(status_id, 0)
        if matches == 0:
            return []
        if matches <= _FEW and sort == "today" and (ranked := in_ranges(wanted, "t.id, t.today_rank")):
            # Today's index has the rank too.
            return self._first(f"({ranked.sql}) t", Clause("1", ranked.values), sort, after, limit)
        if matches <= _FEW and wanted != in_index(wanted, sort):
            return self._first_among(in_ranges(wanted) or self._groups.members(wanted), sort, after, limit)
        return self._first(ORDERS[sort].walk, on_walk(wanted, sort), sort, after, limit)

    def _in_column(self, status_id: str | None) -> TaskFilter:
        return self._wanted if status_id is None else self._wanted._replace(status_ids=(status_id,))

    def _first_among(self, ids: Clause, sort: Order, after: Key | None, limit: int) -> list[Task]:
        where = Clause(f"t.id IN ({ids.sql})", ids.values)
        return self._first("tasks t INDEXED BY tasks_by_id", where, sort, after, limit)

    def _first(self, source: str, where: Clause, sort: Order, after: Key | None, limit: int) -> list[Task]:
        order = ORDERS[sort]
        where = order.between(where, after)
        first = f"SELECT t.id FROM {source} WHERE {where.sql} ORDER BY {order.sql} LIMIT ?"
        query = f"SELECT {BRIEF} FROM tasks t WHERE t.id IN ({first}) ORDER BY {order.sql}"
        return [from_row(row) for row in self._sql.execute(query, (*where.values, limit))]


def on_walk(wanted: TaskFilter, sort: Order) -> Clause:
    """The filter, for a walk through the sort's index."""
    where = on_tasks(wanted)
    return where.also("t.today_rank IS NOT NULL") if sort == "today" else where


def in_index(wanted: TaskFilter, sort: Order) -> TaskFilter:
    """As much of the filter as the index of a `Sort` answers."""
    return TaskFilter(wanted.shelf, wanted.personal_too, wanted.status_ids if sort == "board" else None)


def in_ranges(wanted: TaskFilter, column: str = "t.id") -> Clause | None:
    """A query for its tasks through the indexes of a filter on days, if it has such a one."""
    days = wanted.days or ()
    leading = next((ranges for ranges in days if ranges[0].found_by), None)
    if leading is None:
        return None
    rest = on_tasks(wanted._replace(days=tuple(other for other in days if other is not leading) or None))
    selects = (
        f"SELECT {column} FROM tasks t INDEXED BY {each.found_by} WHERE {each.sql} AND {rest.sql}"
        for each in leading
    )
    values = chain.from_iterable((*each.values, *rest.values) for each in leading)
    return Clause(" UNION ALL ".join(selects), tuple(values))
