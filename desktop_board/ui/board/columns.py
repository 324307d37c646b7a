"""The row of columns: one for each enabled status, folded or not, scrolling sideways when it must."""

from PySide6.QtCore import QEasingCurve, QPoint, QPropertyAnimation, QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from desktop_board.domain.limits import SEARCH_COUNT
from desktop_board.ui.board.card_content import CardContentReader
from desktop_board.ui.board.cards import Card
from desktop_board.ui.board.column import Column
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.layouts import row
from desktop_board.ui.wire import STALLED, Status, TaskPage, TaskRow

FOLDED_UNTIL_USED = STALLED
FOLDED_AT_FIRST = (*FOLDED_UNTIL_USED, "cancelled")
FEW_CHANGES = 6
TURN_MS = 40


class ColumnStrip(QScrollArea):
    added = Signal(object)
    cards_changed = Signal()

    def __init__(self, ctx: WindowContext, memory: QSettings, parent: QWidget) -> None:
        super().__init__(parent)
        self._ctx = ctx
        self._memory = memory
        self._is_held_still = False
        self.reader = CardContentReader(ctx, self)
        self.all: list[Column] = []
        self._row = row(ctx.skin, gap="column.gap", pad=("space.lg", "space.md"))
        self._row.addStretch(0)
        self._content = QWidget()
        self._content.setProperty("scrolled", True)
        self._content.setLayout(self._row)
        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self.horizontalScrollBar()
        bar.setSingleStep(ctx.skin.px("space.xxl"))
        bar.rangeChanged.connect(self._make_room_for_bar)
        ctx.skin.changed.connect(self._make_room_for_bar)
        self._glide = QPropertyAnimation(bar, b"value", self)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)

        self._next_turn = 0
        self._turns = QTimer(self, singleShot=True, interval=TURN_MS)
        self._turns.timeout.connect(self._take_turn)

        state = ctx.state
        state.statuses_changed.connect(self._take_statuses)
        state.counts_changed.connect(self._take_counts)
        state.columns_loaded.connect(self._load)
        state.cards_changed.connect(self._apply)

    def start(self) -> None:
        self._match_statuses()
        if self._ctx.state.loaded:
            self._ctx.state.query()

    def column(self, status_id: str) -> Column | None:
        return next((column for column in self.all if column.status_id == status_id), None)

    def unfolded(self) -> list[Column]:
        return [column for column in self.all if not column.is_folded]

    def find_card(self, task_id: int | None) -> tuple[Column, Card] | None:
        for column in self.all:
            if card := column.cards.by_id.get(task_id or 0):
                return column, card
        return None

    def set_folded(self, status_id: str, is_folded: bool) -> None:
        self._memory.setValue(f"folded/{status_id}", is_folded)
        self._count_and_fold()

    def hold_still(self, is_held: bool) -> None:
        """While a card is being dragged, no column unfolds by itself under the pointer."""
        self._is_held_still = is_held
        self._count_and_fold()

    def reveal(self, column: Column) -> None:
        bar, margin = self.horizontalScrollBar(), self._ctx.skin.px("space.lg")
        least = column.geometry().right() + margin - self.viewport().width()
        self._glide_to(min(max(bar.value(), least), column.x() - margin))

    def column_near(self, point: QPoint) -> Column | None:
        """The column under a point of the screen, counting the gaps between them."""
        if not self.viewport().rect().contains(self.viewport().mapFromGlobal(point)):
            return None
        x, reach = self._content.mapFromGlobal(point).x(), self._ctx.skin.px("column.gap")
        return next((each for each in self.all if x <= each.geometry().right() + reach // 2), None)

    def _glide_to(self, value: int) -> None:
        bar = self.horizontalScrollBar()
        self._glide.stop()
        self._glide.setDuration(self._ctx.skin.duration("duration.move"))
        self._glide.setStartValue(bar.value())
        self._glide.setEndValue(max(0, min(value, bar.maximum())))
        if self._glide.endValue() != bar.value():
            self._glide.start()

    def _make_room_for_bar(self) -> None:
        margins, skin, most = (
            self._row.contentsMargins(),
            self._ctx.skin,
            self.horizontalScrollBar().maximum(),
        )
        margins.setBottom(max(0, skin.px("space.md") - (skin.px("size.scrollbar") if most else 0)))
        self._row.setContentsMargins(margins)

    def _take_statuses(self) -> None:
        if self._match_statuses() and self._ctx.state.online:
            self._ctx.state.query()

    def _shown_statuses(self) -> list[Status]:
        """A disabled status keeps its column until its last card has left."""
        state = self._ctx.state
        return [status for status in state.statuses if status["enabled"] or state.counts.get(status["id"])]

    def _take_counts(self) -> None:
        if [status["id"] for status in self._shown_statuses()] != [column.status_id for column in self.all]:
            self._take_statuses()
        else:
            self._count_and_fold()

    def _match_statuses(self) -> bool:
        """Whether a column is new, and so has no cards yet."""
        before = {column.status_id: column for column in self.all}
        self.all = []
        has_new = False
        for place, status in enumerate(self._shown_statuses()):
            column = before.pop(status["id"], None)
            if column is None:
                column, has_new = Column(self._ctx, status, self.reader, self._content), True
                column.fold_requested.connect(self.set_folded)
                column.cards.is_shown_anywhere = self.find_card
                column.cards.changed.connect(self._come_back_for_the_rest)
                self.added.emit(column)
            column.set_status(status)
            self._row.removeWidget(column)
            self._row.insertWidget(place, column, stretch=1)
            self.all.append(column)
        for column in before.values():
            column.hide()
            column.deleteLater()
        previous: QWidget = self
        for widget in (part for column in self.all for part in (column.list, column.strip)):
            QWidget.setTabOrder(previous, widget)
            previous = widget
        self._count_and_fold()
        return has_new

    def _count_and_fold(self) -> None:
        for column in self.all:
            count = self._ctx.state.counts.get(column.status_id, 0)
            column.set_count(count, "q" in self._ctx.state.filters and count >= SEARCH_COUNT)
            if self._is_held_still:
                continue
            key = f"folded/{column.status_id}"
            if column.count and column.status_id in FOLDED_UNTIL_USED and not self._memory.contains(key):
                self._memory.setValue(key, False)
            column.set_folded(bool(self._memory.value(key, column.status_id in FOLDED_AT_FIRST, bool)))

    def _load(self, pages: dict[str, TaskPage], filters: dict[str, str]) -> None:
        for column in self.all:
            column.set_filtered(bool(filters.keys() - {"project"}))
            column.cards.load(
                pages.get(column.status_id, {"tasks": [], "total": 0, "nextCursor": None}), filters
            )
        self._catch_up_all()
        self.cards_changed.emit()

    def _catch_up_all(self) -> None:
        # Twice, since a card enters a column only once it has left the other.
        for column in self.all * 2:
            column.cards.catch_up()
        if not any(column.cards.unshown for column in self.all):
            self._turns.stop()

    def _come_back_for_the_rest(self) -> None:
        if not self._turns.isActive() and any(column.cards.unshown for column in self.all):
            self._turns.start()

    def _apply(self, tasks: list[TaskRow], gone: list[int]) -> None:
        for column in self.all:
            column.cards.note(tasks, gone)
        if self._turns.isActive():
            return
        if len(tasks) + len(gone) > FEW_CHANGES:
            # Reading a burst is work enough for one pass of the event loop.
            self._turns.start()
        else:
            self._take_turn()

    def _take_turn(self) -> None:
        """A few changes are shown together. A burst is shown a column at a time, so input never waits."""
        start = self._next_turn % max(len(self.all), 1)
        behind = [column for column in self.all[start:] + self.all[:start] if column.cards.unshown]
        if any(column.list.is_catching_up for column in self.all):
            self._turns.start()
        elif sum(len(column.cards.unshown) for column in behind) > FEW_CHANGES:
            self._next_turn = self.all.index(behind[0]) + 1
            self._turns.start()
            if self._is_held_still:  # A list must repaint wherever a dragged card has passed over it.
                behind[0].cards.catch_up()
            else:
                behind[0].list.catch_up_in_steps()
        else:
            self._catch_up_all()
        self.cards_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        # QScrollArea would scroll to the focus even when it moves because a column was hidden.
        return QWidget.focusNextPrevChild(self, forward)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A touchpad scrolls by pixels already; a wheel's notches are smoothed."""
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        notches, pixels = event.angleDelta(), event.pixelDelta()
        bar = self.horizontalScrollBar()
        if not pixels.isNull():
            bar.setValue(bar.value() - (pixels.x() or (pixels.y() if is_shifted else 0)))
        elif turn := notches.x() or (notches.y() if is_shifted else 0):
            is_gliding = self._glide.state() == QPropertyAnimation.State.Running
            self._glide_to((self._glide.endValue() if is_gliding else bar.value()) - turn)
        event.accept()
