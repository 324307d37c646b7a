"""Makes the demo's home folder, and plays its story there with the clock set back."""

import asyncio
import tempfile
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from datetime import tzinfo
from typing import Any

from desktop_board import settings
from desktop_board.app.clock import SystemClock
from desktop_board.app.core import Core
from desktop_board.app.demo.story import Story
from desktop_board.domain.caller import USER, Caller
from desktop_board.domain.clock import DAY, Clock, Millis
from desktop_board.paths import APP_NAME, Home


@contextmanager
def demo_home() -> Iterator[Home]:
    with tempfile.TemporaryDirectory(prefix=f"{APP_NAME}-demo-", ignore_cleanup_errors=True) as folder:
        home = Home(folder)
        home.create()
        settings.save(home, {"port": 0})  # The usual port is left to the real board.
        fill(home, SystemClock())
        yield home


def fill(home: Home, clock: Clock) -> None:
    stage = _Stage(home, clock)
    stage.core.start()
    try:
        Story(stage, home.file("cart-total")).tell()
    finally:
        stage.core.stop()


class _Stage:
    """A core whose clock is set back, so that what happens on it has an age."""

    def __init__(self, home: Home, clock: Clock) -> None:
        self._clock = clock
        self._present = clock.now()
        self._ago = 7 * DAY
        self.core = Core(home, self)

    def now(self) -> Millis:
        return self._present - self._ago

    def zone(self) -> tzinfo:
        return self._clock.zone()

    def go_to(self, ago: Millis) -> None:
        self._ago = ago
        self._on_core(self.core.scheduler.sweep())

    def call(self, operation: str, session: str = USER, agent: str | None = None, **params: Any) -> Any:
        return self._on_core(self.core.board.call(operation, params, Caller(session, agent)))

    def _on_core(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self.core.loop).result()
