"""The panel at the side. It keeps a page for each task with unsaved text, so no draft is ever lost."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.detail.page import TaskDetailPage
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.empty import EmptyState
from desktop_board.ui.kit.focus import chain_tabs, focusable, holds_focus
from desktop_board.ui.kit.layouts import STRETCH, holder, lay_out_now, row, stack
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.wire import PERSON, Event


class DetailPanel(QFrame):
    closed = Signal()
    task_requested = Signal(int)

    def __init__(self, ctx: WindowContext, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.task_id: int | None = None
        self._ctx = ctx
        self._drafted: dict[int, TaskDetailPage] = {}
        self._field_to_edit = ""
        skin = ctx.skin
        set_part(self, "panel")
        self.setAccessibleName(self.tr("Task details"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        skin.bind(self, lambda panel: panel.setFixedWidth(skin.px("panel.width")))

        self.missing = EmptyState(skin, "circle-slash", "")
        self.restore_button = Button(skin, self.tr("Restore"))
        self.missing.add(self.restore_button)
        close = IconButton(skin, "x", self.tr("Close (Esc)"))
        self._missing_page = holder(stack(skin, row(skin, STRETCH, close), self.missing, pad="space.md"))
        self._missing_page.hide()
        self._pages = stack(skin, self._missing_page, gap=None)
        self.setLayout(self._pages)
        self.page = self._new_page()

        close.clicked.connect(self.closed)
        self.restore_button.clicked.connect(self._restore)
        ctx.state.events_arrived.connect(self._close_if_deleted)

    def open_task(self, task_id: int) -> None:
        """Show a task. The focus stays where it is."""
        if task_id != self.task_id:
            self.task_id, self._field_to_edit = task_id, ""
            self._turn_page(task_id)
            if not self.isVisible():
                # Otherwise the panel would open on the task that it showed last time.
                self.page.hide()
        self.page.source.open(task_id)

    def edit(self, field: str) -> None:
        self._field_to_edit = field
        if self.page.source.task.get("id") == self.task_id:
            self._show_page()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        chain_tabs(self)
        if forwards and self.window().focusWidget() in (self, self.page.area):
            focusable(self)[0].setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return super().focusNextPrevChild(forwards)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.task_id is not None:
            self.page.source.open(self.task_id)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.page.source.rest()

    def _new_page(self) -> TaskDetailPage:
        page = TaskDetailPage(self._ctx, self)
        page.hide()
        self._pages.addWidget(page)
        page.source.leaving.connect(self._keep_late_draft)
        page.source.changed.connect(self._show_page)
        page.source.unavailable.connect(self._show_missing)
        page.header.close_requested.connect(self.closed)
        page.fields.task_requested.connect(self.task_requested)
        page.focus_released.connect(self._hold_focus)
        return page

    def _turn_page(self, task_id: int) -> None:
        """A page without a draft is simply used again for the next task."""
        leaving = self.page
        if holds_focus(leaving):
            self._hold_focus()
        leaving.save_edits()
        for other in [other for other, page in self._drafted.items() if not page.has_draft()]:
            self._drafted.pop(other).deleteLater()
        if leaving.has_draft():
            self._drafted[leaving.source.id] = leaving
        elif task_id in self._drafted:
            leaving.deleteLater()
        else:
            return
        leaving.source.rest()
        leaving.hide()
        self.page = self._drafted.pop(task_id) if task_id in self._drafted else self._new_page()

    def _keep_late_draft(self) -> None:
        """Text typed while the next task was on its way belongs to the one that was still shown."""
        if self.task_id is not None and self.page.has_draft():
            self._turn_page(self.task_id)
            self.page.source.open(self.task_id)

    def _show_page(self) -> None:
        if self.page.source.task.get("id") != self.task_id:
            return
        self._missing_page.hide()
        if self.page.isHidden():
            self.page.show()
            self._pages.activate()
            lay_out_now(self)
        field, self._field_to_edit = self._field_to_edit, ""
        if field:
            self.page.edit(field)

    def _show_missing(self, refusal: Refusal) -> None:
        is_deleted = refusal.code == "task_not_found"
        if is_deleted:
            title = self.tr("#{id} has been deleted").format(id=self.task_id)
            self.missing.set_text(title, self.tr("A deleted task can be restored for 30 days."))
        else:
            title = self.tr("#{id} cannot be shown").format(id=self.task_id)
            self.missing.set_text(title, self.tr("It appears here once the board is running again."))
        self.restore_button.setVisible(is_deleted)
        self.page.hide()
        self._missing_page.show()

    def _restore(self) -> None:
        if self.task_id is not None:
            self._ctx.commands.restore(self.task_id)

    def _hold_focus(self) -> None:
        self.setFocus(Qt.FocusReason.OtherFocusReason)

    def _close_if_deleted(self, events: list[Event]) -> None:
        """Only the person's own deletion closes the panel; an agent's leaves it, and any draft, in view."""
        if self.isVisible() and any(
            (event["kind"], event["taskId"], event["actor"]) == ("task_deleted", self.task_id, PERSON)
            for event in events
        ):
            self.closed.emit()
