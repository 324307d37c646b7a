"""Imports a file: it is read beforehand, and stored in one transaction that journals each task."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, islice

from desktop_board.domain.caller import USER
from desktop_board.domain.notice import Notice, card_need, reminder_subject
from desktop_board.domain.subtasks import under
from desktop_board.domain.task import POSITION_STEP, Task
from desktop_board.messages.imports import JSON_TOO_DEEP, NOT_AN_EXPORT
from desktop_board.service.call import Call
from desktop_board.service.data.import_plan import ImportPlan
from desktop_board.service.data.import_report import Reporter
from desktop_board.service.data.import_staging import Staged
from desktop_board.service.notices import delivery
from desktop_board.service.runtime import memory
from desktop_board.service.schemas import import_replies
from desktop_board.service.schemas.inputs.queries import Nothing
from desktop_board.service.schemas.inputs.transfer import BoardImport
from desktop_board.service.tasks import statuses
from desktop_board.service.tasks.writes import note, save
from desktop_board.transfer.record import Batch, Record, Setting, unreadable

# Its event, its row and its words.
_STEPS_PER_TASK = 3
_TASKS_AT_ONCE = 500


def prepare(call: Call, params: BoardImport) -> Staged:
    from desktop_board.transfer import reading  # The readers would delay every start.

    call.host.import_progress.begin("reading")
    with _refusing_deep_json():
        setting = Setting(call.now, call.zone, params.date_order)
        batch = reading.read(
            params.content, params.encoding, setting, named=params.format, name=params.name or ""
        )
        staged = Staged(batch, call.caller, params.personal, params.project)
    memory.release_after(staged)
    return staged


def import_file(call: Call, params: BoardImport) -> import_replies.ImportReport:
    return _import(call, call.prepared, dry_run=params.dry_run)


def rebuild(call: Call, export: bytes) -> None:
    """Fills a new board from an export. No caller waits for it, so it may have any size."""
    from desktop_board.transfer import reading

    with _refusing_deep_json():
        batch = reading.read(export, "utf-8", Setting(call.now, call.zone), any_size=True)
        if batch.format != "desktop-board":
            raise unreadable(NOT_AN_EXPORT())
        staged = Staged(batch, call.caller, None)
    _import(call, staged, dry_run=False)


@contextmanager
def _refusing_deep_json() -> Iterator[None]:
    """Around the staging too, since records are decoded as they are taken."""
    try:
        yield
    except RecursionError:
        raise unreadable(JSON_TOO_DEEP()) from None


def show_progress(call: Call, _: Nothing) -> import_replies.ImportProgress:
    progress = call.host.import_progress
    total = progress.total
    return {"stage": progress.stage, "done": min(progress.done, total), "total": total}


def _import(call: Call, staged: Staged, *, dry_run: bool) -> import_replies.ImportReport:
    progress = call.host.import_progress
    progress.begin("checking", len(staged.entries))
    plan = ImportPlan(call, staged)
    reporter = Reporter(call, staged, plan, dry_run=dry_run)

    def new_records() -> Iterator[Record]:
        for record, known in plan.records():
            if known is None:
                reporter.add(record)
                yield record
            else:
                reporter.skip(record, known)

    if dry_run:
        for _ in new_records():
            progress.done += 1
    else:
        _write(call, staged.batch, plan, new_records())
    return reporter.report


def _write(call: Call, batch: Batch, plan: ImportPlan, records: Iterator[Record]) -> None:
    progress, steps = call.host.import_progress, count(1)
    progress.begin("writing", plan.count)

    def step() -> None:
        progress.done = next(steps) // _STEPS_PER_TASK

    if plan.statuses != call.statuses:
        statuses.save(call, plan.statuses)
    has_new_projects = _add_projects(call, batch)
    with call.store.in_bulk():
        while some := list(islice(records, _TASKS_AT_ONCE)):
            _store(call, batch, sorted(some, key=lambda record: record.task.id), step)
    for child, parent in plan.parents.items():
        _attach(call, call.store.tasks[child], call.store.tasks[parent])
    call.store.tasks.skip_ids_up_to(plan.last_id)
    if plan.count or call.changes.statuses or has_new_projects:
        note(call, "board_imported", None, format=batch.format, count=plan.count)
        call.changes.offers = call.changes.session_list = True
        call.changes.due(call.now)


def _attach(call: Call, task: Task, parent: Task) -> None:
    """Once all are stored, since a file may hold a subtask before its parent."""
    order = (
        call.store.subtasks.last_order(parent.id) + POSITION_STEP
        if task.subtask_order is None
        else task.subtask_order
    )
    save(call, task, under(task, parent)._replace(subtask_order=order))


def _add_projects(call: Call, batch: Batch) -> bool:
    """Choices made on this board stand. A pipe makes the person anonymous, and then only new names count."""
    if call.caller.is_named_agent:
        return False
    store = call.store
    new = [
        project
        for project in batch.projects
        if not store.projects.get(project.name)
        and (call.caller.is_person or not store.names.spelling("project", project.name, personal_too=True))
    ]
    for project in new:
        store.projects.put(project)
    return bool(new)


def _store(call: Call, batch: Batch, records: Sequence[Record], step: Callable[[], None]) -> None:
    store, tasks = call.store, []
    for record in records:
        task = record.task
        corrections = (
            {"mends": [correction.message for correction in record.corrections]} if record.corrections else {}
        )
        tasks.append(task._replace(last_seq=note(call, "task_imported", task.id, **corrections)))
        store.origins.add(record.uid, task.id)
        step()
    tasks = store.names.spell_many(tasks, personal_too=not call.caller.is_named_agent)
    store.tasks.insert_many(tasks, step)
    for record, task in zip(records, tasks, strict=True):
        for comment in record.comments:
            store.comments.add(task.id, comment)
        if need := card_need(task, call.now):
            delivery.deliver(call, need)
        if record.unacknowledged and task.reminder and task.active:
            rung = Notice(USER, reminder_subject(task.id), "reminder", task.title, call.now, task.id)
            delivery.deliver(call, rung._replace(via="user", due_at=task.reminder.last_fired_at))
    of_agents = [each for each in tasks if batch.from_agents_board or each.source != "user"]
    for project, assignee in {(each.project, each.assignee) for each in of_agents if not each.personal}:
        store.agent_names.add("project", project)
        store.agent_names.add("assignee", assignee)
