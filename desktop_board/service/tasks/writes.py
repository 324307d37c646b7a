"""The one way that a task changes: its state, its event, and all that follows from the change."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from desktop_board.domain import checklist, moves, rounds, subtasks
from desktop_board.domain.caller import Caller
from desktop_board.domain.claims import lease_can_run, lease_term
from desktop_board.domain.days import as_of
from desktop_board.domain.deps import states_known_to, waiting_for
from desktop_board.domain.errors import invalid
from desktop_board.domain.event import Event, EventKind, changed_fields
from desktop_board.domain.notice import card_need
from desktop_board.domain.review_gate import check_gate
from desktop_board.domain.task import Task
from desktop_board.messages.subtasks import SUBTASK_RECURS
from desktop_board.service.call import Call
from desktop_board.service.notices import delivery, task_changes, unread_reminder
from desktop_board.service.review import work
from desktop_board.service.tasks import next_round
from desktop_board.service.tasks.positions import usual_position


def note(call: Call, kind: EventKind, task_id: int | None, /, **details: Any) -> int:
    """Journal something that changes no field of a task."""
    return _append(call, kind, task_id, {}, {}, details)


def record_new(call: Call, task: Task, **details: Any) -> Task:
    task = _in_step(call, None, task)
    task = call.store.names.spell(_as_of_today(call, task), personal_too=call.caller.is_person)
    blank = Task(task.id, "", task.created_at, task.updated_at, task.status_updated_at, status_id="")
    new = {name: getattr(task, name) for name in changed_fields(blank, task) if name != "description"}
    task = task._replace(last_seq=_append(call, "task_created", task.id, {}, new, details))
    call.store.tasks.insert(task)
    _update_parent(call, None, task)
    call.changes.posts |= task.announced
    if task.dropped_deps and (need := card_need(task, call.now)):
        delivery.deliver(call, need)
    _announce(call, task)
    return task


def record(call: Call, before: Task, after: Task, kind: EventKind, /, **details: Any) -> Task:
    """A change that raises the version. With nothing changed and nothing to tell, it does nothing."""
    after = call.store.names.spell(_as_of_today(call, after), before, personal_too=call.caller.is_person)
    details = {name: value for name, value in details.items() if value is not None}
    if before == after and not details:
        return before
    after = _in_step(call, before, after)
    check_gate(before, after, call.caller, partial(work.is_gated, call))
    if kind != "task_undone":
        after = work.follow(call, before, after)
    if (
        before.finished
        and not after.finished
        and before.recurrence == after.recurrence
        and kind != "task_undone"
    ):
        after = rounds.out_of_series(after)
    # Here, so that a recurring task comes back whoever finishes it, and however.
    if following := next_round.tasks_of(call, before, after):
        after = after._replace(next_task_id=following[0].id, next_on=following[0].planned_on)
    if before.ring_at is not None and not after.active:
        why = {"board": "finished", "archive": "archived", "deleted": "deleted"}[after.shelf]
        note(call, "reminder_silenced", after.id, why=why)
    seq = _append_change(call, kind, before, after, details | unread_reminder.details(call, before, after))
    after = save(call, before, after._replace(version=before.version + 1, updated_at=call.now, last_seq=seq))
    if following:
        _post_round(call, after, following)
    return after


def record_derived(call: Call, before: Task, after: Task, kind: EventKind, /, **details: Any) -> Task:
    """A change of lease, readiness or sort key. Nobody edited the task, so it keeps its version."""
    _append_change(call, kind, before, after, details)
    return save(call, before, after)


def with_fresh_lease(call: Call, task: Task) -> Task:
    if task.claim is None or not lease_can_run(task):
        return task._replace(lease_check_at=None)
    term = lease_term(task.claim, call.settings.lease_minutes)
    call.changes.due(call.now + term)
    return task._replace(renewed_at=call.now, lease_check_at=call.now + term)


def waiting(call: Call, task: Task, deps: Sequence[int]) -> Task:
    """The task with these dependencies, as they stand now."""
    return waiting_for(task, deps, call.store.tasks.dep_states(deps))


def release_dependents(call: Call, task: Task) -> None:
    """For a task that is about to be erased. What it still held back stays held, as blocked."""
    for dependent in _dependents(call, task):
        after = waiting_for(
            dependent, [dep for dep in dependent.deps if dep != task.id], states_known_to(dependent)
        )
        if task.holds_back and dependent.base_status == "todo":
            status, reason = call.system_status("blocked"), "It waited for a task that was deleted, not done."
            after = moves.moved(after, status, "hook", call.now, reason)._replace(
                position=usual_position(call, status),
                archived_at=after.archived_at,
                archived_by=after.archived_by,
            )
        record(call, dependent, after, "task_updated")


def release_subtasks(call: Call, task: Task) -> None:
    """For a task that is about to be erased. All that is left below it is deleted too."""
    for child in call.store.subtasks.of(task.id):
        save(call, child, subtasks.under(child, None)._replace(subtask_order=None))


def _update_parent(call: Call, before: Task | None, after: Task) -> None:
    """Keeps the counts of its parent, and of the one that it had."""
    old = before.parent if before else None
    if old == after.parent and (old is None or subtasks.share_of(before) == subtasks.share_of(after)):
        return
    for parent in call.store.tasks.many({old or 0, after.parent or 0}, brief=True):
        gone, come = before if parent.id == old else None, after if parent.id == after.parent else None
        counted = _follow_relative(call, parent, subtasks.recounted(parent, gone, come), subtask=True)
        task_changes.follow_parent(call, parent, counted)


def _update_subtasks(call: Call, task: Task) -> None:
    """They wait while it does."""
    for child in call.store.subtasks.of(task.id):
        _follow_relative(call, child, subtasks.under(child, task), ancestor=True)


def follow_day(call: Call, task: Task) -> None:
    after = _as_of_today(call, task)
    record_derived(call, task, after, "readiness_changed", ready=after.ready, day=call.today.name)


def _follow_relative(call: Call, before: Task, after: Task, **details: Any) -> Task:
    if before.ready == after.ready:
        return save(call, before, after)
    return record_derived(call, before, after, "readiness_changed", ready=after.ready, **details)


def _in_step(call: Call, before: Task | None, after: Task) -> Task:
    """With what follows from its description and its parent. No task stays below a deleted one."""
    if after.description != (before.description if before else ""):
        after = after._replace(checklist=checklist.tally(after.description))
    if after.parent and after.recurrence:
        raise invalid("parent" if before and before.recurrence else "recurrence", SUBTASK_RECURS())
    comes_back = before and before.shelf == "deleted" and after.shelf != "deleted"
    if after.parent == (before and before.parent) and not comes_back:
        return after
    parent = call.store.tasks.get(after.parent) if after.parent else None
    if parent is None or parent.shelf == "deleted":
        return subtasks.under(after, None)._replace(subtask_order=None)
    return subtasks.under(after, parent)


def _post_round(call: Call, done: Task, following: Sequence[Task]) -> None:
    def post(task: Task, **details: Any) -> Task:
        position = usual_position(call, call.system_status("todo"))
        return record_new(call, task._replace(position=position), withRound=done.id, **details)

    seq = post(following[0]).last_seq
    for part in following[1:]:
        post(part, withParent=seq)


def _as_of_today(call: Call, task: Task) -> Task:
    return as_of(task, call.today.name) if task.planned_on or task.waits_for_day else task


def _append(
    call: Call,
    kind: EventKind,
    task_id: int | None,
    old: dict[str, Any],
    new: dict[str, Any],
    details: dict[str, Any],
) -> int:
    call.changes.events = True
    return call.store.journal.append(
        Event(0, call.now, kind, task_id, call.caller.session, call.name, old, new, details)
    )


def _append_change(call: Call, kind: EventKind, before: Task, after: Task, details: dict[str, Any]) -> int:
    names = changed_fields(before, after)
    old, new = ({name: getattr(task, name) for name in names} for task in (before, after))
    return _append(call, kind, after.id, old, new, details)


def save(call: Call, before: Task, after: Task) -> Task:
    if before.claim != after.claim or lease_can_run(before) != lease_can_run(after):
        after = with_fresh_lease(call, after)
    call.store.tasks.update(before, after)
    _announce(call, after)
    for holder in (before.holder, after.holder):
        if session := Caller(holder).agent_session:
            call.changes.session(session)
    # A finished task has no holder, but the session that finished it may still show it.
    call.changes.session_list |= before.finished
    task_changes.follow(call, before, after)
    if before.as_dependency != after.as_dependency:
        _update_dependents(call, after)
    _update_parent(call, before, after)
    if before.holds_subtasks != after.holds_subtasks:
        _update_subtasks(call, after)
    return after


def _announce(call: Call, task: Task) -> None:
    call.changes.offers |= task.ready or task.up_for_taking
    call.changes.due(task.ring_at)
    if task.stay_from is not None and task.shelf == "board":
        call.changes.due(task.stay_from + call.stay)


def _dependents(call: Call, task: Task) -> Iterator[Task]:
    for dependent in call.store.tasks.dependents(task.id):
        # A subtask may have changed by now, with an ancestor that came before it.
        yield call.store.tasks[dependent.id] if dependent.parent else dependent


def _update_dependents(call: Call, task: Task) -> None:
    for dependent in _dependents(call, task):
        after = waiting_for(
            dependent, dependent.deps, states_known_to(dependent) | {task.id: task.as_dependency}
        )
        record_derived(call, dependent, after, "readiness_changed", ready=after.ready)
