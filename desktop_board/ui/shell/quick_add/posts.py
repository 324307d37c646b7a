"""Posts quick-add lines in the order in which they were entered, and hands back those that are refused."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_board.domain.quick_add import parse_quick_add
from desktop_board.ui.batches import Write
from desktop_board.ui.context import WindowContext
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.sender import PART_OF_LAST, Message, Replies
from desktop_board.ui.shell.quick_add.timing import Timing, TimingQuery
from desktop_board.ui.undo import BatchStep
from desktop_board.ui.wire import TaskRow, given


@dataclass(frozen=True)
class Entry:
    line: str
    status_id: str
    # These two are for a line that names none.
    project: str | None
    planned_on: str | None
    # What the person switched it to, and what the bar showed.
    chosen_personal: bool | None
    shown_personal: bool


@dataclass
class _Paste:
    """Lines that were entered together, and are one step of undo."""

    unanswered: int
    added: list[TaskRow] = field(default_factory=list)


class QuickPosts(QObject):
    refused = Signal(object, object)
    """The entry and the refusal."""

    def __init__(self, ctx: WindowContext, parent: QObject) -> None:
        super().__init__(parent)
        self._ctx = ctx
        self._waiting: deque[tuple[Entry, _Paste | None]] = deque()
        self._is_asking = self._is_draining = False

    def add(self, entries: Sequence[Entry]) -> None:
        paste = _Paste(len(entries)) if entries[1:] else None
        if paste:
            self._ctx.commands.forget_redo()
            self._ctx.commands.expect_answer()
        self._waiting.extend((entry, paste) for entry in entries)
        self._drain()

    def _drain(self) -> None:
        # A line with no phrase is answered at once, which must not nest a call for each of a long list.
        if self._is_draining:
            return
        self._is_draining = True
        while self._waiting and not self._is_asking:
            self._start(*self._waiting.popleft())
        self._is_draining = False

    def _start(self, entry: Entry, paste: _Paste | None) -> None:
        def go_on(outcome: Timing | Refusal) -> None:
            self._is_asking = False
            if isinstance(outcome, Timing):
                self._post(entry, paste, outcome)
            else:
                self._refuse(entry, paste, outcome)
            self._drain()

        self._is_asking = True
        TimingQuery(self._ctx, self, parse_quick_add(entry.line), go_on, lambda _, why: go_on(why)).start()

    def _post(self, entry: Entry, paste: _Paste | None, timing: Timing) -> None:
        parsed, commands = parse_quick_add(entry.line), self._ctx.commands
        fields = given(
            title=parsed.title,
            tags=list(parsed.tags),
            priority=parsed.priority,
            assignee=parsed.assignee,
            project=parsed.project or entry.project,
            # The board decides, but what was shown as Only you stays so, however old that preview is.
            personal=entry.shown_personal or entry.chosen_personal,
            plannedOn=None if parsed.remind_at else entry.planned_on,
        )

        def placed(task: TaskRow) -> None:
            if paste:
                paste.added.append(task)
                self._count_answer(paste)
            else:
                commands.added.emit(task)

        def created(task: TaskRow) -> None:
            def stays(why: Refusal) -> None:
                placed(task)
                commands.said.emit(Message(refusal_text(why), is_refusal=True, task_id=task["id"]))

            if entry.status_id == task["statusId"]:
                placed(task)
            else:
                move = {"id": task["id"], "statusId": entry.status_id}
                commands.send("task_status_set", move, PART_OF_LAST, then=placed, refused=stays)

        params = {**fields, **timing.fields}
        replies: Replies = {"then": created, "refused": partial(self._refuse, entry, paste), "owner": self}
        if paste:
            commands.send("task_create", params, PART_OF_LAST, **replies)
        else:
            commands.create(params, **replies)

    def _refuse(self, entry: Entry, paste: _Paste | None, why: Refusal) -> None:
        self.refused.emit(entry, why)
        if paste:
            self._count_answer(paste)

    def _count_answer(self, paste: _Paste) -> None:
        paste.unanswered -= 1
        if paste.unanswered:
            return
        commands, ids = self._ctx.commands, [task["id"] for task in paste.added]
        if ids:
            deletes = [Write(each, "task_delete", {"id": each}) for each in reversed(ids)]
            step = BatchStep(deletes, partial(self._ctx.bulk.bring_back, ids))
            commands.offer_step(step, self.tr("Added %n tasks", "", len(ids)))
            commands.added.emit(paste.added[-1])
        commands.answered(bool(ids))
