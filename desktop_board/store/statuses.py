"""Status definitions."""

import sqlite3
from collections.abc import Sequence

from desktop_board.domain.status import Status


class Statuses:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self._known: list[Status] = []

    def all(self) -> list[Status]:
        if not self._known:
            rows = self._sql.execute('SELECT * FROM statuses ORDER BY "order"')
            self._known = [Status._make((*fields, bool(enabled))) for *fields, enabled in rows]
        return list(self._known)

    def forget_reads(self) -> None:
        self._known = []

    def replace_all(self, statuses: Sequence[Status]) -> None:
        """Their order is the one given."""
        self.forget_reads()
        self._sql.execute("DELETE FROM statuses")
        rows = (status._replace(order=order) for order, status in enumerate(statuses))
        self._sql.executemany("INSERT INTO statuses VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
