"""Copies of the database, made through SQLite's backup API while the board goes on."""

import os
import re
import sqlite3
import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from desktop_board.domain import limits
from desktop_board.domain.clock import MINUTE, SECOND, Millis, to_datetime, to_millis
from desktop_board.store.snapshots import check_format, check_pages, counters, snapshot

# `manual` is the person's; `script` is from a caller that gave no name.
BackupKind = Literal["daily", "migration", "manual", "agent", "script"]

# Synced in one piece, a large copy would keep the disk from the board's own commits for as long.
_PAGES_PER_SYNC = 1000
_NAME = re.compile(rf"board-([0-9]{{8}}T[0-9]{{6}}Z)-({'|'.join(get_args(BackupKind))})\.db")


class Backup(NamedTuple):
    made_at: Millis
    kind: BackupKind
    path: str


def file_stamp(instant: Millis) -> str:
    return f"{to_datetime(instant):%Y%m%dT%H%M%SZ}"


class Backups:
    def __init__(self, database: str, folder: str) -> None:
        self.database = database
        self.folder = folder
        self._copying = threading.Lock()

    def all(self) -> list[Backup]:
        """The newest first. Other files in the folder are the person's, and are never touched."""
        found = []
        for path in Path(self.folder).glob("board-*.db"):
            if parts := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made_at = to_millis(datetime.fromisoformat(parts[1]))
                    found.append(Backup(made_at, cast(BackupKind, parts[2]), str(path)))
        return sorted(found, reverse=True)

    def make(self, kind: BackupKind, now: Millis) -> Backup:
        """An older backup goes only once the new one is checked and on disk."""
        with self._copying:
            os.makedirs(self.folder, mode=0o700, exist_ok=True)
            earlier = self.all()
            # Several within one second get names of their own, in the order that they were made.
            recent = (each.made_at + SECOND for each in earlier if each.made_at < now + MINUTE)
            made_at = max([now - now % SECOND, *recent])
            path = os.path.join(self.folder, f"board-{file_stamp(made_at)}-{kind}.db")
            draft = os.path.join(self.folder, "unfinished")
            copy_checked(self.database, draft)
            os.replace(draft, path)
            # A kind pushes out only its own, and the person's are theirs to remove.
            alike = [each for each in earlier if each.kind == kind != "manual"]
            for old in alike[limits.KEEP_BACKUPS - 1 :]:
                Path(old.path).unlink(missing_ok=True)
            return Backup(made_at, kind, path)


def last_event_in(backup: Backup) -> int | None:
    """None if it cannot be read."""
    with suppress(sqlite3.Error, OSError, UnicodeDecodeError), snapshot(backup.path) as copy:
        return counters(copy).get("events", 0)
    return None


def copy_checked(source: str, target: str, ids_used: Mapping[str, int] | None = None) -> None:
    """Leaves a sound board in one file at `target`, or nothing. It will give out none of `ids_used` again."""
    draft = Path(target)
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(target, isolation_level=None)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            copy.execute("PRAGMA journal_mode = OFF")
            with snapshot(source) as original:
                check_format(original)
                # Each page is read once, and the memory of a full cache would stay with the process.
                for connection in (original, copy):
                    connection.execute("PRAGMA cache_size = 50")
                with draft.open("r+b") as file:
                    original.backup(copy, pages=_PAGES_PER_SYNC, progress=lambda *_: os.fsync(file.fileno()))
            copy.execute("PRAGMA journal_mode = DELETE")
            check_pages(copy)
            present = counters(copy)
            for table, last in (ids_used or {}).items():
                if last > present.get(table, 0):
                    copy.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
                    copy.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
