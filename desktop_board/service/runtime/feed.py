"""Keeps the subscribers, and gives each the board and then its changes."""

import asyncio
from collections.abc import AsyncGenerator
from functools import partial
from typing import Any

from desktop_board.domain.caller import Caller
from desktop_board.service.call import Call, Changes, Host
from desktop_board.service.runtime.reads import Reads
from desktop_board.service.runtime.sizes import is_slow_read
from desktop_board.service.runtime.subscriptions import News, Subscription
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.base import read_input
from desktop_board.service.schemas.inputs.queries import BoardQuery
from desktop_board.service.sessions.last_seen import LastSeen
from desktop_board.service.tasks import queries
from desktop_board.service.tasks.filters import filter_of
from desktop_board.store.store import Store


class Feed:
    def __init__(self, host: Host, reads: Reads, last_seen: LastSeen) -> None:
        self._host = host
        self._reads = reads
        self._last_seen = last_seen
        self._subscriptions: set[Subscription] = set()
        self.has_own_window = False

    async def subscribe(self, raw: Any, caller: Caller) -> tuple[replies.BoardState, Subscription]:
        """The board now, and a subscription to all that follows, for `pushes` and `unsubscribe`."""
        params = read_input(BoardQuery, raw)
        self._last_seen.touch(caller)
        self._last_seen.gather_posts(caller)
        # It listens first, to hear of what is committed while the board is being read.
        subscription = Subscription(caller)
        self._subscriptions.add(subscription)
        self.has_own_window |= caller.is_own_window

        def work(store: Store) -> replies.BoardState:
            call = Call(self._host, store, caller)
            state = queries.query_board(call, params)
            subscription.start(filter_of(call, params), state["lastSeq"])
            return state

        try:
            return await self._reads.run(work, slow=is_slow_read(params)), subscription
        except BaseException:
            self.unsubscribe(subscription)
            raise

    async def pushes(
        self, subscription: Subscription
    ) -> AsyncGenerator[replies.BoardPush | replies.ShowPush]:
        while True:
            await subscription.has_news.wait()
            if show := subscription.to_show:
                subscription.to_show = None
                yield show
            if "notices" in subscription.stale:
                self._last_seen.gather_posts(subscription.caller)
            work = partial(self._read_news, subscription, subscription.take_stale())
            news = await self._reads.run(work, slow=subscription.searches)
            pause = subscription.advance(news)
            if news.push is not None:
                yield news.push
            await asyncio.sleep(pause)

    def unsubscribe(self, subscription: Subscription) -> None:
        self._subscriptions.discard(subscription)
        self.has_own_window = any(each.caller.is_own_window for each in self._subscriptions)

    def show_window(self, task_id: int | None, *, quick_add: bool) -> bool:
        windows = [subscription for subscription in self._subscriptions if subscription.caller.is_person]
        for window in windows:
            window.to_show = {"type": "window_show", "taskId": task_id}
            if quick_add:
                window.to_show["quickAdd"] = True
            window.has_news.set()
        return bool(windows)

    def publish(self, changes: Changes) -> None:
        for subscription in self._subscriptions:
            subscription.notice(changes)

    def _read_news(self, subscription: Subscription, stale: set[str], store: Store) -> News:
        return subscription.read_news(stale, Call(self._host, store, subscription.caller))
