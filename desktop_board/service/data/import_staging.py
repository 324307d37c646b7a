"""Reads a file and makes its records fit, before the transaction. It needs nothing from the store."""

from collections import Counter
from sys import intern
from typing import NamedTuple

from desktop_board.domain import limits
from desktop_board.domain.caller import USER, Caller
from desktop_board.domain.names import name_key
from desktop_board.domain.ownership import import_is_personal
from desktop_board.domain.status import BaseStatus
from desktop_board.domain.task import Shelf
from desktop_board.messages.import_report import ID_REPEATED
from desktop_board.transfer.privacy import read_privacy
from desktop_board.transfer.record import Batch, Place, Record, quoted, shortened
from desktop_board.transfer.spool import Spool
from desktop_board.transfer.truncate import truncate


class StagedTask(NamedTuple):
    """The little of a record that the plan needs of all records at once."""

    uid: str
    old_id: str | None
    status: str
    base: BaseStatus | None
    shelf: Shelf
    # An export's own position; in other files, what puts the latest finished work first.
    order: float
    ref: str | None


class Staged:
    def __init__(
        self, batch: Batch, caller: Caller, personal: bool | None, project: str | None = None
    ) -> None:
        self.records = Spool()
        self.entries: list[StagedTask] = []
        # By a record's index in the file: what it depends on, and which of those are known to be done.
        self.deps: dict[int, tuple[str, ...]] = {}
        self.done_deps: dict[int, tuple[str, ...]] = {}
        self.parents: dict[int, str] = {}
        # Sessions' own cards have no relatives, and recurring tasks no parent.
        self.session_cards: set[int] = set()
        self.recurring: set[int] = set()
        # By a column or key that has no field here, and whether it is kept as text: how many records have it.
        self.unread = Counter[tuple[str, bool]]()
        repeats = _Repeats()
        for index, record in enumerate(batch.records):
            read_privacy(record)
            _give_owner(record, batch, caller, personal)
            repeats.tell_apart(record)
            self._count_unread(record)
            if project:
                _move(record, project)
            truncate(record)
            task = record.task
            order = task.position if batch.is_export else -(task.completed_at or task.status_updated_at)
            self.entries.append(
                StagedTask(
                    record.uid,
                    record.old_id,
                    intern(record.status),
                    record.base,
                    task.shelf,
                    order,
                    record.ref,
                )
            )
            if record.deps:
                self.deps[index] = tuple(dict.fromkeys(record.deps))
            if record.parent:
                self.parents[index] = record.parent
            if task.recurrence:
                self.recurring.add(index)
            if task.session:
                self.session_cards.add(index)
            if record.done_deps:
                self.done_deps[index] = tuple(record.done_deps)
            self.records.add(record)
        del repeats
        batch.records = ()
        self.batch = batch
        self._indexes = self._find_names()

    def index_of(self, name: str) -> int | None:
        """Of the record that a dependency means."""
        return self._indexes.get(name, self._indexes.get(name.removeprefix("#")))

    def _count_unread(self, record: Record) -> None:
        corrected = {correction.field for correction in record.corrections}
        noted = [(label, True) for label, _ in record.extras if label not in corrected]
        for key in dict.fromkeys([*noted, *((label, False) for label in record.left_out)]):
            if key in self.unread or len(self.unread) < limits.CORRECTIONS_LISTED:
                self.unread[key] += 1

    def _find_names(self) -> dict[str, int]:
        """A dependency is an id in the file or, in a spreadsheet, a title that no other row has."""
        given = (*self.deps.values(), self.parents.values())
        wanted = {form for names in given for name in names for form in (name, name.lstrip("#"))}
        indexes: dict[str, int] = {}
        for index, entry in enumerate(self.entries):
            if (name := entry.ref or entry.old_id) and name in wanted:
                indexes.setdefault(name, index)
        if self.batch.refers_by_title and any(name.lstrip("#") not in indexes for name in wanted):
            titled = [
                (each.task.title, index)
                for index, each in enumerate(self.records)
                if each.task.title in wanted
            ]
            counts = Counter(title for title, _ in titled)
            return {title: index for title, index in titled if counts[title] == 1} | indexes
        return indexes


def _move(record: Record, project: str) -> None:
    if (own := record.task.project) and name_key(own) != name_key(project):
        record.extras.append(("project", own))
    record.task = record.task._replace(project=project)


def _give_owner(record: Record, batch: Batch, caller: Caller, asked: bool | None) -> None:
    """Where the file and the caller disagree, the task stays personal."""
    said = [word for word in (record.personal, asked) if word is not None]
    personal = any(said) if said else import_is_personal(caller, from_agents_board=batch.from_agents_board)
    task, poster = record.task, caller.session if caller.is_named_agent else USER
    if not record.is_whole:
        task = task._replace(created_by=poster, source="agent" if caller.is_named_agent else task.source)
    if task.reminder and task.reminder.session is None and poster == USER and not record.is_whole:
        task = task._replace(reminder=task.reminder._replace(session=USER))
    record.task, record.personal = task, personal if said else None
    set_personal(record, personal=personal)


def set_personal(record: Record, *, personal: bool) -> None:
    task = record.task
    if personal:
        # A session's own card is held by that session.
        reminder = task.reminder and task.reminder._replace(session=USER)
        record.task = task._replace(personal=True, session=None, reminder=reminder)
    elif task.personal:
        record.task = task._replace(personal=False)


class _Repeats:
    """Two records alike are two tasks, and the same two when the file is imported again."""

    def __init__(self) -> None:
        self._uids: dict[str, int] = {}
        self._places: dict[str, Place] = {}

    def tell_apart(self, record: Record) -> None:
        record.uid = first = shortened(record.uid, limits.NAME - 20)
        while record.uid in self._uids:
            self._uids[first] += 1
            record.uid = f"{first}~{self._uids[first]}"
        self._uids[record.uid] = 0
        if record.old_id in self._places:
            other = self._places[record.old_id]
            message = ID_REPEATED(name=quoted(record.old_id), place=other)
            record.correct("id_repeated", "id", record.old_id, message)
        elif record.old_id is not None:
            self._places[record.old_id] = record.place
