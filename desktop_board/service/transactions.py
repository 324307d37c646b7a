"""Runs work in transactions, one at a time. Writes that arrive together share one wait for the disk."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from desktop_board.domain.errors import BoardError
from desktop_board.service import presence
from desktop_board.service.call import Call, Changes
from desktop_board.store.store import Store

Result = TypeVar("Result")

_WRITES_PER_COMMIT = 64


@dataclass(eq=False, slots=True)
class _Write:
    new_call: Callable[[], Call]
    work: Callable[[Call], Any]
    settled: bool = False
    result: Any = None
    error: Exception | None = None


class Transactions:
    """`publish` hears of changes once they are on disk. `on_write` hears why a write failed, or None."""

    def __init__(
        self, store: Store, publish: Callable[[Changes], None], on_write: Callable[[str | None], None]
    ) -> None:
        self._store = store
        self._publish = publish
        self._on_write = on_write
        self._turn = asyncio.Lock()
        self._queued: list[_Write] = []

    async def run_alone(
        self, new_call: Callable[[], Call], work: Callable[[Call], Result], *, on_thread: bool = False
    ) -> Result:
        async with self._turn:
            call = new_call()
            with self._watching_the_disk():
                result = await asyncio.to_thread(transact, call, work) if on_thread else transact(call, work)
            self._publish(call.changes)
            return result

    async def run_shared(self, new_call: Callable[[], Call], work: Callable[[Call], Result]) -> Result:
        """For work that changes only the database, since it may be rolled back and run again."""
        write = _Write(new_call, work)
        self._queued.append(write)
        try:
            # Lets the requests that have arrived with this one join it.
            await asyncio.sleep(0)
            if not write.settled:
                async with self._turn:
                    while not write.settled:
                        self._settle_oldest()
        finally:
            if not write.settled:  # Its caller has hung up.
                self._queued.remove(write)
        if write.error is not None:
            raise write.error
        return cast(Result, write.result)

    async def close(self) -> None:
        async with self._turn:
            self._store.close()

    def _settle_oldest(self) -> None:
        writes, self._queued = self._queued[:_WRITES_PER_COMMIT], self._queued[_WRITES_PER_COMMIT:]
        self._settle(writes)

    def _settle(self, writes: Sequence[_Write]) -> None:
        calls = [write.new_call() for write in writes]
        try:
            with self._watching_the_disk(), self._store.transaction():
                outcomes = [self._try(call, write) for call, write in zip(calls, writes, strict=True)]
        except Exception as error:
            if len(writes) > 1:
                # Nothing is stored. Each runs again alone, to get its own true answer.
                for write in writes:
                    self._settle([write])
            else:
                writes[0].settled, writes[0].error = True, error
            return
        for write, call, (result, refusal) in zip(writes, calls, outcomes, strict=True):
            write.settled, write.result, write.error = True, result, refusal
            if refusal is None:
                self._publish(call.changes)

    def _try(self, call: Call, write: _Write) -> tuple[Any, BoardError | None]:
        """A refusal that has written nothing leaves the others in its transaction alone."""
        rows_before = self._store.rows_written
        try:
            return _apply(call, write.work), None
        except BoardError as refusal:
            if self._store.rows_written != rows_before:
                raise
            return None, refusal

    @contextmanager
    def _watching_the_disk(self) -> Iterator[None]:
        rows_before = self._store.rows_written
        try:
            yield
        except BoardError as error:
            if error.code == "storage_failed":
                self._on_write(error.message)
            raise
        if self._store.rows_written != rows_before:
            self._on_write(None)


def transact(call: Call, work: Callable[[Call], Result]) -> Result:
    try:
        with call.store.transaction():
            return _apply(call, work)
    except Exception:
        if call.take_back is not None:
            call.take_back()
        raise


def _apply(call: Call, work: Callable[[Call], Result]) -> Result:
    result = work(call)
    presence.update_needs(call)
    return result
