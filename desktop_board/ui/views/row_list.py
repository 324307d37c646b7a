"""A list of painted rows that keeps its place while they change."""

from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.action_menu import ActionMenu
from desktop_board.ui.kit.actions import Action, key_of
from desktop_board.ui.kit.selection_mark import paint_selection_mark
from desktop_board.ui.selected import Current
from desktop_board.ui.views.rows import Row, RowAction, RowLook, RowPainter

Index = QModelIndex | QPersistentModelIndex
Key = Qt.Key
MOVING_KEYS = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End)


def _id_of(row: Row | None) -> int | None:
    return row.task["id"] if row and row.task else None


class _Model(QAbstractListModel):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.rows[index.row()].spoken()
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.height_of(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._view.paint_row(painter, index.row())
        painter.restore()


class RowList(QListView):
    end_neared = Signal()

    def __init__(self, ctx: WindowContext, name: str, painter: RowPainter | None = None) -> None:
        super().__init__()
        self._ctx = ctx
        self._painter = painter or RowPainter(ctx.skin)
        self._model = _Model(self)
        self._heights: dict[tuple[str, bool, int], int] = {}
        self._pointer: QPoint | None = None
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)

        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self._look_for_end)
        ctx.selected.changed.connect(self.viewport().update)
        ctx.skin.changed.connect(self._restyle)

    @property
    def rows(self) -> list[Row]:
        return self._model.rows

    @property
    def current(self) -> Row | None:
        return self.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def current_task(self) -> Current | None:
        row = self.current
        return Current(row.task, self, self._body(self.currentIndex().row())) if row and row.task else None

    def select_first_task(self) -> None:
        if (first := next((number for number, row in enumerate(self.rows) if row.task), None)) is not None:
            self.setCurrentIndex(self._model.index(first))

    def set_rows(self, rows: list[Row]) -> None:
        """The selection stays on its row, or passes to the next; what is being read stays where it is."""
        if rows == self.rows:
            self._model.rows = rows  # They look the same, but their actions may be newer.
        else:
            bar, place = self.verticalScrollBar(), {row.key: number for number, row in enumerate(rows)}
            current, number = self.current, self.currentIndex().row()
            first = self.indexAt(QPoint()).row() if bar.value() else len(self.rows)
            anchor = next((n for n in range(first, len(self.rows)) if self.rows[n].key in place), None)
            kept = None if anchor is None else (place[self.rows[anchor].key], self.area(anchor).bottom())
            before = set(self._task_ids())
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
            self._forget_those_gone(before)
            details = {row.detail for row in rows}
            self._heights = {key: height for key, height in self._heights.items() if key[0] in details}
            self.doItemsLayout()
            if rows and current:
                self._select(place.get(current.key, min(number, len(rows) - 1)))
            bar.setValue(bar.value() + self.area(kept[0]).bottom() - kept[1] if kept else 0)
        self._look_for_end()

    def area(self, number: int) -> QRect:
        """Where a row is in the viewport: a column of reading width, in the middle of the page."""
        rect, width = self.visualRect(self._model.index(number)), self._width()
        return QRect((self.width() - width) // 2, rect.top(), width, rect.height())

    def button_at(self, point: QPoint) -> RowAction | None:
        if (number := self._row_at(point)) is None:
            return None
        return next((action for action, box in self.buttons(number) if box.contains(point)), None)

    def buttons(self, number: int) -> list[tuple[RowAction, QRect]]:
        return self._painter.buttons(self.rows[number], self._body(number))

    def height_of(self, number: int) -> int:
        row, width, has_heading = self.rows[number], self._width(), self._has_heading(number)
        if (key := (row.detail, has_heading, width)) not in self._heights:
            self._heights[key] = self._painter.height(row, width, has_heading)
        return self._heights[key]

    def paint_row(self, painter: QPainter, number: int) -> None:
        pointer, selected = self._pointer, number == self.currentIndex().row()
        hovered = pointer is not None and self._body(number).contains(pointer)
        button = self.button_at(pointer) if hovered and pointer is not None else None
        look = RowLook(self._has_heading(number), hovered, selected, selected and self.hasFocus(), button)
        self._painter.paint(painter, self.rows[number], self.area(number), look)
        if _id_of(self.rows[number]) in self._ctx.selected:
            paint_selection_mark(painter, self._ctx.skin, self._body(number))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key, selected = self.current, event.key(), self._ctx.selected
        action = next((each for each in self._actions(row) if key_of(event) in each.keys), None)
        if key in (Key.Key_Up, Key.Key_Down) and self.rows and not row:
            self.setCurrentIndex(self._model.index(max(0, self.indexAt(QPoint()).row())))
            selected.step(event.modifiers(), self._task_ids(), None, _id_of(self.current))
        elif key in MOVING_KEYS:
            if self.rows and not row:
                self._select(0)
            super().keyPressEvent(event)
            selected.step(event.modifiers(), self._task_ids(), _id_of(row), _id_of(self.current))
            event.accept()
        elif action is None or selected.ids:
            event.ignore()
        elif not self._ctx.key_repeats.is_repeat(event):  # A held key must not go on to the next row.
            action.run()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt would select the first row, and a stray key would then act on it.
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position().toPoint()
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Acting on the press, since by the release an agent's change may have put another row there.
        point = event.position().toPoint()
        if (number := self._row_at(point)) is None:
            return
        selected, left, task_id = self._ctx.selected, _id_of(self.current), _id_of(self.rows[number])
        self._select(number)
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and task_id and selected.click(event.modifiers(), self._task_ids(), left, task_id):
            return
        if task_id not in selected:
            selected.clear()
        if is_left:
            if action := self.button_at(point):
                action.run()
            else:
                self._press(self.rows[number], point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted; the second would act on the row that moved up."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        number = self._row_at(event.pos()) if by_mouse else self.currentIndex().row()
        if number is None or number < 0 or not (actions := self._actions(self.rows[number])):
            return
        at = event.globalPos() if by_mouse else self.viewport().mapToGlobal(self._body(number).center())
        if self._ctx.selected.ids:
            self._ctx.requests.task_menu.emit([], at)
        else:
            self._show_menu(actions, at)

    def _task_ids(self) -> list[int]:
        return [row.task["id"] for row in self.rows if row.task]

    def _forget_those_gone(self, before: set[int]) -> None:
        """Once selected tasks leave the list, nothing is known of those that it has not loaded."""
        selected, now = self._ctx.selected, set(self._task_ids())
        if self.isVisible() and (before - now) & selected.ids.keys():
            selected.drop(selected.ids.keys() - now)

    def _press(self, row: Row, point: QPoint) -> None:
        self._open(row)

    def _show_menu(self, actions: list[Action], at: QPoint) -> None:
        ActionMenu(self._ctx.skin, actions, self).popup(at)

    def _actions(self, row: Row | None) -> list[Action]:
        if row is None:
            return []
        opening = Action("card", self.tr("Open"), partial(self._open, row), ("Return",), "panel-right-open")
        own = [Action("card", each.label, each.run, each.keys, each.icon) for each in row.all_actions()]
        return own if row.task_id is None else [opening, *own]

    def _open(self, row: Row) -> None:
        self._ctx.selected.clear()
        if row.task_id is not None:
            self._ctx.requests.open_task.emit(row.task_id)

    def _select(self, number: int) -> None:
        self.setAutoScroll(False)
        self.setCurrentIndex(self._model.index(number))
        self.setAutoScroll(True)

    def _row_at(self, point: QPoint) -> int | None:
        number = self.indexAt(point).row()
        return number if number >= 0 and self._body(number).contains(point) else None

    def _body(self, number: int) -> QRect:
        return self._painter.body(self.area(number), self._has_heading(number))

    def _has_heading(self, number: int) -> bool:
        return number == 0 or self.rows[number].section != self.rows[number - 1].section

    def _width(self) -> int:
        return min(self._ctx.skin.px("list.max-width"), self.width() - 2 * self._ctx.skin.px("space.lg"))

    def _look_for_end(self) -> None:
        bar = self.verticalScrollBar()
        if bar.maximum() - bar.value() < self.height():
            self.end_neared.emit()

    def _restyle(self) -> None:
        self._heights.clear()
        self.doItemsLayout()
