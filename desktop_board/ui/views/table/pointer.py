"""What the mouse does in the list: folds, opens, selects, and drags tasks to another group."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QToolTip

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.views.table.outline import Group
from desktop_board.ui.views.table.table import TaskTable


class TablePointer(QObject):
    def __init__(self, ctx: WindowContext, table: TaskTable) -> None:
        super().__init__(table)
        self._ctx = ctx
        self._table = table
        self._outline = table.outline
        self._pressed: int | None = None
        self._pressed_at = QPoint()
        self._is_dragging = False
        self._marker = QFrame(table.viewport())
        set_part(self._marker, "drop-area")
        self._marker.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._marker.hide()
        table.installEventFilter(self)
        table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, table = event.type(), self._table
        if isinstance(event, QKeyEvent) and self._is_dragging:
            if event.key() == Qt.Key.Key_Escape:
                self._let_go()
            return True
        if isinstance(event, QContextMenuEvent):
            self._open_menu(event)
            return True
        if watched is table:
            return False
        if isinstance(event, QMouseEvent):
            point = event.position().toPoint()
            if kind == QEvent.Type.MouseMove:
                self._move(point)
            elif event.button() != Qt.MouseButton.LeftButton:
                pass
            elif kind == QEvent.Type.MouseButtonRelease:
                self._release(point)
            else:
                self._press(point, event.modifiers())
            return True
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip_text(table.tip_at(event.pos())), table)
            return True
        if kind == QEvent.Type.Leave:
            self._hover(None)
        return False

    def _press(self, point: QPoint, modifiers: Qt.KeyboardModifier) -> None:
        table, outline = self._table, self._outline
        if (key := table.key_at(point)) is None:
            self._ctx.selected.clear()
            return
        arrow = table.painter.fold_button(key, table.line_rect(outline.place[key]), table.spans)
        if key < 0 or (arrow.contains(point) and outline.is_open(key) is not None):
            outline.set_open(key, not outline.is_open(key))
            return
        current = table.current if table.current and table.current > 0 else None
        if not self._ctx.selected.click(modifiers, outline.lines, current, key):
            self._pressed, self._pressed_at = key, point
        table.set_current(key, reveal=False)

    def _move(self, point: QPoint) -> None:
        table = self._table
        is_far = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if self._pressed and is_far and self._outline.groups:
            self._is_dragging = True
            table.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        self._hover(None if self._is_dragging else table.key_at(point))
        group = self._target(point)
        self._marker.setVisible(group is not None)
        if group:
            lines = [line for line in table.in_view() if self._outline.group_at(line) == group]
            self._marker.setGeometry(table.line_rect(lines[0]).united(table.line_rect(lines[-1])))

    def _release(self, point: QPoint) -> None:
        ctx, key, was_dragging, group = self._ctx, self._pressed, self._is_dragging, self._target(point)
        self._let_go()
        if key and not was_dragging:
            ctx.selected.clear()
            ctx.requests.open_task.emit(key)
        elif key and group:
            ids = list(ctx.selected.ids) if key in ctx.selected else [key]
            if self._outline.group_by == "project":
                ctx.bulk.update(ids, {"project": group.name} if group.name else {"clear": ["project"]})
            elif ids[1:]:
                ctx.bulk.move(ids, str(group.name))
            else:
                ctx.commands.move(key, str(group.name))

    def _target(self, point: QPoint) -> Group | None:
        outline, key = self._outline, self._table.key_at(point)
        if not (self._is_dragging and key and self._pressed in outline.place):
            return None
        group = outline.group_at(outline.place[key])
        return None if group == outline.group_at(outline.place[self._pressed]) else group

    def _let_go(self) -> None:
        self._pressed, self._is_dragging = None, False
        self._marker.hide()
        self._table.viewport().unsetCursor()

    def _hover(self, key: int | None) -> None:
        if key != self._table.hovered:
            self._table.hovered = key
            self._table.viewport().update()

    def _open_menu(self, event: QContextMenuEvent) -> None:
        table, by_mouse = self._table, event.reason() == QContextMenuEvent.Reason.Mouse
        key = table.key_at(table.viewport().mapFromGlobal(event.globalPos())) if by_mouse else table.current
        if key and key > 0:
            if key not in self._ctx.selected:
                self._ctx.selected.clear()
            table.set_current(key)
            middle = table.viewport().mapToGlobal(table.line_rect(self._outline.place[key]).center())
            self._ctx.requests.task_menu.emit([], event.globalPos() if by_mouse else middle)
