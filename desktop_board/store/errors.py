"""Says why the database could not be used, and what helps."""

import errno
import sqlite3

from desktop_board.domain.errors import BoardError
from desktop_board.messages.storage import (
    CHECK_DISK,
    DISK_FAILED,
    EXPORT_AND_QUIT,
    FILE_DAMAGED,
    FREE_SPACE,
    LOCKED,
    MAKE_WRITABLE,
    NOT_STORED,
    QUERY_REFUSED,
    RESTORE_IF_CHANGED,
    UNLOCK,
)
from desktop_board.store.snapshots import is_damage

_FORBIDDEN = (errno.EACCES, errno.EPERM, errno.EROFS)


def storage_failed(cause: BaseException) -> BoardError:
    what, advice = _explained(cause)
    return BoardError("storage_failed", NOT_STORED(what=what, advice=advice))


def is_locked(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL)


def is_disk_full(error: BaseException) -> bool:
    # The second is what a connection meets first, when there is no room for the index of its log.
    codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
    numbers = (errno.ENOSPC, errno.EDQUOT)
    return getattr(error, "sqlite_errorcode", 0) in codes or getattr(error, "errno", None) in numbers


def _explained(cause: BaseException) -> tuple[str, str]:
    code, number = _code(cause), getattr(cause, "errno", None)
    disk = DISK_FAILED(error=cause)
    if is_locked(cause):
        return LOCKED(), UNLOCK()
    if is_disk_full(cause):
        return disk, FREE_SPACE()
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM) or number in _FORBIDDEN:
        return disk, MAKE_WRITABLE()
    if code == sqlite3.SQLITE_ERROR:
        return (
            QUERY_REFUSED(error=cause),
            RESTORE_IF_CHANGED(),
        )
    if is_damage(cause):
        return FILE_DAMAGED(error=cause), EXPORT_AND_QUIT()
    return disk, CHECK_DISK()


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
