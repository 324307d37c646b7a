"""Turns the person's notices into toasts, closes those that are dealt with, and reports each fate."""

import asyncio
import logging
from asyncio import sleep
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from desktop_board.ui.agents.request_words import request_behind
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.activation import can_raise_other_programs
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.refusals import DECLINED, Refusal, refusal_text
from desktop_board.ui.toasts import rules
from desktop_board.ui.toasts.native import SystemToasts
from desktop_board.ui.toasts.outcomes import Outcomes
from desktop_board.ui.toasts.own import OwnToasts
from desktop_board.ui.toasts.requests import RequestTimings
from desktop_board.ui.toasts.service import NoService, NotShown
from desktop_board.ui.toasts.toast import Toast
from desktop_board.ui.views.notices import actions, describe, open_notice, terminal_actions
from desktop_board.ui.wire import Notice
from desktop_board.ui.wording import worded

log = logging.getLogger(__name__)

GATHER_SECONDS = 0.15
"""Notices that came due together may arrive in several pushes."""
BACKLOG_PAUSES = 5
"""Overdue reminders ring in batches. Their toast waits for this many gatherings without a new one."""
LONGEST_GATHERING = 100
BURST_MS = 2000
BACKLOG_MS = 60_000
MOST_AT_ONCE = 3
LONGEST_SLEEP_MS = 5000
"""Timers stop during a suspend, so a long wait is made of short ones that look at the clock."""
TITLE_LENGTH = 120
DETAIL_LENGTH = 200


@dataclass(frozen=True)
class _Shown:
    toast: Toast
    notice_ids: frozenset[int]
    at: int
    is_backlog: bool = False


class Toaster(QObject):
    """The bridge keeps each notice's outcome, which is what makes a toast ring once across restarts."""

    def __init__(self, ctx: WindowContext, system: SystemToasts | None = None) -> None:
        super().__init__(ctx)
        self._ctx = ctx
        self._system = system or SystemToasts()
        self.own = OwnToasts(ctx.skin)
        self._shown: list[_Shown] = []
        self._seen: set[int] = set()
        self._summed_up_to = 0
        self._outcomes = Outcomes(ctx.link)
        self._requests = RequestTimings(ctx, self.refresh)
        self._worker: asyncio.Task[None] | None = None
        self._is_stale = False
        self._is_closed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        for signal in (ctx.state.notices_changed, ctx.state.settings_changed, ctx.state.refreshed):
            signal.connect(self.refresh)
        ctx.state.requests_changed.connect(self.refresh)
        ctx.requests.close_toasts.connect(self._note_seen)

    @property
    def idle(self) -> bool:
        return self._worker is None or self._worker.done()

    def refresh(self) -> None:
        self._is_stale = True
        if self.idle and not self._is_closed:
            self._worker = asyncio.ensure_future(self._work())

    async def close(self) -> None:
        """Toasts go with the app, as their buttons would do nothing. Their notices stay in the inbox."""
        self._is_closed = True
        if self._worker:
            self._worker.cancel()
            await asyncio.wait([self._worker])
        self._timer.stop()
        await self._withdraw(self._shown)
        await self._system.disconnect()

    def _note_seen(self, task_id: int | None) -> None:
        """A toast would only cover the panel that says the same."""
        if self._shown:
            self._seen |= {each["id"] for each in self._notices() if task_id in (None, each["taskId"])}
            self.refresh()

    async def _work(self) -> None:
        while self._is_stale:
            await self._gather()
            self._is_stale = False
            try:
                await self._catch_up()
            except Exception:
                log.exception("Could not show toasts")

    async def _gather(self) -> None:
        state, quiet = self._ctx.state, 0
        for _ in range(LONGEST_GATHERING):
            total = state.notice_total
            await sleep(GATHER_SECONDS)
            quiet = 0 if state.notice_total > total else quiet + 1
            unheard = (n for n in state.notices if n["late"] and self._outcomes.of(n) is None)
            if quiet >= BACKLOG_PAUSES or not any(unheard):
                return

    async def _catch_up(self) -> None:
        state, times = self._ctx.state, self._ctx.times
        present = {notice["id"] for notice in self._notices()}
        self._outcomes.keep_only(present)
        unseen, self._seen = present - self._seen, set()
        await self._withdraw([shown for shown in self._shown if not shown.notice_ids & unseen])
        if not state.online:
            self._summed_up_to = 0  # A restored board gives out the same ids again.
            return
        self._outcomes.send_waiting()

        now = times.now()
        self._requests.forget_settled()
        pending = [(n, at) for n in self._notices() if (at := self._ready_at(n, now)) is not None]
        ready = [notice for notice, at in pending if at <= now]
        sleeps = [at - now for _, at in pending if at > now]
        if ready and (why := rules.held_because(state.settings, times.local(now))):
            self._outcomes.report(
                [notice for notice in ready if self._outcomes.of(notice) != "held"], "held", why
            )
            sleeps.append(LONGEST_SLEEP_MS)
        elif ready:
            await self._ring(ready, now)
        if sleeps:
            self._timer.start(min(*sleeps, LONGEST_SLEEP_MS))

    def _notices(self) -> list[Notice]:
        return [*self._ctx.state.notices, *self._requests.stand_ins()]

    def _ready_at(self, notice: Notice, now: int) -> int | None:
        """None if it has no toast to come. A notice that outlasts a request rings again for the next."""
        if request := request_behind(self._ctx.state, notice):
            return None if self._requests.has_rung(request) else self._requests.ready_at(request, now)
        is_pending = (
            rules.wants_toast(notice, self._ctx.state.settings) and self._outcomes.of(notice) != "shown"
        )
        return rules.ready_at(notice) if is_pending else None

    async def _ring(self, fresh: list[Notice], now: int) -> None:
        state = self._ctx.state
        for notice in fresh:
            if request := request_behind(state, notice):
                self._requests.note_rung(request)
                await self._withdraw([each for each in self._shown if each.notice_ids == {notice["id"]}])
        looked_at = [n for n in fresh if n["kind"] != "reminder" and self._ctx.is_in_front(n)]
        self._outcomes.report(looked_at, "shown", "in the window")
        fresh = [notice for notice in fresh if notice not in looked_at]
        # The list had no room for these when a summary counted them.
        counted = [n for n in fresh if n["kind"] == "reminder" and n["id"] <= self._summed_up_to]
        self._outcomes.report(counted, "shown", "in a summary")
        if not (fresh := [n for n in fresh if n["kind"] != "reminder" or n["id"] > self._summed_up_to]):
            return
        is_backlog = any(notice["late"] for notice in fresh)
        recent = [
            shown
            for shown in self._shown
            if 0 <= now - shown.at < (BACKLOG_MS if is_backlog and shown.is_backlog else BURST_MS)
        ]
        ids = {notice["id"] for notice in fresh}.union(*(shown.notice_ids for shown in recent))
        burst = [notice for notice in self._notices() if notice["id"] in ids]
        if len(burst) > MOST_AT_ONCE or sum(notice["late"] for notice in burst) > 1:
            if state.notice_total > len(state.notices):
                self._summed_up_to = max(notice["id"] for notice in burst)
            await self._withdraw(recent)
            await self._show(self._summary(burst, sound=not recent), burst, fresh, "in a summary")
        else:
            for notice in fresh:
                await self._show(self._toast(notice), [notice], [notice])

    async def _show(self, toast: Toast, covered: list[Notice], fresh: list[Notice], how: str = "") -> None:
        ids, is_backlog = frozenset(n["id"] for n in covered), any(n["late"] for n in covered)
        self._shown.append(_Shown(toast, ids, self._ctx.times.now(), is_backlog))
        try:
            await self._system.show(toast)
        except (NoService, NotShown) as reason:
            if isinstance(reason, NotShown):
                self._outcomes.report(fresh, "failed", worded(str(reason)))
            self.own.show(toast)
            how = f"{how} as the app's own toast: {reason}".strip()
        self._outcomes.report(fresh, "shown", how)

    async def _withdraw(self, toasts: list[_Shown]) -> None:
        self._shown = [shown for shown in self._shown if shown not in toasts]
        for shown in toasts:
            self.own.close(shown.toast)
        await asyncio.gather(*(self._system.close(shown.toast) for shown in toasts))

    def _toast(self, notice: Notice) -> Toast:
        words = describe(self._ctx, notice)
        refused = partial(self._show_refusal, notice)
        detail = one_line(words.detail, DETAIL_LENGTH)
        # One click must not answer a question of which only the start was shown.
        offered = actions(self._ctx, notice) if detail.split() == words.detail.split() else []
        if can_raise_other_programs():
            offered += terminal_actions(self._ctx, notice)
        return Toast(
            one_line(words.title, TITLE_LENGTH),
            f"{words.line}\n{detail}".strip(),
            words.icon,
            words.color,
            partial(open_notice, self._ctx, notice),
            tuple(replace(a, run=partial(a.run, refused=refused)) for a in offered),
            stays=rules.stays(notice) or request_behind(self._ctx.state, notice) is not None,
        )

    def _summary(self, notices: list[Notice], *, sound: bool) -> Toast:
        lines = [one_line(describe(self._ctx, n).title, TITLE_LENGTH) for n in notices[:MOST_AT_ONCE]]
        state = self._ctx.state
        count = len(notices)
        if next((n for n in state.notices if n["kind"] == "reminder"), None) in notices:
            count += state.notice_total - len(state.notices)  # It goes on past the list's end.
        if count > len(lines):
            lines.append(self.tr("and {count} more").format(count=count - len(lines)))
        title = self.tr("{count} things need you").format(count=count)
        clicked = partial(self._ctx.requests.show_view.emit, "needs_you")
        return Toast(title, "\n".join(lines), "inbox", "color.waiting", clicked, sound=sound)

    def _show_refusal(self, notice: Notice, refusal: Refusal) -> None:
        """The window may be hidden: bring it up, or the click would seem to have worked."""
        if refusal.code != DECLINED:
            open_notice(self._ctx, notice)
            self._ctx.commands.say(refusal_text(refusal))
