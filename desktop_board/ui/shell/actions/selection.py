"""Selecting many tasks, and what can be done to them: in the bar, the menu, the palette and by key."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import DELETE_KEYS, Action
from desktop_board.ui.kit.copying import copy_tasks
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.selected import MOST_SELECTED
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.wire import Notice

if TYPE_CHECKING:
    from desktop_board.ui.shell.field_pickers import FieldPickers
    from desktop_board.ui.shell.selection_bar import SelectionBar

# For one task these have no action of a card's to give way to.
_ALSO_FOR_ONE = ("status", "priority", "project", "assignee")


class SelectionActions(QObject):
    def __init__(self, ctx: WindowContext, surfaces: Surfaces, add_strip: Callable[[QWidget], None]) -> None:
        super().__init__(surfaces)
        self._ctx = ctx
        self._selected = ctx.selected
        self._surfaces = surfaces
        self._add_strip = add_strip
        self._view = surfaces.view
        self.bar: SelectionBar | None = None
        ctx.selected.changed.connect(self._show_bar)
        ctx.selected_notices.changed.connect(self._show_bar)
        ctx.selected.overflowed.connect(self._say_limit)
        surfaces.changed.connect(self._follow_view)

    @cached_property
    def pickers(self) -> "FieldPickers":
        from desktop_board.ui.shell.field_pickers import FieldPickers

        pickers = FieldPickers(self._ctx, self)
        pickers.closed.connect(self._leave_bar)
        return pickers

    def actions(self) -> Iterator[Action]:
        view = self._surfaces.task_view
        current = view and view.current_task()
        yield from self._changes(bool(current))
        yield Action(
            "tasks",
            self.tr("Select all"),
            view.select_all if view else self._selected.clear,
            ("Ctrl+A",),
            "list-checks",
            enabled=bool(view),
        )
        toggle = partial(self._selected.toggle, current.task["id"] if current else 0)
        yield Action(
            "tasks",
            self.tr("Select or deselect this task"),
            toggle,
            ("X", "Ctrl+Space"),
            "square-check",
            enabled=bool(current),
        )

    def _changes(self, has_current: bool) -> Iterator[Action]:
        in_bar = self._in_bar()
        if self._ctx.selected_count:
            yield from (replace(action, menu="card") for action in (*in_bar.values(), *self._beyond_bar()))
            yield Action("tasks", self.tr("Clear the selection"), self._selected.clear, (), "x")
            return
        for name in _ALSO_FOR_ONE:
            # A card's menu has submenus for the other two.
            action = replace(in_bar[name], menu="card" if name in ("project", "assignee") else None)
            yield replace(action, section="choices", enabled=action.enabled and has_current)

    def _in_bar(self) -> dict[str, Action]:
        bulk, is_archive, is_editable = self._ctx.bulk, self._is_archive, self._is_editable
        actions = {
            name: Action("tasks", text, partial(self._edit, name), keys, icon, enabled=is_editable)
            for name, text, keys, icon in (
                ("status", self.tr("Status…"), ("S",), "circle-dashed"),
                ("priority", self.tr("Priority…"), ("!",), "chevrons-up"),
                ("project", self.tr("Project…"), ("Shift+P",), "folder"),
                ("tags", self.tr("Tags…"), ("T",), "tag"),
                ("assignee", self.tr("Assignee…"), ("Shift+A",), "user"),
                ("when", self.tr("When…"), ("Shift+W",), "calendar"),
                ("deadline", self.tr("Deadline…"), ("Shift+D",), "flag"),
                ("visibility", self.tr("Visibility…"), (), "eye"),
            )
        }
        for name, text, run, keys, icon, enabled in (
            ("archive", self.tr("Archive"), bulk.archive, ("A",), "archive", is_editable),
            ("bring_back", self.tr("Bring back"), bulk.bring_back, ("R",), "archive-restore", is_archive),
            ("delete", self.tr("Delete"), bulk.delete, DELETE_KEYS, "trash", is_editable or is_archive),
        ):
            actions[name] = Action(
                "tasks", text, self._on_all(run), keys, icon, enabled=enabled, section="away"
            )
        own = self._for_notices()
        # Delete dismisses a notice, and must not delete its task once a second is selected.
        taken = {key for action in own.values() if self._notices for key in action.keys}
        return own | {
            name: replace(action, keys=()) if taken.intersection(action.keys) else action
            for name, action in actions.items()
        }

    def _for_notices(self) -> dict[str, Action]:
        ctx, notices = self._ctx, self._notices
        rung = [each["taskId"] for each in notices if each["kind"] == "reminder" and each["taskId"]]
        dismiss = partial(ctx.commands.dismiss, [each["id"] for each in notices])
        return {
            name: Action("tasks", text, run, keys, icon, enabled=bool(subjects), is_in_help=False)
            for name, text, run, keys, icon, subjects in (
                ("dismiss", self.tr("Dismiss"), dismiss, DELETE_KEYS, "bell-off", notices),
                ("snooze", self.tr("Snooze"), partial(ctx.bulk.snooze, rung), ("S",), "alarm-clock", rung),
            )
        }

    @property
    def _notices(self) -> list[Notice]:
        selected = self._ctx.selected_notices
        return [each for each in self._ctx.state.notices if each["id"] in selected] if selected.ids else []

    @property
    def _task_ids(self) -> list[int]:
        behind_notices = {each["taskId"]: None for each in self._notices if each["taskId"]}
        return list(self._selected.ids or behind_notices)

    @property
    def _is_archive(self) -> bool:
        return self._surfaces.view == "archive" and not self._notices

    @property
    def _is_editable(self) -> bool:
        """A notice of a session alone has no task."""
        return bool(self._task_ids) if self._notices else not self._is_archive

    def _beyond_bar(self) -> Iterator[Action]:
        bulk, today = self._ctx.bulk, self._ctx.times.today()
        for text, run, key, icon in (
            (self.tr("Mark as done"), partial(bulk.move, status_id="done"), "D", "check"),
            (self.tr("Move to today"), partial(bulk.plan, day=today), "Ctrl+T", "sun"),
            (self.tr("Move to tomorrow"), partial(bulk.plan, day=today + timedelta(1)), "Shift+T", "sunrise"),
        ):
            yield Action("tasks", text, self._on_all(run), (key,), icon, enabled=self._is_editable)
        copy = self._on_all(partial(bulk.read, then=copy_tasks))
        yield Action("tasks", self.tr("Copy number and title"), copy, ("Ctrl+C",), "copy")

    def _on_all(self, run: Callable[[list[int]], object]) -> Callable[[], object]:
        return lambda: run(self._task_ids)

    def _edit(self, name: str) -> None:
        from desktop_board.ui.shell.field_pickers import Target

        view = self._surfaces.task_view
        if self.bar and (ids := self._task_ids):
            getattr(self.pickers, name)(Target(ids, self.bar.buttons[name]))
        elif view and (current := view.current_task()):
            getattr(self.pickers, name)(Target([current.task["id"]], current.widget, current.rect))

    def _show_bar(self) -> None:
        if self.bar is None:
            from desktop_board.ui.shell.selection_bar import SelectionBar

            self.bar = SelectionBar(self._ctx, self._in_bar())
            self._add_strip(self.bar)
        if not self._ctx.selected_count:
            self._leave_bar()
        self.bar.show_selection(self._ctx.selected_count, self._in_bar())

    def _leave_bar(self) -> None:
        if self.bar and holds_focus(self.bar):
            if self._notices:
                self._surfaces.focus_side()
            else:
                self._surfaces.focus_centre()

    def _follow_view(self) -> None:
        if self._surfaces.view != self._view:
            self._view = self._surfaces.view
            self._selected.clear()

    def _say_limit(self) -> None:
        text = self.tr("At most {count} tasks can be selected at a time.")
        self._ctx.commands.say(text.format(count=f"{MOST_SELECTED:,}"))
