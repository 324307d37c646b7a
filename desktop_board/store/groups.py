"""Groups of tasks that the usual filters cannot tell apart: totals and claim-next at any size of board."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Sequence
from operator import attrgetter

from desktop_board.domain.task import Priority, Task
from desktop_board.store.filters import EVERY, Clause, TaskFilter, beyond_groups, marks, on_groups, on_tasks
from desktop_board.store.task_rows import DERIVED, tag_keys

# The columns of tasks that groups have too. Only one with few values belongs here.
_COLUMNS = ("shelf", "ready", "priority", "status_id", "project_key", "assignee_key", "type", "personal")
_PLACED_BY = frozenset((*_COLUMNS, "tag_keys", "position"))
_READERS = [DERIVED.get(column) or attrgetter(column) for column in _COLUMNS]
_KEY = ", ".join(("tag_key", *_COLUMNS))
_FIND = f"SELECT id, size FROM groups WHERE ({_KEY}) = (?, {marks(len(_COLUMNS))})"
_CREATE = f"INSERT INTO groups ({_KEY}, size) VALUES (?, {marks(len(_COLUMNS))}, ?)"
_EXPIRED = "FROM tasks t INDEXED BY tasks_up_for_taking WHERE t.up_for_taking"
_RESIZE = "UPDATE groups SET size = ? WHERE id = ?"
OFFER_ORDER: tuple[Priority, ...] = ("high", "normal", "low")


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

    def move(self, before: Task, after: Task, changed: Collection[str]) -> None:
        """`changed` names the task's columns that differ."""
        if not _PLACED_BY.isdisjoint(changed):
            self.remove(before)
            self.add(after)

    def counts(self, wanted: TaskFilter) -> dict[str, int]:
        """By status. Like all here, it leaves `text` out."""
        if wanted.offered_to:
            ready, expired = _ready_among(wanted), _expired_among(wanted)
            lapsed = self._sql.execute(
                f"SELECT t.status_id, count(*) {expired.sql} GROUP BY 1", expired.values
            )
            return Counter(self.counts(ready)) + Counter(dict(lapsed))
        if beyond_groups(wanted) == EVERY:
            return self._sizes(wanted)
        source = self._members(wanted)
        return dict(self._sql.execute(f"SELECT g.status_id, count(*) {source.sql} GROUP BY 1", source.values))

    def members(self, wanted: TaskFilter) -> Clause:
        """A query for the ids of the tasks that match."""
        if wanted.offered_to:
            ready, expired = _ready_among(wanted), _expired_among(wanted)
            ids = self.members(ready)
            return Clause(f"{ids.sql} UNION ALL SELECT t.id {expired.sql}", (*ids.values, *expired.values))
        source = self._members(wanted)
        return Clause(f"SELECT m.task_id AS id {source.sql}", source.values)

    def next_to_claim(self, offered: TaskFilter) -> int | None:
        """Highest priority, then board order, among the heads of the ready groups and expired claims."""
        offered = self._rarest_tag_first(offered)
        wanted = _ready_among(offered)
        ready, rest = on_groups(wanted), _member_test(wanted)
        head = f"FROM members m WHERE m.group_id = g.id AND {rest.sql} ORDER BY m.position, m.task_id LIMIT 1"
        if rest != EVERY:
            ready = ready.also(f"EXISTS (SELECT 1 {head})", *rest.values)
        offers = Clause(
            f"SELECT g.priority, g.status_id, (SELECT m.position {head}) AS position,"
            f" (SELECT m.task_id {head}) AS id FROM groups g WHERE {ready.sql}",
            (*rest.values, *rest.values, *ready.values),
        )
        # There are seldom any, and this look costs less than filtering them.
        if self._sql.execute(f"SELECT 1 {_EXPIRED}").fetchone():
            expired = _expired_among(offered)
            both = f"{offers.sql} UNION ALL SELECT t.priority, t.status_id, t.position, t.id {expired.sql}"
            offers = Clause(both, (*offers.values, *expired.values))
        query = (
            f"SELECT c.id FROM ({offers.sql}) c CROSS JOIN statuses s ON s.id = c.status_id"
            ' WHERE c.priority = ? ORDER BY s."order", c.position, c.id LIMIT 1'
        )
        rows = (self._sql.execute(query, (*offers.values, priority)).fetchone() for priority in OFFER_ORDER)
        return next((row[0] for row in rows if row), None)

    def _sizes(self, wanted: TaskFilter) -> dict[str, int]:
        where = on_groups(wanted)
        query = f"SELECT status_id, sum(size) FROM groups g WHERE {where.sql} GROUP BY status_id"
        return dict(self._sql.execute(query, where.values))

    def _members(self, wanted: TaskFilter) -> Clause:
        wanted = self._rarest_tag_first(wanted)
        rest = _member_test(wanted)
        where = on_groups(wanted).also(rest.sql, *rest.values)
        return Clause(
            f"FROM groups g CROSS JOIN members m ON m.group_id = g.id WHERE {where.sql}", where.values
        )

    def _rarest_tag_first(self, wanted: TaskFilter) -> TaskFilter:
        """The members of its groups are then the fewest to test for the other tags."""
        if len(tags := wanted.tag_keys) < 2:
            return wanted
        tags.sort(key=lambda tag: sum(self._sizes(wanted._replace(tag=[tag])).values()))
        return wanted._replace(tag=tags)

    def _grow(self, key: tuple[object, ...], by: int) -> int | None:
        """Returns the group's id."""
        if found := self._sql.execute(_FIND, key).fetchone():
            self._sql.execute(_RESIZE, (found[1] + by, found[0]))
            return int(found[0])
        return self._sql.execute(_CREATE, (*key, by)).lastrowid


def _ready_among(offered: TaskFilter) -> TaskFilter:
    """Groups can count these."""
    return offered._replace(offered_to=None, ready_for=offered.offered_to)


def _expired_among(offered: TaskFilter) -> Clause:
    where = on_tasks(offered)
    return Clause(f"{_EXPIRED} AND {where.sql}", where.values)


def _member_test(wanted: TaskFilter) -> Clause:
    """What the member `m` of a matching group has yet to meet."""
    if (rest := beyond_groups(wanted)) == EVERY:
        return rest
    return Clause(f"EXISTS (SELECT 1 FROM tasks t WHERE t.id = m.task_id AND {rest.sql})", rest.values)


def _keys(task: Task) -> list[tuple[object, ...]]:
    columns = [read(task) for read in _READERS]
    return [(tag, *columns) for tag in ("", *tag_keys(task.tags))]
