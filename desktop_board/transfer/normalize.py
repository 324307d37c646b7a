"""Gives a record a status of this board, and the state that the board's rules expect with it."""

import secrets
from collections.abc import Sequence

from desktop_board.domain import limits
from desktop_board.domain.caller import BOARD, USER
from desktop_board.domain.days import LocalDay, as_of
from desktop_board.domain.errors import BoardError
from desktop_board.domain.status import FINISHED, BaseStatus, Status, find_status
from desktop_board.domain.task import Claim, Task
from desktop_board.messages.import_report import STATUS_UNKNOWN
from desktop_board.transfer.record import Record, Setting, quoted, shortened
from desktop_board.transfer.reminders import without_past_rounds
from desktop_board.transfer.words import base_named


def merged_statuses(
    present: Sequence[Status], given: Sequence[Status], *, board_is_new: bool
) -> list[Status]:
    """A new board takes the file's columns as they are. One in use keeps its own, and gains the others."""
    own = {status.id for status in present}
    room = set([status.id for status in given if status.id not in own][: limits.STATUSES - len(present)])
    given = [status for status in given if status.id in own or status.id in room]
    first, second = (given, present) if board_is_new else (present, given)
    statuses = list({status.id: status for status in first}.values())
    for status in second:
        if all(other.id != status.id for other in statuses):
            beside = [index for index, other in enumerate(statuses) if other.base == status.base]
            statuses.insert(beside[-1] + 1 if beside else len(statuses), status)
    return [status._replace(order=order) for order, status in enumerate(statuses)]


class StatusFinder:
    def __init__(self, statuses: Sequence[Status]) -> None:
        self._statuses = statuses
        self._by_id = {status.id: status for status in statuses}
        self._by_word: dict[str, Status | None] = {}

    def status_of(self, word: str, base: BaseStatus | None) -> Status:
        return self._named(word, base) or self._by_id[base or "todo"]

    def note_if_unknown(self, record: Record) -> None:
        if (word := record.status) and self._named(word, record.base) is None:
            record.extras.append(("status", word))
            message = STATUS_UNKNOWN(quoted=quoted(word), base=record.base or "todo", name=shortened(word))
            record.correct("status_unknown", "status", word, message)

    def _named(self, word: str, base: BaseStatus | None) -> Status | None:
        if word not in self._by_word:
            self._by_word[word] = self._find(word)
        status = self._by_word[word]
        return status if status is not None and base in (None, status.base) else None

    def _find(self, word: str) -> Status | None:
        try:
            return find_status(self._statuses, word, disabled_too=True)
        except BoardError:
            return self._by_id.get(base_named(word) or "")


def normalize(record: Record, status: Status, setting: Setting) -> None:
    task, base, now = record.task, status.base, setting.now
    finished = base in FINISHED
    claim = _claim(task, base)
    held = claim is not None or task.session is not None
    claimed_at = None if base == "todo" else task.claimed_at
    reminder = task.reminder
    if reminder and not record.is_whole and (finished or task.shelf != "board"):
        reminder = without_past_rounds(reminder, setting)
    record.task = task._replace(
        reminder=reminder,
        status_id=status.id,
        base_status=base,
        review=task.review and task.review.after_move(base),
        type="short" if task.type == "session" and task.session is None else task.type,
        claim=claim,
        claimed_at=claimed_at or (task.status_updated_at if claim else None),
        renewed_at=(task.renewed_at or now) if claim else None,
        abandons=task.abandons if claim else 0,
        question=task.question if held and base == "waiting_user" else None,
        completed_at=(task.completed_at or task.status_updated_at) if finished else None,
        # A full stay, so that the person sees what came in before the archive takes it.
        stay_from=now if finished else None,
    )
    if task.planned_on:
        record.task = as_of(record.task, LocalDay.at(now, setting.zone).name)


def _claim(task: Task, base: BaseStatus) -> Claim | None:
    """An agent's claim comes in expired: it may carry on, and anyone may take over. The person's stands."""
    if base == "todo" or base in FINISHED or task.session is not None:
        return None
    if task.claim is None and base != "in_progress":
        return None
    claim = task.claim or Claim("", task.assignee)
    session = USER if task.personal else None if claim.session == BOARD else claim.session
    return claim._replace(id=secrets.token_hex(12), session=session, expired=session != USER)
