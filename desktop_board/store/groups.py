"""Groups of tasks that no filter can tell apart: totals and claim-next at any size of board."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from desktop_board.domain.task import Task
from desktop_board.store.filters import Clause, TaskFilter, marks, on_groups, on_tasks

_KEY = "shelf, tag, ready, priority, status_id, project, assignee, type, personal"
_FIND = f"SELECT id, size FROM groups WHERE ({_KEY}) = ({marks(9)})"
_RESIZE = "UPDATE groups SET size = ? WHERE id = ?"
_FIRST = "(SELECT {} FROM members m WHERE m.group_id = g.id ORDER BY m.position, m.task_id LIMIT 1)"


class Taker(NamedTuple):
    """What a caller of claim-next will take. `wanted.project` also admits tasks with no project."""

    wanted: TaskFilter
    names: Sequence[str]


class Groups:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def add(self, task: Task) -> None:
        for key in _keys(task):
            group_id = self._grow(key, 1)
            self._sql.execute("INSERT INTO members VALUES (?, ?, ?)", (group_id, task.position, task.id))

    def add_many(self, tasks: Sequence[Task]) -> None:
        members: dict[tuple[object, ...], list[Task]] = {}
        for task in tasks:
            for key in _keys(task):
                members.setdefault(key, []).append(task)
        for key, group in members.items():
            group_id = self._grow(key, len(group))
            rows = ((group_id, task.position, task.id) for task in group)
            self._sql.executemany("INSERT INTO members VALUES (?, ?, ?)", rows)

    def remove(self, task: Task) -> None:
        for key in _keys(task):
            [(group_id, size)] = self._sql.execute(_FIND, key)
            self._sql.execute(
                "DELETE FROM members WHERE group_id = ? AND position = ? AND task_id = ?",
                (group_id, task.position, task.id),
            )
            if size > 1:
                self._sql.execute(_RESIZE, (size - 1, group_id))
            else:
                self._sql.execute("DELETE FROM groups WHERE id = ?", (group_id,))

    def move(self, before: Task, after: Task) -> None:
        if before.position != after.position or _keys(before) != _keys(after):
            self.remove(before)
            self.add(after)

    def counts(self, wanted: TaskFilter) -> dict[str, int]:
        where = on_groups(wanted)
        query = f"SELECT status_id, sum(size) FROM groups g WHERE {where.sql} GROUP BY status_id"
        return dict(self._sql.execute(query, where.values))

    def members(self, wanted: TaskFilter) -> Clause:
        """A query for the ids of the tasks that match."""
        where = on_groups(wanted)
        join = "groups g CROSS JOIN members m ON m.group_id = g.id"
        return Clause(f"SELECT m.task_id FROM {join} WHERE {where.sql}", where.values)

    def values(self, column: str, *, personal_too: bool) -> list[str]:
        """The projects, tags or assignees on the board."""
        rows = self._sql.execute(
            f"SELECT DISTINCT {column} FROM groups WHERE shelf = 'board' AND {column} != ''"
            f" AND (? OR NOT personal) ORDER BY {column}",
            (personal_too,),
        )
        return [value for (value,) in rows]

    def next_to_claim(self, taker: Taker) -> int | None:
        """Highest priority, then board order, among the heads of the ready groups and expired claims."""
        project = taker.wanted.project
        wanted = taker.wanted._replace(project=None)
        ready = on_groups(wanted._replace(ready=True))
        ready = ready.also(f"g.assignee IN ({marks(len(taker.names) + 1)})", "", *taker.names)
        expired = on_tasks(wanted).also("t.up_for_taking")
        if project is not None:
            ready = ready.also("g.project IN ('', ?)", project)
            expired = expired.also("(t.project IS NULL OR t.project = ?)", project)
        for priority in ("high", "normal", "low"):
            row = self._sql.execute(
                f"""
                SELECT c.id FROM (
                    SELECT g.status_id, {_FIRST.format("position")} AS position,
                        {_FIRST.format("task_id")} AS id
                    FROM groups g WHERE {ready.sql} AND g.priority = ?
                    UNION ALL
                    SELECT t.status_id, t.position, t.id
                    FROM tasks t INDEXED BY tasks_up_for_taking WHERE {expired.sql} AND t.priority = ?
                ) c CROSS JOIN statuses s ON s.id = c.status_id ORDER BY s."order", c.position, c.id LIMIT 1
                """,
                (*ready.values, priority, *expired.values, priority),
            ).fetchone()
            if row:
                return int(row[0])
        return None

    def _grow(self, key: tuple[object, ...], by: int) -> int | None:
        """Returns the group's id."""
        if found := self._sql.execute(_FIND, key).fetchone():
            self._sql.execute(_RESIZE, (found[1] + by, found[0]))
            return int(found[0])
        return self._sql.execute(
            f"INSERT INTO groups ({_KEY}, size) VALUES ({marks(10)})", (*key, by)
        ).lastrowid


def _keys(task: Task) -> list[tuple[object, ...]]:
    shelf = task.shelf
    rest = (task.ready, task.priority, task.status_id, task.project or "", task.assignee or "", task.type)
    return [(shelf, tag, *rest, task.personal) for tag in ("", *task.tags)]
