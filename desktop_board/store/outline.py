"""Every match of a filter in order, as ids. It reads all of them, and in return needs no index per sort."""

import re
import sqlite3
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from desktop_board.domain.folding import fold_accents
from desktop_board.store.filters import TaskFilter, on_tasks
from desktop_board.store.task_rows import dump_json
from desktop_board.store.terms import Terms

Column = Literal["board", "id", "title", "priority", "project", "assignee", "planned", "due", "updated"]

_NUMBER = re.compile("[0-9]+")
_STATUS_PLACE = "instr(?, json_quote(t.status_id))"
_VALUES: dict[Column, tuple[str, ...]] = {
    "board": (_STATUS_PLACE, "t.position"),
    "id": ("t.id",),
    "title": ("title_order(t.title)",),
    "priority": ("CASE t.priority WHEN 'high' THEN 0 WHEN 'normal' THEN 1 ELSE 2 END",),
    "project": ("name_order(t.project)",),
    "assignee": ("name_order(t.assignee)",),
    "planned": ("t.planned_on",),
    "due": ("t.due_on",),
    "updated": ("-t.updated_at",),
}


# The id, parent, status and project. The garbage collector would walk named tuples, and stall the window.
Line = tuple[int, int | None, str, str | None]


def lines(
    connection: sqlite3.Connection, wanted: TaskFilter, statuses: Sequence[str], sort: Column, reverse: bool
) -> list[Line]:
    """Tasks that lack the value come last either way."""
    # SQLite sorts without the interpreter, which one long sort in Python would keep from the window.
    test = Terms(connection, wanted.text or "").test
    where = on_tasks(wanted).also(test.sql, *test.values)
    order = ", ".join(f"{value} {'DESC' if reverse else 'ASC'} NULLS LAST" for value in _VALUES[sort])
    values = (*where.values, dump_json(statuses)) if sort == "board" else where.values
    query = (
        f"SELECT t.id, t.parent, t.status_id, t.project FROM tasks t WHERE {where.sql} ORDER BY {order}, t.id"
    )
    return connection.execute(query, values).fetchall()


def add_functions(connection: sqlite3.Connection) -> None:
    connection.create_function("title_order", 1, _text_order, deterministic=True)
    connection.create_function("name_order", 1, lru_cache(1024)(_text_order), deterministic=True)


def _text_order(text: str | None) -> str | None:
    """The order of `names.sort_key`, as one text."""
    return _NUMBER.sub(lambda number: number[0].zfill(20), fold_accents(text)) if text else None
