"""The person's notices, oldest first, beside the board."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import key_of
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.empty import EmptyState
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import STRETCH, discard, holder, row, scrolled, stack
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.selected import SHIFT
from desktop_board.ui.views.notice_card import NoticeCard
from desktop_board.ui.views.notices import first_notices
from desktop_board.ui.wire import Notice

PAGE = 12


class NeedsYouPanel(QFrame):
    closed = Signal()

    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        skin = ctx.skin
        self._cards: dict[object, NoticeCard] = {}
        self._limit = PAGE
        self._selected = ctx.selected_notices
        self._stepped_to: int | None = None
        self._tab_order: list[QWidget] = []
        set_part(self, "panel")
        self.setAccessibleName(self.tr("Needs you"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        skin.bind(self, lambda panel: panel.setFixedWidth(skin.px("panel.width")))

        self.count = Label(tone="muted")
        self.dismiss_reminders = Button(skin, self.tr("Dismiss reminders"), "button-ghost", small=True)
        self._close = IconButton(skin, "x", self.tr("Close (Esc)"), small=True)
        heading = Label(self.tr("Needs you"), style="body-strong")
        header = row(
            skin,
            heading,
            self.count,
            STRETCH,
            self.dismiss_reminders,
            self._close,
            pad=("space.lg", "space.md"),
        )
        self._column = stack(skin, STRETCH, gap="card.gap", pad=("space.lg", None, "space.lg", "space.lg"))
        self._area = scrolled(holder(self._column))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        text = self.tr(
            "Questions from agents, stalled work and reminders wait here until you deal with them."
        )
        self.empty = EmptyState(skin, "inbox", self.tr("Nothing needs you"), text)
        self._body = QStackedWidget()
        self._body.addWidget(self._area)
        self._body.addWidget(self.empty)
        self.setLayout(stack(skin, header, self._body, gap=None))

        self._close.clicked.connect(self.closed)
        self.dismiss_reminders.clicked.connect(lambda: ctx.commands.dismiss_reminders())
        self._area.verticalScrollBar().valueChanged.connect(self._look_for_end)
        self._area.verticalScrollBar().rangeChanged.connect(self._look_for_end)
        for signal in (
            ctx.state.notices_changed,
            ctx.state.sessions_changed,
            ctx.state.requests_changed,
            ctx.times.ticked,
        ):
            signal.connect(self._refresh)

    @property
    def cards(self) -> list[NoticeCard]:
        return list(self._cards.values())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._selected.drop(list(self._selected.ids))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._cards and event.reason() != Qt.FocusReason.MouseFocusReason:
            self._focus(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = key_of(event), self._current()
        if event.key() == Qt.Key.Key_Down and self._cards:
            self._focus(0)
        elif key == "Ctrl+A":
            self._selected.select([notice["id"] for notice in self._ctx.state.notices])
        elif current and key in ("X", "Ctrl+Space"):
            self._selected.toggle(current)
        else:
            event.ignore()

    def _step(self, step: int, modifiers: Qt.KeyboardModifier) -> None:
        left = self._current()
        self._focus((self._focused() or 0) + step)
        self._selected.step(modifiers, self._order(), left, self._current())

    def _pick(self, card: NoticeCard, modifiers: Qt.KeyboardModifier) -> None:
        """The click has taken the keyboard already, so a first range starts where keys last put it."""
        order = self._order()
        start = self._stepped_to if modifiers & SHIFT and self._stepped_to in order else None
        self._selected.click(modifiers, order, start, card.notice["id"])

    def _order(self) -> list[int]:
        return [card.notice["id"] for card in self.cards]

    def _current(self) -> int | None:
        return next((card.notice["id"] for card in self.cards if holds_focus(card)), None)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        notices = self._ctx.state.notices
        self._selected.drop(self._selected.ids.keys() - {notice["id"] for notice in notices})
        paged = {notice["id"] for notice in first_notices(notices, self._limit)}
        listed = {
            _subject(notice): notice
            for notice in notices
            if notice["id"] in paged or _subject(notice) in self._cards
        }
        focused = self._focused()
        loses_focus = focused is not None and list(self._cards)[focused] not in listed
        for subject in [subject for subject in self._cards if subject not in listed]:
            card = self._cards.pop(subject)
            if loses_focus:
                self._close.setFocus()  # Or Qt would hand it to whatever comes next in the window.
            discard(self._column, card)
        for subject, notice in listed.items():
            if subject in self._cards:
                self._cards[subject].show_notice(notice)
            else:
                card = self._cards[subject] = NoticeCard(self._ctx, notice)
                card.stepped.connect(self._step)
                card.picked.connect(partial(self._pick, card))
                self._column.insertWidget(len(self._cards) - 1, card)
                card.show()
        self.count.setText(str(self._ctx.state.notice_total or ""))
        self.dismiss_reminders.setVisible(sum(notice["kind"] == "reminder" for notice in notices) > 1)
        self._body.setCurrentWidget(self._area if notices else self.empty)
        controls = [self.dismiss_reminders, self._close, *(c for card in self.cards for c in card.controls())]
        if controls != self._tab_order:
            self._tab_order = controls
            for first, second in pairwise(controls):
                QWidget.setTabOrder(first, second)
        if loses_focus and self._cards:
            self._focus(focused or 0)
        elif loses_focus:
            self.setFocus()

    def _focused(self) -> int | None:
        return next((number for number, card in enumerate(self.cards) if holds_focus(card)), None)

    def _focus(self, number: int) -> None:
        card = self.cards[max(0, min(number, len(self._cards) - 1))]
        card.setFocus()
        self._stepped_to = card.notice["id"]
        self._area.ensureWidgetVisible(card, 0, self._ctx.skin.px("space.lg"))

    def _look_for_end(self) -> None:
        bar = self._area.verticalScrollBar()
        if self._limit < len(self._ctx.state.notices) and bar.maximum() - bar.value() < self.height() // 2:
            self._limit += PAGE
            self._refresh()


def _subject(notice: Notice) -> object:
    """A reminder's next round, or a task's next question, has a new id but stays on the same card."""
    return notice["id"] if notice["kind"] == "attention" else (notice["kind"], notice["taskId"])
