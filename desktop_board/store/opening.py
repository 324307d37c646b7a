"""Opens the database file, or says why it must be left alone."""

import sqlite3

from desktop_board.store.migrate import format_version, migrate, migrations


class UnusableDatabase(Exception):
    """The message is for the person."""


def open_database(path: str) -> sqlite3.Connection:
    # A long operation borrows the connection on a worker thread while the board's lock keeps others out.
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False, cached_statements=512)
    try:
        scripts = migrations()
        if format_version(connection) > len(scripts):
            raise UnusableDatabase(f"{path} is from a newer release of Desktop Board. Upgrade to open it.")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the write in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA journal_size_limit = 16777216")
        connection.execute("PRAGMA cache_size = -8192")
        migrate(connection, scripts)
    except sqlite3.DatabaseError as error:
        connection.close()
        raise UnusableDatabase(f"{path} cannot be opened: {error}.") from error
    except BaseException:
        connection.close()
        raise
    return connection
