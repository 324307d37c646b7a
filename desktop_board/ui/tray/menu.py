"""The tray's menu: what needs the person, then New task, Today, Show, Pause and Quit."""

from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from functools import partial

from desktop_board.domain.session_state import is_listed
from desktop_board.ui.agents.terminal import go_from_outside
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.session_states import state_label, state_of
from desktop_board.ui.kit.text import menu_text
from desktop_board.ui.kit.text_metrics import elide
from desktop_board.ui.toasts.rules import is_paused
from desktop_board.ui.views.notices import count_words, describe, first_notices, open_notice

MOST_NOTICES = 8
TITLE_WIDTH = "m" * 20
"""As wide as this, since Chinese characters take twice the room of letters."""
MORNING = time(8)


class TrayMenu(Menu):
    """Kept current ahead of time, since some desktops copy a menu and never say that it is opening."""

    def __init__(self, ctx: WindowContext, show_window: Callable[[], None]) -> None:
        super().__init__(ctx.skin, None)
        self._ctx = ctx
        self._show_window = show_window
        self._filled_for: object = None
        self._terminals = Menu(ctx.skin, self)
        self._terminals.setTitle(self.tr("Go to terminal"))
        ctx.skin.bind(self._terminals, lambda menu: menu.setIcon(ctx.skin.icon("square-terminal")))
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        ctx, state = self._ctx, self._ctx.state
        paused = is_paused(state.settings, ctx.times.local(ctx.times.now()))
        resumes = ctx.times.mid_sentence(state.settings["pausedUntil"]) if paused else ""
        notices = [(notice, describe(ctx, notice)) for notice in first_notices(state.notices, MOST_NOTICES)]
        live = (each for each in state.sessions if state.online and is_listed(state_of(each)))
        agents = {each["id"]: f"{each['name']} · {state_label(state_of(each))}" for each in live}
        content = (
            [(n["id"], words) for n, words in notices],
            state.notice_total,
            resumes,
            state.online,
            agents,
        )
        # An open menu must not change under the pointer.
        if content == self._filled_for or self.isVisible():
            return
        self._filled_for = content
        self.clear()
        metrics = ctx.skin.metrics("font.body")
        for notice, words in notices:
            title = elide(words.title, metrics, metrics.horizontalAdvance(TITLE_WIDTH))
            entry = self.add(title, partial(open_notice, ctx, notice), words.icon, words.color)
            entry.setText(f"{entry.text()} — {menu_text(words.line)}")
        if more := state.notice_total - len(notices):
            text = self.tr("{count} more…").format(count=more)
            self.add(text, partial(ctx.requests.show_view.emit, "needs_you"), "inbox")
        if not notices and state.online:
            self.add(count_words(0), lambda: None, "inbox").setEnabled(False)
        if state.failed_to_connect:
            self.add(self.tr("Start the board"), ctx.requests.start_core.emit, "play")
        self.addSeparator()
        self.add(self.tr("New task"), ctx.requests.standalone_quick_add.emit, "plus")
        self.add(self.tr("Today"), partial(ctx.requests.show_view.emit, "today"), "sun")
        self.add(self.tr("Show the board"), self._show_window, "square-kanban")
        self._terminals.clear()
        for session_id, text in agents.items():
            self._terminals.add(text, partial(go_from_outside, ctx, session_id))
        if agents:
            self.addMenu(self._terminals).setIconVisibleInMenu(True)
        self.addSeparator()
        if paused:
            text = self.tr("Resume notifications (paused until {time})").format(time=resumes)
            self.add(text, partial(ctx.commands.set_settings, {"pausedUntil": ""}), "bell")
        else:
            self.add(self.tr("Pause notifications for an hour"), self._pause_for_an_hour, "bell-off")
            self.add(self.tr("Pause notifications until tomorrow"), self._pause_until_tomorrow, "moon")
        self.addSeparator()
        self.add(self.tr("Quit"), ctx.requests.quit.emit, "power")

    def _pause_for_an_hour(self) -> None:
        self._pause(datetime.fromtimestamp(self._ctx.times.now() // 1000, UTC) + timedelta(hours=1))

    def _pause_until_tomorrow(self) -> None:
        times = self._ctx.times
        # In the small hours, "tomorrow" is the morning that is about to come.
        evening = times.local(times.now()) - timedelta(hours=4)
        self._pause(datetime.combine(evening.date() + timedelta(days=1), MORNING, times.zone()))

    def _pause(self, until: datetime) -> None:
        self._ctx.commands.set_settings({"pausedUntil": f"{until.astimezone(UTC):%Y-%m-%dT%H:%M:%S}.000Z"})
