"""Rows that are edited by picking from a list."""

from typing import Any

from desktop_board.ui.detail.rows.base import FlyoutRow
from desktop_board.ui.kit.picker import Picker
from desktop_board.ui.wire import TaskRow, value_of


class PickedRow(FlyoutRow[Picker]):
    def open_picker(self, placeholder: str, when_empty: str) -> Picker:
        picker = Picker(self.skin, self.button, placeholder, when_empty)
        picker.searched.connect(self.list_options)
        picker.picked.connect(self.pick)
        self.open_editor(picker)
        self.list_options()
        return picker

    def list_options(self) -> None:
        raise NotImplementedError

    def pick(self, value: object) -> None:
        raise NotImplementedError

    def say(self, message: str) -> None:
        (self.editor.refusal if self.editor else self.refusal).say(message)


class PendingList:
    """A list field with the person's latest change, so that a quick second pick keeps the first."""

    def __init__(self, row: PickedRow, field: str) -> None:
        self._row, self._field = row, field
        self._values: list[Any] | None = None
        # The version that holds the change; None while it is still on its way.
        self._version: int | None = None
        row.source.switched.connect(self.forget)

    def values(self) -> list[Any]:
        task = self._row.task
        is_behind = self._version is None or task["version"] < self._version
        if self._values is not None and is_behind:
            return self._values
        return list(value_of(task, self._field))

    def toggle(self, value: object) -> None:
        before = self.values()
        self.change_to([each for each in before if each != value] if value in before else [*before, value])

    def change_to(self, values: list[Any]) -> None:
        row = self._row
        self._values, self._version = values, None
        typed = row.editor.search.text() if row.editor else ""

        def saved(task: TaskRow) -> None:
            if self._values is values:
                self._values, self._version = value_of(task, self._field), task["version"]

        def refused() -> None:
            self._values = None
            if row.editor and not row.editor.query:
                row.editor.search.setText(typed)
            row.list_options()

        if row.editor:
            row.editor.search.clear()
        row.list_options()
        fields = {self._field: values} if values else {"clear": [self._field]}
        row.ctx.commands.update(row.source.id, fields, **row.source.replies(row.say, saved, refused))

    def forget(self) -> None:
        self._values = None
