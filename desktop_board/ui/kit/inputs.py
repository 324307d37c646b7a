"""Controls that take text or a choice."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontMetrics, QInputMethodEvent, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QTextEdit, QWidget

from desktop_board.ui.kit.buttons import ENTER_KEYS, Button
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import STRETCH, row
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.parts import restyle, set_part
from desktop_board.ui.kit.pasting import pastes_image
from desktop_board.ui.kit.skin import Skin

# Qt's own limit would cut a longer paste without a word; the board refuses one in words.
LONGEST_INPUT = 1_000_000
TYPING_PAUSE_MS = 120


def typing_pause(parent: QObject, run: Callable[[], object]) -> QTimer:
    """Start it at each keystroke, and it runs once the typing rests."""
    timer = QTimer(parent, singleShot=True, interval=TYPING_PAUSE_MS)
    timer.timeout.connect(run)
    return timer


def _paint_placeholder(
    surface: QWidget, skin: Skin, text: str, corner: QPoint, room: int, font: QFont
) -> None:
    """On the font's own baseline. Qt takes that of the tallest font in the line, which sets Chinese low."""
    metrics = QFontMetrics(font)
    with QPainter(surface) as painter:
        painter.setFont(font)
        painter.setPen(skin.color("input.placeholder"))
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawText(corner + QPoint(0, metrics.ascent()), shown)


class LineInput(QLineEdit):
    escaped = Signal()

    def __init__(self, skin: Skin, placeholder: str = "", icon: str | None = None) -> None:
        super().__init__()
        self._skin, self._icon = skin, icon
        self._is_composing = False
        set_part(self, "input")
        restyle(self, ownPlaceholder=True)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setMaxLength(LONGEST_INPUT)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        skin.bind(self, LineInput._fit)

    def set_unit(self, unit: str) -> None:
        """A word that stays at the right of whatever is typed."""
        self.setLayout(row(self._skin, STRETCH, Label(unit, "muted"), pad=("button.padding", None)))
        margins = self.textMargins()
        margins.setRight(self._skin.metrics("font.body").horizontalAdvance(unit))
        self.setTextMargins(margins)

    def _fit(self) -> None:
        self.setMinimumHeight(self._skin.px("size.control"))
        if self._icon:
            margins = self.textMargins()
            margins.setLeft(self._skin.px("size.icon") + self._skin.px("space.xs"))
            self.setTextMargins(margins)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        if pastes_image(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._is_composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (self.text() or self._is_composing):
            left, top = (
                self.cursorRect().center().x() + 1,
                (self.height() - self.fontMetrics().height() + 1) // 2,
            )
            right = self.width() - self.textMargins().right() - self._skin.px("space.sm")
            _paint_placeholder(
                self, self._skin, self.placeholderText(), QPoint(left, top), right - left, self.font()
            )
        if self._icon:
            place = QRect(self._skin.px("space.sm") + 1, 0, self._skin.px("size.icon"), self.height())
            with QPainter(self) as painter:
                self._skin.paint_icon(painter, place, self._icon, "input.placeholder")


class TextArea(QTextEdit):
    """Plain text that grows with what is typed. Ctrl+Enter submits; so does Enter, if asked."""

    submitted = Signal()
    escaped = Signal()

    def __init__(
        self, skin: Skin, placeholder: str = "", enter_submits: bool = False, most_lines: int = 8
    ) -> None:
        super().__init__()
        self._skin, self._enter_submits, self._most_lines = skin, enter_submits, most_lines
        set_part(self, "input")
        restyle(self, ownPlaceholder=True)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(1)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        skin.bind(self, TextArea._fit)

    def _fit(self) -> None:
        margins = self.contentsMargins()
        text = math.ceil(self.document().size().height())
        most = (self.fontMetrics().lineSpacing() + 1) * self._most_lines
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAsNeeded if text > most else policy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(
            max(min(text, most) + margins.top() + margins.bottom(), self._skin.px("size.control"))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.document().isEmpty() and not self.document().firstBlock().layout().preeditAreaText():
            corner, room = self.cursorRect().topLeft(), self.viewport().width()
            _paint_placeholder(
                self.viewport(), self._skin, self.placeholderText(), corner, room - corner.x(), self.font()
            )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers = event.modifiers()
        plain_enter_submits = self._enter_submits and not modifiers & Qt.KeyboardModifier.ShiftModifier
        if event.key() in ENTER_KEYS and (
            plain_enter_submits or modifiers & Qt.KeyboardModifier.ControlModifier
        ):
            self.submitted.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
            event.ignore()
        elif pastes_image(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Choice(Button):
    """One value out of a few, picked from a menu. `chosen` is the person's doing."""

    chosen = Signal(object)

    def __init__(self, skin: Skin, name: str) -> None:
        super().__init__(skin)
        self._options: list[tuple[Any, str]] = []
        self._value: Any = None
        self.setAccessibleName(name)
        self.set_trailing_icon("chevron-down")
        self.set_look(font="font.body", leading=True)
        self.clicked.connect(self._open)

    def set_options(self, options: Iterable[tuple[Any, str]]) -> None:
        self._options = list(options)
        values = [value for value, _ in self._options]
        self.set_value(self._value if self._value in values or not values else values[0])

    def value(self) -> Any:
        return self._value

    def set_value(self, value: Any) -> None:
        self._value = value
        label = next((label for option, label in self._options if option == value), "")
        self.set_text(label)
        self.setAccessibleDescription(label)

    def choose(self, value: Any) -> None:
        if value != self._value:
            self.set_value(value)
            self.chosen.emit(value)

    def _open(self) -> None:
        menu = Menu(self._skin, self)
        menu.setMinimumWidth(self.width())
        for value, label in self._options:
            menu.add(label, partial(self.choose, value), checked=value == self._value)
        menu.open_under(self)
