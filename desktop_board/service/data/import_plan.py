"""Works out what an import would add to this board. It only reads, so a dry run is the plan alone."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from desktop_board.domain import checklist, limits
from desktop_board.domain.deps import waiting_for
from desktop_board.domain.names import name_key
from desktop_board.domain.status import FINISHED, Status
from desktop_board.domain.task import POSITION_STEP, DepState, Task, dep_state
from desktop_board.messages.import_report import DEP_HELD, ID_ON_BOARD, PARENT_LEFT_OUT, SERIES_IS_HERE
from desktop_board.service.call import Call
from desktop_board.service.data.import_matching import known_ids
from desktop_board.service.data.import_parents import valid_parents
from desktop_board.service.data.import_rounds import open_rounds
from desktop_board.service.data.import_staging import Staged, set_personal
from desktop_board.transfer.dependencies import link
from desktop_board.transfer.normalize import StatusFinder, merged_statuses, normalize
from desktop_board.transfer.record import Record, Setting, quoted, shortened
from desktop_board.transfer.truncate import truncate

# An export's own ids are kept only well below the last one possible, so that later tasks can have theirs.
_HIGHEST_KEPT_ID = limits.TASK_ID // 2
_HELD = "It waited for a task that was not done, and that the export leaves out."


class ImportPlan:
    """Lists are in the file's order, and an index is a record's place in it."""

    def __init__(self, call: Call, staged: Staged) -> None:
        self._call, self._store, self._staged, self._batch = call, call.store, staged, staged.batch
        self._last_id = self.last_id = call.store.tasks.last_id()
        takes_columns = self._last_id == 0 and self._batch.format == "desktop-board"
        self.statuses = merged_statuses(call.statuses, self._batch.statuses, board_is_new=takes_columns)
        self._finder = StatusFinder(self.statuses)
        self._known = known_ids(call.store, staged)
        self._rounds = open_rounds(
            call.store, staged, self._known, lambda index: self._status_in_file(index).base, self.may_know_of
        )
        for index, task_id in self._rounds.items():
            self._known[index] = task_id
        self._new = array("q", (index for index, known in enumerate(self._known) if known is None))
        self.count = len(self._new)
        self._keeps_ids = False
        self._ids = self._number()
        names = {self._ids[i]: list(names) for i, names in staged.deps.items() if self._known[i] is None}
        parents = self._parents_found()
        # An epic is often blocked by its own children. Here a parent waits for them anyway.
        for parent in names.keys() & parents.values():
            names[parent] = [name for name in names[parent] if parents.get(self._find(name) or 0) != parent]
        self._links, self._left_out = link(names, self._find)
        self.parents = valid_parents(call.store, parents, self._links, self._last_id)
        self._held = self._held_by_missing_deps()
        self._states = self._dep_states()
        self._positions = self._place()

    def records(self) -> Iterator[tuple[Record, Task | None]]:
        """Each record with the task that the board has for it or, if none, ready to be stored."""
        setting = Setting(self._call.now, self._call.zone)
        projects = () if self._call.caller.is_named_agent else self._store.projects.all()
        kept_from_agents = {name_key(project.name) for project in projects if project.personal}
        for index, record in enumerate(self._staged.records):
            if (known := self._known[index]) is not None:
                record.corrections.clear()
                if index in self._rounds and record.task.recurrence:
                    record.correct("already_there", "recurrence", "", SERIES_IS_HERE(id=known))
                yield record, self._store.tasks[known]
                continue
            if record.personal is None and name_key(record.task.project) in kept_from_agents:
                set_personal(record, personal=True)
            task_id, task = self._ids[index], record.task
            self._finder.note_if_unknown(record)
            for dep in self._left_out.get(task_id, ()):
                dep.note_in(record)
            if record.parent and task_id not in self.parents:
                message = PARENT_LEFT_OUT(quoted=quoted(record.parent), name=shortened(record.parent))
                record.extras.append(("subtask of", record.parent))
                record.correct("parent_left_out", "parent", record.parent, message)
            # Gathered, since copying a task is slow.
            changes: dict[str, Any] = {"id": task_id, "position": self._positions[index]}
            if task_id not in self.parents:
                changes["subtask_order"] = None
            if index in self._held:
                changes["reason"] = _HELD
                record.correct("dep_held", "deps", "", DEP_HELD(reason=_HELD))
            if not self._keeps_ids and task.external_id is None and record.old_id is not None:
                changes["external_id"] = record.old_id
                self._note_if_id_is_taken(record, record.old_id)
            if not self._keeps_ids:
                changes["next_task_id"] = None
            if task_id in self._links:
                task = waiting_for(task, list(self._links[task_id]), self._states)
            record.task = task._replace(**changes)
            if record.extras or not _is_plain_name(record.task.external_id):
                truncate(record)
            normalize(record, self._status(index), setting)
            if tally := checklist.tally(record.task.description):
                record.task = record.task._replace(checklist=tally)
            yield record, None

    def may_know_of(self, task: Task) -> bool:
        """A pipe makes the person anonymous, so only a named agent is kept in the dark."""
        return not (task.personal and self._call.caller.is_named_agent)

    def _number(self) -> Sequence[int]:
        kept = self._kept_ids()
        self._keeps_ids = bool(kept)
        numbers = kept or range(self._last_id + 1, self._last_id + 1 + self.count)
        purged_up_to = self._batch.last_task_id if kept or self._last_id == len(self._known) == 0 else 0
        self.last_id = max(self._last_id, min(purged_up_to, _HIGHEST_KEPT_ID), max(numbers, default=0))
        unused = iter(numbers)
        return array("q", (known or next(unused) for known in self._known))

    def _kept_ids(self) -> list[int]:
        """An export's tasks keep their ids if this board has never given out any of them."""
        if not self._batch.is_export:
            return []
        old_ids = (self._staged.entries[index].old_id or "" for index in self._new)
        ids = [int(old_id) for old_id in old_ids if re.fullmatch("[0-9]{1,15}", old_id)]
        usable = {task_id for task_id in ids if self._last_id < task_id <= _HIGHEST_KEPT_ID}
        return ids if len(usable) == self.count else []

    def _find(self, name: str) -> int | None:
        if (index := self._staged.index_of(name)) is None:
            task = self._imported_before(name)
        elif (known := self._known[index]) is None:
            return self._ids[index]
        else:
            task = self._store.tasks[known]
        return task.id if task and self.may_know_of(task) else None

    def _parents_found(self) -> dict[int, int]:
        """By the new tasks' ids. No task that is there has a deleted parent."""
        staged, found = self._staged, {}
        for index, name in staged.parents.items():
            if self._known[index] or index in staged.recurring or index in staged.session_cards:
                continue
            if (parent := self._find(name)) is None:
                continue
            if parent <= self._last_id:
                task = self._store.tasks[parent]
                shelf, is_card = task.shelf, task.session is not None
            else:
                at = staged.index_of(name) or 0
                shelf, is_card = staged.entries[at].shelf, at in staged.session_cards
            if not is_card and (shelf != "deleted" or staged.entries[index].shelf == "deleted"):
                found[self._ids[index]] = parent
        return found

    def _imported_before(self, old_id: str) -> Task | None:
        # Another file's row 7 is not the one meant.
        if self._last_id == 0 or self._batch.ids_are_local or old_id.removeprefix("#").isdecimal():
            return None
        task = self._store.tasks.by_external_id(old_id)
        return task if task and task.id <= self._last_id else None

    def _note_if_id_is_taken(self, record: Record, old_id: str) -> None:
        if (other := self._imported_before(old_id)) and self.may_know_of(other):
            message = ID_ON_BOARD(name=quoted(old_id), id=other.id)
            record.correct("id_repeated", "id", old_id, message)

    def _held_by_missing_deps(self) -> set[int]:
        """What an export leaves out was deleted or is hidden, and only done frees a task."""
        return {
            index
            for index in (self._staged.deps if self._batch.is_export else ())
            for dep in self._left_out.get(self._ids[index], ())
            if dep.code == "dep_unknown"
            and dep.name not in self._staged.done_deps.get(index, ())
            and self._status_in_file(index).base == "todo"
        }

    def _dep_states(self) -> dict[int, DepState]:
        wanted = {dep for deps in self._links.values() for dep in deps}
        return self._store.tasks.dep_states([dep for dep in wanted if dep <= self._last_id]) | {
            self._ids[index]: dep_state(self._status(index).base, self._staged.entries[index].shelf)
            for index in self._new
            if self._ids[index] in wanted
        }

    def _status_in_file(self, index: int) -> Status:
        entry = self._staged.entries[index]
        return self._finder.status_of(entry.status, entry.base)

    def _status(self, index: int) -> Status:
        return self._finder.status_of("", "blocked") if index in self._held else self._status_in_file(index)

    def _place(self) -> Sequence[float]:
        """Below what each column has, in the file's order; finished work has the latest first."""
        entries, is_export = self._staged.entries, self._batch.is_export
        positions = array("d", [0]) * len(entries)
        columns: defaultdict[Status, list[int]] = defaultdict(list)
        for index in self._new:
            columns[self._status(index)].append(index)
        for status, column in columns.items():
            edge = self._store.columns.edge(status.id, top=False)
            if is_export or status.base in FINISHED:
                column.sort(key=lambda index: entries[index].order)
            # Rows that were added to an export by hand have no position of their own.
            keeps = is_export and edge is None and len({entries[i].order for i in column}) == len(column)
            for rank, index in enumerate(column, start=1):
                positions[index] = entries[index].order if keeps else (edge or 0) + rank * POSITION_STEP
        return positions


def _is_plain_name(name: str | None) -> bool:
    return name is None or (len(name) <= limits.NAME and name.isprintable())
