"""The tables behind one connection, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from desktop_board.messages.storage import FILE_WAS_AWAY
from desktop_board.store.agent_names import AgentNames
from desktop_board.store.columns import Columns
from desktop_board.store.comments import Comments
from desktop_board.store.copies import Copies
from desktop_board.store.database_file import DatabaseFile
from desktop_board.store.due import Due
from desktop_board.store.errors import storage_failed as storage_failed
from desktop_board.store.groups import Groups
from desktop_board.store.journal import Journal
from desktop_board.store.listing import Listing
from desktop_board.store.metadata import Metadata
from desktop_board.store.names import Names
from desktop_board.store.notices import Notices
from desktop_board.store.origins import Origins
from desktop_board.store.places import Places
from desktop_board.store.projects import Projects
from desktop_board.store.retries import Retries
from desktop_board.store.search import Search
from desktop_board.store.sessions import Sessions
from desktop_board.store.snapshots import last_event
from desktop_board.store.statuses import Statuses
from desktop_board.store.subtasks import Subtasks
from desktop_board.store.tasks import Tasks


class _FileGone(Exception):
    pass


class Store:
    def __init__(self, connection: sqlite3.Connection, file: DatabaseFile | None = None) -> None:
        """A running board's own connection comes with its `file`."""
        self.connection = connection
        self.closed_in_place = False
        # Held by whoever uses the connection.
        self.in_use = file.in_use if file else threading.Lock()
        self._file = file
        self._checkpoint_wanted = False
        self.groups = Groups(connection)
        self.search = Search(connection)
        self.tasks = Tasks(connection, self.groups, self.search)
        self.subtasks = Subtasks(connection)
        self.listing = Listing(connection, self.groups)
        self.names = Names(connection)
        self.columns = Columns(connection)
        self.due = Due(connection)
        self.comments = Comments(connection, self.search)
        self.statuses = Statuses(connection)
        self.journal = Journal(connection)
        self.notices = Notices(connection)
        self.sessions = Sessions(connection)
        self.retries = Retries(connection)
        self.metadata = Metadata(connection)
        self.origins = Origins(connection)
        self.agent_names = AgentNames(connection)
        self.places = Places(connection)
        self.projects = Projects(connection)
        self.copies = Copies(connection)

    @property
    def rows_written(self) -> int:
        return self.connection.total_changes

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the block ends. One that only reads costs no write."""
        with self.in_use:
            rows_before = self.rows_written
            try:
                self.connection.execute("BEGIN")
                try:
                    yield
                    self._commit(has_written=self.rows_written != rows_before)
                finally:
                    if self.connection.in_transaction:
                        self.connection.execute("ROLLBACK")
            except Exception as error:
                self._forget_rolled_back()
                is_fault = isinstance(error, _FileGone) or self.is_disk_fault(error)
                if is_fault and self._file and not self._file.is_in_place():
                    raise self._file.loss() from error
                if is_fault:
                    raise storage_failed(error) from error
                raise
            if self._checkpoint_wanted:
                self._checkpoint()

    def check_file(self) -> None:
        """Fails the transaction if the file has gone, as a write would."""
        if self._file and not self._file.is_in_place():
            raise _FileGone(FILE_WAS_AWAY())

    def path_to_read(self) -> str:
        """Where a snapshot finds what this store holds. Any thread may ask."""
        assert self._file is not None
        return self._file.path_to_read()

    def checkpoint_afterwards(self) -> None:
        """Has the log copied into the file once this transaction is over."""
        self._checkpoint_wanted = True

    @staticmethod
    def is_disk_fault(error: Exception) -> bool:
        program_fault = isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError)
        return isinstance(error, sqlite3.DatabaseError | OSError) and not program_fault

    @contextmanager
    def step(self) -> Iterator[None]:
        """A part of a transaction that can fail alone."""
        self.connection.execute("SAVEPOINT step")
        try:
            yield
        except Exception:
            self._forget_rolled_back()
            if self.connection.in_transaction:
                self.connection.execute("ROLLBACK TO step")
            raise
        finally:
            if self.connection.in_transaction:
                self.connection.execute("RELEASE step")

    @contextmanager
    def in_bulk(self) -> Iterator[None]:
        """Lends a larger cache to a write that touches index pages all over the file."""
        (usual,) = self.connection.execute("PRAGMA cache_size").fetchone()
        self.connection.execute("PRAGMA cache_size = -65536")
        try:
            yield
        finally:
            self.connection.execute(f"PRAGMA cache_size = {usual}")

    def close(self) -> None:
        if file := self._file:
            with file.in_use:
                self.closed_in_place = file.before_close()
            self._file = None
        self.connection.close()

    def _commit(self, *, has_written: bool) -> None:
        if has_written:
            self.search.catch_up()
        if not (has_written and self._file):
            self.connection.execute("COMMIT")
            return
        written = last_event(self.connection)
        self.check_file()
        self.connection.execute("COMMIT")
        if not self._file.note_write(written):
            raise _FileGone(FILE_WAS_AWAY())

    def _checkpoint(self) -> None:
        self._checkpoint_wanted = False
        if self._file and self._file.is_in_place():
            with suppress(sqlite3.DatabaseError):  # The log keeps what could not be copied.
                self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self._file.note_write()

    def _forget_rolled_back(self) -> None:
        """What is held in memory may stem from a write that has been rolled back."""
        self.statuses.forget_reads()
        self.sessions.forget_reads()
