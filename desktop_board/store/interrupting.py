"""Stops a connection's queries part of the way through."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STEPS_BETWEEN_CHECKS = 1000


class Interrupted(Exception):
    pass


@contextmanager
def interruptible(connection: sqlite3.Connection, should_stop: Callable[[], bool]) -> Iterator[None]:
    """Keep COMMIT outside: SQLite may report an interruption of one that has succeeded."""
    stopped = False

    def check() -> bool:
        nonlocal stopped
        stopped = stopped or should_stop()
        return stopped

    connection.set_progress_handler(check, _STEPS_BETWEEN_CHECKS)
    try:
        yield
    except Exception:
        if not stopped:
            raise
    finally:
        connection.set_progress_handler(None, 0)
    if stopped:
        raise Interrupted


def has_worked_for(seconds: float) -> Callable[[], bool]:
    """Counts this thread's own time from now, so that a busy machine makes no work look long."""
    deadline, soonest = time.thread_time() + seconds, time.monotonic() + seconds
    # Asking for a thread's time is a system call.
    return lambda: time.monotonic() > soonest and time.thread_time() > deadline
