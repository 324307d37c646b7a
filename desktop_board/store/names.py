"""The tags, projects and assignees in use, and how the board spells them. Both are read off the groups."""

import sqlite3
from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter

from desktop_board.domain.names import name_key, sort_key
from desktop_board.domain.search import NameKind
from desktop_board.domain.task import Task
from desktop_board.store.task_rows import load_json

_ALL = attrgetter("tags", "project", "assignee", "personal", "deleted_at")


def groups_with(kind: NameKind, joined: str = "") -> str:
    """The groups `g` that have a name of this kind, on their index."""
    once = "" if kind == "tag" else "NOT length(g.tag_key) AND "
    return f"groups g INDEXED BY groups_by_{kind} {joined} WHERE {once}length(g.{kind}_key)"


@cache
def _spelling_query(kind: NameKind) -> str:
    tasks = "CROSS JOIN members m ON m.group_id = g.id CROSS JOIN tasks t ON t.id = m.task_id"
    return (
        f"SELECT t.{'tags' if kind == 'tag' else kind} FROM {groups_with(kind, tasks)} AND g.{kind}_key = ?"
        " AND g.personal = ? AND g.shelf != 'deleted' AND m.task_id != ? LIMIT 1"
    )


class Names:
    """Without `personal_too`, no answer depends on a personal task."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def spelling(self, kind: NameKind, name: str, *, personal_too: bool, aside: int = 0) -> str | None:
        """As a task other than `aside` has it, a public one before a personal one."""
        key = name_key(name)
        row = self._sql.execute(_spelling_query(kind), (key, 0, aside)).fetchone()
        if row is None and personal_too:
            row = self._sql.execute(_spelling_query(kind), (key, 1, aside)).fetchone()
        if row is None and kind == "project" and personal_too:
            row = self._sql.execute("SELECT name FROM projects WHERE key = ?", (key,)).fetchone()
        if row is None:
            return None
        names: list[str] = load_json(row[0]) if kind == "tag" else [row[0]]
        return name if name in names else next((other for other in names if name_key(other) == key), None)

    def on_board(self, kind: NameKind, *, personal_too: bool) -> list[str]:
        keys = self._sql.execute(
            f"SELECT DISTINCT g.{kind}_key FROM {groups_with(kind)}"
            " AND g.shelf = 'board' AND g.personal <= ?",
            (personal_too,),
        ).fetchall()
        names = (self.spelling(kind, key, personal_too=personal_too) or key for (key,) in keys)
        return sorted(names, key=sort_key)

    def spell(self, task: Task, before: Task | None = None, *, personal_too: bool) -> Task:
        """The task with the board's spellings. A name that no other task has is spelt as given."""
        if before is not None and _ALL(before) == _ALL(task):
            return task
        # One that is handed over or restored may be out of step in the names that it had already.
        settled = set(_names(before)) if before and _standing(before) == _standing(task) else set()

        def spelt(kind: NameKind, name: str) -> str:
            if (kind, name) in settled:
                return name
            return self.spelling(kind, name, personal_too=personal_too, aside=task.id) or name

        return _respelt(task, spelt)

    def spell_many(self, tasks: Iterable[Task], *, personal_too: bool) -> list[Task]:
        """For tasks that are not stored yet. A name that is new to the board is spelt as the first has it."""
        first: dict[tuple[NameKind, str], str] = {}

        @cache
        def spelt(kind: NameKind, name: str) -> str:
            known = self.spelling(kind, name, personal_too=personal_too)
            return known or first.setdefault((kind, name_key(name)), name)

        return [_respelt(task, spelt) for task in tasks]


def _names(task: Task) -> list[tuple[NameKind, str | None]]:
    return [("project", task.project), ("assignee", task.assignee), *(("tag", tag) for tag in task.tags)]


def _standing(task: Task) -> tuple[bool, bool]:
    return task.personal, task.shelf == "deleted"


def _respelt(task: Task, spelt: Callable[[NameKind, str], str]) -> Task:
    tags = tuple(spelt("tag", tag) for tag in task.tags)
    project = task.project and spelt("project", task.project)
    assignee = task.assignee and spelt("assignee", task.assignee)
    if (tags, project, assignee) == (task.tags, task.project, task.assignee):
        return task
    return task._replace(tags=tags, project=project, assignee=assignee)
