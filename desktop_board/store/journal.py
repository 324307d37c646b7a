"""The journal of events."""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

from desktop_board.domain.clock import Millis
from desktop_board.domain.event import Event
from desktop_board.store.filters import Clause, marks
from desktop_board.store.task_rows import dump_json, from_plain, load_json, to_plain

_SELECT = (
    "SELECT e.seq, e.at, e.kind, e.task_id, e.actor, e.actor_name, e.data, t.title"
    " FROM events e LEFT JOIN tasks t ON t.id = e.task_id"
)


class Entry(NamedTuple):
    event: Event
    task_title: str | None


class Journal:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def append(self, event: Event) -> int:
        """Returns the event's `seq`."""
        old, new = (
            {name: to_plain(name, value) for name, value in side.items()} for side in (event.old, event.new)
        )
        data = dump_json({"old": old, "new": new, "details": event.details})
        cursor = self._sql.execute(
            "INSERT INTO events (at, kind, task_id, actor, actor_name, data) VALUES (?, ?, ?, ?, ?, ?)",
            (event.at, event.kind, event.task_id, event.actor, event.actor_name, data),
        )
        return cursor.lastrowid or 0

    def last_seq(self) -> int:
        row = self._sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'events'").fetchone()
        return int(row[0]) if row else 0

    def get(self, seq: int) -> Event | None:
        row = self._sql.execute(f"{_SELECT} WHERE e.seq = ?", (seq,)).fetchone()
        return _entry(row).event if row else None

    def read(
        self,
        limit: int,
        *,
        personal_too: bool,
        after: int | None = None,
        before: int | None = None,
        task_id: int | None = None,
        kinds: Sequence[str] = (),
    ) -> list[Entry]:
        """The oldest after `after`, or else the newest; either way in the order they happened."""
        where = Clause("(? OR t.personal IS NOT 1)", (personal_too,))
        for condition, value in (("e.seq > ?", after), ("e.seq < ?", before), ("e.task_id = ?", task_id)):
            if value is not None:
                where = where.also(condition, value)
        if kinds:
            where = where.also(f"e.kind IN ({marks(len(kinds))})", *kinds)
        query = f"{_SELECT} WHERE {where.sql} ORDER BY e.seq {'DESC' if after is None else 'ASC'} LIMIT ?"
        entries = [_entry(row) for row in self._sql.execute(query, (*where.values, limit))]
        return entries[::-1] if after is None else entries

    def prune(self, older_than: Millis, keep: int, limit: int) -> int:
        """Drop up to `limit` of the oldest events that are too old or too many. Returns how many."""
        oldest = self._sql.execute("SELECT seq, at FROM events ORDER BY seq LIMIT ?", (limit,))
        surplus = self.last_seq() - keep
        last, count = 0, 0
        for seq, at in oldest:
            if at >= older_than and seq > surplus:
                break
            last, count = seq, count + 1
        oldest.close()
        if count:
            self._sql.execute("DELETE FROM events WHERE seq <= ?", (last,))
        return count


def _entry(row: Sequence[Any]) -> Entry:
    *head, text, title = row
    data = load_json(text)
    old, new = (
        {name: from_plain(name, value) for name, value in data[side].items()} for side in ("old", "new")
    )
    return Entry(Event._make((*head, old, new, data["details"])), title)
