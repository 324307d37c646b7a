"""Opens the database file, or says why it must be left alone. It never puts an empty board in its place."""

import math
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from desktop_board import __version__
from desktop_board.domain.clock import Millis
from desktop_board.messages.storage import (
    DATABASE_DAMAGED,
    DATABASE_LINK_BROKEN,
    DATABASE_MISSING,
    DATABASE_NEWER,
    DATABASE_NOT_OPENED,
    LOCKED,
    LOG_LEFT_BEHIND,
    NEWEST_BACKUP,
    NO_BACKUP,
    ONLY_LOG_LEFT,
    UNLOCK,
    UPGRADE_CANCELLED,
    UPGRADE_FAILED,
    UPGRADE_NEEDS_ROOM,
    WITH_ADVICE,
)
from desktop_board.store.backups import Backups, last_event_in
from desktop_board.store.errors import is_disk_full, is_locked
from desktop_board.store.library import check_library
from desktop_board.store.migrate import migrate, missing_scripts
from desktop_board.store.progress import UpgradeProgress
from desktop_board.store.snapshots import (
    FILE_ERRORS,
    NewerFormat,
    check_format,
    check_pages,
    counters,
    is_damage,
    snapshot,
)

# A larger file is read through only if it is not as a clean stop left it. Each backup checks it too.
ALWAYS_CHECKED_BYTES = 16 * 2**20
_DAMAGED = "damaged"
# In sizes of the file: its backup, the log of the rewritten pages, and what the file grows by.
_ROOM_TO_UPGRADE = 2
# Every caller waits with a write that waits for another program's lock.
_LOCK_WAIT_MILLISECONDS = 50


class UnusableDatabase(Exception):
    """The message is for the person."""


def open_database(
    backups: Backups, now: Millis, progress: UpgradeProgress | None = None
) -> sqlite3.Connection:
    path, progress = backups.database, progress or UpgradeProgress()
    try:
        check_library()
        if os.path.islink(path):
            _check_link(path)
        if not os.path.exists(path):
            _create(backups)
        with snapshot(path) as reader:
            check_format(reader)
            if scripts := missing_scripts(reader):
                progress.begin(len(scripts) + 2)  # The backup comes before them, and the commit after.
            if os.path.getsize(path) <= ALWAYS_CHECKED_BYTES or _last_seen(path) != _state(path):
                check_pages(reader)
            last_event = counters(reader).get("events", 0)
        if scripts:
            _back_up_once(backups, last_event, now)
        _seal(path).unlink(missing_ok=True)
        return _connect(path, progress)
    except NewerFormat as error:
        raise UnusableDatabase(DATABASE_NEWER(path=path, format=error, version=__version__)) from None
    except FILE_ERRORS as error:
        if progress.steps and (message := _why_upgrade_stopped(path, error, progress)):
            raise UnusableDatabase(message) from error
        if isinstance(error, OSError):
            raise
        if is_locked(error):
            raise UnusableDatabase(WITH_ADVICE(what=LOCKED(), advice=UNLOCK())) from error
        if not is_damage(error):
            raise UnusableDatabase(DATABASE_NOT_OPENED(path=path, error=error)) from error
        message = DATABASE_DAMAGED(path=path, error=error, advice=way_back(backups))
        raise UnusableDatabase(message) from error


def way_back(backups: Backups) -> str:
    if found := backups.all():
        return NEWEST_BACKUP(path=found[0].path)
    return NO_BACKUP()


def note_closed(path: str) -> None:
    """Spares the next start the reading of a large file, if nothing touches it meanwhile."""
    with suppress(OSError):
        if _last_seen(path) != _DAMAGED:
            _seal(path).write_text(_state(path), encoding="utf-8")


def note_damaged(path: str) -> None:
    with suppress(OSError):
        _seal(path).write_text(_DAMAGED, encoding="utf-8")


def _check_link(path: str) -> None:
    target = os.path.realpath(path)
    if not os.path.exists(target):
        raise UnusableDatabase(DATABASE_LINK_BROKEN(path=path, target=target))
    if os.path.exists(path + "-wal") and os.path.getsize(path + "-wal") and not os.path.islink(path + "-wal"):
        raise UnusableDatabase(LOG_LEFT_BEHIND(path=path, target=target))


def _create(backups: Backups) -> None:
    """The file appears whole, so an empty one is always damage and never an interrupted first start."""
    path = backups.database
    if backups.all():
        raise UnusableDatabase(DATABASE_MISSING(path=path, advice=way_back(backups), folder=backups.folder))
    if _log_size(path):
        raise UnusableDatabase(ONLY_LOG_LEFT(path=path))
    draft = Path(path + ".new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        migrate(connection)
    draft.replace(path)


def _back_up_once(backups: Backups, last_event: int, now: Millis) -> None:
    """An upgrade that fails at every start must not push the older backups out with copies of one state."""
    newest = next(iter(backups.all()), None)
    if newest is None or newest.kind != "migration" or last_event_in(newest) != last_event:
        backups.make("migration", now)


def _why_upgrade_stopped(path: str, error: Exception, progress: UpgradeProgress) -> str | None:
    """None for a fault that any start could meet."""
    if progress.is_cancelled:
        return UPGRADE_CANCELLED(path=path)
    if is_disk_full(error):
        megabytes = math.ceil(os.path.getsize(path) * _ROOM_TO_UPGRADE / 1e6)
        return UPGRADE_NEEDS_ROOM(path=path, megabytes=megabytes)
    has_run_scripts = progress.step > 1
    return UPGRADE_FAILED(path=path, error=error) if has_run_scripts else None


def _connect(path: str, progress: UpgradeProgress) -> sqlite3.Connection:
    # A long operation borrows the connection on a worker thread while the board's lock keeps others out.
    connection = sqlite3.connect(
        os.path.realpath(path), isolation_level=None, check_same_thread=False, cached_statements=512
    )
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the write in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        # Writes keep touching the same pages, so fewer and larger checkpoints copy much less.
        connection.execute("PRAGMA wal_autocheckpoint = 3000")
        connection.execute("PRAGMA journal_size_limit = 16777216")
        migrate(connection, progress)
        connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MILLISECONDS}")
    except BaseException:
        connection.close()
        raise
    return connection


def _seal(path: str) -> Path:
    return Path(path).with_suffix(".closed")


def _last_seen(path: str) -> str:
    seal = _seal(path)
    return seal.read_text(encoding="utf-8", errors="replace") if seal.exists() else ""


def _state(path: str) -> str:
    file = os.stat(path)
    return f"{file.st_size} {file.st_mtime_ns} {_log_size(path)}"


def _log_size(path: str) -> int:
    log = os.path.realpath(path) + "-wal"
    return os.path.getsize(log) if os.path.exists(log) else 0
