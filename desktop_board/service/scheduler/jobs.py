"""What the board does by itself as time passes. None of it claims, assigns or finishes a task.

Each job does one short slice in one transaction, and returns whether there may be more.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from desktop_board.domain import limits, moves
from desktop_board.domain.caller import BOARD
from desktop_board.domain.clock import MINUTE, Millis
from desktop_board.domain.session import CARD_STAYS, ENDS_AFTER
from desktop_board.domain.task import Task
from desktop_board.service.call import Call
from desktop_board.service.reminders import ringing
from desktop_board.service.sessions import session_events
from desktop_board.service.tasks import leases, subtree
from desktop_board.service.tasks.writes import follow_day, note, record, release_dependents, release_subtasks
from desktop_board.store.interrupting import has_worked_for

log = logging.getLogger(__name__)

Item = TypeVar("Item")

# A slice ends at whichever of these comes first.
_BATCH = 100
_SLICE_SECONDS = 0.015
_TRY_AGAIN_AFTER = MINUTE


class _Slice(NamedTuple):
    tried: list[int]
    # What went wrong, by task.
    failures: dict[int, str]


def follow_zone(call: Call) -> bool:
    """`zone_after` is the task that it has come to, and empty once it is through."""
    metadata = call.store.metadata
    if metadata.get("zone") != str(call.zone):
        metadata.set("zone", str(call.zone))
        metadata.set("zone_after", "0")
    if not (after := metadata.get("zone_after")):
        return False
    repeats, last = call.store.due.calendar_repeats(int(after), 20 * _BATCH)
    tried = _each(call, repeats, ringing.follow_zone).tried
    if tried != repeats:
        last = tried[-1]
    metadata.set("zone_after", str(last or ""))
    return last is not None


def begin_day(call: Call) -> bool:
    due = call.store.due.on_another_side_of(call.today.name, _BATCH)
    tried, failures = _each(call, due, follow_day)
    return _is_more(due, tried) and len(failures) < len(tried)


def ring_reminders(call: Call) -> bool:
    due = call.store.due.by("ring", call.now, _BATCH)
    tried, failures = _each(call, due, ringing.ring)
    for task_id, error in failures.items():
        note(call, "reminder_failed", task_id, error=error)
        call.store.due.put_off("ring", task_id, call.now + _TRY_AGAIN_AFTER)
    return _is_more(due, tried)


def forward_reminders(call: Call) -> bool:
    notices = call.store.notices.to_forward(call.now, _BATCH)
    for notice in notices:
        ringing.forward(call, notice)
    return len(notices) == _BATCH


def check_leases(call: Call) -> bool:
    due = call.store.due.by("lease", call.now, _BATCH)
    tried, failures = _each(call, due, leases.check)
    for task_id in failures:
        call.store.due.put_off("lease", task_id, call.now + _TRY_AGAIN_AFTER)
    return _is_more(due, tried)


def end_silent_sessions(call: Call) -> bool:
    silent = call.store.sessions.silent_since(call.now - ENDS_AFTER, _BATCH)
    ended = []
    for session in _while_there_is_time(silent):
        session_events.end(call, session)
        ended.append(session)
    return _is_more(silent, ended)


def archive(call: Call) -> bool:
    due = call.store.due.by("stay", call.now - call.stay, _BATCH)
    due += call.store.due.cards_of_sessions_ended_by(call.now - CARD_STAYS, _BATCH)
    tried, failures = _each(call, due, _archive)
    return _is_more(due, tried) and len(failures) < len(tried)


def purge(call: Call) -> bool:
    due = call.store.due.by("purge", call.now - limits.KEEP_DELETED, _BATCH)
    tried, failures = _each(call, due, _purge)
    return _is_more(due, tried) and len(failures) < len(tried)


def forget(call: Call) -> bool:
    forgotten = call.store.sessions.forget_ended_by(call.now - limits.KEEP_SESSIONS, _BATCH)
    call.store.retries.forget_until(call.now - limits.KEEP_RETRIES)
    more_events = call.store.journal.prune(
        call.now - limits.KEEP_EVENTS, limits.KEEP_EVENT_COUNT, limits.KEEP_EVENT_BYTES, 10 * _BATCH
    )
    copies = call.store.copies.forget_finished_by(call.now - limits.KEEP_COPIES, 1)
    return forgotten == _BATCH or more_events or copies > 0


def next_due(call: Call) -> Millis | None:
    stay_from = call.store.due.earliest("stay")
    times = (
        call.today.end,
        call.store.due.earliest("ring"),
        call.store.due.earliest("lease"),
        call.store.notices.earliest_forwarding(),
        None if stay_from is None else stay_from + call.stay,
    )
    return min((at for at in times if at is not None), default=None)


def _archive(call: Call, task: Task) -> None:
    """One with an open parent or subtask begins another stay instead."""
    if any(each.active for each in chain(call.store.subtasks.above(task), subtree.parts(call, task))):
        call.store.tasks.update(task, task._replace(stay_from=call.now + max(0, MINUTE - call.stay)))
        return
    record(call, task, moves.archived(task, BOARD, call.now), "task_archived")


def _purge(call: Call, task: Task) -> None:
    release_dependents(call, task)
    release_subtasks(call, task)
    call.store.tasks.purge(task)


def _while_there_is_time(items: Sequence[Item]) -> Iterator[Item]:
    """At least the first, so that every slice gets somewhere."""
    is_over = has_worked_for(_SLICE_SECONDS)
    for item in items:
        yield item
        if is_over():
            return


def _is_more(due: Sequence[object], tried: Sequence[object]) -> bool:
    return len(tried) < len(due) or len(due) >= _BATCH


def _each(call: Call, task_ids: Sequence[int], job: Callable[[Call, Task], None]) -> _Slice:
    """One bad row stops no other."""
    tried, failures = [], {}
    for task_id in _while_there_is_time(task_ids):
        tried.append(task_id)
        try:
            with call.store.step():
                job(call, call.store.tasks[task_id])
        except Exception as error:
            if call.store.is_disk_fault(error):
                raise
            log.exception("The scheduler failed on task %d", task_id)
            failures[task_id] = f"{type(error).__name__}: {error}"[: limits.REASON]
    return _Slice(tried, failures)
