"""The folder in which hooks keep small files about sessions, from one run to the next."""

import os
import time
from contextlib import suppress

from desktop_board.paths import Home

_KEPT_SECONDS = 86_400


def folder_in(home: Home) -> str:
    return home.file("waiters")


def prepare(folder: str) -> None:
    """Makes it, and removes the files of sessions that have long been silent."""
    os.makedirs(folder, exist_ok=True)
    for entry in list(os.scandir(folder)):
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > _KEPT_SECONDS:
                os.remove(entry.path)
