"""What the board does by itself as time passes. None of it claims, assigns or finishes a task.

Each duty does one batch in one transaction, and returns whether there may be more.
"""

import logging
from collections.abc import Callable, Iterable

from desktop_board.domain import limits, moves
from desktop_board.domain.caller import BOARD
from desktop_board.domain.clock import HOUR, MINUTE, Millis
from desktop_board.domain.session import CARD_STAYS, ENDS_AFTER
from desktop_board.domain.task import Task
from desktop_board.service import leases, ringing, session_events
from desktop_board.service.call import Call
from desktop_board.service.recording import note, record

log = logging.getLogger(__name__)

_BATCH = 100
_TRY_AGAIN_AFTER = MINUTE


def follow_zone(call: Call) -> bool:
    if call.store.facts.get("zone") != str(call.zone):
        _each(call, call.store.due.calendar_repeats(), ringing.follow_zone)
        call.store.facts.set("zone", str(call.zone))
    return False


def ring_reminders(call: Call) -> bool:
    due = call.store.due.by("ring", call.now, _BATCH)
    for task_id, error in _each(call, due, ringing.ring).items():
        note(call, "reminder_failed", task_id, error=error)
        call.store.due.put_off("ring", task_id, call.now + _TRY_AGAIN_AFTER)
    return len(due) == _BATCH


def forward_reminders(call: Call) -> bool:
    notices = call.store.notices.to_forward(call.now, _BATCH)
    for notice in notices:
        ringing.forward(call, notice)
    return len(notices) == _BATCH


def check_leases(call: Call) -> bool:
    due = call.store.due.by("lease", call.now, _BATCH)
    for task_id in _each(call, due, leases.check):
        call.store.due.put_off("lease", task_id, call.now + _TRY_AGAIN_AFTER)
    return len(due) == _BATCH


def end_silent_sessions(call: Call) -> bool:
    silent = call.store.sessions.silent_since(call.now - ENDS_AFTER, _BATCH)
    for session in silent:
        session_events.end(call, session)
    return len(silent) == _BATCH


def archive(call: Call) -> bool:
    due = call.store.due.by("stay", call.now - _stay(call), _BATCH)
    failures = _each(call, due + call.store.due.cards_of_sessions_ended_by(call.now - CARD_STAYS), _archive)
    return len(due) == _BATCH and not failures


def forget(call: Call) -> bool:
    due = call.store.due.by("purge", call.now - limits.KEEP_DELETED, _BATCH)
    failures = _each(call, due, _purge)
    call.store.sessions.forget_ended_by(call.now - limits.KEEP_SESSIONS)
    call.store.retries.forget_until(call.now - limits.KEEP_RETRIES)
    pruned = call.store.journal.prune(call.now - limits.KEEP_EVENTS, limits.KEEP_EVENT_COUNT, 10 * _BATCH)
    return (len(due) == _BATCH and not failures) or pruned == 10 * _BATCH


def next_due(call: Call) -> Millis | None:
    stay_from = call.store.due.earliest("stay")
    times = (
        call.store.due.earliest("ring"),
        call.store.due.earliest("lease"),
        call.store.notices.earliest_forwarding(),
        None if stay_from is None else stay_from + _stay(call),
    )
    return min((at for at in times if at is not None), default=None)


def _stay(call: Call) -> Millis:
    return round(call.settings.archive_after_hours * HOUR)


def _archive(call: Call, task: Task) -> None:
    record(call, task, moves.archived(task, BOARD, call.now), "task_archived")


def _purge(call: Call, task: Task) -> None:
    for dependent in call.store.tasks.dependents(task.id):
        deps = tuple(dep for dep in dependent.deps if dep != task.id)
        record(call, dependent, dependent._replace(deps=deps), "task_updated")
    call.store.tasks.purge(task)


def _each(call: Call, task_ids: Iterable[int], duty: Callable[[Call, Task], None]) -> dict[int, str]:
    """One bad row stops no other. Returns what went wrong, by task."""
    failures = {}
    for task_id in task_ids:
        try:
            with call.store.step():
                duty(call, call.store.tasks[task_id])
        except Exception as error:
            if call.store.is_disk_fault(error):
                raise
            log.exception("The scheduler failed on task %d", task_id)
            failures[task_id] = f"{type(error).__name__}: {error}"[: limits.REASON]
    return failures
