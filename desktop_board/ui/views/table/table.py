"""The scrolling part of the list. Every line has one height, so nothing depends on how many there are."""

from collections import Counter
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import key_of
from desktop_board.ui.kit.selection_mark import paint_selection_mark
from desktop_board.ui.views.table.columns import Spans, column_spans
from desktop_board.ui.views.table.outline import Outline
from desktop_board.ui.views.table.painting import TablePainter

Index = QModelIndex | QPersistentModelIndex


class _Lines(QAbstractListModel):
    """For the scroll bar and for screen readers. The table paints without it."""

    def __init__(self, table: "TaskTable") -> None:
        super().__init__(table)
        self._table = table
        self._count = 0

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        lines = self._table.outline.lines
        if role == Qt.ItemDataRole.AccessibleTextRole and index.row() < len(lines):
            return self._table.painter.spoken(lines[index.row()])
        return None

    def set_count(self, count: int) -> None:
        if count != self._count:
            self.beginResetModel()
            self._count = count
            self.endResetModel()


class TaskTable(QTableView):
    def __init__(self, ctx: WindowContext, outline: Outline) -> None:
        super().__init__()
        self._ctx = ctx
        self.outline = outline
        self.painter = TablePainter(ctx, outline)
        self.current: int | None = None
        """The key of the line that the keyboard is on."""
        self.hovered: int | None = None
        self._before: dict[int, int] = {}
        self._current_before: tuple[int, str | None] = (0, None)
        self._lines = _Lines(self)
        self.setModel(self._lines)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        ctx.skin.bind(self, lambda table: table.verticalHeader().setDefaultSectionSize(table.line_height))
        outline.changing.connect(self._note_place)
        outline.changed.connect(self._take_lines)
        for signal in (outline.rows_changed, ctx.selected.changed, self.painter.cards.outdated):
            signal.connect(self.viewport().update)

    @property
    def line_height(self) -> int:
        return self._ctx.skin.px("table.row-height")

    @property
    def spans(self) -> Spans:
        return column_spans(self._ctx.skin, self.width(), self.outline.sort)

    def in_view(self) -> range:
        top = self.verticalScrollBar().value()
        last = (top + self.viewport().height()) // self.line_height
        return range(top // self.line_height, min(last + 1, len(self.outline.lines)))

    def line_rect(self, line: int) -> QRect:
        margin, top = (
            self._ctx.skin.px("space.lg"),
            line * self.line_height - self.verticalScrollBar().value(),
        )
        return QRect(margin, top, self.width() - 2 * margin, self.line_height)

    def key_at(self, point: QPoint) -> int | None:
        line = (point.y() + self.verticalScrollBar().value()) // self.line_height
        is_on_line = 0 <= line < len(self.outline.lines) and self.viewport().rect().contains(point)
        return self.outline.lines[line] if is_on_line else None

    def tip_at(self, point: QPoint) -> str:
        if (key := self.key_at(point)) is None or key < 0:
            return ""
        rect = self.line_rect(self.outline.place[key])
        return self.painter.tip_at(
            point, lambda painter: self.painter.paint_task(painter, key, rect, self.spans)
        )

    def set_current(self, key: int | None, reveal: bool = True) -> None:
        self.current = key
        self.viewport().update()
        if key is not None:
            index = self._lines.index(self.outline.place[key])
            self.setCurrentIndex(index)
            if reveal:
                self.scrollTo(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, spans = self.in_view(), self.spans
        self.outline.need(shown.start, shown.stop)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line in shown:
                key, rect = self.outline.lines[line], self.line_rect(line)
                if not rect.intersects(event.rect()):
                    continue
                if key == self.current:
                    self.painter.paint_ground(painter, rect, "list.background-selected", self.hasFocus())
                elif key < 0 or key == self.hovered:
                    self.painter.paint_ground(painter, rect, "list.background-hover", False)
                if key < 0:
                    self.painter.paint_heading(painter, key, rect)
                else:
                    self.painter.paint_task(painter, key, rect, spans)
                if key in self._ctx.selected:
                    paint_selection_mark(painter, self._ctx.skin, rect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name, key, lines = key_of(event), self.current, self.outline.lines
        page, everything = len(self.in_view()) - 1, len(lines)
        steps = {"Up": -1, "Down": 1, "PgUp": -page, "PgDown": page, "Home": -everything, "End": everything}
        if lines and (step := steps.get(name.removeprefix("Ctrl+").removeprefix("Shift+"))):
            line = self.outline.place[key] if key else self.in_view().start - (step == 1)
            self.set_current(to := lines[max(0, min(line + step, len(lines) - 1))])
            self._ctx.selected.step(event.modifiers(), lines, key, to)
            if to > 0 and not self._ctx.selected.ids:
                self._ctx.requests.follow_task.emit(to)
        elif key and name in ("Left", "Right"):
            self.outline.set_open(key, name == "Right")
        elif key and key < 0 and name in ("Return", "Space"):
            self.outline.set_open(key, not self.outline.is_open(key))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt would go to the first line, and a stray key would then act on it.
        self.viewport().update()

    def _note_place(self) -> None:
        self._before = {self.outline.lines[line]: line for line in self.in_view()}
        line = self.outline.place.get(self.current or 0, 0)
        self._current_before = (line, self._group_name(line))

    def _take_lines(self, is_new: bool) -> None:
        """What is being read stays where it is. The keyboard stays behind when its task leaves the group."""
        place, lines, bar = self.outline.place, self.outline.lines, self.verticalScrollBar()
        shifts = Counter(place[key] - line for key, line in self._before.items() if key > 0 and key in place)
        scrolled = bar.value()
        shift = shifts.most_common(1)[0][0] if shifts and scrolled else 0
        self._lines.set_count(len(lines))
        self.updateGeometries()
        bar.setValue(0 if is_new else scrolled + shift * self.line_height)
        current, (line, group) = self.current, self._current_before
        if current and (current not in place or (not is_new and self._group_name(place[current]) != group)):
            current = lines[max(0, min(line + shift, len(lines) - 1))] if lines and not is_new else None
        self.set_current(current, reveal=False)
        if self.isVisible():
            self._ctx.selected.drop([each for each in self._ctx.selected.ids if each not in place])

    def _group_name(self, line: int) -> str | None:
        group = self.outline.group_at(line)
        return group and group.name
