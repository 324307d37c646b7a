"""The list view: its heading, the choice of grouping, and the table or the reason why it is empty."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.empty import EmptyState
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, holder, row, stack
from desktop_board.ui.refusals import UNREACHABLE, Refusal, refusal_text
from desktop_board.ui.selected import Current
from desktop_board.ui.views.table.columns import ColumnHeader
from desktop_board.ui.views.table.outline import Outline
from desktop_board.ui.views.table.pointer import TablePointer
from desktop_board.ui.views.table.table import TaskTable


class ListView(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        skin = ctx.skin
        self.outline = Outline(ctx, self)
        self.table = TaskTable(ctx, self.outline)
        self.table.setAccessibleName(self.tr("List"))
        self.pointer = TablePointer(ctx, self.table)
        self.header = ColumnHeader(skin, self.outline)
        self.count = Label(tone="muted", style="large")
        self.empty = EmptyState(skin, "list", "")
        self.empty.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._refusal = ErrorLabel()
        self.groupings: dict[str, Button] = {}
        choice = QButtonGroup(self)
        for name, text in (
            ("status", self.tr("By status")),
            ("project", self.tr("By project")),
            ("", self.tr("No groups")),
        ):
            button = self.groupings[name] = Button(skin, text, "button-ghost")
            button.setCheckable(True)
            button.setChecked(name == self.outline.group_by)
            button.clicked.connect(partial(self._group_by, name))
            choice.addButton(button)
        self._filled = holder(stack(skin, self.header, self.table, gap=None))
        self._body = QStackedWidget()
        self._body.addWidget(self._filled)
        self._body.addWidget(self.empty)
        top = row(
            skin, Label(self.tr("List"), style="heading"), self.count, STRETCH, *self.groupings.values()
        )
        heading = stack(skin, top, self._refusal, pad=("space.xl", "space.xl", "space.lg", "space.sm"))
        self.setLayout(stack(skin, heading, self._body, gap=None))
        self.setFocusProxy(self.table)
        self.outline.changed.connect(self._refresh)
        self.outline.refused.connect(self._show_refusal)

    def current_task(self) -> Current | None:
        table, key = self.table, self.table.current
        if key and (task := self.outline.rows.get(key)):
            rect = table.line_rect(self.outline.place[key])
            rect.setLeft(table.spans["title"][0])
            return Current(task, table, rect)
        return None

    def select_first(self) -> None:
        if first := next((key for key in self.outline.lines if key > 0), None):
            self.table.set_current(first)
            self._ctx.requests.follow_task.emit(first)

    def select_all(self) -> None:
        self._ctx.selected.select([key for key in self.outline.lines if key > 0])

    def scroll_to(self, task_id: int) -> bool:
        if (line := self.outline.place.get(task_id)) is not None:
            self.table.scrollTo(self.table.model().index(line, 0))
        return line is not None

    def showEvent(self, event: QShowEvent) -> None:
        self.outline.set_shown(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.outline.set_shown(False)

    def _group_by(self, name: str) -> None:
        self.outline.set_grouping(name)

    def _refresh(self) -> None:
        total, had_focus = self.outline.total, holds_focus(self._body)
        self._refusal.clear()
        self.count.setText(f"{total:,}" if total else "")
        if self._ctx.state.filters:
            self.empty.set_text(
                self.tr("No match"), self.tr("Nothing here fits the search and filters above.")
            )
        else:
            self.empty.set_text(self.tr("The board is clear"), self.tr("Press C to add a task."))
        if (page := self._filled if total else self.empty) is not self._body.currentWidget():
            self._body.setCurrentWidget(page)
            self.setFocusProxy(self.table if total else self.empty)
            if had_focus:
                self.setFocus()

    def _show_refusal(self, refusal: Refusal) -> None:
        if refusal.code != UNREACHABLE:  # The window says that itself.
            self._refusal.say(refusal_text(refusal))
