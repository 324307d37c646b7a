"""The ways to list tasks: by the page, or all in order."""

import sqlite3
from collections.abc import Collection, Sequence

from desktop_board.domain.task import Task
from desktop_board.store import outline
from desktop_board.store.filters import TaskFilter, on_tasks
from desktop_board.store.groups import Groups
from desktop_board.store.matches import Matches
from desktop_board.store.orders import Key
from desktop_board.store.search_matches import SearchMatches
from desktop_board.store.task_rows import BRIEF, dump_json, from_row
from desktop_board.store.terms import Terms


class Listing:
    def __init__(self, connection: sqlite3.Connection, groups: Groups) -> None:
        self._sql = connection
        self._groups = groups
        outline.add_functions(connection)

    def find(self, wanted: TaskFilter) -> Matches:
        if terms := Terms(self._sql, wanted.text or "", wanted.tag_keys):
            return SearchMatches(self._sql, self._groups, wanted, terms)
        return Matches(self._sql, self._groups, wanted)

    def in_order(
        self, wanted: TaskFilter, statuses: Sequence[str], sort: outline.Column, reverse: bool
    ) -> list[outline.Line]:
        return outline.lines(self._sql, wanted, statuses, sort, reverse)

    def matching_among(self, wanted: TaskFilter, ids: Collection[int]) -> set[int]:
        test = Terms(self._sql, wanted.text or "").test
        where = on_tasks(wanted).also(test.sql, *test.values)
        where = where.also("t.id IN (SELECT value FROM json_each(?))", dump_json(list(ids)))
        rows = self._sql.execute(f"SELECT t.id FROM tasks t NOT INDEXED WHERE {where.sql}", where.values)
        return {task_id for (task_id,) in rows}

    def to_ring(self, *, personal_too: bool, after: Key | None, limit: int) -> tuple[list[Task], int]:
        """A page of the tasks with a reminder still to ring, soonest first, and their total."""
        source = "FROM tasks t INDEXED BY tasks_by_ring WHERE ring_at IS NOT NULL AND (? OR NOT personal)"
        (total,) = self._sql.execute(f"SELECT count(*) {source}", (personal_too,)).fetchone()
        query = f"SELECT {BRIEF} {source} AND (ring_at, id) > (?, ?) ORDER BY ring_at, id LIMIT ?"
        rows = self._sql.execute(query, (personal_too, *(after or Key(float("-inf"), 0)), limit))
        return [from_row(row) for row in rows], total
