"""One status's column: a heading above its cards, or a narrow strip when it is folded."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from desktop_board.ui.board.card_content import CardContentReader
from desktop_board.ui.board.card_list import CardList
from desktop_board.ui.board.cards import ColumnCards
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.parts import restyle, set_part
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.statuses import status_color, status_description, status_icon, status_label
from desktop_board.ui.kit.text import count_text, tooltip_text
from desktop_board.ui.kit.text_metrics import elide
from desktop_board.ui.wire import STALLED, Status

# Scripts from here up are written downwards as they are, not turned on their side.
FIRST_UPRIGHT_CHARACTER = "\u2e80"


class Column(QFrame):
    fold_requested = Signal(str, bool)
    add_requested = Signal(str)
    menu_requested = Signal(str, QPoint)

    def __init__(
        self, ctx: WindowContext, status: Status, reader: CardContentReader, parent: QWidget
    ) -> None:
        super().__init__(parent)
        skin = self._skin = ctx.skin
        self.status = status
        self.status_id: str = status["id"]
        self.count = 0
        self.count_text = "0"
        self.is_folded = False
        self.cards = ColumnCards(ctx, self.status_id, self)
        self.list = CardList(skin, self.cards, reader, ctx.selected, self)
        self.heading = _Heading(skin, self)
        self.strip = _Strip(skin, self)
        self.strip.hide()
        set_part(self, "column")
        self.setLayout(stack(skin, self.heading, self.list, self.strip, gap=None))
        self.heading.add.clicked.connect(lambda: self.add_requested.emit(self.status_id))
        self.heading.fold.clicked.connect(lambda: self.fold_requested.emit(self.status_id, True))
        self.strip.clicked.connect(lambda: self.fold_requested.emit(self.status_id, False))
        skin.bind(self, Column._fit)
        self.set_status(status)

    @property
    def label(self) -> str:
        return status_label(self.status)

    def set_status(self, status: Status) -> None:
        self.status = status
        self.heading.setToolTip(tooltip_text(status_description(status)))
        self.heading.add.set_tip(self.tr("Add a task to {column}").format(column=self.label))
        self.heading.fold.set_tip(self.tr("Fold {column}").format(column=self.label))
        self.heading.add.setVisible(status["enabled"])
        self.strip.setToolTip(tooltip_text(self.tr("Unfold {column}").format(column=self.label)))
        self._announce()

    def set_count(self, count: int, is_capped: bool) -> None:
        text = count_text(count, is_capped)
        if text != self.count_text:
            self.count, self.count_text = count, text
            self._announce()

    def set_filtered(self, is_filtered: bool) -> None:
        self.list.placeholder = self.tr("No match here") if is_filtered else self._why_empty()
        self.list.viewport().update()

    def set_folded(self, is_folded: bool) -> None:
        if is_folded != self.is_folded:
            self.is_folded = is_folded
            self.heading.setVisible(not is_folded)
            self.list.setVisible(not is_folded)
            self.strip.setVisible(is_folded)
            self._fit()

    def set_drop_target(self, is_target: bool) -> None:
        restyle(self, dropTarget=is_target)

    def _why_empty(self) -> str:
        return {
            "todo": self.tr("Nothing to do. Press C to add a task."),
            "in_progress": self.tr("Nobody is working on anything."),
            "waiting_user": self.tr("Nothing is waiting for you."),
            "blocked": self.tr("Nothing is blocked."),
            "done": self.tr("Finished tasks stay here until they are archived."),
            "cancelled": self.tr("Nothing was cancelled."),
        }[self.status["baseStatus"]]

    def _announce(self) -> None:
        name = self.tr("{column}, {count} in all").format(column=self.label, count=self.count_text)
        for widget in (self, self.list, self.strip):
            widget.setAccessibleName(name)
        self.heading.update()
        self.strip.update()

    def _fit(self) -> None:
        self.setMinimumWidth(self._skin.px("column.folded-width" if self.is_folded else "column.min-width"))
        self.setMaximumWidth(self._skin.px("column.folded-width" if self.is_folded else "column.max-width"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.heading.setFixedHeight(self._skin.px("column.header-height"))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.heading.fold.show()

    def leaveEvent(self, event: QEvent) -> None:
        self.heading.fold.hide()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            event.ignore()
        else:
            self.menu_requested.emit(self.status_id, event.globalPos())


class _Heading(QWidget):
    """Painted, so that a count that changes twenty times a second lays nothing out."""

    def __init__(self, skin: Skin, column: Column) -> None:
        super().__init__(column)
        self._skin = skin
        self._column = column
        self.fold = IconButton(skin, "fold-horizontal", "", small=True)
        self.add = IconButton(skin, "plus", "", small=True)
        self.setLayout(row(skin, STRETCH, self.fold, self.add, gap=None, pad=("column.padding", None)))
        self.fold.hide()
        for button in (self.fold, self.add):
            # Tab goes from column to column; these two have keys of their own.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.fold.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        skin, column = self._skin, self._column
        side, gap = skin.px("size.icon"), skin.px("space.sm")
        icon = QRect(skin.px("card.padding"), 0, side, self.height())
        words = self.rect().adjusted(icon.right() + gap, 0, -2 * self.add.width() - gap, 0)
        with QPainter(self) as painter:
            skin.paint_icon(painter, icon, status_icon(column.status), status_color(skin, column.status))
            _paint_name(painter, skin, column, words, "color.text.primary", "color.text.muted")


class _Strip(Button):
    def __init__(self, skin: Skin, column: Column) -> None:
        super().__init__(skin, part="button-ghost")
        self._column = column
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        skin, column = self._skin, self._column
        side, top = skin.px("size.icon"), skin.px("column.header-height")
        icon = QRect((self.width() - side) // 2, 0, side, top)
        color = status_color(skin, column.status)
        is_urgent = column.count and column.status["baseStatus"] in STALLED
        count_color = f"status.{column.status['baseStatus']}" if is_urgent else "color.text.muted"
        top -= skin.px("space.xs")
        with QPainter(self) as painter:
            skin.paint_icon(painter, icon, status_icon(column.status), color)
            if min(column.label) >= FIRST_UPRIGHT_CHARACTER:
                self._paint_upright(painter, top, count_color)
                return
            painter.translate(self.width(), top)
            painter.rotate(90)
            words = QRect(0, 0, self.height() - 2 * top, self.width())
            _paint_name(painter, skin, column, words, "color.text.secondary", count_color)

    def _paint_upright(self, painter: QPainter, top: int, count_color: str) -> None:
        skin, column = self._skin, self._column
        line = QRect(0, top, self.width(), skin.metrics("font.body-strong").height() + 1)
        painter.setFont(skin.font("font.body-strong"))
        painter.setPen(skin.color("color.text.secondary"))
        for character in column.label:
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, character)
            line.translate(0, line.height())
        painter.setFont(skin.font("font.body"))
        painter.setPen(skin.color(count_color))
        painter.drawText(
            line.translated(0, skin.px("space.xs")), Qt.AlignmentFlag.AlignCenter, column.count_text
        )


def _paint_name(
    painter: QPainter, skin: Skin, column: Column, rect: QRect, color: str, count_color: str
) -> None:
    count, gap, strong = column.count_text, skin.px("space.sm"), skin.metrics("font.body-strong")
    label = elide(column.label, strong, rect.width() - gap - strong.horizontalAdvance(count))
    start = QPoint(rect.left(), (rect.height() + strong.capHeight() + 1) // 2)
    painter.setFont(skin.font("font.body-strong"))
    painter.setPen(skin.color(color))
    painter.drawText(start, label)
    painter.setFont(skin.font("font.body"))
    painter.setPen(skin.color(count_color))
    painter.drawText(start + QPoint(strong.horizontalAdvance(label) + gap, 0), count)
