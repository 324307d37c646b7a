"""Exports a board that is not running, and changes nothing in its home."""

import os

from desktop_board.app.clock import SystemClock
from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError
from desktop_board.paths import Home
from desktop_board.service.data.export import texts
from desktop_board.store.snapshots import FILE_ERRORS, NewerFormat, upgraded_copy
from desktop_board.store.store import Store
from desktop_board.transfer.record import ExportFormat


class ExportError(Exception):
    def __init__(self, message: str, code: str = "storage_failed") -> None:
        super().__init__(message)
        self.code = code


def export(home: Home, session: str | None, agent: str | None, chosen: ExportFormat) -> str:
    clock, path = SystemClock(), os.path.realpath(home.database)
    try:
        with upgraded_copy(path) as copy:
            return "".join(texts(Store(copy), Caller(session, agent), chosen, clock.now(), clock.zone()))
    except BoardError as error:
        raise ExportError(error.message, error.code) from None
    except NewerFormat as error:
        raise ExportError(f"{path} is from a newer release ({error}). Upgrade to export it.") from None
    except FILE_ERRORS as error:
        raise ExportError(f"{path} cannot be read: {error}.") from error
