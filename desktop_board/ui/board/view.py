"""The board: its columns, or the reason why there is nothing to put in them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop_board.ui.board.column import Column
from desktop_board.ui.board.columns import ColumnStrip
from desktop_board.ui.board.empty import NoMatch, Unreachable, Welcome
from desktop_board.ui.board.pointer import Pointer
from desktop_board.ui.board.selection import CardSelection
from desktop_board.ui.context import WindowContext
from desktop_board.ui.selected import Current

_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class BoardView(QWidget):
    add_requested = Signal(str)
    column_menu_requested = Signal(str, QPoint)

    def __init__(self, ctx: WindowContext, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._ctx = ctx
        self.setAccessibleName(self.tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.columns = ColumnStrip(ctx, ctx.memory, self)
        self.selection = CardSelection(self.columns, ctx.selected)
        self.pointer = Pointer(ctx, self.columns, self.selection)
        self._stand_ins: dict[Callable[[WindowContext], QWidget], QWidget] = {}
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.columns)
        self.columns.added.connect(self._adopt)
        self.columns.cards_changed.connect(self._choose_page)
        ctx.state.online_changed.connect(self._choose_page)
        ctx.commands.acted.connect(self.selection.follow)
        self.columns.start()
        self._choose_page()

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self.columns

    def take_focus(self) -> None:
        column = self.selection.column() if self.page is self.columns else None
        (column.list if column else self).setFocus(Qt.FocusReason.OtherFocusReason)

    def current_task(self) -> Current | None:
        if not (place := self.selection.place()):
            return None
        column, row = place
        return Current(column.cards.rows[row].task, column.list, column.list.card_rect(row))

    def select_first(self) -> None:
        if column := next((each for each in self.columns.unfolded() if each.cards.rows), None):
            self.selection.select(column.cards.ids[0], focus=True)

    def select_all(self, columns: list[Column] | None = None) -> None:
        """By default of every column that is not folded."""
        query = {**self._ctx.state.filters, "sort": "board"}
        chosen = [column for column in columns or self.columns.unfolded() if column.count]
        self._ctx.selected.gather([{**query, "statusId": column.status_id} for column in chosen])

    def scroll_to(self, task_id: int) -> bool:
        for column in self.columns.unfolded():
            if (row := column.cards.row_of(task_id)) is not None:
                column.list.reveal(row)
                self.columns.reveal(column)
                return True
        return False

    def card_on_screen(self, task_id: int | None) -> QRect | None:
        """Where a card is, in the screen's coordinates, if it is in view."""
        for column in self.columns.unfolded() if self.columns.isVisible() else []:
            viewport = column.list.viewport()
            for _, card, rect in column.list.in_view():
                if card.task["id"] == task_id and viewport.visibleRegion().intersects(rect):
                    return QRect(viewport.mapToGlobal(rect.topLeft()), rect.size())
        return None

    def _adopt(self, column: Column) -> None:
        self.pointer.watch(column)
        column.add_requested.connect(self.add_requested)
        column.menu_requested.connect(self.column_menu_requested)
        column.list.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _TABBED:
            column, place = watched.parent(), self.selection.place()
            if isinstance(column, Column) and not (place and place[0] is column):
                self.selection.select(None)
                self.selection.select_in(column)
                self.columns.reveal(column)
        return False

    def _choose_page(self) -> None:
        state = self._ctx.state
        kind: Callable[[WindowContext], QWidget] | None = None
        if not state.loaded:
            kind = Unreachable if state.failed_to_connect else None
        elif not any(state.counts.values()):
            kind = NoMatch if state.filters else Welcome
        if kind and kind not in self._stand_ins:
            self._stand_ins[kind] = kind(self._ctx)
            self._pages.addWidget(self._stand_ins[kind])
        page = self._stand_ins[kind] if kind else self.columns
        if isinstance(page, Welcome):
            page.refresh()
        if page is not self.page:
            focused = self.window().focusWidget()
            if focused and self.page.isAncestorOf(focused):
                self.setFocus()
            self._pages.setCurrentWidget(page)
