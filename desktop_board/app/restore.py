"""Puts a backup or an export in the board's place, after setting the present file aside."""

import asyncio
import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from filelock import FileLock, Timeout

from desktop_board.app.clock import SystemClock
from desktop_board.domain.caller import PERSON
from desktop_board.domain.clock import SECOND, Millis
from desktop_board.domain.errors import BoardError
from desktop_board.paths import Home
from desktop_board.service.call import Call
from desktop_board.service.data.backup import backup_view
from desktop_board.service.data.imports import rebuild
from desktop_board.service.runtime.board import Board
from desktop_board.service.runtime.transactions import transact
from desktop_board.service.schemas import replies
from desktop_board.settings import Settings
from desktop_board.store.backups import Backups, copy_checked, file_stamp, last_event_in
from desktop_board.store.library import check_library
from desktop_board.store.opening import open_database
from desktop_board.store.rescue import rescued_from
from desktop_board.store.snapshots import FILE_ERRORS, NewerFormat, counters, is_damage, snapshot
from desktop_board.store.store import Store

# The file, its log of the latest changes, and that log's index. SQLite pairs them by name.
_PARTS = ("", "-wal", "-shm")
# Inside a text the quotes would be escaped, so this matches only the key.
_PARTIAL = re.compile(rb'"partial"\s*:\s*true')


class RestoreError(Exception):
    """The message is for the person."""


class Restored(NamedTuple):
    backup: str
    set_aside: str | None


def list_backups(home: Home) -> list[replies.Backup]:
    return [backup_view(backup) for backup in Backups(home.database, home.backups).all()]


def restore(home: Home, chosen: str | None) -> Restored:
    """`chosen` is a path or the name of a file in the backups folder; None is the newest backup."""
    backup = _find(home, chosen)
    # If board.db is a link, it stays one.
    target = os.path.realpath(home.database)
    draft = target + ".new"
    try:
        check_library()
        home.create()
        with FileLock(home.lock, timeout=0), _as_database(home, backup) as database:
            copy_checked(database, draft, _ids_used(home))
            set_aside = _set_aside(target, SystemClock().now())
            os.replace(draft, target)
    except Timeout:
        raise RestoreError(
            "The board is running. Quit it or run `desktop-board stop`, then restore."
        ) from None
    except BoardError as error:
        raise RestoreError(
            f"{backup} could not be restored, and nothing was changed. {error.message}"
        ) from None
    except NewerFormat as error:
        raise RestoreError(f"{backup} is from a newer release ({error}). Upgrade to restore it.") from None
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise RestoreError(f"{backup} could not be restored: {error}.") from error
        raise RestoreError(
            f"{backup} is not a sound backup ({error}), so nothing was changed. "
            "`desktop-board restore --list` shows the backups; `desktop-board import` reads other files."
        ) from error
    return Restored(backup, set_aside)


def _find(home: Home, chosen: str | None) -> str:
    if chosen is None:
        return _newest(home)
    for path in (os.path.abspath(chosen), os.path.join(home.backups, chosen)):
        if os.path.isfile(path):
            return path
    raise RestoreError(f"There is no file {chosen}. `desktop-board restore --list` shows the backups.")


def _newest(home: Home) -> str:
    found = Backups(home.database, home.backups).all()
    if rescued := rescued_from(home.folder):
        raise RestoreError(
            f"{rescued[0]} has what a board held when it lost its file, which may be more than any backup. "
            "Name the file to restore."
        )
    if not found:
        raise RestoreError(f"There is no backup in {home.backups}.")
    newest, *others = found
    its_last_event = last_event_in(newest)
    for other in others:
        if its_last_event is not None and (last_event_in(other) or 0) > its_last_event:
            raise RestoreError(
                f"{os.path.basename(newest.path)} has the latest date, but {os.path.basename(other.path)} "
                "holds more changes. The clock may have been wrong. Name the one to restore."
            )
    return newest.path


@contextmanager
def _as_database(home: Home, path: str) -> Iterator[str]:
    """A backup as it is; an export as a new board, made in a folder of its own."""
    with open(path, "rb") as file:
        is_json = file.peek().removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")
    if not is_json:
        yield path
        return
    export = Path(path).read_bytes()
    if _PARTIAL.search(export) and os.path.exists(home.database):
        raise RestoreError(
            f"{path} is an agent's export, without the personal tasks, so it cannot replace the board. "
            "Nothing was changed. `desktop-board import` adds its tasks."
        )
    with TemporaryDirectory(prefix="restoring-", dir=home.folder) as folder:
        new, clock = Home(folder), SystemClock()
        store = Store(open_database(Backups(new.database, new.backups), clock.now()))
        board = Board(new, store, Settings(), clock)
        try:
            transact(Call(board, store, PERSON), lambda call: rebuild(call, export))
        finally:
            asyncio.run(board.close())
        yield new.database


def _ids_used(home: Home) -> dict[str, int]:
    """Agents may still hold ids from after the backup, and those must not come to mean other tasks."""
    with suppress(*FILE_ERRORS), snapshot(home.database) as present:
        return counters(present)
    return {}


def _set_aside(database: str, now: Millis) -> str | None:
    parts = [part for part in _PARTS if os.path.exists(database + part)]
    while True:
        target = os.path.join(os.path.dirname(database), f"board-replaced-{file_stamp(now)}.db")
        if not any(os.path.exists(target + part) for part in _PARTS):
            break
        now += SECOND
    for part in parts:
        os.rename(database + part, target + part)
    return target + parts[0] if parts else None
