"""The tasks that a search matches. It stops counting at a limit, and its pages still reach them all."""

import sqlite3
from functools import cached_property
from itertools import chain
from typing import get_args

from desktop_board.domain import limits
from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause, TaskFilter, on_tasks
from desktop_board.store.groups import Groups
from desktop_board.store.matches import Matches, in_index, in_ranges, on_walk
from desktop_board.store.orders import ORDERS, Key, Order, Sort
from desktop_board.store.task_rows import dump_json, load_json
from desktop_board.store.terms import Terms

# Testing this many tasks costs about as much as asking the search index for a common word.
_MOST_TESTED = 5000
_IDS_READ_FOR_A_TEST = 20
# A page looks this far ahead, and then further unless the search's words are in so few tasks.
_TESTED_FOR_EACH_ROW = (40, 400)
_FEW_TO_LIST = 20_000


class SearchMatches(Matches):
    def __init__(
        self, connection: sqlite3.Connection, groups: Groups, wanted: TaskFilter, terms: Terms
    ) -> None:
        super().__init__(connection, groups, wanted)
        self._terms = terms
        # Unless it is cut short, this serves the counts and every page.
        self._found = self._gather(wanted)
        self.capped = sum(map(len, self._found.values())) > limits.SEARCH_COUNT
        self._columns = {} if self.capped else self._found

    @cached_property
    def total(self) -> int:
        return min(sum(map(len, self._found.values())), limits.SEARCH_COUNT)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Each goes as far as the limit."""
        statuses = self._groups.counts(in_index(self._wanted, "board")) if self.capped else self._found
        return {each: min(len(self._ids(each)), limits.SEARCH_COUNT) for each in statuses}

    def _page(self, sort: Order, after: Key | None, limit: int, status_id: str | None) -> list[Task]:
        if len(ids := self._ids(status_id)) <= limits.SEARCH_COUNT:
            listed = Clause("SELECT value FROM json_each(?)", (dump_json(ids),))
            return self._first_among(listed, sort, after, limit) if ids else []
        wanted, order, test = self._in_column(status_id), ORDERS[sort], self._terms.test
        where = on_walk(wanted, sort)
        found, others = self._terms.candidates
        # Where matches are dense, the next tasks in the order soon fill the page.
        for ahead in (limit * each for each in _TESTED_FOR_EACH_ROW):
            end = self._key_ahead(wanted, sort, after, ahead)
            near = order.between(where, None, end).also(test.sql, *test.values)
            if len(tasks := self._first(order.walk, near, sort, after, limit)) == limit or end is None:
                return tasks
            if not self._has_more(found, _FEW_TO_LIST):
                break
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
            self._columns[status_id] = self._gather(self._in_column(status_id)).get(status_id, [])
        return self._columns.get(status_id, [])

    def _gather(self, wanted: TaskFilter) -> dict[str, list[int]]:
        """The ids by status, as far as one past the limit."""
        ids, test = (few, self._terms.test) if (few := self._few(wanted)) else self._terms.candidates
        where = on_tasks(wanted).also(test.sql, *test.values)
        rows = self._sql.execute(
            f"SELECT status_id, json_group_array(id) FROM (SELECT t.id, t.status_id FROM ({ids.sql}) found"
            f" CROSS JOIN tasks t INDEXED BY tasks_by_id ON t.id = found.id WHERE {where.sql} LIMIT ?)"
            " GROUP BY status_id",
            (*ids.values, *where.values, limits.SEARCH_COUNT + 1),
        )
        return {status_id: load_json(found) for status_id, found in rows}

    def _few(self, wanted: TaskFilter) -> Clause | None:
        """A query for the tasks to test, if the filter leaves so few that the index would be slower."""
        grouped = wanted._replace(tag=wanted.tag and wanted.tag[:1], days=None, offered_to=None)
        ids = in_ranges(wanted) or self._groups.members(grouped)
        (last_id,) = self._sql.execute("SELECT coalesce(max(id), 0) FROM tasks").fetchone()
        most = last_id // _IDS_READ_FOR_A_TEST
        return (
            None if self._has_more(ids, min(most, _MOST_TESTED) if self._terms.are_indexed else most) else ids
        )

    def _has_more(self, ids: Clause, than: int) -> bool:
        return bool(self._sql.execute(f"{ids.sql} LIMIT 1 OFFSET ?", (*ids.values, than)).fetchone())
