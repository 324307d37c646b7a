"""How a command of the person's is carried out: at once, with Undo, and with force where it is theirs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypedDict, Unpack

import shiboken6
from PySide6.QtCore import QObject, Signal

from desktop_board.domain.status import FINISHED
from desktop_board.ui import reads
from desktop_board.ui.batches import Write, send_what_can_be
from desktop_board.ui.kit.text import task_name, task_numbers
from desktop_board.ui.link import Link, Refused, Then
from desktop_board.ui.refusals import DECLINED, UNREACHABLE, Refusal, refusal_text
from desktop_board.ui.state import BoardModel
from desktop_board.ui.undo import BatchStep, Step, Stop, UndoHistory, UndoStep
from desktop_board.ui.wire import Params, TaskRow, open_subtasks

HELD_CODES = ("task_not_holder", "task_already_claimed")
FORCE_CODES = (*HELD_CODES, "task_subtasks_open")
"""The refusals that the person may override, once asked."""


class Replies(TypedDict, total=False):
    then: Then | None
    refused: Refused | None
    owner: QObject | None


@dataclass(frozen=True)
class Message:
    """A line for the message bar, with at most one thing to do about it."""

    text: str
    is_refusal: bool = False
    action_label: str = ""
    action: Callable[[], object] | None = None
    task_id: int | None = None


@dataclass(frozen=True)
class Takeover:
    """The one question that the window asks: whether to take cards from agents, or finish subtasks."""

    tasks: list[TaskRow]
    decide: Callable[[bool], None]
    others: Callable[[], object] | None = None
    """Goes on with the rest of a selection."""
    open_subtasks: int = 0
    """If set, the question is whether to finish these with the task."""


@dataclass(frozen=True)
class Undoable:
    """What to say once a command is done, and the operation that reverts it, if not `event_undo`."""

    text: str | Callable[[TaskRow], str]
    inverse: str = ""
    earlier: UndoStep | None = None
    offer: Callable[[TaskRow, UndoStep], tuple[str, Callable[[], object]] | None] | None = None
    """May give the message another button than Undo."""
    again: Callable[[], object] | None = None
    """For redo, where sending the same request is not enough."""
    name: str = ""
    """The task's, where the reply has no title."""


PART_OF_LAST = Undoable("")
"""For a request that is no action of its own, and so neither a step of undo nor a stop."""


class Sender(QObject):
    said = Signal(object)
    takeover_asked = Signal(object)
    acted = Signal(object)
    """The task as the person's own command left it."""
    undone = Signal(object)

    def __init__(self, link: Link, state: BoardModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._link = link
        self._state = state
        self._history = UndoHistory()
        self._unanswered = 0
        self._waiting: list[Callable[[], None]] = []
        self._is_redoing = False

    def say(self, text: str) -> None:
        self.said.emit(Message(text))

    def refuse(self, refusal: Refusal, **replies: Unpack[Replies]) -> None:
        """Tells whoever asked, or else the message bar."""
        if (refused := replies.get("refused")) and _is_listening(replies):
            refused(refusal)
        else:
            self.said.emit(Message(refusal_text(refusal), is_refusal=True))

    def cannot_undo(self, action: str = "") -> None:
        """Notes an action of the person's that does not go through `send`."""
        self._history.add(Stop(action))

    def undo(self) -> None:
        last, step = self._history.last, self._history.last_step
        if self._unanswered:
            # What it is meant to take back may still be on its way.
            self._waiting.append(self.undo)
        elif last is None:
            self.say(self.tr("Nothing to undo"))
        elif not isinstance(last, Stop):
            self._revert(last)
        elif step is None:
            self.say(last.words())
        else:
            if isinstance(step, BatchStep):
                label = self.tr("Undo changing several tasks")
            elif step.operation == "task_delete":
                label = self.tr("Undo adding {task}").format(task=step.task_name)
            elif step.task_id is None:
                label = self.tr("Undo changing the project")
            else:
                label = self.tr("Undo changing {task}").format(task=step.task_name)
            self.said.emit(Message(last.words(), False, label, partial(self._revert, step)))

    def redo(self) -> None:
        """Does the action again, so that all that follows from it, such as a next round, happens too."""
        if self._unanswered:
            self._waiting.append(self.redo)
            return
        if not self._history.redos:
            self.say(self.tr("Nothing to redo"))
            return
        self._is_redoing = True
        self._history.redos.pop()()
        self._is_redoing = False

    def forget_redo(self) -> None:
        if not self._is_redoing:
            self._history.redos.clear()

    def expect_answer(self) -> None:
        self._unanswered += 1

    def answered(self, is_done: bool) -> None:
        self._unanswered -= 1
        if not is_done:
            self._waiting.clear()  # They would take back something older instead.
        while self._waiting and not self._unanswered:
            self._waiting.pop(0)()

    def offer_step(self, step: Step, text: str) -> None:
        self._history.add(step)
        self.said.emit(Message(text, action_label=self.tr("Undo"), action=partial(self._revert, step)))

    def _revert(self, step: Step) -> None:
        if not self._history.go_back_to(step):
            return
        if isinstance(step, BatchStep):
            self._revert_many(step)
        else:
            self._revert_one(step)

    def _revert_many(self, step: BatchStep) -> None:
        """A task that has changed since is left as it is, and does not hold up the others."""

        def finished(skipped: list[Write], unsent: list[Write], refusal: Refusal | None) -> None:
            if refusal:
                self._history.add(BatchStep(unsent, step.again))
                self.refuse(refusal)
            elif left := sorted({write.task_id for write in skipped}):
                text = self.tr("Undone, except for what has changed since: {tasks}")
                self.said.emit(Message(text.format(tasks=task_numbers(left)), is_refusal=True))
            else:
                self.say(
                    self.tr("Undid the change to %n tasks", "", len({each.task_id for each in step.writes}))
                )
            if not refusal:
                self._history.redos.append(step.again)
            self.answered(refusal is None)

        self.expect_answer()
        send_what_can_be(self._link, step.writes, finished)

    def _revert_one(self, step: UndoStep) -> None:
        def refused(refusal: Refusal) -> None:
            if refusal.code in (UNREACHABLE, "storage_failed", DECLINED):
                self._history.add(step)
            force = partial(self.send, step.operation, {**step.params, "force": True}, PART_OF_LAST)
            self._complain(refusal, step.operation, step.params, force)

        def done(task: TaskRow) -> None:
            if step.again:
                self._history.redos.append(step.again)
            if step.earlier:
                self.send(step.earlier.operation, step.earlier.params, PART_OF_LAST)
            if step.task_id is None:
                self.say(self.tr("Undid the change to the project"))
                return
            self.say(self.tr("Undid the change to {task}").format(task=step.task_name))
            self.undone.emit(task)

        self.send(step.operation, step.params, PART_OF_LAST, then=done, refused=refused)

    def send(
        self,
        operation: str,
        params: Params,
        undoable: Undoable | None = None,
        *,
        always: Then | None = None,
        **replies: Unpack[Replies],
    ) -> None:
        """`always` gets the reply even if the surface that asked has gone."""
        seq_before = self._state.last_seq

        def force() -> None:
            self.send(operation, {**params, "force": True}, undoable, always=always, **replies)

        def done(result: Any) -> None:
            if undoable is None:
                self.cannot_undo(operation)
            elif undoable is not PART_OF_LAST:
                self._offer_undo(
                    undoable, result, seq_before, self._again(operation, params, undoable, result)
                )
            if isinstance(result, dict) and "statusId" in result:
                self.acted.emit(result)
            if always:
                always(result)
            pass_on(result, replies)
            self.answered(True)

        def report(refusal: Refusal) -> None:
            if (refused := replies.get("refused")) and _is_listening(replies):
                refused(refusal)
            else:
                self._complain(refusal, operation, params, force)

        def decide(take: bool) -> None:
            if take:
                force()
            else:
                report(Refusal(DECLINED))

        def ask(refusal: Refusal, task: TaskRow) -> None:
            """Force overrides the holder and the subtasks at once, so one question covers both."""
            finishes = refusal.code == "task_subtasks_open" or self._finishes(operation, params)
            if finishes and (still_open := open_subtasks(task)):
                self.takeover_asked.emit(Takeover([task], decide, open_subtasks=still_open))
            else:
                self.ask_to_take([task], decide)

        def failed(refusal: Refusal) -> None:
            self.answered(False)
            if refusal.code in FORCE_CODES and "id" in params and not params.get("force"):
                shown = reads.without_comments(refusal.details.get("taskId", params["id"]))
                self._link.read(self, reads.TASK_SHOW, shown, partial(ask, refusal), report)
            else:
                report(refusal)

        if undoable is not None and undoable is not PART_OF_LAST:
            self.forget_redo()
        self.expect_answer()
        self._link.write(operation, params, done, failed)

    def ask_to_take(
        self,
        tasks: list[TaskRow],
        decide: Callable[[bool], None],
        others: Callable[[], object] | None = None,
        surely: bool = False,
    ) -> None:
        """It asks only if an agent is at work on one of them."""
        if surely or any(map(self._is_worked_on, tasks)):
            self.takeover_asked.emit(Takeover(tasks, decide, others))
        else:
            decide(True)

    def _finishes(self, operation: str, params: Params) -> bool:
        status = self._state.status(str(params.get("statusId")))
        return operation in ("task_complete", "task_cancel") or bool(
            status and status["baseStatus"] in FINISHED
        )

    def _is_worked_on(self, task: TaskRow) -> bool:
        holder = self._state.holder(task)
        expired = bool(task["claim"] and task["claim"]["expired"])
        # A script has no session to tell whether it is at work; a live claim is all the sign there is.
        is_working = holder["presence"] in ("working", "waiting") if holder else bool(task["claim"])
        return is_working and not expired

    def _again(
        self, operation: str, params: Params, undoable: Undoable, task: TaskRow
    ) -> Callable[[], object]:
        if operation == "task_create":
            operation, params = "task_restore", {"id": task["id"]}
        # Whoever holds the task by then is asked about afresh.
        plain = {name: value for name, value in params.items() if name not in ("force", "expectedVersion")}
        return undoable.again or partial(self.send, operation, plain, undoable)

    def _offer_undo(
        self, undoable: Undoable, task: TaskRow, seq_before: int, again: Callable[[], object]
    ) -> None:
        name = undoable.name or task_name(task)
        if undoable.inverse:
            step = UndoStep(undoable.inverse, {"id": task["id"]}, task["id"], None, again, name)
        elif task["lastSeq"] > seq_before:
            step = UndoStep("event_undo", {"seq": task["lastSeq"]}, task["id"], undoable.earlier, again, name)
        else:
            return
        self._history.add(step)
        words = undoable.text(task) if callable(undoable.text) else undoable.text
        text = words.replace("{task}", name)
        offer = undoable.offer(task, step) if undoable.offer else None
        label, action = offer or (self.tr("Undo"), partial(self._revert, step))
        self.said.emit(Message(text, action_label=label, action=action))

    def _complain(
        self, refusal: Refusal, operation: str, params: Params, force: Callable[[], object]
    ) -> None:
        if refusal.code == DECLINED:
            return
        label, action = (self.tr("Start anyway"), force) if refusal.code == "task_deps_open" else ("", None)
        task_id = params.get("id") if operation.startswith("task_") else None
        self.said.emit(
            Message(refusal_text(refusal), True, label, action, task_id if isinstance(task_id, int) else None)
        )


def pass_on(result: object, replies: Replies) -> None:
    if (then := replies.get("then")) and _is_listening(replies):
        then(result)


def _is_listening(replies: Replies) -> bool:
    owner = replies.get("owner")
    return owner is None or shiboken6.isValid(owner)
