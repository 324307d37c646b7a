"""The list of a task's fields. Those with nothing to say wait behind "More fields"."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_board.ui.detail.choice_rows import LengthRow, PriorityRow, StatusRow, VisibilityRow
from desktop_board.ui.detail.field_row import FieldRow
from desktop_board.ui.detail.link_rows import DependenciesRow, DependentsRow
from desktop_board.ui.detail.name_rows import AssigneeRow, ProjectRow, TagsRow
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.reminder_row import ReminderRow
from desktop_board.ui.detail.text_rows import text_rows
from desktop_board.ui.detail.work_rows import FolderRow, HolderRow, ResumeRow, TimeRow
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.layouts import STRETCH, holder, row, stack


class Fields(QWidget):
    task_requested = Signal(int)

    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source = source
        self._shows_all = False
        skin = source.ctx.skin
        deps, dependents = DependenciesRow(source), DependentsRow(source)
        self.rows: dict[str, FieldRow] = {
            "status": StatusRow(source),
            **text_rows(source),
            "priority": PriorityRow(source),
            "holder": HolderRow(source),
            "assignee": AssigneeRow(source),
            "project": ProjectRow(source),
            "tags": TagsRow(source),
            "reminder": ReminderRow(source),
            "deps": deps,
            "dependents": dependents,
            "personal": VisibilityRow(source),
            "type": LengthRow(source),
        }
        self.more = Button(skin, part="button-ghost", small=True)
        self.more.set_look("color.text.muted", "font.small")
        self.setLayout(stack(skin, *self.rows.values(), row(skin, self.more, STRETCH), gap=None))
        work = {"time": TimeRow(source), "folder": FolderRow(source), "resume": ResumeRow(source)}
        self.work = holder(stack(skin, *work.values(), gap=None))
        """The rows that only tell. They stand apart, below the description."""
        self.rows |= work
        self.more.clicked.connect(self._toggle)
        deps.links.followed.connect(self.task_requested)
        dependents.links.followed.connect(self.task_requested)

    def refresh(self) -> None:
        for field in self.rows.values():
            is_wanted = field.is_relevant() or (self._shows_all and field.is_editable())
            field.refresh()
            field.setVisible(is_wanted or (not field.isHidden() and field.is_in_use()))
        self.more.set_text(self.tr("Fewer fields") if self._shows_all else self.tr("More fields"))
        self.more.set_trailing_icon("chevron-up" if self._shows_all else "chevron-down")

    def edit(self, name: str) -> None:
        field = self.rows[name]
        field.show()
        if (layout := self.layout()) is not None:
            layout.activate()
        field.edit()

    def has_draft(self) -> bool:
        return any(field.has_draft() for field in self.rows.values())

    def _toggle(self) -> None:
        self._shows_all = not self._shows_all
        self.refresh()
