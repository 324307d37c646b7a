"""Rows that are edited by picking from a list."""

from typing import Any

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow, ValueButton
from desktop_board.ui.kit.picker import Picker
from desktop_board.ui.wire import TaskRow, value_of


class PickedRow(FieldRow):
    """A row whose editor is a Picker."""

    def __init__(self, source: OpenTask, name: str) -> None:
        super().__init__(source, name)
        self.picker: Picker | None = None
        self.button = ValueButton(self.skin, name)
        self.button.clicked.connect(self.edit)
        source.switched.connect(self.close_picker)

    def open_picker(self, placeholder: str, when_empty: str) -> Picker:
        self.close_picker()
        self.picker = picker = Picker(self.skin, self.button, placeholder, when_empty)
        picker.closed.connect(self._forget_picker)
        picker.searched.connect(self.list_options)
        picker.picked.connect(self.pick)
        self.list_options()
        picker.open()
        return picker

    def list_options(self) -> None:
        raise NotImplementedError

    def pick(self, value: object) -> None:
        raise NotImplementedError

    def say(self, message: str) -> None:
        (self.picker.refusal if self.picker else self.refusal).say(message)

    def is_in_use(self) -> bool:
        return self.picker is not None or super().is_in_use()

    def close_picker(self) -> None:
        if self.picker:
            self.picker.dismiss()

    def _forget_picker(self) -> None:
        self.picker = None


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
        typed = row.picker.search.text() if row.picker else ""

        def saved(task: TaskRow) -> None:
            if self._values is values:
                self._values, self._version = value_of(task, self._field), task["version"]

        def refused() -> None:
            self._values = None
            if row.picker and not row.picker.query:
                row.picker.search.setText(typed)
            row.list_options()

        if row.picker:
            row.picker.search.clear()
        row.list_options()
        fields = {self._field: values} if values else {"clear": [self._field]}
        row.ctx.commands.update(row.source.id, fields, **row.source.replies(row.say, saved, refused))

    def forget(self) -> None:
        self._values = None
