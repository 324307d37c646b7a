"""First replies, kept so that a retried write is applied once."""

import sqlite3
from typing import Any, NamedTuple

from desktop_board.domain.clock import Millis
from desktop_board.store.task_rows import dump_json, load_json


class FirstReply(NamedTuple):
    fingerprint: str
    reply: Any


class Retries:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def find(self, caller: str, key: str, since: Millis) -> FirstReply | None:
        query = "SELECT fingerprint, reply FROM retries WHERE caller = ? AND key = ? AND at > ?"
        row = self._sql.execute(query, (caller, key, since)).fetchone()
        return FirstReply(row[0], load_json(row[1])) if row else None

    def keep(self, caller: str, key: str, first: FirstReply, now: Millis) -> None:
        values = (caller, key, first.fingerprint, now, dump_json(first.reply))
        self._sql.execute("INSERT OR REPLACE INTO retries VALUES (?, ?, ?, ?, ?)", values)

    def forget_until(self, time: Millis) -> None:
        self._sql.execute("DELETE FROM retries WHERE at <= ?", (time,))
