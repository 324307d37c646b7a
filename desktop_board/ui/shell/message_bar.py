"""Says what was just done, with Undo; or why it was refused, beside the card concerned."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.floating import Floating
from desktop_board.ui.kit.labels import IconLabel, Label
from desktop_board.ui.kit.layouts import row
from desktop_board.ui.kit.parts import restyle
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.sender import Message

SHOWN_MS = 6000
MS_PER_CHARACTER = 50
LONGEST_MESSAGE = 400


class MessageBar(Floating):
    def __init__(self, skin: Skin, view: QWidget, bottom_bar: Callable[[], QWidget | None]) -> None:
        """`bottom_bar` gives the view's own row of controls, which a message must not cover."""
        super().__init__(skin, view.window(), "message.width")
        self._view, self._bottom_bar = view, bottom_bar
        view.installEventFilter(self)
        self.message = Message("")
        self.above: QWidget | None = None
        self._beside: QRect | None = None
        self._icon = IconLabel(skin, "circle-alert", "color.blocked")
        self.text = Label(wrap=True)
        self.action = Button(skin, part="button-ghost", small=True)
        self.action.set_look("color.accent", "font.body-strong")
        close = IconButton(skin, "x", self.tr("Close"), small=True)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        words = row(skin, self._icon, self.text, pad=(None, None, "space.sm", None))
        padding = ("space.lg", "space.sm", "space.sm", "space.sm")
        self._row = row(skin, words, self.action, close, gap=None, pad=padding)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self._expire)
        self.action.clicked.connect(self._act)
        close.clicked.connect(self.dismiss)

    def say(self, message: Message, beside: QRect | None) -> None:
        """`beside` is in the screen's coordinates."""
        self.message = message
        self._beside = beside and QRect(self._window.mapFromGlobal(beside.topLeft()), beside.size())
        self.text.setText(one_line(message.text, LONGEST_MESSAGE))
        # A wrapping label would rather be square than one line long.
        room = min(super().wanted_width(), self._window.width() * 2 // 3)
        self.text.setFixedWidth(
            min(self._skin.metrics("font.body").horizontalAdvance(self.text.text()) + 2, room)
        )
        self._icon.setVisible(message.is_refusal)
        self.action.set_text(message.action_label)
        self.action.setVisible(message.action is not None)
        restyle(self, refusal=message.is_refusal)
        # Hidden, the row has not heard that its icon came or went, and would cut the button's words.
        self._row.invalidate()
        self._row.activate()
        self.open()
        self._expiry.start(SHOWN_MS + MS_PER_CHARACTER * len(self.text.text()))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message.text))

    def wanted_width(self) -> int:
        return self._row.totalSizeHint().width()

    def corner(self) -> QPoint:
        gap, spare = self._skin.px("space.sm"), self._window.size() - self.size()
        view = QRect(self._view.mapTo(self._window, QPoint()), self._view.size())
        floor, middle = view.bottom() - self._skin.px("space.lg"), view.center().x()
        if bar := self._bottom_bar():
            floor = view.bottom() - bar.sizeHint().height()
        if self.above and self.above.isVisible():
            floor, middle = self.above.y(), self.above.geometry().center().x()
        lowest = floor - gap - self.height()
        if card := self._beside:
            below = card.bottom() + gap
            top = below if below <= lowest else card.top() - gap - self.height()
            return QPoint(max(gap, min(card.left(), spare.width() - gap)), top)
        return QPoint(max(gap, middle - self.width() // 2), lowest)

    def _act(self) -> None:
        action = self.message.action
        self.dismiss()
        if action:
            action()

    def _expire(self) -> None:
        if self.underMouse() or self.action.hasFocus():
            self._expiry.start(SHOWN_MS)
        else:
            self.dismiss()
