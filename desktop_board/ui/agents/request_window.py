"""The small window that a request's toast opens: one request at a time, in front of whatever is there."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from desktop_board.ui.agents.heading import SessionHeading
from desktop_board.ui.agents.request_card import ALLOW_KEY, DENY_KEY, OPTION_KEYS
from desktop_board.ui.agents.request_slot import RequestSlot
from desktop_board.ui.agents.request_words import requests_of
from desktop_board.ui.agents.terminal import TERMINAL_KEY, go_from_outside
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import key_of, show_key
from desktop_board.ui.kit.buttons import IconButton
from desktop_board.ui.kit.labels import ElidedLabel
from desktop_board.ui.kit.layouts import holder, scrolled, stack
from desktop_board.ui.kit.parts import restyle
from desktop_board.ui.kit.standalone_window import StandaloneWindow
from desktop_board.ui.times import TICK_MS
from desktop_board.ui.wire import Request

LINES = 24


class RequestWindow(StandaloneWindow):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__(ctx.skin)
        self._ctx = ctx
        skin = ctx.skin
        self._session_id = ""
        self.setWindowTitle(self.tr("An agent's request"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.heading = SessionHeading(ctx)
        close = IconButton(skin, "x", self.tr("Close (Esc)"), small=True)
        self.heading.top.addWidget(close)
        self.slot = RequestSlot(ctx, LINES)
        self.keys = ElidedLabel(tone="muted", style="small")
        self._content = holder(
            stack(skin, self.heading, self.slot, self.keys, gap="space.md", pad="space.lg")
        )
        self._content.installEventFilter(self)
        self.setLayout(stack(skin, scrolled(self._content)))
        restyle(self, attention=True)
        self.ensurePolished()
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._follow)
        close.clicked.connect(self.leave)
        self.slot.focus_released.connect(self.setFocus)
        self.slot.terminal_wanted.connect(self._go_to_terminal)
        for signal in (ctx.state.requests_changed, ctx.state.sessions_changed, self.slot.turned):
            signal.connect(self._follow)

    def open_for(self, session_id: str) -> None:
        """A click on a toast that has gone stale opens nothing: it was not meant for another's request."""
        if requests_of(self._ctx.state, session_id):
            self._session_id = session_id
            self._show_request()
            self._fit()
            self.present()
            self.setFocus()
            self._ticker.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif key_of(event) != TERMINAL_KEY:
            self.slot.take_key(event)
        elif self.slot.card and self.slot.card.guard.admits(event):
            self._go_to_terminal(self._session_id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._content and event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._fit()
        return False

    def _follow(self) -> None:
        state = self._ctx.state
        if not self.isVisible():
            self._ticker.stop()
            self.slot.show_session(None)
            return
        if state.requests and not requests_of(state, self._session_id):
            self._session_id = state.requests[0]["session"]
        self._show_request()
        if self.slot.request is None:
            self.leave()

    def _show_request(self) -> None:
        self.slot.show_session(self._session_id)
        session, request = self._ctx.state.session(self._session_id), self.slot.request
        if session and request:
            self.heading.show_session(session, request)
            self.setAccessibleName(self.heading.spoken)
            self.keys.setText(" · ".join(self._hints(request)))

    def _hints(self, request: Request) -> list[str]:
        hints = []
        if request["canDecide"] and request["questions"]:
            hints.append(self.tr("{key} picks the first answer").format(key=show_key(OPTION_KEYS[0])))
        elif request["canDecide"]:
            hints.append(self.tr("{key} allows").format(key=show_key(ALLOW_KEY)))
        if request["canDecide"]:
            hints.append(self.tr("{key} denies").format(key=DENY_KEY))
        hints += [self.tr("{key} goes to the terminal").format(key=TERMINAL_KEY), self.tr("Esc closes")]
        if more := len(self._ctx.state.requests) - 1:
            hints.append(self.tr("{count} more").format(count=more))
        return hints

    def _fit(self) -> None:
        room, frame = self.screen().availableGeometry(), self.contentsMargins()
        width = min(self._ctx.skin.px("popover.width"), room.width())
        inner = width - frame.left() - frame.right()
        height = max(self._content.heightForWidth(inner), self._content.minimumSizeHint().height())
        self.setFixedSize(width, min(height + frame.top() + frame.bottom(), room.height() * 3 // 4))
        # A window that is resized while it is being mapped may otherwise land in the screen's corner.
        self.move(room.center().x() - width // 2, room.top() + room.height() // 4)

    def _go_to_terminal(self, session_id: str) -> None:
        self.hide()  # Not `leave`: the keyboard goes to the terminal, and not back.
        go_from_outside(self._ctx, session_id)
