"""Exports the board from a snapshot of its own, a piece at a time, so that nobody waits for it."""

from collections.abc import Iterable, Iterator
from datetime import tzinfo
from typing import NamedTuple

from desktop_board.domain.caller import USER, Caller
from desktop_board.domain.clock import Millis
from desktop_board.domain.errors import BoardError
from desktop_board.domain.notice import reminder_subject
from desktop_board.domain.task import Shelf, Task
from desktop_board.service.call import Call, Host
from desktop_board.service.projects.listing import chosen_projects
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.transfer import BoardExport
from desktop_board.store.errors import storage_failed
from desktop_board.store.filters import TaskFilter
from desktop_board.store.snapshots import personal_ids, snapshot
from desktop_board.store.store import Store
from desktop_board.transfer.record import HIDDEN_DEP, Exported, ExportFormat

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "markdown": "text/markdown",
    "icalendar": "text/calendar",
}

_HEADINGS: dict[Shelf, str] = {"board": "{}", "archive": "Archive: {}"}
_PIECE_CHARACTERS = 2**18
_SAY_WHO = (
    "The board has personal tasks, so an export must say whom it is for. For the person's whole export, "
    "give `--session user`, the header `X-Board-Session: user`, or `Client(session='user')`. "
    "An agent gives its own name, and gets the other tasks."
)


class Download(NamedTuple):
    media_type: str
    # Taking the next one blocks, so do it off the loop.
    pieces: Iterator[str]


def export(call: Call, params: BoardExport) -> replies.Export:
    return {"format": params.format, "content": "".join(download(call.host, call.caller, params).pieces)}


def download(host: Host, caller: Caller, params: BoardExport) -> Download:
    return Download(MEDIA_TYPES[params.format], _pieces(host, caller, params.format, host.clock.now()))


def _pieces(host: Host, caller: Caller, chosen: ExportFormat, now: Millis) -> Iterator[str]:
    try:
        with snapshot(host.database_path()) as reader:
            piece, size = [], 0
            for text in texts(Store(reader), caller, chosen, now, host.clock.zone()):
                piece.append(text)
                size += len(text)
                if size >= _PIECE_CHARACTERS:
                    yield "".join(piece)
                    piece, size = [], 0
            yield "".join(piece)
    except Exception as error:
        if Store.is_disk_fault(error):
            raise storage_failed(error) from error
        raise


def texts(store: Store, caller: Caller, chosen: ExportFormat, now: Millis, zone: tzinfo) -> Iterator[str]:
    """The file that this caller gets: only the person's has the personal tasks."""
    from desktop_board.transfer import csv_writing, markdown, own_writing  # They would delay every start.

    hidden = set() if caller.is_person else personal_ids(store.connection)
    if hidden and not caller.is_named_agent:
        raise BoardError("person_only", _SAY_WHO)
    partial = bool(hidden)
    if chosen == "markdown":
        return markdown.write(_sections(store, hidden), now, zone, partial=partial)
    if chosen == "icalendar":
        return _calendar(store, hidden, now)
    tasks = _whole(store, store.tasks.every(), hidden)
    if chosen == "csv":
        return csv_writing.write(tasks, store.statuses.all(), partial=partial)
    projects = chosen_projects(store, personal_too=caller.is_person)
    return own_writing.write(
        store.statuses.all(), tasks, store.tasks.last_id(), now, partial=partial, projects=projects
    )


def _calendar(store: Store, hidden: set[int], now: Millis) -> Iterator[str]:
    from desktop_board.transfer import calendar_writing

    def belongs(task: Task) -> bool:
        return task.shelf == "board" and task.session is None

    def uid_of(task_id: int) -> str | None:
        task = store.tasks.get(task_id)
        return store.origins.uid_of(task.id, task.created_at) if task and belongs(task) else None

    return calendar_writing.write(_whole(store, filter(belongs, store.tasks.every()), hidden), uid_of, now)


def _sections(store: Store, hidden: set[int]) -> Iterator[tuple[str, int, Iterable[Exported]]]:
    for shelf, heading in _HEADINGS.items():
        counts = store.groups.counts(TaskFilter(shelf, personal_too=not hidden))
        for status in store.statuses.all():
            tasks = _whole(store, store.columns.tasks(shelf, status.id), hidden)
            yield heading.format(status.label), counts.get(status.id, 0), tasks


def _whole(store: Store, tasks: Iterable[Task], hidden: set[int]) -> Iterator[Exported]:
    for task in tasks:
        if task.id in hidden:
            continue
        if not hidden.isdisjoint(task.deps):
            # With no trace of the wait, an import of this file would offer the task to agents.
            waits = () if hidden.isdisjoint(task.open_deps) else (HIDDEN_DEP,)
            task = task._replace(
                deps=tuple(dep for dep in task.deps if dep not in hidden) + waits,
                open_deps=tuple(dep for dep in task.open_deps if dep not in hidden) + waits,
            )
        if task.parent in hidden:
            task = task._replace(parent=None, subtask_order=None)
        uid = store.origins.uid_of(task.id, task.created_at)
        rung = task.reminder and store.notices.find(USER, reminder_subject(task.id))
        yield Exported(task, uid, store.comments.on(task.id), unacknowledged=bool(rung))
