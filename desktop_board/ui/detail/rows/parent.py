"""The task of which this one is a part."""

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.related import TaskPickRow


class ParentRow(TaskPickRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Part of"))

    def stored(self) -> list[int]:
        return [self.task["parent"]] if self.task["parent"] else []

    def words(self) -> tuple[str, str]:
        return self.tr("Choose a task"), self.tr("Choose another task, or untick this one")

    def pick(self, value: object) -> None:
        fields = {"clear": ["parent"]} if value == self.task["parent"] else {"parent": value}
        self.save(fields, self.say, lambda _: self.close_editor())

    def is_relevant(self) -> bool:
        return self.task["parent"] is not None

    def is_editable(self) -> bool:
        return self.task["session"] is None
