"""The editors that set one field of the selected tasks, or of the one that the keyboard is on."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from desktop_board.domain.folding import fold_accents
from desktop_board.domain.names import split_tags
from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.detail.day_editor import DayEditor
from desktop_board.ui.detail.rows.names import named_options
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.kit.picker import Option, Picker, priority_options, status_option
from desktop_board.ui.wire import Facets, TaskRow, value_of


class Target(NamedTuple):
    """The tasks to change, and what the editor stands beside."""

    ids: list[int]
    anchor: QWidget
    part: QRect | None = None


class FieldPickers(QObject):
    closed = Signal()

    def __init__(self, ctx: WindowContext, parent: QObject) -> None:
        super().__init__(parent)
        self._ctx = ctx
        self._bulk = ctx.bulk
        self.editor: Flyout | None = None
        self._facets: Facets = {"projects": [], "tags": [], "assignees": []}

    def status(self, target: Target) -> None:
        ctx = self._ctx
        options = [status_option(ctx.skin, each) for each in ctx.state.enabled_statuses()]
        move = (
            partial(self._bulk.move, target.ids)
            if target.ids[1:]
            else partial(ctx.commands.move, target.ids[0])
        )
        self._choose(target, "statusId", self.tr("Move to…"), options, move)

    def priority(self, target: Target) -> None:
        options = priority_options()
        self._choose(
            target, "priority", self.tr("Set the priority…"), options, partial(self._set, target, "priority")
        )

    def visibility(self, target: Target) -> None:
        options = [
            Option(True, self.tr("Only you"), "eye-off"),
            Option(False, self.tr("Agents may take them"), "bot"),
        ]
        self._choose(
            target, "personal", self.tr("Who sees them…"), options, partial(self._set, target, "personal")
        )

    def project(self, target: Target) -> None:
        def options(query: str, shared: list[Any]) -> list[Option]:
            named = named_options(
                query,
                list(filter(None, shared)),
                self._facets["projects"],
                "folder",
                color_of=self._ctx.projects.color,
            )
            return named if query else [*named, Option(None, self.tr("No project"), "circle-slash")]

        self._pick(
            target,
            "project",
            self.tr("Find or name a project…"),
            options,
            partial(self._set, target, "project"),
        )

    def assignee(self, target: Target) -> None:
        def options(query: str, shared: list[Any]) -> list[Option]:
            names = [*self._ctx.state.assignable_names(), *self._facets["assignees"]]
            named = named_options(query, list(filter(None, shared)), names, "user", display_name)
            return named if query else [*named, Option(None, self.tr("Nobody"), "circle-slash")]

        self._pick(
            target,
            "assignee",
            self.tr("Find or name an assignee…"),
            options,
            partial(self._set, target, "assignee"),
        )

    def tags(self, target: Target) -> None:
        """A tag that all of them have is ticked, and picking it takes it off."""
        on_all: list[str] = []

        def options(query: str, shared: list[Any]) -> list[Option]:
            on_all[:] = shared
            return named_options(query.lstrip("#"), shared, self._facets["tags"], "tag")

        def toggle(tag: str) -> None:
            tags = [tag] if tag in on_all or tag in self._facets["tags"] else split_tags(tag)
            self._bulk.tag(target.ids, tags, is_on=tag not in on_all)

        self._pick(target, "tags", self.tr("Find or name a tag…"), options, toggle)

    def when(self, target: Target) -> None:
        self._pick_day(target, "plannedOn", self.tr("When"), partial(self._bulk.plan, target.ids))

    def deadline(self, target: Target) -> None:
        self._pick_day(
            target, "dueOn", self.tr("Deadline"), lambda day: self._set(target, "dueOn", day.isoformat())
        )

    def _set(self, target: Target, field: str, value: object) -> None:
        self._bulk.update(target.ids, {"clear": [field]} if value is None else {field: value})

    def _choose(
        self, target: Target, field: str, hint: str, choices: Sequence[Option], run: Callable[[Any], object]
    ) -> None:
        def options(query: str, shared: list[Any]) -> list[Option]:
            wanted = fold_accents(query)
            found = [each for each in choices if wanted in fold_accents(each.label)]
            found.sort(key=lambda each: not fold_accents(each.label).startswith(wanted))
            return [each._replace(checked=each.value in shared) for each in found]

        self._pick(target, field, hint, options, run, self.tr("No match"))

    def _pick(
        self,
        target: Target,
        field: str,
        hint: str,
        options: Callable[[str, list[Any]], list[Option]],
        run: Callable[[Any], object],
        when_empty: str = "",
    ) -> None:
        """It opens at once, so that typing is not lost, and lists again as the board answers."""
        picker = Picker(
            self._ctx.skin, target.anchor, hint, when_empty or self.tr("Type a name to add it."), target.part
        )
        shared: list[Any] = []

        def show() -> None:
            if self.editor is picker:
                picker.show_options(options(picker.query, shared), picker.query)

        def take_tasks(tasks: list[TaskRow]) -> None:
            shared[:] = _shared(tasks, field)
            show()

        def take_facets(facets: Facets) -> None:
            self._facets = facets
            show()

        picker.searched.connect(show)
        picker.picked.connect(picker.dismiss)
        picker.picked.connect(run)
        self._open(picker)
        show()
        self._ctx.link.read(picker, reads.FACET_LIST, {}, take_facets)
        self._bulk.read(target.ids, take_tasks)

    def _pick_day(self, target: Target, field: str, name: str, run: Callable[[date], object]) -> None:
        editor = DayEditor(self._ctx, target.anchor, name, None, target.part, can_clear=True)
        editor.picked.connect(run)
        editor.cleared.connect(partial(self._set, target, field, None))
        editor.picked.connect(editor.dismiss)
        editor.cleared.connect(editor.dismiss)
        self._open(editor)

    def close(self) -> None:
        if self.editor:
            self.editor.dismiss()

    def _open(self, editor: Flyout) -> None:
        self.close()
        self.editor = editor
        editor.closed.connect(self._forget)
        editor.open()

    def _forget(self) -> None:
        self.editor = None
        self.closed.emit()


def _shared(tasks: list[TaskRow], field: str) -> list[Any]:
    """The values of a field that every task has."""
    values = [task["tags"] if field == "tags" else [value_of(task, field)] for task in tasks]
    return [value for first in values[:1] for value in first if all(value in each for each in values)]
