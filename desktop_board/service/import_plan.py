"""Works out what an import would add to this board. It only reads, so a dry run is the plan alone."""

import re
from collections import Counter, defaultdict

from desktop_board.domain import limits
from desktop_board.domain.status import FINISHED
from desktop_board.service.call import Call
from desktop_board.service.placing import STEP
from desktop_board.transfer.fitting import fit
from desktop_board.transfer.linking import Links, link
from desktop_board.transfer.record import Batch, Record, Setting, quoted, shortened
from desktop_board.transfer.settling import StatusFinder, hush_missed_reminders, merged_statuses, settled

# An export's own ids are kept only well below the last one possible, so that later tasks can have theirs.
_HIGHEST_KEPT_ID = limits.TASK_ID // 2


class ImportPlan:
    def __init__(self, call: Call, batch: Batch, setting: Setting) -> None:
        self._call = call
        self._store = call.store
        self._batch = batch
        self._last_id = call.store.tasks.last_id()
        self.statuses = merged_statuses(call.statuses, batch.statuses, board_is_new=self._last_id == 0)
        # The ids of the file's tasks on this board, in the file's order, whether new or there already.
        self.ids: list[int] = []
        self.new: dict[int, Record] = {}
        self.last_id = self._last_id
        self._number()
        links = link(self.new, _DependencyFinder(call, batch, self.ids).find)
        self._settle(setting)
        self._place(links)
        hush_missed_reminders(self.new.values(), setting)

    def _number(self) -> None:
        records = self._batch.records
        _tell_repeats_apart(records)
        known = [self._store.origins.task_id(record.uid) if self._last_id else None for record in records]
        fresh = [record for record, task_id in zip(records, known, strict=True) if task_id is None]
        kept = self._kept_ids(fresh)
        numbers = kept or range(self._last_id + 1, self._last_id + 1 + len(fresh))
        self.new = dict(zip(numbers, fresh, strict=True))
        unused = iter(numbers)
        self.ids = [task_id or next(unused) for task_id in known]
        purged_up_to = self._batch.last_task_id if kept or self._last_id == len(records) == 0 else 0
        self.last_id = max([self._last_id, min(purged_up_to, _HIGHEST_KEPT_ID), *numbers])
        for record, task_id in zip(records, known, strict=True):
            if task_id is not None:
                self._note_if_unlike(record, task_id)
            elif not kept and record.task.external_id is None:
                record.task = record.task._replace(external_id=record.old_id)

    def _kept_ids(self, fresh: list[Record]) -> list[int]:
        """An export's tasks keep their ids if this board has never given out any of them."""
        if self._batch.format != "desktop-board":
            return []
        ids = [int(number[0]) for each in fresh if (number := re.fullmatch("[0-9]{1,15}", each.old_id or ""))]
        usable = {task_id for task_id in ids if self._last_id < task_id <= _HIGHEST_KEPT_ID}
        return ids if len(usable) == len(fresh) else []

    def _note_if_unlike(self, record: Record, task_id: int) -> None:
        """The file and the board disagree on what this task is, which the person should get to see."""
        record.mends.clear()
        title = record.task.title
        if (
            0 < len(title.strip()) <= limits.TITLE
            and self._store.tasks[task_id].title.split() != title.split()
        ):
            message = f"It is already here as #{task_id}, under another title, and is left as it is."
            record.mend("already_there", "title", title, message)

    def _settle(self, setting: Setting) -> None:
        statuses, progress = StatusFinder(self.statuses), self._call.host.import_progress
        progress.begin("checking", len(self.new))
        for record in self.new.values():
            status = statuses.status_of(record)
            fit(record)
            record.task = settled(record.task, status, setting.now)
            progress.done += 1

    def _place(self, links: Links) -> None:
        """Below what each column has, in the file's order; finished work has the latest first."""
        earlier = {dep for deps in links.values() for dep in deps if dep not in self.new}
        holding_back = {task.id for task in self._store.tasks.many(earlier) if task.holds_back}
        holding_back.update(task_id for task_id, record in self.new.items() if record.task.holds_back)
        is_export = self._batch.format == "desktop-board"
        columns: defaultdict[str, list[tuple[float, int]]] = defaultdict(list)
        for task_id, record in self.new.items():
            task = record.task
            recency = -(task.completed_at or 0) if task.base_status in FINISHED else 0
            columns[task.status_id].append((task.position if is_export else recency, task_id))
        for status_id, column in columns.items():
            edge = self._store.columns.edge(status_id, top=False)
            for rank, (position, task_id) in enumerate(sorted(column), start=1):
                record, deps = self.new[task_id], tuple(links.get(task_id, ()))
                record.task = record.task._replace(
                    id=task_id,
                    position=position if is_export and edge is None else (edge or 0) + rank * STEP,
                    deps=deps,
                    open_deps=tuple(dep for dep in deps if dep in holding_back),
                )


class _DependencyFinder:
    """A dependency is an id in the file, a title there that no other row has, or a task imported before."""

    def __init__(self, call: Call, batch: Batch, ids: list[int]) -> None:
        self._tasks = call.store.tasks
        self._in_file: dict[str, int] = {}
        for record, task_id in zip(batch.records, ids, strict=True):
            if record.old_id is not None:
                self._in_file.setdefault(record.old_id, task_id)
        if batch.format == "csv":
            titles = Counter(record.task.title for record in batch.records)
            for record, task_id in zip(batch.records, ids, strict=True):
                if titles[record.task.title] == 1:
                    self._in_file.setdefault(record.task.title, task_id)

    def find(self, name: str) -> int | None:
        bare = name.removeprefix("#")
        found = self._in_file.get(name) or self._in_file.get(bare)
        # Another file's row 7 is not the one meant.
        if found is None and not bare.isdecimal() and (task := self._tasks.by_external_id(name)):
            return task.id
        return found


def _tell_repeats_apart(records: list[Record]) -> None:
    """Two records alike are two tasks, and the same two when the file is imported again."""
    uids: set[str] = set()
    repeats: Counter[str] = Counter()
    places: dict[str, Record] = {}
    for record in records:
        record.uid = first = shortened(record.uid, limits.NAME - 20)
        while record.uid in uids:
            repeats[first] += 1
            record.uid = f"{first}~{repeats[first]}"
        uids.add(record.uid)
        if record.old_id is not None and (other := places.setdefault(record.old_id, record)) is not record:
            message = f"Its id {quoted(record.old_id)} is also that of {other.place}, which the id will find."
            record.mend("id_repeated", "id", record.old_id, message)
