"""What the person can do to many tasks at once."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from desktop_board.domain import limits
from desktop_board.domain.names import name_key
from desktop_board.domain.status import FINISHED, needs_reopening
from desktop_board.ui import planning, reads
from desktop_board.ui.batches import Write, placed, send_what_can_be
from desktop_board.ui.commands.board import Commands
from desktop_board.ui.commands.bulk_change import BulkChange, Plan
from desktop_board.ui.kit.statuses import status_label
from desktop_board.ui.link import Link, Refused
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.state import BoardModel
from desktop_board.ui.times import TimeFormatter
from desktop_board.ui.wire import Params, TaskRow, is_finished

Ids = Sequence[int]
Rows = Callable[[list[TaskRow]], object]
Beside = tuple[str, int]
"""`before` or `after`, and a task that is not among those that move."""


class BulkCommands(QObject):
    def __init__(
        self, link: Link, state: BoardModel, times: TimeFormatter, commands: Commands, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._link = link
        self._state = state
        self._times = times
        self._commands = commands

    def read(self, ids: Ids, then: Rows, refused: Refused | None = None) -> None:
        """Their rows as they are now."""
        self._read_on(ids, then, refused, [])

    def _read_on(self, ids: Ids, then: Rows, refused: Refused | None, tasks: list[TaskRow]) -> None:
        if page := list(ids[: limits.PAGE]):
            more = partial(self._read_on, ids[limits.PAGE :], then, refused)
            self._link.read(
                self, reads.TASK_LOOKUP, {"ids": page}, lambda got: more(tasks + got["tasks"]), refused
            )
        else:
            then(tasks)

    def update(self, ids: Ids, fields: Params) -> None:
        if len(ids) == 1:
            self._commands.update(ids[0], fields)
        else:
            self._each(ids, lambda task: [_write(task, "task_update", **fields)], self._changed)

    def tag(self, ids: Ids, tags: Sequence[str], is_on: bool) -> None:
        keys = {name_key(tag) for tag in tags}

        def writes(task: TaskRow) -> list[Write]:
            own = task["tags"]
            new = [*own, *tags] if is_on else [tag for tag in own if name_key(tag) not in keys]
            fields: Params = {"tags": new} if new else {"clear": ["tags"]}
            # A tag that an agent adds meanwhile must not be lost.
            return [_write(task, "task_update", expectedVersion=task["version"], **fields)]

        self._each(ids, writes, self._changed)

    def plan(self, ids: Ids, day: date) -> None:
        self._each(ids, partial(self._planning, day), self._changed)

    def reschedule(self, ids: Ids, day: date, kind: str) -> None:
        """Moves each task's time of this kind of Upcoming's, or else the one that it has."""
        today = self._times.today().isoformat()

        def writes(task: TaskRow) -> list[Write]:
            moves = {}
            if (task["plannedOn"] or "") >= today:
                moves["planned"] = self._planning(day, task)
            if (task["dueOn"] or "") >= today:
                moves["due"] = [_write(task, "task_update", dueOn=day.isoformat())]
            if at := planning.movable_reminder(task):
                moves["reminder"] = [
                    _write(task, "task_remind", remindAt=planning.same_time_on(day, at, self._times))
                ]
            return moves.get(kind) or next(iter(moves.values()), [])

        self._each(ids, writes, self._changed)

    def _planning(self, day: date, task: TaskRow) -> list[Write]:
        rings = planning.moved_reminder(task, day, self._times)
        reminder = [_write(task, "task_remind", remindAt=rings)] if rings else []
        return [_write(task, "task_update", plannedOn=day.isoformat()), *reminder]

    def move(self, ids: Ids, status_id: str, beside: Beside | None = None) -> None:
        if not (status := self._state.status(status_id)):
            return
        finishes = status["baseStatus"] in FINISHED
        columns = {each["id"]: number for number, each in enumerate(self._state.statuses)}

        def writes(tasks: list[TaskRow]) -> list[Write]:
            able = [each for each in tasks if not needs_reopening(each["baseStatus"], status["baseStatus"])]
            able.sort(key=lambda task: (columns.get(task["statusId"], 0), task["position"], task["id"]))
            order = _subtasks_first(able) if finishes else able
            places: list[tuple[int, Params]]
            if beside and not (finishes and any(_depths(able).values())):
                places = placed([task["id"] for task in able], *beside)
            else:
                places = [(task["id"], {}) for task in order if task["statusId"] != status_id]
            return [
                Write(each, "task_status_set", {"id": each, "statusId": status_id, **at})
                for each, at in places
            ]

        def words(count: int) -> str:
            return self.tr("Moved %n tasks to {column}", "", count).format(column=status_label(status))

        self._run(Plan(writes, words, finishes), ids)

    def move_in_today(self, ids: Ids, beside: Beside) -> None:
        def writes(tasks: list[TaskRow]) -> list[Write]:
            order = sorted((task["todayPosition"], task["id"]) for task in tasks if not is_finished(task))
            places = placed([each for _, each in order], *beside)
            return [Write(each, "task_today_move", {"id": each, **at}) for each, at in places]

        self._run(Plan(writes, lambda count: self.tr("Reordered %n tasks", "", count)), ids)

    def archive(self, ids: Ids) -> None:
        def writes(task: TaskRow) -> list[Write]:
            return [_write(task, "task_archive_set", archived=True)]

        self._each(ids, writes, lambda count: self.tr("Archived %n tasks", "", count))

    def bring_back(self, ids: Ids) -> None:
        def writes(task: TaskRow) -> list[Write]:
            if task["deletedAt"]:
                return [_write(task, "task_restore")]
            return [_write(task, "task_archive_set", archived=False)]

        self._each(ids, writes, lambda count: self.tr("Brought %n tasks back", "", count), parents_first=True)

    def delete(self, ids: Ids) -> None:
        def writes(task: TaskRow) -> list[Write]:
            return [] if task["deletedAt"] else [_write(task, "task_delete")]

        self._each(ids, writes, lambda count: self.tr("Deleted %n tasks", "", count))

    def snooze(self, ids: Ids) -> None:
        """A reminder that has gone meanwhile needs no snoozing, and does not hold up the others."""
        commands = self._commands

        def finished(skipped: list[Write], unsent: list[Write], refusal: Refusal | None) -> None:
            if count := len(ids) - len(skipped) - len(unsent):
                commands.cannot_undo("task_snooze")
            if refusal:
                commands.refuse(refusal)
            else:
                commands.say(self.tr("Snoozed %n reminders for 10 minutes", "", count))
            commands.answered(refusal is None)

        commands.expect_answer()
        writes = [Write(each, "task_snooze", {"id": each, "until": "+10m"}) for each in ids]
        send_what_can_be(self._link, writes, finished)

    def _changed(self, count: int) -> str:
        return self.tr("Changed %n tasks", "", count)

    def _each(
        self,
        ids: Ids,
        writes: Callable[[TaskRow], list[Write]],
        words: Callable[[int], str],
        parents_first: bool = False,
    ) -> None:
        def all_writes(tasks: list[TaskRow]) -> list[Write]:
            order = _subtasks_first(tasks)
            return [write for task in (order[::-1] if parents_first else order) for write in writes(task)]

        self._run(Plan(all_writes, words), ids)

    def _run(self, plan: Plan, ids: Ids) -> None:
        commands = self._commands

        def arrived(tasks: list[TaskRow]) -> None:
            BulkChange(self._link, commands, plan, partial(self._run, plan)).start(tasks)
            commands.answered(True)

        def refused(refusal: Refusal) -> None:
            commands.refuse(refusal)
            commands.answered(False)

        commands.forget_redo()
        commands.expect_answer()
        self.read(ids, arrived, refused)


def _write(task: TaskRow, operation: str, /, **fields: object) -> Write:
    return Write(task["id"], operation, {"id": task["id"], **fields})


def _depths(tasks: list[TaskRow]) -> dict[int, int]:
    """How many of a task's nearest ancestors are among these."""
    parents = {task["id"]: task["parent"] for task in tasks}

    def depth(task_id: int) -> int:
        count, parent = 0, parents[task_id]
        while parent in parents:
            count, parent = count + 1, parents[parent]
        return count

    return {task_id: depth(task_id) for task_id in parents}


def _subtasks_first(tasks: list[TaskRow]) -> list[TaskRow]:
    depths = _depths(tasks)
    return sorted(tasks, key=lambda task: (-depths[task["id"]], task["parent"] is None))
