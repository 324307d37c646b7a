"""Notices that nobody has acknowledged yet."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from desktop_board.domain.clock import Millis
from desktop_board.domain.notice import Notice
from desktop_board.store.filters import marks

_FIELDS = ", ".join(Notice._fields)
_WAKING = "FROM notices INDEXED BY notices_waking WHERE recipient = ? AND wake AND NOT dismissed"


class Notices:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def unread(self, recipient: str, limit: int = -1) -> list[Notice]:
        """Oldest first. A limit leaves out reminders before anything else, and the oldest before the rest."""
        where = "recipient = ? AND NOT dismissed ORDER BY kind = 'reminder', id DESC LIMIT ?"
        return sorted(self._select(where, recipient, limit), key=lambda notice: notice.id)

    def waking(self, recipient: str) -> list[Notice]:
        """Its unread notices that wake, oldest first."""
        query = f"SELECT {_FIELDS} {_WAKING} ORDER BY id"
        return [_notice(row) for row in self._sql.execute(query, (recipient,))]

    def count(self, recipient: str) -> int:
        query = "SELECT count(*) FROM notices WHERE recipient = ? AND NOT dismissed"
        return int(self._sql.execute(query, (recipient,)).fetchone()[0])

    def waking_since(self, recipient: str) -> Millis | None:
        """The time of its oldest unread notice that wakes."""
        query = f"SELECT min(created_at) {_WAKING}"
        since: Millis | None = self._sql.execute(query, (recipient,)).fetchone()[0]
        return since

    def get(self, recipient: str, notice_id: int) -> Notice | None:
        return next(
            iter(self._select("id = ? AND recipient = ? AND NOT dismissed", notice_id, recipient)), None
        )

    def find(self, recipient: str, subject: str) -> Notice | None:
        return next(iter(self._select("recipient = ? AND subject = ?", recipient, subject)), None)

    def about(self, task_id: int) -> list[Notice]:
        return self._select("task_id = ?", task_id)

    def to_forward(self, now: Millis, limit: int) -> list[Notice]:
        return self._select("forward_at <= ? ORDER BY forward_at LIMIT ?", now, limit)

    def earliest_forwarding(self) -> Millis | None:
        query = "SELECT min(forward_at) FROM notices WHERE forward_at IS NOT NULL"
        earliest: Millis | None = self._sql.execute(query).fetchone()[0]
        return earliest

    def put(self, notice: Notice) -> None:
        """Replaces the recipient's notice on the same subject. One with no id gets a new one."""
        query = f"INSERT OR REPLACE INTO notices ({_FIELDS}) VALUES ({marks(len(notice))})"
        self._sql.execute(query, (*notice[:-1], notice.id or None))

    def remove(self, notice: Notice) -> None:
        self._sql.execute("DELETE FROM notices WHERE id = ?", (notice.id,))

    def _select(self, where: str, *values: object) -> list[Notice]:
        rows = self._sql.execute(f"SELECT {_FIELDS} FROM notices WHERE {where}", values)
        return [_notice(row) for row in rows]


def _notice(row: Sequence[Any]) -> Notice:
    notice = Notice._make(row)
    return notice._replace(wake=bool(notice.wake), dismissed=bool(notice.dismissed))
