"""Every live session, with or without a card, grouped by whether it waits, works or is idle."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCursor, QFocusEvent, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button, ToggleSwitch
from desktop_board.ui.kit.empty import EmptyState
from desktop_board.ui.kit.focus import chain_tabs, holds_focus
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import STRETCH, lay_out_now, row, scrolled, stack
from desktop_board.ui.views.agents.card import SessionCard
from desktop_board.ui.views.agents.grid import CardGrid
from desktop_board.ui.views.agents.groups import Group, group_for, matches
from desktop_board.ui.views.agents.stop_reasons import StopReasons
from desktop_board.ui.wire import Session, SessionList

BURST_MS = 100
# A card changes its group only once the new state has lasted this long, unless it now waits.
CALM_MS = 1500
# Cards are built a few at a time, after enough to fill the window.
FIRST_CARDS = 9
FURTHER_CARDS = 3
MOST_ENDED = 30


class AgentsView(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        skin = ctx.skin
        self.cards: dict[str, SessionCard] = {}
        self._placed: dict[str, Group] = {}
        """In the order of arrival in each group, so that a newcomer pushes no neighbour aside."""
        self._misplaced: set[str] = set()
        self._ended: list[Session] = []
        self._live_ids: set[str] = set()
        self._pointer = QCursor.pos()
        self._stop_reasons = StopReasons(ctx, self)
        self.setAccessibleName(self.tr("Agents"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.count = Label(tone="muted", style="large")
        self.ended = ToggleSwitch(skin, self.tr("Show ended"))
        self.grid = CardGrid(skin)
        self._area = scrolled(self.grid)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.empty = EmptyState(skin, "bot", "")
        self.connect_agent = Button(skin, self.tr("Connect an agent"), "button-primary", "plug")
        self.empty.add(self.connect_agent)
        self._body = QStackedWidget()
        self._body.addWidget(self._area)
        self._body.addWidget(self.empty)
        title, switch = (
            Label(self.accessibleName(), style="heading"),
            Label(self.ended.accessibleName(), "muted", "small"),
        )
        header = row(
            skin,
            title,
            self.count,
            STRETCH,
            switch,
            self.ended,
            pad=("space.xxl", "space.xl", "space.xxl", "space.xs"),
        )
        self.setLayout(stack(skin, header, self._body, gap=None))

        self._soon = QTimer(self, singleShot=True, interval=BURST_MS)
        self._soon.timeout.connect(self.refresh)
        self._calm = QTimer(self, singleShot=True, interval=CALM_MS)
        self._calm.timeout.connect(self._regroup)
        for widget in (self, self.grid):
            widget.installEventFilter(self)
        self.connect_agent.clicked.connect(lambda: ctx.requests.show_view.emit("connect"))
        self.ended.toggled.connect(self._start_over)
        ctx.state.filters_changed.connect(self._start_over)
        ctx.state.requests_changed.connect(self.refresh)
        for signal in (
            ctx.state.sessions_changed,
            ctx.state.notices_changed,
            ctx.times.ticked,
            self._stop_reasons.changed,
        ):
            signal.connect(self._refresh_soon)

    @property
    def selected(self) -> SessionCard | None:
        return next((card for card in self.cards.values() if holds_focus(card)), None)

    def select(self, card: SessionCard) -> None:
        card.setFocus()
        self._area.ensureWidgetVisible(card, 0, self._ctx.skin.px("space.xxl"))

    def reply_to(self, session_id: str) -> None:
        if session_id not in self.cards:
            self._ctx.state.set_filters(q=None, project=None)
        self.refresh(first=session_id)
        if card := self.cards.get(session_id):
            self.select(card)
            card.write_reply()

    def refresh(self, first: str = "") -> None:
        if not self.isVisible():
            return
        state = self._ctx.state
        live_ids = {session["id"] for session in state.sessions}
        if self.ended.isChecked() and self._live_ids - live_ids:
            self._load_ended()
        self._live_ids = live_ids
        sessions = self._wanted()
        self._drop([each for each in self.cards if each not in sessions])
        unbuilt = [each for each in sessions.values() if each["id"] not in self.cards]
        unbuilt.sort(key=lambda each: each["id"] != first)
        at_once = FURTHER_CARDS if self.cards else FIRST_CARDS
        for session in unbuilt[:at_once]:
            self.cards[session["id"]] = SessionCard(self._ctx, session, self.grid)
        if unbuilt[at_once:]:
            QTimer.singleShot(0, self, self.refresh)
        for session_id, card in self.cards.items():
            session = sessions[session_id]
            card.handed_in = self._stop_reasons.handed_in(session)
            card.show_session(session, *self._stop_reasons.of(session))
        misplaced = self._out_of_place()
        self._misplaced &= set(misplaced)
        is_busy = self._is_in_use()
        self._place(
            [
                each
                for each, group in misplaced.items()
                if each not in self._placed or (group == "waiting" and not is_busy)
            ]
        )
        if self._out_of_place() and not self._calm.isActive():
            self._misplaced = set(self._out_of_place())
            self._calm.start()
        self.count.setText(str(sum(group_for(each) != "ended" for each in sessions.values()) or ""))
        self._show_empty(not sessions)
        lay_out_now(self)
        if self.hasFocus() and self.cards:
            self.grid.cards[0].setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._placed.clear()
        self._load_ended()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._calm.stop()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.grid.cards and event.reason() != Qt.FocusReason.MouseFocusReason:
            self.grid.cards[0].setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        chain_tabs(self)
        return super().focusNextPrevChild(forward)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Ahead of the scroll area, which would take the arrows for itself."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        card = self.grid.neighbour(self.selected, event.key()) if is_plain else None
        if card:
            self.select(card)
            event.accept()
        return card is not None

    def _wanted(self) -> dict[str, Session]:
        """Those that wait come first, and of them whoever has waited longest."""
        state = self._ctx.state
        live = sorted(state.sessions, key=lambda each: (group_for(each) != "waiting", each["presenceSince"]))
        ended = [each for each in self._ended if each["id"] not in self._live_ids]
        shown = [each for each in (*live, *ended) if self.ended.isChecked() or group_for(each) != "ended"]
        found = [each for each in shown if matches(each, state.filters)]
        return {each["id"]: each for each in found[: len(live) + MOST_ENDED]}

    def _drop(self, session_ids: list[str]) -> None:
        for session_id in session_ids:
            card = self.cards.pop(session_id)
            self._placed.pop(session_id, None)
            self.grid.arrange(self._groups())
            if holds_focus(card):
                self.setFocus()
            card.hide()
            card.deleteLater()

    def _out_of_place(self) -> dict[str, Group]:
        groups = {session_id: group_for(card.session) for session_id, card in self.cards.items()}
        return {
            session_id: group for session_id, group in groups.items() if self._placed.get(session_id) != group
        }

    def _place(self, session_ids: list[str]) -> None:
        for session_id in session_ids:
            self._placed.pop(session_id, None)
            self._placed[session_id] = group_for(self.cards[session_id].session)
        self.grid.arrange(self._groups())

    def _groups(self) -> dict[Group, list[SessionCard]]:
        groups: dict[Group, list[SessionCard]] = {}
        for session_id, group in self._placed.items():
            groups.setdefault(group, []).append(self.cards[session_id])
        return groups

    def _is_in_use(self) -> bool:
        """The person is typing in a card, or moving the pointer among them."""
        before, self._pointer = self._pointer, QCursor.pos()
        field = self.window().focusWidget()
        is_typing = isinstance(field, QLineEdit) and field.hasFocus() and self.isAncestorOf(field)
        return is_typing or (self.grid.underMouse() and before != self._pointer)

    def _regroup(self) -> None:
        if not self._is_in_use():
            self._place([each for each in self._out_of_place() if each in self._misplaced])
        self.refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _start_over(self) -> None:
        self._load_ended()
        self.refresh()

    def _load_ended(self) -> None:
        def loaded(listed: SessionList) -> None:
            gone = (each for each in listed["sessions"] if group_for(each) == "ended")
            self._ended = sorted(gone, key=lambda each: each["lastSeenAt"], reverse=True)
            self.refresh()

        if self.ended.isChecked() and self.isVisible():
            self._ctx.link.read(self, reads.SESSION_LIST, {"all": True}, loaded, latest="ended")

    def _show_empty(self, is_empty: bool) -> None:
        self._body.setCurrentWidget(self.empty if is_empty else self._area)
        is_narrowed = any(group_for(each) != "ended" for each in self._ctx.state.sessions)
        self.connect_agent.setVisible(not is_narrowed)
        if is_narrowed:
            self.empty.set_text(self.tr("No agent matches"), self.tr("Try another project or search."))
        else:
            text = self.tr(
                "Connect your agent's client once, here or with “desktop-board connect”. "
                "Each agent that you start then shows here, with what it needs from you."
            )
            self.empty.set_text(self.tr("No agent is running"), text)
