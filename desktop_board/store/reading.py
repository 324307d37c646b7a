"""Looks at a database file without changing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import quote

from desktop_board.store.migrate import format_version, migrations


class Damaged(sqlite3.DatabaseError):
    pass


class NewerFormat(Exception):
    """The message says which release wrote the file."""


@contextmanager
def snapshot(path: str) -> Iterator[sqlite3.Connection]:
    """The file as it is now, however long the reading takes. It holds up no writer, and never checkpoints."""
    if os.path.getsize(path) == 0:
        raise Damaged("it is empty")  # SQLite would take it for a new database, and delete its log.
    # With no log beside it nothing has it open, and `immutable` keeps SQLite from leaving one there.
    mode = "mode=ro" if os.path.exists(path + "-wal") else "immutable=1"
    # Not Path.as_uri, which makes a network share's name a host, and SQLite takes none.
    address = f"file:{quote(os.fsencode(os.path.abspath(path)), safe='')}?{mode}"
    with closing(sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)) as reader:
        reader.execute("BEGIN")
        format_version(reader)  # The first read fixes what the transaction sees.
        yield reader


def check_format(reader: sqlite3.Connection) -> None:
    version = format_version(reader)
    tables = {name for (name,) in reader.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if version > len(migrations()):
        row = (
            "facts" in tables and reader.execute("SELECT value FROM facts WHERE name = 'release'").fetchone()
        )
        raise NewerFormat(f"format {version}, last upgraded by {row[0]}" if row else f"format {version}")
    if version < 1 or not {"tasks", "statuses"} <= tables:
        raise Damaged("it holds no board")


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


def counters(reader: sqlite3.Connection) -> dict[str, int]:
    """The last id given out, by table. That of `events` grows with every change to the board."""
    return dict(reader.execute("SELECT name, seq FROM sqlite_sequence"))
