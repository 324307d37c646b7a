"""The tasks that a search matches. It stops counting at a limit, and its pages still reach them all."""

import sqlite3
from functools import cached_property
from itertools import chain
from typing import get_args

from desktop_board.domain import limits
from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause, TaskFilter, on_tasks
from desktop_board.store.groups import Groups
from desktop_board.store.matches import Matches, in_index, on_walk
from desktop_board.store.orders import ORDERS, Key, Order, Sort
from desktop_board.store.task_rows import dump_json, load_json
from desktop_board.store.terms import Terms

# Testing this many tasks costs about as much as asking the search index for a common word.
_TESTED_IN_A_COLUMN = 5000
_TESTED_FOR_EACH_ROW = 40


class SearchMatches(Matches):
    def __init__(
        self, connection: sqlite3.Connection, groups: Groups, wanted: TaskFilter, terms: Terms
    ) -> None:
        super().__init__(connection, groups, wanted)
        self._terms = terms
        # Unless it is cut short, this serves the counts and every page.
        self._found = self._gather(self._looked_up(wanted))
        self.capped = sum(map(len, self._found.values())) > limits.SEARCH_COUNT
        self._columns = {} if self.capped else self._found

    @cached_property
    def total(self) -> int:
        return min(sum(map(len, self._found.values())), limits.SEARCH_COUNT)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Each goes as far as the limit."""
        statuses = self._sizes if self.capped else self._found
        return {each: min(len(self._ids(each)), limits.SEARCH_COUNT) for each in statuses}

    def _page(self, sort: Order, after: Key | None, limit: int, status_id: str | None) -> list[Task]:
        if len(ids := self._ids(status_id)) <= limits.SEARCH_COUNT:
            listed = Clause("SELECT value FROM json_each(?)", (dump_json(ids),))
            return self._first_among(listed, sort, after, limit) if ids else []
        wanted, order, test = self._in_column(status_id), ORDERS[sort], self._terms.test
        where = on_walk(wanted, sort)
        # Where matches are dense, the next tasks in the order soon fill the page.
        end = self._key_ahead(wanted, sort, after, limit * _TESTED_FOR_EACH_ROW)
        near = order.between(where, None, end).also(test.sql, *test.values)
        if len(tasks := self._first(order.walk, near, sort, after, limit)) == limit or end is None:
            return tasks
        found, others = self._terms.candidates
        # The plus keeps SQLite walking the sort's index.
        where = where.also(f"+t.id IN ({found.sql}) AND {others.sql}", *found.values, *others.values)
        return self._first(order.walk, where, sort, after, limit)

    def _key_ahead(self, wanted: TaskFilter, sort: Order, after: Key | None, tasks: int) -> Key | None:
        order = ORDERS[sort]
        walked = in_index(wanted, sort)._replace(days=None if sort in get_args(Sort) else wanted.days)
        where = order.between(on_walk(walked, sort), after)
        row = self._sql.execute(
            f"SELECT t.{order.column}, t.id FROM {order.walk} WHERE {where.sql}"
            f" ORDER BY {order.sql} LIMIT 1 OFFSET ?",
            (*where.values, tasks),
        ).fetchone()
        return Key(*row) if row else None

    def _ids(self, status_id: str | None) -> list[int]:
        """Of one column or of all, as far as one past the limit."""
        if status_id is None:
            return list(chain.from_iterable(self._found.values()))
        if self.capped and status_id not in self._columns:
            wanted = self._in_column(status_id)
            is_short = self._sizes.get(status_id, 0) <= _TESTED_IN_A_COLUMN
            source = self._tested(wanted) if is_short else self._looked_up(wanted)
            self._columns[status_id] = self._gather(source).get(status_id, [])
        return self._columns.get(status_id, [])

    @cached_property
    def _sizes(self) -> dict[str, int]:
        return self._groups.counts(in_index(self._wanted, "board"))

    def _gather(self, source: Clause) -> dict[str, list[int]]:
        """The ids by status, as far as one past the limit."""
        first = f"SELECT t.id, t.status_id FROM {source.sql} LIMIT ?"
        rows = self._sql.execute(
            f"SELECT status_id, json_group_array(id) FROM ({first}) GROUP BY status_id",
            (*source.values, limits.SEARCH_COUNT + 1),
        )
        return {status_id: load_json(found) for status_id, found in rows}

    def _looked_up(self, wanted: TaskFilter) -> Clause:
        """A source of the matches `t`, through the search index."""
        ids, others = self._terms.candidates
        where = on_tasks(wanted).also(others.sql, *others.values)
        source = f"({ids.sql}) found CROSS JOIN tasks t INDEXED BY tasks_by_id ON t.id = found.id"
        return Clause(f"{source} WHERE {where.sql}", (*ids.values, *where.values))

    def _tested(self, wanted: TaskFilter) -> Clause:
        """A source of the matches `t` in one column, by a test of each of its tasks."""
        where = on_tasks(wanted).also(self._terms.test.sql, *self._terms.test.values)
        return Clause(f"{ORDERS['board'].walk} WHERE {where.sql}", where.values)
