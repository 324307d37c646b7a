"""Agent sessions."""

import sqlite3

from pydantic_core import from_json

from desktop_board.domain.clock import MINUTE, Millis
from desktop_board.domain.session import Session
from desktop_board.store.task_rows import dump_json

_SAVE_SIGHTING_AFTER = MINUTE


class Sessions:
    """Every call is a sighting. Most stay in memory: a restart gives each lease a fresh term anyway."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self._sightings: dict[str, Millis] = {}
        # One call asks for its own session several times.
        self._last_read: Session | None = None

    def get(self, session_id: str) -> Session | None:
        if self._last_read is None or self._last_read.id != session_id:
            self._last_read = next(iter(self._select("id = ?", session_id)), None)
        return self._last_read

    def forget_reads(self) -> None:
        self._last_read = None

    def recent(self, limit: int, *, ended_too: bool) -> list[Session]:
        where = "1" if ended_too else "ended_at IS NULL"
        return self._select(f"{where} ORDER BY last_seen_at DESC LIMIT ?", limit)

    def silent_since(self, time: Millis, limit: int) -> list[Session]:
        stored = self._select(
            "ended_at IS NULL AND last_seen_at <= ? ORDER BY last_seen_at LIMIT ?", time, limit
        )
        return [session for session in stored if session.last_seen_at <= time]

    def names_in_use(self, but: str) -> set[str]:
        rows = self._sql.execute("SELECT name FROM sessions WHERE ended_at IS NULL AND id != ?", (but,))
        return {name for (name,) in rows}

    def sight(self, session_id: str, now: Millis) -> None:
        self._sightings[session_id] = now
        if self._last_read is not None and self._last_read.id == session_id:
            self._last_read = self._last_read._replace(last_seen_at=max(now, self._last_read.last_seen_at))

    def save_sighting(self, session_id: str, now: Millis) -> None:
        """Writes only if the stored time is well out of date."""
        query = "UPDATE sessions SET last_seen_at = ?1 WHERE id = ?2 AND abs(?1 - last_seen_at) >= ?3"
        self._sql.execute(query, (now, session_id, _SAVE_SIGHTING_AFTER))

    def save(self, session: Session) -> None:
        self.forget_reads()
        self._sql.execute(
            "INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?, ?)",
            (session.id, session.name, session.last_seen_at, session.ended_at, dump_json(session._asdict())),
        )
        if session.ended_at is not None:
            self._sightings.pop(session.id, None)

    def seen_no_later_than(self, now: Millis) -> None:
        """For when the clock has been set back."""
        self.forget_reads()
        self._sightings = {session_id: min(at, now) for session_id, at in self._sightings.items()}
        self._sql.execute("UPDATE sessions SET last_seen_at = ?1 WHERE last_seen_at > ?1", (now,))

    def forget_ended_by(self, time: Millis) -> None:
        self.forget_reads()
        ended = self._sql.execute("SELECT id FROM sessions WHERE ended_at <= ?", (time,)).fetchall()
        for (session_id,) in ended:
            self._sql.execute("DELETE FROM notices WHERE recipient = ?", (session_id,))
            self._sql.execute("DELETE FROM sessions WHERE id = ?", (session_id,))

    def _select(self, where: str, *values: object) -> list[Session]:
        rows = self._sql.execute(f"SELECT id, last_seen_at, state FROM sessions WHERE {where}", values)
        return [_session(state, max(seen, self._sightings.get(key, seen))) for key, seen, state in rows]


def _session(state: str, last_seen_at: Millis) -> Session:
    fields = from_json(state)
    for name in ("woken_at", "past_turn_ids", "turn_starts"):
        fields[name] = tuple(fields[name])
    fields["last_seen_at"] = last_seen_at
    return Session(**fields)
