"""Callers that wait for something to happen."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from desktop_board.domain import limits
from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError
from desktop_board.service.call import Changes


class Waiters:
    def __init__(self) -> None:
        self.count = 0
        # Sessions with a call waiting right now: silent, but alive.
        self.sessions: Counter[str] = Counter()
        self.closed = False
        # Dictionaries keep their order, so whoever has waited longest is woken first.
        self._topics: dict[str, dict[asyncio.Future[None], None]] = {}

    @contextmanager
    def place(self, session: str | None = None) -> Iterator[None]:
        """One of the limited places for waiting requests and open sockets."""
        if self.count >= limits.WAITERS:
            message = f"{limits.WAITERS} requests and sockets are waiting. Close some, or call without wait."
            raise BoardError("too_many_waiters", message)
        present = Counter([session] if session else [])
        self.count += 1
        self.sessions += present
        try:
            yield
        finally:
            self.count -= 1
            self.sessions -= present

    async def wait(self, subject: str, caller: Caller, deadline: float) -> None:
        """Until the subject may have changed, or the loop's clock reaches the deadline."""
        topics = [subject]
        if subject == "notices":
            topics = [f"inbox:{caller.session}", *(["posts"] if caller.agent_session else [])]
        loop = asyncio.get_running_loop()
        woken: asyncio.Future[None] = loop.create_future()
        timer = loop.call_at(deadline, _wake, woken)
        for topic in topics:
            self._topics.setdefault(topic, {})[woken] = None
        try:
            await woken
        finally:
            timer.cancel()
            for topic in topics:
                del self._topics[topic][woken]
                if not self._topics[topic]:
                    del self._topics[topic]

    def publish(self, changes: Changes) -> None:
        flags = (("offers", changes.offers), ("events", changes.events), ("posts", changes.posts))
        topics = [topic for topic, changed in flags if changed] + [f"inbox:{who}" for who in changes.inboxes]
        for topic in topics:
            for waiter in self._topics.get(topic, ()):
                _wake(waiter)

    def close(self) -> None:
        """Let everyone go with what there is, as the board stops."""
        self.closed = True
        for waiting in self._topics.values():
            for waiter in waiting:
                _wake(waiter)


def _wake(waiter: asyncio.Future[None]) -> None:
    if not waiter.done():
        waiter.set_result(None)
