"""Status definitions."""

import sqlite3
from collections.abc import Sequence

from desktop_board.domain.status import Status


class Statuses:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def all(self) -> list[Status]:
        rows = self._sql.execute('SELECT * FROM statuses ORDER BY "order"')
        return [Status._make((*fields, bool(enabled))) for *fields, enabled in rows]

    def replace_all(self, statuses: Sequence[Status]) -> None:
        """Their order is the one given."""
        self._sql.execute("DELETE FROM statuses")
        rows = (status._replace(order=order) for order, status in enumerate(statuses))
        self._sql.executemany("INSERT INTO statuses VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
