"""Agent sessions."""

import sqlite3

from desktop_board.domain.activity import Activity, Turn, activity_from
from desktop_board.domain.clock import MINUTE, Millis
from desktop_board.domain.session import Session
from desktop_board.store.task_rows import dump_json, load_json

_SAVE_LAST_SEEN_AFTER = MINUTE
_MOST_KNOWN = 1000
# Format 1 stored a presence, and no facts.
_TURN_BY_PRESENCE: dict[str, Turn] = {"idle": "over", "waiting": "asks", "failed": "failed"}


class Sessions:
    """Most last-seen times stay in memory: a restart gives each lease a fresh term anyway."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self._last_seen: dict[str, Millis] = {}
        # As stored. Every call asks for its own session, several times.
        self._known: dict[str, Session] = {}

    def get(self, session_id: str) -> Session | None:
        stored = self._stored(session_id)
        return stored and self._with_last_seen(stored)

    def share_last_seen(self, writer: "Sessions") -> None:
        self._last_seen = writer._last_seen

    def forget_reads(self) -> None:
        self._known = {}

    def recent(self, limit: int, *, ended_too: bool) -> list[Session]:
        where = "1" if ended_too else "ended_at IS NULL"
        return self._select(f"{where} ORDER BY last_seen_at DESC LIMIT ?", limit)

    def silent_since(self, time: Millis, limit: int) -> list[Session]:
        stored = self._select(
            "ended_at IS NULL AND last_seen_at <= ? ORDER BY last_seen_at LIMIT ?", time, limit
        )
        return [session for session in stored if session.last_seen_at <= time]

    def of_agent(self, agent: str | None, ended_since: Millis) -> list[Session]:
        where = "(ended_at IS NULL OR ended_at >= ?) AND json_extract(state, '$.agent') IS ?"
        return self._select(where, ended_since, agent)

    def names_in_use(self, but: str) -> set[str]:
        rows = self._sql.execute("SELECT name FROM sessions WHERE ended_at IS NULL AND id != ?", (but,))
        return {name for (name,) in rows}

    def mark_seen(self, session_id: str, now: Millis) -> None:
        self._last_seen[session_id] = now

    def save_last_seen(self, session_id: str, now: Millis) -> None:
        """Writes only if the stored time is well out of date."""
        stored = self._stored(session_id)
        if stored is not None and abs(now - stored.last_seen_at) >= _SAVE_LAST_SEEN_AFTER:
            self.save(stored._replace(last_seen_at=now))

    def save(self, session: Session) -> None:
        self._sql.execute(
            # A replace would write the row, and each of its indexes, in another place.
            "INSERT INTO sessions VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (id) DO UPDATE SET name = ?2, last_seen_at = ?3, ended_at = ?4, state = ?5",
            (session.id, session.name, session.last_seen_at, session.ended_at, dump_json(session._asdict())),
        )
        if session.id in self._known:
            self._known[session.id] = session
        if session.ended_at is not None:
            self._last_seen.pop(session.id, None)

    def seen_no_later_than(self, now: Millis) -> None:
        """For when the clock has been set back."""
        self.forget_reads()
        self._last_seen.update({session_id: now for session_id, at in self._last_seen.items() if at > now})
        self._sql.execute("UPDATE sessions SET last_seen_at = ?1 WHERE last_seen_at > ?1", (now,))

    def forget_ended_by(self, time: Millis, limit: int) -> int:
        """Returns how many."""
        self.forget_reads()
        query = "SELECT id FROM sessions WHERE ended_at <= ? LIMIT ?"
        ended = self._sql.execute(query, (time, limit)).fetchall()
        for (session_id,) in ended:
            self._sql.execute("DELETE FROM notices WHERE recipient = ?", (session_id,))
            self._sql.execute("DELETE FROM sessions WHERE id = ?", (session_id,))
        return len(ended)

    def _stored(self, session_id: str) -> Session | None:
        if session_id not in self._known:
            if len(self._known) >= _MOST_KNOWN:
                self.forget_reads()
            query = "SELECT state, last_seen_at FROM sessions WHERE id = ?"
            if row := self._sql.execute(query, (session_id,)).fetchone():
                self._known[session_id] = _session(*row)
        return self._known.get(session_id)

    def _select(self, where: str, *values: object) -> list[Session]:
        rows = self._sql.execute(f"SELECT id FROM sessions WHERE {where}", values).fetchall()
        return [session for (session_id,) in rows if (session := self.get(session_id))]

    def _with_last_seen(self, stored: Session) -> Session:
        seen_at = self._last_seen.get(stored.id, 0)
        return stored._replace(last_seen_at=seen_at) if seen_at > stored.last_seen_at else stored


def _session(state: str, last_seen_at: Millis) -> Session:
    fields = load_json(state)
    for name in ("woken_at", "past_turn_ids", "turn_starts", "terminals"):
        fields[name] = tuple(fields.get(name, ()))
    if "activity" in fields:
        fields["activity"] = activity_from(fields["activity"])
    else:
        fields["activity"] = Activity(_TURN_BY_PRESENCE.get(fields["presence"], "running"))
    fields["last_seen_at"] = last_seen_at
    return Session(**fields)
