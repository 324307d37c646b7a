"""What the mouse does to cards: hover, tooltips, clicks, painted buttons and the start of a drag."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from desktop_board.ui.board.card_layout import CardButton, CardLayout
from desktop_board.ui.board.card_list import CardList
from desktop_board.ui.board.column import Column
from desktop_board.ui.board.columns import ColumnStrip
from desktop_board.ui.board.drag import Drag
from desktop_board.ui.board.selection import CardSelection
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.wire import TaskRow, review_state


@dataclass(frozen=True)
class _Hit:
    task: TaskRow
    layout: CardLayout
    rect: QRect
    grip: QPoint

    @property
    def button(self) -> CardButton | None:
        return self.layout.button_at(self.grip)


class Pointer(QObject):
    opened = Signal(int)
    menu_requested = Signal(QPoint)

    def __init__(self, ctx: WindowContext, columns: ColumnStrip, selection: CardSelection) -> None:
        super().__init__(columns)
        self._ctx = ctx
        self._columns = columns
        self._selection = selection
        self.drag: Drag | None = None
        self._pressed: _Hit | None = None
        self._pressed_at = QPoint()
        self._resting: tuple[str, QPoint] | None = None
        columns.cards_changed.connect(self._hover_again)

    def watch(self, column: Column) -> None:
        column.list.viewport().installEventFilter(self)
        column.list.verticalScrollBar().valueChanged.connect(self._hover_again)

    def cancel_drag(self) -> bool:
        """Whether there was one."""
        drag, self.drag, self._pressed = self.drag, None, None
        if drag:
            drag.end()
        return drag is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Paint or not isinstance(cards := watched.parent(), CardList):
            return False
        if isinstance(event, QMouseEvent):
            self._take_mouse(cards, event)
            return True
        if isinstance(event, QHelpEvent):
            hit = _hit(cards, event.pos())
            tip = tooltip_text(hit.layout.tip_at(hit.grip)) if hit else ""
            QToolTip.showText(event.globalPos(), tip, cards.viewport(), hit.rect if hit else QRect())
            return True
        is_click = isinstance(event, QContextMenuEvent) and event.reason() == QContextMenuEvent.Reason.Mouse
        if isinstance(event, QContextMenuEvent) and is_click and (hit := _hit(cards, event.pos())):
            self.cancel_drag()
            if hit.task["id"] not in self._ctx.selected:
                self._ctx.selected.clear()
            self._selection.select(hit.task["id"], reveal=False, focus=True)
            self.menu_requested.emit(event.globalPos())
            return True
        if isinstance(event, QWheelEvent) and _is_sideways(event):
            self._columns.wheelEvent(event)
            return True
        if kind == QEvent.Type.Leave:
            self._resting = None
            self._hover(cards, None)
        elif kind in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.cancel_drag()
        return False

    def _take_mouse(self, cards: CardList, event: QMouseEvent) -> None:
        point, on_screen = event.position().toPoint(), event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(cards, point, on_screen)
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif event.type() == QEvent.Type.MouseButtonPress:
            self.cancel_drag()
            self._pressed, self._pressed_at = _hit(cards, point), on_screen
            if self._pressed is None:
                self._ctx.selected.clear()
                self._selection.select(None)
            else:
                self._select_more(cards, self._pressed.task["id"], event.modifiers())
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release(cards, point)
        # A double click's second half is dropped: by then another card may have slid under the pointer.

    def _select_more(self, cards: CardList, task_id: int, modifiers: Qt.KeyboardModifier) -> None:
        current = self._selection.task_id if self._selection.place() else None
        if self._ctx.selected.click(modifiers, cards.cards.ids, current, task_id):
            self._pressed = None
            self._selection.select(task_id, reveal=False, focus=True)

    def _move(self, cards: CardList, point: QPoint, on_screen: QPoint) -> None:
        distance = (on_screen - self._pressed_at).manhattanLength()
        if (hit := self._pressed) and not self.drag and distance >= QApplication.startDragDistance():
            self._resting = None
            self._hover(cards, None)
            cards.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            task_id, selected = hit.task["id"], self._ctx.selected
            ids = selected.ids if task_id in selected else {task_id: None}
            self.drag = Drag(self._ctx.skin, self._columns, ids, hit.layout, hit.grip)
        if self.drag:
            self.drag.move_to(on_screen)
        else:
            self._resting = (cards.cards.status_id, point)
            self._hover(cards, _hit(cards, point))

    def _release(self, cards: CardList, point: QPoint) -> None:
        pressed, drop, commands = self._pressed, self.drag.drop if self.drag else None, self._ctx.commands
        dragged = list(self.drag.ids) if self.drag else []
        cards.viewport().unsetCursor()
        was_dragged = self.cancel_drag()
        if pressed is None:
            return
        if was_dragged:
            if drop and dragged[1:]:
                self._ctx.bulk.move(dragged, drop.status_id, drop.beside)
            elif drop:
                commands.move(pressed.task, drop.status_id, drop.before, drop.after)
            return
        if (button := pressed.button) is None:
            self._ctx.selected.clear()
            self._selection.select(pressed.task["id"], reveal=False, focus=True)
            self.opened.emit(pressed.task["id"])
            return
        hit = _hit(cards, point)
        # The card may have moved or changed its question between the press and the release.
        if hit and hit.task["id"] == pressed.task["id"] and hit.button == button:
            if button.answer is None:
                commands.move(hit.task, hit.layout.content.step.status_id)
            elif review_state(hit.task) == "pending":
                self._ctx.requests.open_review.emit(hit.task["id"])
            else:
                commands.answer(hit.task, button.answer)

    def _hover_again(self) -> None:
        if self._resting and (column := self._columns.column(self._resting[0])):
            self._hover(column.list, _hit(column.list, self._resting[1]))

    def _hover(self, cards: CardList, hit: _Hit | None) -> None:
        cards.motion.hover(hit.task["id"] if hit else None)
        button = hit.button if hit else None
        if button != cards.pointed_button:
            cards.pointed_button = button
            cards.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if button else Qt.CursorShape.ArrowCursor
            )
            cards.viewport().update()


def _hit(cards: CardList, point: QPoint) -> _Hit | None:
    found = cards.card_at(point)
    if found is None or found[0].layout is None:
        return None
    return _Hit(found[0].task, found[0].layout, found[1], point - found[1].topLeft())


def _is_sideways(event: QWheelEvent) -> bool:
    turn = event.angleDelta()
    return abs(turn.x()) > abs(turn.y()) or bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
