"""A list of task lines, which can be dragged. Its page says where a line may go, and what that means."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QToolTip

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action, show_key
from desktop_board.ui.kit.selection_mark import paint_count
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.views.row_list import RowList
from desktop_board.ui.views.rows import Row, RowLook
from desktop_board.ui.views.task_lines import TaskLine, TaskLinePainter

SCROLL_MS = 30
LIFTED_OPACITY = 0.85


class TaskLineList(RowList):
    dropped = Signal(object, object, bool)
    """The line that was dragged, the line that it was let go on, and whether on its upper half."""
    dropped_all = Signal(object, object, bool)
    """The same, when it is one of several that are selected."""
    browsed = Signal(int)
    """The arrows have selected this task."""

    def __init__(self, ctx: WindowContext, name: str) -> None:
        painter = TaskLinePainter(ctx.skin, lambda: ctx.state.search)
        super().__init__(ctx, name, painter)
        self._tip_at = painter.tip_at
        self.can_drop: Callable[[TaskLine, TaskLine], bool] = lambda line, target: False
        self.drops_on_sections = False
        """Otherwise between two lines."""
        self._held: TaskLine | None = None
        self._grip = QPoint()
        self._is_dragging = False
        self._scroller = QTimer(self, interval=SCROLL_MS)
        self._scroller.timeout.connect(self._scroll_at_edge)

    @property
    def lines(self) -> list[TaskLine]:
        return [row for row in self.rows if isinstance(row, TaskLine)]

    @property
    def line(self) -> TaskLine | None:
        return self.current if isinstance(self.current, TaskLine) else None

    def place_of(self, line: TaskLine) -> QRect:
        number = next((number for number, row in enumerate(self.rows) if row.key == line.key), None)
        return self.rect() if number is None else self._body(number)

    def select_first_task(self) -> None:
        super().select_first_task()
        if self.line and self.line.task_id:
            self.browsed.emit(self.line.task_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.current
        if self._is_dragging:
            if event.key() == Qt.Key.Key_Escape:
                self._let_go()
        elif event.modifiers() & Qt.KeyboardModifier.AltModifier:
            event.ignore()  # The window's keys for moving a line.
        else:
            super().keyPressEvent(event)
            if (row := self.current) and row is not before and row.task_id:
                self.browsed.emit(row.task_id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_far = (
            event.position().toPoint() - self._grip
        ).manhattanLength() >= QApplication.startDragDistance()
        if self._held and self._held.can_move and is_far and not self._is_dragging:
            self._is_dragging = True
            self._scroller.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position().toPoint()
        held, was_dragging, target = self._held, self._is_dragging, self._target()
        self._let_go()
        if held and target and held.task_id in self._ctx.selected:
            self.dropped_all.emit(held, self.lines[target[0]], target[1])
        elif held and target:
            self.dropped.emit(held, self.lines[target[0]], target[1])
        elif held and not was_dragging:
            self._open(held)

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def viewportEvent(self, event: QEvent) -> bool:
        if not (event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent)):
            return super().viewportEvent(event)
        number, action = self._row_at(event.pos()), self.button_at(event.pos())
        if action:
            text = f"{action.label} ({show_key(action.keys[0])})" if action.keys else action.label
        elif number is not None:
            text = self._tip_at(event.pos(), lambda painter: self.paint_row(painter, number))
        else:
            text = ""
        QToolTip.showText(event.globalPos(), tooltip_text(text), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (self._is_dragging and self._held and self._pointer is not None):
            return
        skin = self._ctx.skin
        with QPainter(self.viewport()) as painter:
            lifted = QRect(self.area(0).left(), 0, self.area(0).width(), skin.px("list.row-height"))
            lifted.moveCenter(QPoint(lifted.center().x() + skin.px("space.xl"), self._pointer.y()))
            painter.setOpacity(LIFTED_OPACITY)
            self._painter.paint(painter, self._held, lifted, RowLook(False, selected=True))
            painter.setOpacity(1)
            if self._held.task_id in self._ctx.selected:
                paint_count(painter, skin, lifted, len(self._ctx.selected.ids))
            if target := self._target():
                self._paint_target(painter, *target)

    def _paint_target(self, painter: QPainter, number: int, is_above: bool) -> None:
        skin, body = self._ctx.skin, self._body(number)
        color, stroke = skin.color("column.drop-marker"), skin.px("stroke.thick")
        if self.drops_on_sections:
            for other, row in enumerate(self.rows):
                if row.section == self.rows[number].section:
                    body = body.united(self._body(other))
            painter.setPen(color)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(body, skin.px("radius.md"), skin.px("radius.md"))
        else:
            edge = body.top() if is_above else body.bottom()
            painter.fillRect(QRect(body.left(), edge, body.width(), stroke), color)

    def _press(self, row: Row, point: QPoint) -> None:
        # Opening waits for the release, since the panel would move the list under a drag.
        assert isinstance(row, TaskLine)
        self._held, self._grip = row, point

    def _show_menu(self, actions: list[Action], at: QPoint) -> None:
        if self.line and self.line.task:
            self._ctx.requests.task_menu.emit(actions, at)

    def _target(self) -> tuple[int, bool] | None:
        pointer = self._pointer
        if not (self._is_dragging and self._held and pointer is not None and self.rect().contains(pointer)):
            return None
        number = self.indexAt(pointer).row()
        if number < 0 or not self.can_drop(self._held, self.lines[number]):
            return None
        return number, pointer.y() < self._body(number).center().y()

    def _scroll_at_edge(self) -> None:
        if self._pointer is not None:
            edge, step = self._ctx.skin.px("list.row-height"), self._ctx.skin.px("board.scroll-step")
            way = (self._pointer.y() > self.height() - edge) - (self._pointer.y() < edge)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + way * step)
            self.viewport().update()

    def _let_go(self) -> None:
        self._held, self._is_dragging = None, False
        self._scroller.stop()
        self.viewport().update()
