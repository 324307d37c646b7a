"""Notices that an asynchronous hook has printed, but the model may not have read yet.

A client keeps such output for its next request to the model, and there may be none. So the notices stay
unread on the board until a later hook shows that one follows. An empty file stands for each meanwhile.
"""

from __future__ import annotations

import os
from contextlib import suppress
from urllib.parse import quote

from desktop_board.agents.hooks import session_files
from desktop_board.paths import Home


class PrintedNotices:
    def __init__(self, home: Home, session: str) -> None:
        self._folder = session_files.folder_in(home)
        self._suffix = f".{quote(session, safe='')}.handed"

    def times(self) -> dict[int, float]:
        """When each was printed, by its id."""
        found = {}
        with suppress(OSError):
            for name in os.listdir(self._folder):
                if name.endswith(self._suffix) and (number := name.removesuffix(self._suffix)).isdigit():
                    found[int(number)] = os.stat(self._file(int(number))).st_mtime
        return found

    def add(self, ids: list[int]) -> bool:
        """False if a hook beside this one has got there first."""
        session_files.prepare(self._folder)
        for done, notice in enumerate(ids):
            try:
                os.close(os.open(self._file(notice), os.O_CREAT | os.O_EXCL, 0o600))
            except FileExistsError:
                self.remove(ids[:done])
                return False
        return True

    def remove(self, ids: list[int]) -> None:
        for notice in ids:
            with suppress(OSError):
                os.remove(self._file(notice))

    def _file(self, notice: int) -> str:
        return os.path.join(self._folder, f"{notice}{self._suffix}")
