"""A column's list. Only the cards in view are laid out, and a change elsewhere never shifts them."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QScrollBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop_board.ui.board.card_content import CardContentReader
from desktop_board.ui.board.card_layout import CardButton, CardLayout, card_metrics, lay_out
from desktop_board.ui.board.cards import PAGE, Card, ColumnCards
from desktop_board.ui.board.motion import Motion
from desktop_board.ui.board.painting import Look, paint_card
from desktop_board.ui.kit.selection_mark import paint_selection_mark
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.selected import SelectedTasks

DRAGGED_OPACITY = 0.35
CARDS_PER_STEP = 3


class CardList(QListView):
    def __init__(
        self, skin: Skin, cards: ColumnCards, reader: CardContentReader, many: SelectedTasks, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.skin = skin
        self.cards = cards
        self.motion = Motion(skin, self)
        self.selected: int | None = None
        self.dragged: Collection[int] = ()
        self.pointed_button: CardButton | None = None
        self.placeholder = ""
        self._reader = reader
        self._many = many
        self._metrics_by_font = card_metrics(skin)
        self._tops_before: dict[int, int] = {}
        self._keys_before: dict[int, float] = {}
        self._is_arranging = False
        self.is_catching_up = False
        self._soon = QTimer(self, singleShot=True, interval=0)

        self.setModel(cards.model)
        self.setItemDelegate(_CardDelegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        # A bar of our own: the one that comes with the list is styled before it can be given a part.
        bar = QScrollBar()
        bar.setProperty("part", "column-scroll")
        self.setVerticalScrollBar(bar)
        bar.setSingleStep(skin.px("space.xxl"))

        cards.changing.connect(self._note_places)
        cards.changed.connect(self._take_change)
        reader.outdated.connect(self._soon.start)
        many.changed.connect(self.viewport().update)
        skin.changed.connect(self._restyle)
        self._soon.timeout.connect(self.arrange)
        self.motion.stepped.connect(self.viewport().update)
        self.verticalScrollBar().valueChanged.connect(self.arrange)

    def card_rect(self, row: int) -> QRect:
        """In the viewport. The scroll bar stands in the column's padding, so it never narrows a card."""
        slot = self.visualRect(self.cards.model.index(row, 0))
        height = slot.height() - self.skin.px("card.gap")
        return QRect(self.skin.px("column.padding"), slot.top(), self._card_width(), height)

    def in_view(self) -> Iterator[tuple[int, Card, QRect]]:
        if not self.cards.rows:
            return
        first = max(self.indexAt(QPoint(0, 0)).row(), 0)
        left, top, width, _ = cast(tuple[int, int, int, int], self.card_rect(first).getRect())
        gap, bottom = self.skin.px("card.gap"), self.viewport().height()
        for row in range(first, len(self.cards.rows)):
            card = self.cards.rows[row]
            if top >= bottom:
                return
            yield row, card, QRect(left, top, width, card.slot - gap)
            top += card.slot

    def card_at(self, point: QPoint) -> tuple[Card, QRect] | None:
        row = self.indexAt(QPoint(0, point.y())).row()
        if row >= 0 and (rect := self.card_rect(row)).contains(point):
            return self.cards.rows[row], rect
        return None

    def set_selected(self, task_id: int | None) -> None:
        if task_id != self.selected:
            if self.cards.by_id.keys() & {task_id, self.selected}:
                self.viewport().update()
            self.selected = task_id

    def reveal(self, row: int) -> None:
        index = self.cards.model.index(row, 0)
        # The first scroll brings estimated heights into view, and the second allows for the real ones.
        self.scrollTo(index)
        self.scrollTo(index)

    def catch_up_in_steps(self) -> None:
        """Keeps its picture while the new cards are laid out a few at a time, with input in between."""
        self._set_catching_up(True)
        self.cards.catch_up()

    def arrange(self) -> None:
        """Bring the cards in view up to date, and load more before the end is reached."""
        # A list that has only just been shown may not have been given its width yet.
        is_placed = self.isVisible() and self.width() >= self.skin.px("column.min-width") // 2
        if self._is_arranging:
            return
        if not is_placed:
            self._set_catching_up(False)
            return
        self._is_arranging = True
        while True:
            shown = list(self.in_view())
            # Hold on to a card that has been seen, if there is one: those above it may be estimates.
            anchor = next((each for each in shown if each[1].layout), shown[0] if shown else None)
            renewals = (
                (layout, rect) for _, card, rect in shown if (layout := self._renew_layout(card, rect))
            )
            renewed = list(islice(renewals, CARDS_PER_STEP if self.is_catching_up else None))
            is_resized = any(layout.height != rect.height() for layout, rect in renewed)
            if is_resized:
                self.doItemsLayout()
                if anchor:
                    self._scroll_so(anchor[0], anchor[2].top())
            if self.is_catching_up or not is_resized:
                break
        self._is_arranging = False
        if self.is_catching_up and renewed:
            self._soon.start()
        else:
            self._set_catching_up(False)
        last = shown[-1][0] if shown else 0
        self.cards.keep_through(max(last, self.cards.row_of(self.selected) or 0))
        if len(self.cards.rows) - last < PAGE // 4:
            self.cards.fetch_more()

    def _set_catching_up(self, is_catching_up: bool) -> None:
        if is_catching_up != self.is_catching_up:
            self.is_catching_up = is_catching_up
            self.setUpdatesEnabled(not is_catching_up)

    def _renew_layout(self, card: Card, rect: QRect) -> CardLayout | None:
        """None if the layout that it has is still right."""
        is_fitted = card.layout is not None and card.layout.width == rect.width()
        revision = self._reader.revision(card.task)
        if is_fitted and card.revision == revision:
            return None
        card.revision = revision
        content = self._reader.read(card.task)
        if is_fitted and card.layout and content == card.layout.content:
            return None
        card.layout = lay_out(content, rect.width(), self.skin, self._metrics_by_font)
        self.viewport().update(rect)
        # The model would have the view lay out all rows for each of these; `arrange` does it once.
        self.cards.model.blockSignals(True)
        card.item.setData(content.spoken(), Qt.ItemDataRole.AccessibleTextRole)
        card.slot = card.layout.height + self.skin.px("card.gap")
        card.item.setSizeHint(QSize(1, card.slot))
        self.cards.model.blockSignals(False)
        return card.layout

    def _card_width(self) -> int:
        return self.width() - 2 * self.skin.px("column.padding")

    def _tops(self) -> dict[int, int]:
        return {card.task["id"]: rect.top() for _, card, rect in self.in_view()}

    def _note_places(self) -> None:
        # A list at its very top stays there, and a hidden one has nothing to hold unless it is scrolled.
        is_watched = self.isVisible() or self.verticalScrollBar().value()
        self._tops_before = self._tops() if is_watched else {}
        self._keys_before = {each: self.cards.by_id[each].task["position"] for each in self._tops_before}
        self._is_arranging = True

    def _take_change(self, is_new: bool) -> None:
        if is_new:
            self.scrollToTop()
        else:
            self._hold_place()
        self._is_arranging = False
        self.arrange()
        if not self.isVisible():
            self.cards.keep_through(max((row for row, _, _ in self.in_view()), default=0))
        elif not is_new:
            self.motion.slide(self._tops_before, self._tops())

    def _hold_place(self) -> None:
        for task_id, top in self._tops_before.items():
            row = self.cards.row_of(task_id)
            if row is not None and self.cards.rows[row].task["position"] == self._keys_before[task_id]:
                self._scroll_so(row, top)
                return

    def _scroll_so(self, row: int, top: int) -> None:
        bar = self.verticalScrollBar()
        if bar.value():
            shift = self.card_rect(row).top() - top
            bar.setValue(bar.value() + shift)

    def _restyle(self) -> None:
        self._metrics_by_font = card_metrics(self.skin)
        for card in self.cards.rows:
            card.layout = None
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys belong to the window's list of actions."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.cards.rows:
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:
            painter.setFont(self.skin.font("font.small"))
            painter.setPen(self.skin.color("empty-state.text"))
            inset = self.skin.px("space.xl")
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(
                self.viewport().rect().adjusted(inset, inset, -inset, 0), flags, self.placeholder
            )

    def paint_row(self, painter: QPainter, row: int, top: int) -> None:
        card = self.cards.rows[row]
        if card.layout is None:
            self._soon.start()
            return
        task_id, motion = card.task["id"], self.motion
        pointed = self.pointed_button if task_id == motion.hovered else None
        painter.save()
        painter.translate(self.skin.px("column.padding"), top + motion.offset(task_id))
        painter.setOpacity(DRAGGED_OPACITY if task_id in self.dragged else motion.opacity(task_id))
        paint_card(
            painter,
            self.skin,
            card.layout,
            Look(task_id == self.selected, motion.hover_share(task_id), pointed),
        )
        if task_id in self._many:
            paint_selection_mark(
                painter, self.skin, QRect(0, 0, card.layout.width, card.layout.height), "card.radius"
            )
        painter.restore()


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, cards: CardList) -> None:
        super().__init__(cards)
        self._list = cards

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        self._list.paint_row(painter, index.row(), option.rect.top())
