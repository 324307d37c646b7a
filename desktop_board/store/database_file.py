"""Watches that the file which the board has open is still the one that its next start would open.

An open file can be moved, deleted or replaced, and SQLite goes on writing to it without an error.
"""

import logging
import os
import sqlite3
import threading
from contextlib import suppress

from desktop_board.domain.clock import Clock
from desktop_board.domain.errors import BoardError
from desktop_board.messages.storage import FILE_LOST, LOST_WITH_COPY, LOST_WITHOUT_COPY, SAVED_ALL, SAVED_PART
from desktop_board.store.rescue import rescue
from desktop_board.store.snapshots import last_event, snapshot

log = logging.getLogger(__name__)


class DatabaseFile:
    """`in_use` is held by whoever uses the connection, and while any method but `path_to_read` runs."""

    def __init__(self, connection: sqlite3.Connection, path: str, clock: Clock) -> None:
        self.in_use = threading.Lock()
        self._connection = connection
        self._path = path
        self._clock = clock
        self._real = os.path.realpath(path)
        self._log = self._real + "-wal"
        self._identity, self._stamp, self._log_size = self._look()
        self._last_event = self._last_event_in_file()
        self._last_written: object = last_event(connection)
        self._overwritten = False
        self._unnamed_log: int | None = None
        self._loss: str | None = None
        self._rescued: str | None = None

    def is_in_place(self) -> bool:
        identity, stamp, log_size = self._look()
        if identity != self._identity or self._overwritten:
            return False
        if stamp != self._stamp or log_size < self._log_size:
            # Another program wrote to it. A touch or a checkpoint is harmless; a copy over it is not.
            found = self._last_event_in_file()
            touched = found == self._last_event and stamp[0] == self._stamp[0] and log_size >= self._log_size
            self._overwritten = not touched and (found is None or found != self._last_written)
            self._stamp, self._log_size, self._last_event = stamp, log_size, found
        return not self._overwritten

    def note_write(self, last_written: object = None) -> bool:
        """After a commit or checkpoint of our own. False if it went into a file that has gone."""
        self._last_written = last_written or self._last_written
        identity, stamp, log_size = self._look()
        if identity != self._identity:
            return False
        if stamp != self._stamp:
            self._last_event = self._last_event_in_file()
        self._stamp, self._log_size, self._loss = stamp, log_size, None
        return True

    def loss(self) -> BoardError:
        """Saves what the board holds, the first time, and says what happened. Needs no open transaction."""
        if self._loss is None:
            self._rescued = rescue(self._connection, os.path.dirname(self._path), self._clock.now())
            self._loss = self._loss_text()
            log.error("%s", self._loss)
            self._withdraw_log()
        return BoardError("storage_failed", self._loss)

    def path_to_read(self) -> str:
        """A file with what the board holds, for a snapshot. Any thread may ask."""
        if self.in_use.acquire(blocking=False):
            try:
                if self.is_in_place():
                    return self._real
                self.loss()
            finally:
                self.in_use.release()
        elif self._look()[0] == self._identity and not self._overwritten:
            return self._real
        if self._loss is None or self._rescued is None:
            raise BoardError("storage_failed", self._loss or self._what_happened())
        return self._rescued

    def before_close(self) -> bool:
        """Whether the file is in place."""
        if self.is_in_place():
            return True
        self.loss()
        self._withdraw_log()  # A reader may have been in the way the first time.
        if self._unnamed_log is not None:
            # Closing the connection would copy the log into the file.
            os.ftruncate(self._unnamed_log, 0)
            os.close(self._unnamed_log)
        return False

    def _withdraw_log(self) -> None:
        """SQLite pairs a log with a file by name, and would write ours into the file that is there now."""
        with suppress(sqlite3.Error, OSError):
            if not self._overwritten:
                # This also makes our own file whole, wherever it has gone.
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            elif self._look()[0] == self._identity:
                # Reads still need it, so for now it loses only its name.
                self._unnamed_log = os.open(self._log, os.O_WRONLY)
                os.remove(self._log)

    def _what_happened(self) -> str:
        return FILE_LOST(path=self._path)

    def _loss_text(self) -> str:
        if self._rescued is None:
            return LOST_WITHOUT_COPY(what=self._what_happened())
        saved = SAVED_PART() if self._overwritten else SAVED_ALL()
        return LOST_WITH_COPY(what=self._what_happened(), saved=saved, path=self._rescued)

    def _look(self) -> tuple[tuple[int, ...], tuple[int, int], int]:
        """Which files have the names, the database's size and time, and the log's size."""
        try:
            file, wal = os.lstat(self._real), os.lstat(self._log)
            # The name may be a link, and SQLite looks for the log beside the file that it leads to.
            named = file if self._path == self._real else os.stat(self._path)
        except OSError:
            return (), (0, 0), 0
        identity = (named.st_dev, named.st_ino, file.st_ino, wal.st_ino)
        return identity, (file.st_size, file.st_mtime_ns), wal.st_size

    def _last_event_in_file(self) -> object:
        with suppress(sqlite3.Error, OSError, UnicodeDecodeError), snapshot(self._real, log=False) as file:
            return last_event(file)
        return None
