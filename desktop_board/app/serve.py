"""`desktop-board serve`: the core with no Qt."""

import logging
import signal
import sys
import threading
from contextlib import suppress

from desktop_board.app.core import Core, StartError
from desktop_board.app.interpreter import switch_threads_often
from desktop_board.paths import Home
from desktop_board.store import database_file
from desktop_board.store.progress import UpgradeProgress

# A wait with no time-out misses a signal that another thread takes, and on Windows any.
_SIGNAL_CHECK_SECONDS = 0.5


def run(home: Home) -> int:
    finished, upgrade = threading.Event(), UpgradeProgress(_print_step)

    def finish(*_: object) -> None:
        finished.set()
        upgrade.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, finish)
    switch_threads_often()
    # The log may have gone with the database.
    database_file.log.addHandler(logging.StreamHandler())
    core = Core(home, upgrade=upgrade)
    try:
        core.start()
    except StartError as error:
        print(error, file=sys.stderr)
        return 0 if upgrade.is_cancelled else 1
    for warning in core.warnings:
        print(warning, file=sys.stderr)
    print(f"Desktop Board is listening on {core.url}", flush=True)
    core.on_stopped(finished.set)
    while not finished.wait(_SIGNAL_CHECK_SECONDS):
        pass
    core.stop()
    return 0


def _print_step(step: int, steps: int) -> None:
    # Programs wait for the first line of stdout, which says that the board listens.
    with suppress(OSError):  # A log on a full disk, or a closed pipe, must not stop the upgrade.
        print(f"Upgrading the board's database: step {step} of {steps}", file=sys.stderr, flush=True)
