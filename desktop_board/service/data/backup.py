"""Backups: one on request, and one a day while the board changes."""

import asyncio
import logging
import os

from desktop_board.domain.clock import DAY, HOUR, MINUTE, Millis, to_text
from desktop_board.domain.errors import BoardError
from desktop_board.messages.storage import BACKUP_FAILED, BACKUP_FOUND_DAMAGE, BACKUP_SOURCE_GONE
from desktop_board.service.call import Call, Host
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.queries import Nothing
from desktop_board.store.backups import Backup, BackupKind, last_event_in
from desktop_board.store.opening import note_damaged, way_back
from desktop_board.store.snapshots import FILE_ERRORS, is_damage

log = logging.getLogger(__name__)

_TRY_AGAIN_AFTER = 10 * MINUTE
# A passing fault is only logged. One that lasts is shown in the window.
_FAILURES_TO_TELL = 3


class _BoardDamaged(BoardError):
    pass


def back_up(call: Call, _: Nothing) -> replies.Backup:
    caller = call.caller
    kind: BackupKind = "manual" if caller.is_person else "agent" if caller.is_named_agent else "script"
    return backup_view(_make(call.host, kind, call.now))


def backup_view(backup: Backup) -> replies.Backup:
    return {"path": backup.path, "createdAt": to_text(backup.made_at), "bytes": os.path.getsize(backup.path)}


class DailyBackup:
    """Copies on a worker thread, beside the callers and the scheduler's other jobs."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._running: asyncio.Task[None] | None = None
        self._look_at: Millis = 0
        self._saved_seq = 0
        self._failures = 0
        self._seen_seq = self._checkpointed_seq = -1

    def consider(self, call: Call) -> bool:
        """A job of the scheduler. It reads no backup unless the board has changed and the time has come."""
        call.store.check_file()
        last_seq = call.store.journal.last_seq()
        if last_seq == self._seen_seq != self._checkpointed_seq:
            # The board is at rest. Whoever copies board.db without its log then gets all of it.
            call.store.checkpoint_afterwards()
            self._checkpointed_seq = last_seq
        self._seen_seq = last_seq
        too_early = call.now < self._look_at <= call.now + DAY + HOUR
        if last_seq != self._saved_seq and not too_early and (self._running is None or self._running.done()):
            self._running = asyncio.create_task(self._run(call.now, last_seq))
        return False

    async def finish(self) -> None:
        if self._running is not None:
            await self._running

    async def _run(self, now: Millis, last_seq: int) -> None:
        try:
            await asyncio.to_thread(self._back_up_if_due, now, last_seq)
        except BoardError as error:
            log.warning("%s", error.message)
            self._look_at, self._failures = now + _TRY_AGAIN_AFTER, self._failures + 1
            if isinstance(error, _BoardDamaged) or self._failures >= _FAILURES_TO_TELL:
                self._host.set_lasting_storage_error(error.message)
        else:
            if self._failures:
                self._host.set_lasting_storage_error(None)
            self._failures = 0

    def _back_up_if_due(self, now: Millis, last_seq: int) -> None:
        backups = self._host.backups
        # One dated in the future was made under a wrong clock, and must not put off the next.
        past = (each for each in backups.all() if each.made_at <= now + HOUR)
        latest = next((each for each in past if each.kind in ("daily", "migration")), None)
        if latest is not None and now < latest.made_at + DAY:
            self._look_at = latest.made_at + DAY
            return
        if latest is None or last_event_in(latest) != last_seq:
            self._look_at = _make(self._host, "daily", now).made_at + DAY
        self._saved_seq = last_seq


def _make(host: Host, kind: BackupKind, now: Millis) -> Backup:
    # What is in the home may be another board's by now.
    if (source := host.database_path()) != os.path.realpath(host.home.database):
        raise BoardError("storage_failed", BACKUP_SOURCE_GONE(path=source))
    try:
        return host.backups.make(kind, now)
    except FILE_ERRORS as error:
        if not is_damage(error):
            message = BACKUP_FAILED(path=host.backups.folder, error=error)
            raise BoardError("storage_failed", message) from error
        note_damaged(host.home.database)
        message = BACKUP_FOUND_DAMAGE(error=error, advice=way_back(host.backups))
        raise _BoardDamaged("storage_failed", message) from error
