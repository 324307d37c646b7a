"""The projects and assignees that agents have used."""

import sqlite3
from typing import Literal

from desktop_board.domain.names import name_key

AgentNameKind = Literal["project", "assignee"]


class AgentNames:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def has(self, kind: AgentNameKind, name: str | None) -> bool:
        query = "SELECT 1 FROM agent_names WHERE kind = ? AND key = ?"
        return bool(name and self._sql.execute(query, (kind, name_key(name))).fetchone())

    def add(self, kind: AgentNameKind, name: str | None) -> None:
        if name:
            self._sql.execute("INSERT OR IGNORE INTO agent_names VALUES (?, ?)", (kind, name_key(name)))

    def remove(self, kind: AgentNameKind, name: str) -> None:
        self._sql.execute("DELETE FROM agent_names WHERE kind = ? AND key = ?", (kind, name_key(name)))
