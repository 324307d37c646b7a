"""One subtask in the panel: tick it, open it, drag it, or take it out."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop_board.domain.status import FINISHED
from desktop_board.ui.context import WindowContext
from desktop_board.ui.detail.rows.base import ValueButton
from desktop_board.ui.kit.actions import ARROW_STEPS
from desktop_board.ui.kit.buttons import IconButton
from desktop_board.ui.kit.labels import ElidedLabel
from desktop_board.ui.kit.layouts import row
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.kit.statuses import status_color, status_icon, status_label
from desktop_board.ui.kit.text import shorten, task_numbers, tooltip_text
from desktop_board.ui.wire import STALLED, Subtask

NAME_LENGTH = 18


def needs_person(child: Subtask) -> bool:
    return child["baseStatus"] in STALLED


class SubtaskLine(QWidget):
    ticked = Signal()
    opened = Signal()
    stepped = Signal(int)
    """To be moved this many places down."""
    dragged = Signal(QPoint)
    dropped = Signal()
    taken_out = Signal()

    def __init__(self, ctx: WindowContext, child: Subtask) -> None:
        super().__init__()
        self._ctx = ctx
        self.child = child
        self._pressed_at = QPoint()
        self._is_dragging = False
        self.tick = IconButton(ctx.skin, "circle", "")
        self.title = ValueButton(ctx.skin, f"#{child['id']}")
        self.note = ElidedLabel(tone="muted", style="small")
        self.note.setContentsMargins(ctx.skin.px("space.sm"), 0, 0, 0)
        line = row(
            ctx.skin,
            self.tick,
            self.title,
            self.note,
            gap=None,
            pad=("space.xxs", None, "button.padding", None),
        )
        line.setStretchFactor(self.title, 1)
        self.setLayout(line)
        self.tick.clicked.connect(self.ticked)
        self.title.clicked.connect(self.opened)
        self.title.installEventFilter(self)

    def show_child(self, child: Subtask) -> None:
        self.child = child
        status, is_finished = self._ctx.state.status(child["statusId"]), child["baseStatus"] in FINISHED
        if status:
            self.tick.set_icon(status_icon(status), status_color(self._ctx.skin, status))
        self.tick.set_tip(self.tr("Reopen") if is_finished else self.tr("Mark as done"))
        self.title.show_value(child["title"], "color.text.secondary" if is_finished else "color.text.primary")
        self.title.setAccessibleName(f"#{child['id']} {child['title']}")
        self.title.setToolTip(tooltip_text(f"#{child['id']} {child['title']}"))
        if status and needs_person(child):
            note = status_label(status)
        elif child["openDeps"] and child["baseStatus"] == "todo":
            note = self.tr("after {tasks}").format(tasks=task_numbers(child["openDeps"], 1))
        elif child["archived"] and not is_finished:
            note = self.tr("archived")
        else:
            note = display_name(child["assignee"] or "")
        self.note.setText(shorten(note, NAME_LENGTH))
        self.note.set_tone("waiting" if needs_person(child) else "muted")

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = Menu(self._ctx.skin, self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.add(self.tr("Move up"), lambda: self.stepped.emit(-1), "arrow-up").setShortcut("Alt+Up")
        menu.add(self.tr("Move down"), lambda: self.stepped.emit(1), "arrow-down").setShortcut("Alt+Down")
        menu.add(self.tr("Take out of this task"), self.taken_out.emit, "list-x")
        menu.popup(event.globalPos())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._follow_mouse(event)
        if isinstance(event, QKeyEvent) and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            if (step := ARROW_STEPS.get(event.key())) and event.type() == QEvent.Type.KeyPress:
                self.stepped.emit(step)
            event.setAccepted(bool(step))
            return bool(step)
        return False

    def _follow_mouse(self, event: QMouseEvent) -> bool:
        point = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_at = point
        elif event.type() == QEvent.Type.MouseMove and event.buttons() & Qt.MouseButton.LeftButton:
            self._is_dragging |= abs(point.y() - self._pressed_at.y()) >= QApplication.startDragDistance()
            if self._is_dragging:
                self.dragged.emit(point)
            return self._is_dragging
        elif event.type() == QEvent.Type.MouseButtonRelease and self._is_dragging:
            self._is_dragging = False
            self.title.setDown(False)
            self.dropped.emit()
        return False
