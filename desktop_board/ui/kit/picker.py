"""A list to pick from, narrowed by typing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop_board.ui.kit.actions import ARROW_STEPS
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.inputs import LineInput
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import stack
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.statuses import (
    PRIORITIES,
    priority_icon,
    priority_label,
    status_color,
    status_icon,
    status_label,
)
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.wire import Status

VISIBLE_ROWS = 7


class Option(NamedTuple):
    value: Any
    label: str
    icon: str
    color: str | QColor = "color.text.muted"
    checked: bool = False


def status_option(skin: Skin, status: Status) -> Option:
    return Option(status["id"], status_label(status), status_icon(status), status_color(skin, status))


def priority_options() -> list[Option]:
    return [Option(each, priority_label(each), *priority_icon(each)) for each in PRIORITIES]


class Picker(Flyout):
    searched = Signal(str)
    picked = Signal(object)

    def __init__(
        self, skin: Skin, anchor: QWidget, placeholder: str, when_empty: str, part: QRect | None = None
    ) -> None:
        super().__init__(skin, anchor, part)
        self.options: list[Option] = []
        self._answered_query = ""
        self._picks_when_answered = False
        self.search = LineInput(skin, placeholder, "search")
        self.list = QListWidget()
        self.list.setAccessibleName(placeholder)
        self.list.setItemDelegate(_OptionDelegate(skin, self))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setMouseTracking(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.hide()
        self._empty = Label(when_empty, "muted", "small", wrap=True)
        self._empty.setMargin(skin.px("space.xs"))
        self.refusal = ErrorLabel()
        self.setLayout(
            stack(skin, self.search, self.list, self._empty, self.refusal, gap="space.xs", pad="space.sm")
        )
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._pick_current)
        self.list.itemEntered.connect(self.list.setCurrentItem)
        self.list.itemClicked.connect(self._pick_item)

    @property
    def query(self) -> str:
        return self.search.text().strip()

    def show_options(self, options: Sequence[Option], query: str) -> None:
        """`query` is the text that they answer. The highlight stays put unless that has changed."""
        current = self._current() if query == self._answered_query else None
        self.options, self._answered_query = list(options), query
        scrolled = self.list.verticalScrollBar().value() if current else 0
        self.list.clear()
        self.list.addItems([one_line(option.label) for option in options])
        self.list.setFixedHeight(min(len(options), VISIBLE_ROWS) * self._skin.px("size.control"))
        self.list.setVisible(bool(options))
        self._empty.setVisible(not options)
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        values = [option.value for option in options]
        # With nothing typed nothing is highlighted, so that one Enter too many changes nothing.
        first = 0 if query else -1
        self.list.setCurrentRow(values.index(current.value) if current and current.value in values else first)
        if self._picks_when_answered and query == self.query:
            self._pick_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROW_STEPS.get(event.key())
        if step and self.options:
            row = self.list.currentRow()
            self.list.setCurrentRow((row + step if row >= 0 else min(step, 0)) % len(self.options))
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        self.refusal.clear()
        self.searched.emit(self.query)

    def _current(self) -> Option | None:
        index = self.list.currentRow()
        return self.options[index] if 0 <= index < len(self.options) else None

    def _pick_current(self) -> None:
        # A quick Enter must not pick from the list for what was typed before.
        self._picks_when_answered = self.query != self._answered_query
        if self._picks_when_answered:
            return
        if option := self._current():
            self.picked.emit(option.value)
        elif not self.query:
            self.dismiss()

    def _pick_item(self, item: QListWidgetItem) -> None:
        self.picked.emit(self.options[self.list.row(item)].value)


class _OptionDelegate(QStyledItemDelegate):
    def __init__(self, skin: Skin, picker: Picker) -> None:
        super().__init__(picker)
        self._skin = skin

    def sizeHint(self, view: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, self._skin.px("size.control"))

    def paint(
        self, painter: QPainter, view: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        skin, picker = self._skin, self.parent()
        assert isinstance(picker, Picker)
        option, rect = picker.options[index.row()], view.rect
        size, gap, radius = skin.px("size.icon"), skin.px("space.sm"), skin.px("radius.md")
        painter.save()
        if view.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(skin.color("menu.background-hover"))
            painter.drawRoundedRect(rect, radius, radius)
        skin.paint_icon(
            painter, QRect(rect.left() + gap, rect.top(), size, rect.height()), option.icon, option.color
        )
        if option.checked:
            skin.paint_icon(
                painter,
                QRect(rect.right() - gap - size, rect.top(), size, rect.height()),
                "check",
                "menu.text",
            )
        room = rect.adjusted(size + 2 * gap, 0, -size - 2 * gap, 0)
        painter.setPen(skin.color("menu.text"))
        painter.setFont(skin.font("font.body"))
        text = skin.metrics("font.body").elidedText(index.data(), Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()
