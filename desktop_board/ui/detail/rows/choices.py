"""The fields that are one of a few values: status, priority, length, and who may see the task."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow, ValueButton
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.picker import Option, priority_options, status_option
from desktop_board.ui.wire import value_of


class ChoiceFieldRow(FieldRow):
    def __init__(self, source: OpenTask, name: str, field: str) -> None:
        super().__init__(source, name)
        self._field = field
        self.button = ValueButton(self.skin, name)
        self.button.clicked.connect(self.edit)
        self.put(self.button)

    def options(self) -> Sequence[Option]:
        raise NotImplementedError

    def choose(self, value: object) -> None:
        self.save({self._field: value})

    def refresh(self) -> None:
        for option in self.options():
            if option.value == value_of(self.task, self._field):
                self.button.show_value(option.label)
                self.button.set_icon(option.icon, option.color)

    def edit(self) -> None:
        menu = Menu(self.skin, self)
        for option in self.options():
            is_current = option.value == value_of(self.task, self._field)
            choose = partial(self._choose_for, self.source.id, option.value)
            menu.add(option.label, choose, option.icon, option.color, is_current)
        menu.open_under(self.button)

    def _choose_for(self, task_id: int, value: object) -> None:
        if task_id == self.source.id and value != value_of(self.task, self._field):
            self.choose(value)


class StatusRow(ChoiceFieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Status"), "statusId")

    def options(self) -> list[Option]:
        return [
            status_option(self.skin, status)
            for status in self.ctx.state.statuses
            if status["enabled"] or status["id"] == self.task["statusId"]
        ]

    def choose(self, value: object) -> None:
        # Left to the window's message bar, a refusal for open dependencies offers "Start anyway".
        replies = {} if self.task["openDeps"] else self.source.replies(self.refusal.say)
        self.ctx.commands.move(self.task, str(value), **replies)


class PriorityRow(ChoiceFieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Priority"), "priority")

    def options(self) -> list[Option]:
        return priority_options()


class LengthRow(ChoiceFieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Length"), "type")

    def options(self) -> list[Option]:
        return [Option("short", self.tr("Short"), "zap"), Option("long", self.tr("Long"), "hourglass")]

    def is_relevant(self) -> bool:
        return bool(self.task["type"] == "long")

    def is_editable(self) -> bool:
        return bool(self.task["type"] != "session")


class VisibilityRow(ChoiceFieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Visibility"), "personal")

    def options(self) -> list[Option]:
        return [
            Option(True, self.tr("Only you"), "eye-off"),
            Option(False, self.tr("Agents may take this"), "bot"),
        ]

    def is_relevant(self) -> bool:
        return bool(self.task["personal"] or self.task["baseStatus"] == "todo")

    def is_editable(self) -> bool:
        return bool(self.task["type"] != "session")
