"""One change to many tasks: one question, one message, one step of undo."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from desktop_board.domain import limits
from desktop_board.ui.batches import Write, send_batches
from desktop_board.ui.kit.text import task_name, task_numbers
from desktop_board.ui.link import Link
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.sender import FORCE_CODES, HELD_CODES, Message, Sender, Takeover
from desktop_board.ui.undo import BatchStep
from desktop_board.ui.wire import PERSON, TaskRow, is_finished, open_subtasks

_INVERSES = {"task_delete": "task_restore", "task_restore": "task_delete"}


class Plan(NamedTuple):
    writes: Callable[[list[TaskRow]], list[Write]]
    words: Callable[[int], str]
    """What to say once so many tasks have changed."""
    finishes: bool = False


class BulkChange:
    def __init__(self, link: Link, sender: Sender, plan: Plan, again: Callable[[list[int]], object]) -> None:
        self._link = link
        self._sender = sender
        self._plan = plan
        self._again = again
        self._tasks: dict[int, TaskRow] = {}
        self._last_seqs: dict[int, int] = {}
        self._reverts: list[Write] = []
        self._ended_series: list[int] = []

    def start(self, tasks: list[TaskRow]) -> None:
        self._tasks = {task["id"]: task for task in tasks}
        self._last_seqs = {task["id"]: task["lastSeq"] for task in tasks}
        writes = self._plan.writes(tasks)
        # One batch is refused whole. Of several, the first would stand before the question came.
        if len(writes) > limits.BATCH and (culprit := self._first_to_ask_about(writes)):
            self._ask(writes, culprit)
        else:
            self._send(writes)

    def _first_to_ask_about(self, writes: Sequence[Write]) -> Write | None:
        parents = self._open_subtasks(writes)
        for write in writes:
            is_taken = _takes_from_holder(write) and _is_held(self._tasks[write.task_id])
            if is_taken or write.task_id in parents or self._carries_held_subtasks(write):
                return write
        return None

    def _open_subtasks(self, writes: Sequence[Write]) -> Counter[int]:
        """For each task that is to be finished, how many open subtasks would be finished unselected."""
        still_open: Counter[int] = Counter()
        for task in (self._tasks[write.task_id] for write in writes if self._plan.finishes):
            if not is_finished(task):
                still_open[task["id"]] += open_subtasks(task)
                if task["parent"]:
                    still_open[task["parent"]] -= 1
        return +still_open

    def _send(self, writes: Sequence[Write]) -> None:
        self._sender.expect_answer()
        send_batches(self._link, writes, partial(self._sent, writes))

    def _sent(self, writes: Sequence[Write], results: list[TaskRow], refusal: Refusal | None) -> None:
        for write, task in zip(writes, results, strict=False):
            if task["lastSeq"] > self._last_seqs[write.task_id]:
                self._last_seqs[write.task_id] = task["lastSeq"]
                inverse = _INVERSES.get(write.operation)
                params = {"id": task["id"]} if inverse else {"seq": task["lastSeq"]}
                self._reverts.append(Write(write.task_id, inverse or "event_undo", params))
                before = self._tasks[write.task_id]
                is_ended = write.operation == "task_delete" or task["baseStatus"] == "cancelled"
                if is_ended and before["recurrence"] and not is_finished(before):
                    self._ended_series.append(write.task_id)
        if refusal is None:
            self._finish()
        else:
            self._refused(writes[len(results) :], refusal)
        self._sender.answered(refusal is None)

    def _finish(self) -> None:
        if changed := list(dict.fromkeys(write.task_id for write in self._reverts)):
            step = BatchStep(self._reverts[::-1], partial(self._again, changed))
            words = self._plan.words(len(changed))
            if self._ended_series:
                ending = QCoreApplication.translate("Bulk", "{done}. That ends the series of {tasks}.")
                words = ending.format(done=words, tasks=task_numbers(self._ended_series))
            self._reverts, self._ended_series = [], []
            self._sender.offer_step(step, words)
        else:
            self._sender.say(QCoreApplication.translate("Bulk", "Nothing was changed"))

    def _refused(self, left: Sequence[Write], refusal: Refusal) -> None:
        culprit = left[refusal.details["index"]] if "index" in refusal.details else None
        if culprit and refusal.code in FORCE_CODES and not culprit.params.get("force"):
            self._ask(left, culprit, has_subtasks=refusal.code not in HELD_CODES)
            return
        if self._reverts:
            self._finish()  # The batches before this one stand, and can be undone.
        if culprit is None:
            self._sender.refuse(refusal)
            return
        if refusal.code == "task_deps_open":
            label = QCoreApplication.translate("Bulk", "Start anyway")
            action = partial(self._force_unheld, left, culprit)
        else:
            label = QCoreApplication.translate("Bulk", "Change the others")
            action = partial(self._without, left, {culprit.task_id})
        text = QCoreApplication.translate("Bulk", "Stopped at {task}. {reason}")
        text = text.format(task=task_name(self._tasks[culprit.task_id]), reason=refusal_text(refusal))
        self._sender.said.emit(Message(text, True, label, action))

    def _ask(self, left: Sequence[Write], culprit: Write, has_subtasks: bool = False) -> None:
        parents = self._open_subtasks(left) | Counter([culprit.task_id] if has_subtasks else [])
        ids = {write.task_id for write in left}
        carried = {write.task_id for write in left if self._carries_held_subtasks(write)}
        # The culprit may have been claimed since its row was read.
        held = {each for each in ids if _is_held(self._tasks[each])} | carried | {culprit.task_id, *parents}

        def decide(take: bool) -> None:
            if take:
                self._send([write.forced() if write.task_id in held else write for write in left])
            elif self._reverts:
                self._finish()

        others = partial(self._without, left, held) if ids - held else None
        unseen = bool(carried) or not _is_held(self._tasks[culprit.task_id])
        tasks = [self._tasks[each] for each in sorted(held)]
        if parents:
            self._sender.takeover_asked.emit(Takeover(tasks, decide, others, parents.total()))
        else:
            self._sender.ask_to_take(tasks, decide, others, surely=unseen)

    def _carries_held_subtasks(self, write: Write) -> bool:
        takes_along = write.operation in ("task_archive_set", "task_delete") or write.params.get("personal")
        return bool(takes_along and set(self._tasks[write.task_id]["subtaskWorkers"]) - {PERSON})

    def _force_unheld(self, left: Sequence[Write], culprit: Write) -> None:
        """Force also takes a card from its holder, which has a question of its own."""
        held = {each for each, task in self._tasks.items() if _is_held(task)} - {culprit.task_id}
        self._send([write if write.task_id in held else write.forced() for write in left])

    def _without(self, left: Sequence[Write], ids: set[int]) -> None:
        """Planned afresh, since one task's place may be beside another that is now left out."""
        kept = {write.task_id for write in left} - ids
        writes = self._plan.writes([task for each, task in self._tasks.items() if each in kept])
        forced = {write.task_id for write in left if write.params.get("force")}
        self._send([write.forced() if write.task_id in forced else write for write in writes])


def _is_held(task: TaskRow) -> bool:
    if task["claim"]:
        return task["claim"]["session"] != PERSON
    return task["session"] is not None and not is_finished(task)


def _takes_from_holder(write: Write) -> bool:
    if write.operation == "task_update":
        return bool(write.params.get("personal") or write.params.get("assignee"))
    return write.operation in ("task_status_set", "task_archive_set", "task_delete")
