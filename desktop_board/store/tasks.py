"""Single tasks. Every write goes through here, which keeps the groups, edges and search in step."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence

from desktop_board.domain.clock import Millis
from desktop_board.domain.names import name_key
from desktop_board.domain.task import DepState, Task, dep_state
from desktop_board.store.groups import Groups
from desktop_board.store.search import Search
from desktop_board.store.task_rows import BRIEF, COLUMNS, WHOLE, changed_cells, dump_json, from_row, to_row

_INSERT = f"INSERT INTO tasks ({', '.join(COLUMNS)}) VALUES ({', '.join('?' * len(COLUMNS))})"
_BY_ID = f"SELECT {WHOLE} FROM tasks t WHERE id = ?"
_AMONG = "id IN (SELECT value FROM json_each(?))"


class Tasks:
    def __init__(self, connection: sqlite3.Connection, groups: Groups, search: Search) -> None:
        self._sql = connection
        self._groups = groups
        self._search = search

    def get(self, task_id: int) -> Task | None:
        row = self._sql.execute(_BY_ID, (task_id,)).fetchone()
        return from_row(row) if row else None

    def __getitem__(self, task_id: int) -> Task:
        return from_row(self._sql.execute(_BY_ID, (task_id,)).fetchone())

    def by_external_id(self, external_id: str) -> Task | None:
        found = self._select("external_id = ? ORDER BY deleted_at IS NOT NULL, id LIMIT 1", external_id)
        return found[0] if found else None

    def many(self, ids: Collection[int], *, brief: bool = False) -> list[Task]:
        """`brief` leaves the descriptions out."""
        return self._select(f"{_AMONG} ORDER BY id", dump_json(list(ids)), columns=BRIEF if brief else WHOLE)

    def dep_states(self, ids: Collection[int]) -> dict[int, DepState]:
        query = f"SELECT id, base_status, shelf FROM tasks WHERE {_AMONG}"
        rows = self._sql.execute(query, (dump_json(list(ids)),)) if ids else ()
        return {task_id: dep_state(base, shelf) for task_id, base, shelf in rows}

    def undeleted_among(self, ids: Collection[int], *, personal_too: bool) -> set[int]:
        query = f"SELECT id FROM tasks WHERE {_AMONG} AND shelf != 'deleted' AND (? OR NOT personal)"
        return {task_id for (task_id,) in self._sql.execute(query, (dump_json(list(ids)), personal_too))}

    def every(self) -> Iterator[Task]:
        return map(from_row, self._sql.execute(f"SELECT {WHOLE} FROM tasks t ORDER BY id"))

    def in_status(self, status_id: str) -> list[Task]:
        shelves = "shelf IN ('board', 'archive', 'deleted')"
        return self._select(f"{shelves} AND status_id = ? ORDER BY position, id", status_id)

    def open_rounds(self) -> list[Task]:
        """The open task of each series."""
        is_open = "shelf = 'board' AND base_status NOT IN ('done', 'cancelled')"
        return self._select(f"{is_open} AND recurrence IS NOT NULL ORDER BY id")

    def held_by(self, session: str) -> list[Task]:
        """Its claims, the latest first."""
        return self._select("holder = ? ORDER BY claim_order DESC", session)

    def held_statuses(self, session: str) -> list[tuple[bool, str]]:
        """Of its open claims, each distinct pair of whether it has a question, and its base status."""
        query = (
            "SELECT DISTINCT question IS NOT NULL, base_status FROM tasks INDEXED BY tasks_by_holder "
            "WHERE holder = ? AND shelf = 'board' AND base_status NOT IN ('done', 'cancelled')"
        )
        return [(bool(asks), base) for asks, base in self._sql.execute(query, (session,))]

    def last_claimed_by(self, session: str) -> Task | None:
        found = self._select("holder = ? AND deleted_at IS NULL ORDER BY claim_order DESC LIMIT 1", session)
        return found[0] if found else None

    def expired_claims_of(self, session: str) -> list[Task]:
        # Asked at every write, and nearly always empty: naming one column is far cheaper than all.
        query = "SELECT id FROM tasks INDEXED BY tasks_expired WHERE expired AND holder = ?"
        return [self[task_id] for (task_id,) in self._sql.execute(query, (session,)).fetchall()]

    def handed_in_by(self, session: str, *, personal_too: bool) -> list[int]:
        query = "SELECT id FROM tasks WHERE handed_in_by = ? AND (? OR NOT personal) ORDER BY id"
        return [task_id for (task_id,) in self._sql.execute(query, (session, personal_too))]

    def worked_in(self, folder: str, since: Millis) -> list[Task]:
        """The tasks in that folder that are held, or have changed since then."""
        where = "work_folder = ? AND (updated_at >= ? OR claim IS NOT NULL)"
        return self._select(where, folder, since, columns=BRIEF)

    def reminding(self, session: str) -> list[Task]:
        return self._select("reminded_session = ?", session)

    def personal_among(self, ids: Collection[int]) -> set[int]:
        rows = self._sql.execute(f"SELECT id FROM tasks WHERE {_AMONG} AND personal", (dump_json(list(ids)),))
        return {task_id for (task_id,) in rows}

    def dependents(self, task_id: int) -> list[Task]:
        """Without their descriptions."""
        # Nearly always none, and naming one column is far cheaper than all.
        rows = self._sql.execute("SELECT task_id FROM dependents WHERE dep_id = ?", (task_id,)).fetchall()
        return self.many([number for (number,) in rows], brief=True) if rows else []

    def dependent_ids(self, task_id: int, *, personal_too: bool) -> list[int]:
        """Without deleted ones."""
        query = (
            "SELECT t.id FROM dependents d JOIN tasks t ON t.id = d.task_id"
            " WHERE d.dep_id = ? AND t.shelf != 'deleted' AND (? OR NOT t.personal) ORDER BY d.task_id"
        )
        return [number for (number,) in self._sql.execute(query, (task_id, personal_too))]

    def posted_after(
        self, task_id: int, project: str | None, reader: str, most: int
    ) -> tuple[int, list[Task]]:
        """How many tasks that others posted since then still wait, and the latest of them."""
        source = (
            "FROM tasks t NOT INDEXED WHERE id > ? AND announced AND NOT personal AND shelf = 'board'"
            " AND base_status = 'todo' AND project_key IN ('', ?) AND created_by IS NOT ?"
        )
        values = (task_id, name_key(project), reader)
        (count,) = self._sql.execute(f"SELECT count(*) {source}", values).fetchone()
        latest = self._sql.execute(f"SELECT {BRIEF} {source} ORDER BY id DESC LIMIT ?", (*values, most))
        return count, [from_row(row) for row in latest]

    def last_id(self) -> int:
        """The highest id ever given out."""
        row = self._sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'tasks'").fetchone()
        return int(row[0]) if row else 0

    def skip_ids_up_to(self, last_id: int) -> None:
        if last_id > self.last_id():
            self._sql.execute("DELETE FROM sqlite_sequence WHERE name = 'tasks'")
            self._sql.execute("INSERT INTO sqlite_sequence VALUES ('tasks', ?)", (last_id,))

    def insert(self, task: Task) -> None:
        self._sql.execute(_INSERT, to_row(task))
        self._groups.add(task)
        self._link(task.id, (), task.deps)
        self._search.index_task(None, task)

    def insert_many(self, tasks: Sequence[Task], on_step: Callable[[], None]) -> None:
        """`insert`, with each group touched once.

        `tasks` are in order of id. `on_step` is called twice for each.
        """
        for task in tasks:
            self._sql.execute(_INSERT, to_row(task))
            self._link(task.id, (), task.deps)
            on_step()
        self._groups.add_many(tasks)
        for task in tasks:
            self._search.index_task(None, task)
            on_step()

    def update(self, before: Task, after: Task) -> None:
        changed = changed_cells(before, after)
        if not changed:
            return
        assignments = ", ".join(f"{name} = ?" for name in changed)
        self._sql.execute(f"UPDATE tasks SET {assignments} WHERE id = ?", (*changed.values(), after.id))
        self._groups.move(before, after, changed)
        if "deps" in changed:
            self._link(after.id, before.deps, after.deps)
        self._search.index_task(before, after)

    def purge(self, task: Task) -> None:
        """Remove every trace of a task that no other depends on."""
        self._groups.remove(task)
        self._link(task.id, task.deps, ())
        self._search.forget(task.id)
        for table in ("comments", "events", "notices", "origins", "copies", "copy_files"):
            self._sql.execute(f"DELETE FROM {table} WHERE task_id = ?", (task.id,))
        self._sql.execute("DELETE FROM tasks WHERE id = ?", (task.id,))

    def _link(self, task_id: int, old: tuple[int, ...], new: tuple[int, ...]) -> None:
        for dep in set(old).difference(new):
            self._sql.execute("DELETE FROM dependents WHERE dep_id = ? AND task_id = ?", (dep, task_id))
        if added := set(new).difference(old):
            self._sql.executemany("INSERT INTO dependents VALUES (?, ?)", ((dep, task_id) for dep in added))

    def _select(self, where: str, *values: object, columns: str = WHOLE) -> list[Task]:
        rows = self._sql.execute(f"SELECT {columns} FROM tasks t WHERE {where}", values)
        return [from_row(row) for row in rows]
