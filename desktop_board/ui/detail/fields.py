"""The list of a task's fields. Those with nothing to say wait behind "More fields"."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QLayout, QWidget

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow
from desktop_board.ui.detail.rows.choices import LengthRow, PriorityRow, StatusRow, VisibilityRow
from desktop_board.ui.detail.rows.days import DeadlineRow, RepeatRow, WhenRow
from desktop_board.ui.detail.rows.names import AssigneeRow, ProjectRow, TagsRow
from desktop_board.ui.detail.rows.parent import ParentRow
from desktop_board.ui.detail.rows.related import DependenciesRow, DependentsRow
from desktop_board.ui.detail.rows.reminder import ReminderRow
from desktop_board.ui.detail.rows.review import BranchRow, ChangesRow, LinksRow, NeedsReviewRow
from desktop_board.ui.detail.rows.texts import ProgressRow, ProseRow
from desktop_board.ui.detail.rows.work import FolderRow, HolderRow, ResumeRow, TimeRow
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.layouts import STRETCH, holder, row, stack

RowKinds = Mapping[str, Callable[[OpenTask], FieldRow]]

EDITED_ROWS: RowKinds = {
    "parent": ParentRow,
    "status": StatusRow,
    "progress": ProgressRow,
    "reason": lambda source: ProseRow(
        source,
        "reason",
        QCoreApplication.translate("Fields", "Reason"),
        QCoreApplication.translate("Fields", "Why is it here?"),
        usual_in=("blocked", "cancelled"),
    ),
    "summary": lambda source: ProseRow(
        source,
        "summary",
        QCoreApplication.translate("Fields", "Summary"),
        QCoreApplication.translate("Fields", "What was done?"),
        usual_in=("done",),
    ),
    "plannedOn": WhenRow,
    "dueOn": DeadlineRow,
    "recurrence": RepeatRow,
    "reminder": ReminderRow,
    "priority": PriorityRow,
    "holder": HolderRow,
    "assignee": AssigneeRow,
    "project": ProjectRow,
    "tags": TagsRow,
    "deps": DependenciesRow,
    "dependents": DependentsRow,
    "links": LinksRow,
    "needsReview": NeedsReviewRow,
    "personal": VisibilityRow,
    "type": LengthRow,
}
WORK_ROWS: RowKinds = {
    "time": TimeRow,
    "folder": FolderRow,
    "branch": BranchRow,
    "changes": ChangesRow,
    "resume": ResumeRow,
}


class FieldRows(QWidget):
    task_requested = Signal(int)
    focus_released = Signal()

    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source = source
        self._shows_all = False
        skin = source.ctx.skin
        self.more = Button(skin, part="button-ghost", small=True)
        self.more.set_look("color.text.muted", "font.small")
        edited, told = stack(skin, gap=None), stack(skin, gap=None)
        self.setLayout(stack(skin, edited, row(skin, self.more, STRETCH), gap=None))
        self.work = holder(told)
        """The rows that only tell. They stand apart, below the description."""
        self.rows: dict[str, FieldRow] = {}
        self.rows_to_come = chain(self._add_rows(EDITED_ROWS, edited), self._add_rows(WORK_ROWS, told))
        """Each step makes one row: ahead of time, or else when the first task arrives."""
        self.more.clicked.connect(self._toggle)
        source.switched.connect(self._add_remaining_rows)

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

    def _add_rows(self, kinds: RowKinds, column: QLayout) -> Iterator[FieldRow]:
        for name, kind in kinds.items():
            self.rows[name] = field = kind(self._source)
            field.task_requested.connect(self.task_requested)
            field.focus_released.connect(self.focus_released)
            column.addWidget(field)
            field.hide()
            field.ensurePolished()
            yield field

    def _add_remaining_rows(self) -> None:
        list(self.rows_to_come)

    def _toggle(self) -> None:
        self._shows_all = not self._shows_all
        self.refresh()
