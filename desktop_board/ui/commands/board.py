"""What the person can do to one task, a notice, a project or the settings."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Unpack

from PySide6.QtCore import QObject, Signal

from desktop_board.domain import limits
from desktop_board.ui import planning, reads
from desktop_board.ui.commands import terminal
from desktop_board.ui.drafts import Drafts
from desktop_board.ui.kit import days
from desktop_board.ui.kit.statuses import status_label
from desktop_board.ui.kit.text import task_name
from desktop_board.ui.link import Link
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.sender import PART_OF_LAST, Message, Replies, Sender, Undoable
from desktop_board.ui.state import BoardModel
from desktop_board.ui.times import TimeFormatter
from desktop_board.ui.undo import UndoStep
from desktop_board.ui.wire import (
    EventPage,
    Focused,
    Notice,
    Params,
    Project,
    SessionDetail,
    TaskRow,
    given,
    is_finished,
)

TaskOrId = TaskRow | int


class Commands(Sender):
    added = Signal(object)
    """A task from quick add, once it is in its column."""

    def __init__(
        self, link: Link, state: BoardModel, times: TimeFormatter, drafts: Drafts, parent: QObject
    ) -> None:
        super().__init__(link, state, parent)
        self._times = times
        self._drafts = drafts

    def create(self, fields: Params, **replies: Unpack[Replies]) -> None:
        def words(task: TaskRow) -> str:
            if task["personal"]:
                return self.tr("Added {task} · Only you")
            return self.tr("Added {task} · Agents may take this")

        self.send("task_create", fields, Undoable(words, "task_delete"), **replies)

    def update(self, task: TaskOrId, fields: Params, **replies: Unpack[Replies]) -> None:
        self.send("task_update", _about(task, **fields), Undoable(self.tr("Changed {task}")), **replies)

    def move(
        self,
        task: TaskOrId,
        status_id: str,
        before: int | None = None,
        after: int | None = None,
        **replies: Unpack[Replies],
    ) -> None:
        status = self._state.status(status_id)
        if not isinstance(task, int) and task["statusId"] == status_id:
            undoable = Undoable(self.tr("Reordered {task}"))
        else:
            column = status_label(status) if status else status_id
            undoable = self._ending(self.tr("Moved {task} to {column}").replace("{column}", column))
        params = _about(task, statusId=status_id, before=before, after=after)
        self.send("task_status_set", params, undoable, **replies)

    def complete(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        self.send("task_complete", _about(task), self._ending(self.tr("Completed {task}")), **replies)

    def cancel(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        self.send("task_cancel", _about(task), self._ending(self.tr("Cancelled {task}")), **replies)

    def plan(self, task: TaskRow, day: date, **replies: Unpack[Replies]) -> None:
        params, rings = (
            _about(task, plannedOn=day.isoformat()),
            planning.moved_reminder(task, day, self._times),
        )
        words = partial(planning.planned_words, times=self._times)

        def move_reminder(planned: TaskRow) -> None:
            first = UndoStep("event_undo", {"seq": planned["lastSeq"]}, task["id"])
            both = Undoable(words, earlier=first, again=partial(self.plan, task, day))
            self.send("task_remind", _about(task, remindAt=rings), both, **replies)

        if rings:
            self.forget_redo()
            self.send("task_update", params, PART_OF_LAST, then=move_reminder)
        else:
            self.send("task_update", params, Undoable(words), **replies)

    def set_deadline(self, task: TaskOrId, day: date, **replies: Unpack[Replies]) -> None:
        text = self.tr("{task} is due {day}").replace("{day}", days.mid_sentence(day, self._times.today()))
        self.send("task_update", _about(task, dueOn=day.isoformat()), Undoable(text), **replies)

    def move_in_today(self, task: TaskOrId, beside: TaskRow, is_above: bool) -> None:
        params = _about(task, **{"before" if is_above else "after": beside["id"]})
        self.send("task_today_move", params, Undoable(self.tr("Reordered {task}")))

    def go_ahead(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        """Stops waiting for the dependencies that were cancelled or deleted, and for no others."""

        def drop(shown: TaskRow) -> None:
            deps = [dep for dep in shown["deps"] if dep not in shown["droppedDeps"]]
            fields = {"deps": deps} if deps else {"clear": ["deps"]}
            params = _about(shown, expectedVersion=shown["version"], **fields)
            undoable = Undoable(self.tr("{task} no longer waits for what will not be done"))
            self.send("task_update", params, undoable, **replies)

        self._link.read(self, reads.TASK_SHOW, reads.without_comments(_about(task)["id"]), drop, self.refuse)

    def take_out(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        undoable = Undoable(self.tr("{task} is no longer a subtask"))
        self.send("task_update", _about(task, clear=["parent"]), undoable, **replies)

    def take_back(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        self.send("task_release", _about(task), Undoable(self.tr("Took {task} back")), **replies)

    def archive(self, task: TaskOrId, archived: bool = True, **replies: Unpack[Replies]) -> None:
        text = self.tr("Archived {task}") if archived else self.tr("Brought {task} back")
        self.send("task_archive_set", _about(task, archived=archived), Undoable(text), **replies)

    def delete(self, task: TaskRow, **replies: Unpack[Replies]) -> None:
        ends_series = task["recurrence"] and not is_finished(task)
        text = self.tr("Deleted {task}. Its series ends.") if ends_series else self.tr("Deleted {task}")
        self.send(
            "task_delete", _about(task), Undoable(text, "task_restore", name=task_name(task)), **replies
        )

    def restore(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        was_archived = not isinstance(task, int) and task["archivedAt"]
        text = self.tr("Restored {task} to the archive") if was_archived else self.tr("Restored {task}")
        self.send("task_restore", _about(task), Undoable(text, "task_delete"), **replies)

    def answer(self, task: TaskOrId, text: str, **replies: Unpack[Replies]) -> None:
        # Noted now, since waking an agent uses its wake-up.
        wakeable = [session["id"] for session in self._state.sessions if session["wakeable"]]

        def words(answered: TaskRow) -> str:
            # Here, since the box that held it may have gone with the question.
            if self._drafts.get("answer", answered["id"]).split() == text.split():
                self._drafts.keep("answer", "", answered["id"])
            holder = self._state.holder(answered)
            if holder and holder["id"] in wakeable:
                said = self.tr("Answered {task}")
            elif holder and not holder["inTurn"]:
                said = self.tr("Answered {task}. The agent needs a prompt to read it.")
            else:
                said = self.tr("Answered {task}. It arrives at the agent's next turn.")
            return said.format(task=task_name(answered))

        self.send("task_answer", _about(task, text=text), always=lambda got: self.say(words(got)), **replies)

    def review(self, task: TaskRow, fields: Params, **replies: Unpack[Replies]) -> None:
        def sent_back(after: TaskRow) -> str:
            holder = self._state.holder(after)
            if after["claim"] is None:
                return self.tr("Sent {task} back to the top of To do, since its agent has ended")
            if holder and not holder["wakeable"] and not holder["inTurn"]:
                return self.tr("Sent {task} back. The agent needs a prompt to read it.")
            return self.tr("Sent {task} back")

        accepts = fields["verdict"] == "accept"
        undoable = self._ending(self.tr("Accepted {task}")) if accepts else Undoable(sent_back)
        params = _about(task, round=task["review"]["round"] if task["review"] else 1, **fields)
        self.send("task_review", params, undoable, **replies)

    def comment(self, task: TaskOrId, text: str, **replies: Unpack[Replies]) -> None:
        self.send("task_comment", _about(task, text=text), **replies)

    def remind(self, task: TaskOrId, fields: Params, **replies: Unpack[Replies]) -> None:
        undoable = Undoable(self.tr("Set a reminder on {task}"))
        self.send("task_remind", _about(task, **fields), undoable, **replies)

    def clear_reminder(self, task: TaskOrId, **replies: Unpack[Replies]) -> None:
        undoable = Undoable(self.tr("Cleared the reminder on {task}"))
        self.send("task_remind_clear", _about(task), undoable, **replies)

    def snooze(self, task: TaskOrId, until: str = "+10m", **replies: Unpack[Replies]) -> None:
        def words(snoozed: TaskRow) -> str:
            at = snoozed["reminder"] and planning.snoozed_until(snoozed["reminder"])
            assert at
            time = self._times.mid_sentence(at)
            return self.tr("Snoozed {task} until {time}").format(task=task_name(snoozed), time=time)

        self.send(
            "task_snooze", _about(task, until=until), always=lambda got: self.say(words(got)), **replies
        )

    def dismiss(self, notice_ids: list[int], **replies: Unpack[Replies]) -> None:
        self.send("inbox_ack", {"ids": notice_ids}, **replies)

    def dismiss_reminders(self) -> None:
        """All that have rung so far, those that the list had no room for included."""
        newest = max((notice["id"] for notice in self._state.notices), default=0)

        def dismiss_from(notices: list[Notice]) -> None:
            ids = [each["id"] for each in notices if each["kind"] == "reminder" and each["id"] <= newest]
            if ids:
                self.dismiss(ids[: limits.BATCH], then=look_again)

        def look_again(_: object) -> None:
            self._link.read(self, reads.INBOX_READ, {}, lambda inbox: dismiss_from(inbox["notices"]))

        dismiss_from(self._state.notices)

    def track(self, session_id: str, enabled: bool, **replies: Unpack[Replies]) -> None:
        self.send("task_tracking_set", {"id": session_id, "enabled": enabled}, **replies)

    def go_to_terminal(self, session_id: str, tell: Callable[[Message], object] | None = None) -> None:
        """Silent if it gets there. Else `tell` gets what to say, for a surface that has no message bar."""
        say = tell or self.said.emit

        def refused(refusal: Refusal) -> None:
            say(Message(refusal_text(refusal), is_refusal=True))

        def explain(session: SessionDetail) -> None:
            say(terminal.not_reached(session))

        def done(reply: Focused) -> None:
            if reply["reached"] == "none":
                self._link.read(self, reads.SESSION_SHOW, {"id": session_id}, explain, refused)
            elif not reply["raised"]:
                say(terminal.not_raised())

        # Not through `send`: it changes nothing, so it must not stand in the way of Undo.
        self._link.write("session_focus", {"id": session_id}, done, refused)

    def set_project(self, name: str, fields: Params, **replies: Unpack[Replies]) -> None:
        seq_before = self._state.last_seq

        def offer_undo(page: EventPage) -> None:
            for event in page["events"]:
                if event["seq"] > seq_before:
                    step = UndoStep(
                        "event_undo",
                        {"seq": event["seq"]},
                        None,
                        again=partial(self.set_project, name, fields),
                    )
                    data = event["data"]
                    text = self.tr("Merged into {name}") if data["merged"] else self.tr("Changed {name}")
                    self.offer_step(step, text.format(name=data["new"]["name"]))

        def find_event(_: Project) -> None:
            self._link.read(self, reads.EVENT_LIST, {"kind": ["project_changed"], "limit": 1}, offer_undo)

        self.forget_redo()
        self.send("project_set", {"name": name, **fields}, PART_OF_LAST, always=find_event, **replies)

    def set_settings(self, fields: Params, **replies: Unpack[Replies]) -> None:
        self.send("settings_set", fields, **replies)

    def _ending(self, text: str) -> Undoable:
        """If the command ends a round, a series or a repeating reminder, that is said instead."""

        def offer(task: TaskRow, step: UndoStep) -> tuple[str, Callable[[], object]] | None:
            fields = planning.recurring_fields(task, self._times)
            return (
                (self.tr("Make it recurring"), partial(self._make_recurring, step, fields))
                if fields
                else None
            )

        return Undoable(lambda task: planning.ending_words(task, self._times.today()) or text, offer=offer)

    def _make_recurring(self, completion: UndoStep, fields: Params) -> None:
        """The task is finished again as a round of a series, which posts the next."""

        def recur(task: TaskRow) -> None:
            def finish(recurring: TaskRow) -> None:
                first = UndoStep("event_undo", {"seq": recurring["lastSeq"]}, task["id"])
                ending = self._ending(self.tr("Completed {task}"))
                self.send(
                    "task_complete", _about(task), replace(ending, earlier=first, again=partial(recur, task))
                )

            self.send("task_update", _about(task, **fields), PART_OF_LAST, then=finish)

        if self._history.go_back_to(completion):
            self.send(completion.operation, completion.params, PART_OF_LAST, then=recur)


def _about(task: TaskOrId, /, **fields: object) -> Params:
    return given(id=task if isinstance(task, int) else task["id"], **fields)
