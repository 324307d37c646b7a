"""Looks at a database file without changing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import quote

from desktop_board.messages.storage import DATABASE_EMPTY, FORMAT_AND_RELEASE, FORMAT_NUMBER, NO_BOARD_INSIDE
from desktop_board.store.library import check_library
from desktop_board.store.migrate import format_version, migrate, migrations

# What reading a database file can raise. A garbled schema gives the last.
FILE_ERRORS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)


class Damaged(sqlite3.DatabaseError):
    pass


class NewerFormat(Exception):
    """The message says which release wrote the file."""


@contextmanager
def snapshot(path: str, *, log: bool = True) -> Iterator[sqlite3.Connection]:
    """The file as it is now, however long the reading takes. It holds up no writer, and never checkpoints."""
    path = os.path.realpath(path)  # The log is beside the file, not beside a link to it.
    if os.path.getsize(path) == 0:
        raise Damaged(DATABASE_EMPTY())  # SQLite would take it for a new database, and delete its log.
    # With no log beside it nothing has it open, and `immutable` keeps SQLite from leaving one there.
    mode = "mode=ro" if log and os.path.exists(path + "-wal") else "immutable=1"
    # Not Path.as_uri, which makes a network share's name a host, and SQLite takes none.
    address = f"file:{quote(os.fsencode(path), safe='')}?{mode}"
    with closing(sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)) as reader:
        reader.execute("BEGIN")
        format_version(reader)  # The first read fixes what the transaction sees.
        yield reader


@contextmanager
def upgraded_copy(path: str) -> Iterator[sqlite3.Connection]:
    """The board in today's format, in a temporary database that SQLite removes."""
    check_library()
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        while True:
            changed_at = os.stat(path).st_mtime_ns
            with snapshot(path) as original:
                check_format(original)
                original.backup(copy)
            # A file with no log is read without a lock, and a board may have started on it meanwhile.
            if os.stat(path).st_mtime_ns == changed_at:
                break
        migrate(copy)
        yield copy


def check_format(reader: sqlite3.Connection) -> None:
    version = format_version(reader)
    tables = {name for (name,) in reader.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if version > len(migrations()):
        row = (
            "facts" in tables and reader.execute("SELECT value FROM facts WHERE name = 'release'").fetchone()
        )
        raise NewerFormat(
            FORMAT_AND_RELEASE(version=version, release=row[0]) if row else FORMAT_NUMBER(version=version)
        )
    if version < 1 or not {"tasks", "statuses"} <= tables:
        raise Damaged(NO_BOARD_INSIDE())


def check_pages(reader: sqlite3.Connection) -> None:
    """Reads the whole file."""
    try:
        (finding,) = reader.execute("PRAGMA quick_check(1)").fetchone()
    except UnicodeDecodeError:
        finding = "its schema is garbled"
    if finding != "ok":
        raise Damaged(finding.splitlines()[-1])


def is_damage(error: BaseException) -> bool:
    """As against a file that is locked or forbidden, or a disk that is full."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    garbled = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, Damaged | UnicodeDecodeError) or code in garbled


def last_event(reader: sqlite3.Connection) -> tuple[object, ...]:
    """Tells one state of a board from another."""
    return reader.execute("SELECT seq, at, kind FROM events ORDER BY seq DESC LIMIT 1").fetchone() or (0,)


def personal_ids(reader: sqlite3.Connection) -> set[int]:
    return {task_id for (task_id,) in reader.execute("SELECT id FROM tasks WHERE personal")}


def counters(reader: sqlite3.Connection) -> dict[str, int]:
    """The last id given out, by table. That of `events` grows with every change to the board."""
    return dict(reader.execute("SELECT name, seq FROM sqlite_sequence"))
