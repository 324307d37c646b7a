"""What can be done to the selected card."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import cast

from PySide6.QtCore import QObject

from desktop_board.domain import limits
from desktop_board.domain.status import needs_reopening
from desktop_board.ui.board.view import BoardView
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import DELETE_KEYS, Action, Submenu
from desktop_board.ui.kit.copying import copy_tasks
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.statuses import (
    PRIORITIES,
    priority_icon,
    priority_label,
    status_color,
    status_icon,
    status_label,
)
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.wire import PERSON, TaskRow, is_finished

# Stands in while nothing is selected, so that the help can still list the keys.
NO_TASK = cast(TaskRow, {"id": 0, "baseStatus": "todo", "claim": None, "question": None, "plannedOn": None})


class CardActions(QObject):
    def __init__(self, ctx: WindowContext, board: BoardView, surfaces: Surfaces) -> None:
        super().__init__(board)
        self._ctx = ctx
        self._commands = ctx.commands
        self._board = board
        self._surfaces = surfaces

    def actions(self) -> Iterator[Action]:
        view, panel = self._surfaces.task_view, self._surfaces.detail
        current = view.current_task() if view and self._surfaces.view != "archive" else None
        # While several are selected, the keys and the menu are theirs.
        is_alone = not self._ctx.selected_count or bool(panel and holds_focus(panel))
        task = current.task if current else None
        for section, part in {
            "answers": self._answers,
            "editing": self._editing,
            "planning": self._planning,
            "grouping": self._grouping,
            "progress": self._progress,
            "choices": self._choices,
            "away": self._putting_away,
        }.items():
            for action in part(task or NO_TASK):
                has_subject = task or (action.group == "edit" and self._surfaces.open_task_id)
                enabled = action.enabled and bool(has_subject) and is_alone
                yield replace(action, menu="card", section=section, enabled=enabled)

    def _answers(self, task: TaskRow) -> Iterator[Action]:
        options = task["question"]["options"] if task["question"] else []
        for index in range(limits.OPTIONS):
            option = options[index] if index < len(options) else ""
            yield Action(
                "card",
                self.tr("Answer: {option}").format(option=option),
                partial(self._commands.answer, task, option),
                (f"Alt+{index + 1}",),
                "message-circle-reply",
                "color.waiting",
                enabled=bool(option),
                help_text=self.tr("Pick an answer"),
            )
        write = self._edit(task, "answer")
        yield Action(
            "card", self.tr("Write an answer…"), write, ("W",), "pen-line", enabled=bool(task["question"])
        )
        notices = [notice for notice in self._ctx.state.notices if notice["taskId"] == task["id"]]
        if rung := [notice["id"] for notice in notices if notice["kind"] == "reminder"]:
            yield Action(
                "card",
                self.tr("Snooze for 10 minutes"),
                partial(self._commands.snooze, task),
                (),
                "alarm-clock",
            )
            yield Action(
                "card", self.tr("Dismiss the reminder"), partial(self._commands.dismiss, rung), (), "bell-off"
            )

    def _editing(self, task: TaskRow) -> Iterator[Action]:
        yield Action("card", self.tr("Open"), partial(self._open, task), ("Return",), "panel-right-open")
        yield Action("edit", self.tr("Edit the title"), self._edit(task, "title"), ("E", "F2"), "pencil")
        yield Action("edit", self.tr("Remind me…"), self._edit(task, "reminder"), ("R",), "bell")
        yield Action("edit", self.tr("Edit the tags"), self._edit(task, "tags"), ("T",), "tag")
        yield Action("edit", self.tr("Comment…"), self._edit(task, "comment"), ("M",), "message-square")

    def _planning(self, task: TaskRow) -> Iterator[Action]:
        today, is_open = self._ctx.times.today(), not is_finished(task)
        for text, day, key, icon in (
            (self.tr("Move to today"), today, "Ctrl+T", "sun"),
            (self.tr("Move to tomorrow"), today + timedelta(days=1), "Shift+T", "sunrise"),
        ):
            enabled = is_open and task["plannedOn"] != day.isoformat()
            yield Action("card", text, partial(self._commands.plan, task, day), (key,), icon, enabled=enabled)
        for text, field, key, icon in (
            (self.tr("When…"), "plannedOn", "Shift+W", "calendar"),
            (self.tr("Deadline…"), "dueOn", "Shift+D", "flag"),
            (self.tr("Repeat…"), "recurrence", "Shift+R", "repeat"),
        ):
            yield Action("edit", text, self._edit(task, field), (key,), icon, enabled=is_open)

    def _grouping(self, task: TaskRow) -> Iterator[Action]:
        if task is NO_TASK or task["session"]:
            return
        menu = Submenu(self.tr("Subtasks"), "list-tree")
        for text, run, icon, enabled in (
            (self.tr("Add a subtask…"), self._edit(task, "subtask"), "plus", True),
            (self.tr("Make it a subtask of…"), self._edit(task, "parent"), "corner-down-right", True),
            (
                self.tr("Take it out of its parent"),
                partial(self._commands.take_out, task),
                "list-x",
                bool(task["parent"]),
            ),
        ):
            yield Action("card", text, run, (), icon, enabled=enabled, submenu=menu)

    def _progress(self, task: TaskRow) -> Iterator[Action]:
        step = self._board.columns.reader.step(task)
        advance = partial(self._commands.move, task, step.status_id)
        yield Action(
            "card",
            step.label,
            advance,
            ("Space",),
            step.icon,
            help_text=self.tr("Next step: start, finish, reopen"),
        )
        done = Action("card", self.tr("Mark as done"), partial(self._finish, task), ("D",), "check")
        if step.status_id == "done":
            # The step above says the same; the key still works.
            done = replace(done, is_listed=False)
        yield replace(done, enabled=not is_finished(task))
        is_held = task["claim"] is not None and task["claim"]["session"] != PERSON
        take_back = partial(self._commands.take_back, task)
        yield Action("card", self.tr("Take back from the agent"), take_back, (), "hand", enabled=is_held)

    def _choices(self, task: TaskRow) -> Iterator[Action]:
        if task is NO_TASK:
            return
        for status in self._ctx.state.enabled_statuses():
            yield Action(
                "card",
                status_label(status),
                partial(self._commands.move, task, status["id"]),
                icon=status_icon(status),
                color=status_color(self._ctx.skin, status),
                enabled=status["id"] != task["statusId"]
                and not needs_reopening(task["baseStatus"], status["baseStatus"]),
                submenu=Submenu(self.tr("Move to"), "arrow-right"),
            )
        for priority in PRIORITIES:
            icon, color = priority_icon(priority)
            yield Action(
                "card",
                priority_label(priority),
                partial(self._commands.update, task, {"priority": priority}),
                icon=icon,
                color=color,
                checked=priority == task["priority"],
                submenu=Submenu(self.tr("Priority"), "chevrons-up"),
            )
        flip = partial(self._commands.update, task, {"personal": not task["personal"]})
        if task["personal"]:
            yield Action("card", self.tr("Let agents take this"), flip, icon="bot")
        elif not task["claim"]:
            yield Action("card", self.tr("Keep to myself"), flip, icon="eye-off")

    def _putting_away(self, task: TaskRow) -> Iterator[Action]:
        archive = partial(self._put_away, task, self._commands.archive)
        delete = partial(self._put_away, task, self._commands.delete)
        yield Action(
            "card", self.tr("Copy number and title"), partial(copy_tasks, [task]), ("Ctrl+C",), "copy"
        )
        yield Action("card", self.tr("Archive"), archive, ("A",), "archive")
        yield Action("card", self.tr("Delete"), delete, DELETE_KEYS, "trash", "color.blocked")

    def _open(self, task: TaskRow) -> None:
        """The first time the keyboard stays on the board, so that the arrows can browse."""
        if self._surfaces.open_task_id == task["id"]:
            self._surfaces.focus_side()
        else:
            self._surfaces.open_task(task["id"])

    def _edit(self, task: TaskRow, field: str) -> Callable[[], None]:
        shown, panel = self._surfaces.open_task_id, self._surfaces.detail
        # A list's selection may have gone on, while the panel with the keyboard still shows its own task.
        task_id = shown if shown and panel and holds_focus(panel) else task["id"] or shown
        return partial(self._surfaces.open_task, task_id or 0, field)

    def _neighbour(self) -> int | None:
        """A list moves its own selection on."""
        return self._board.selection.neighbour() if self._surfaces.view == "board" else None

    def _finish(self, task: TaskRow) -> None:
        """The keyboard stays in the column, so that the next D finishes the next card."""
        selection = self._board.selection
        neighbour = self._neighbour()

        def go_on(_: object) -> None:
            if neighbour and selection.task_id == task["id"]:
                selection.select(neighbour, focus=holds_focus(self._board))

        self._commands.complete(task, then=go_on, owner=self)

    def _put_away(self, task: TaskRow, command: Callable[..., None]) -> None:
        selection = self._board.selection
        neighbour = self._neighbour()

        def go_on(_: object) -> None:
            if selection.task_id == task["id"]:
                selection.select(neighbour)
            if self._surfaces.open_task_id == task["id"]:
                self._surfaces.close_side()

        command(task, then=go_on, owner=self)
