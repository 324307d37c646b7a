"""Runs writes one at a time, in order of arrival. Those that arrive together share one wait for the disk."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, cast

from desktop_board.domain.errors import BoardError
from desktop_board.service.call import Call, Changes
from desktop_board.service.sessions import presence
from desktop_board.store.interrupting import Interrupted, has_worked_for, interruptible
from desktop_board.store.store import Store

Result = TypeVar("Result")

# `shared` work may share a commit, and `single` work starts at once if nothing is ahead of it. Both change
# only the database, since they may be rolled back and run again: on the thread, if they turn out long.
# `loop` and `thread` work runs once, alone, and in that place.
Mode = Literal["shared", "single", "loop", "thread"]

_WRITES_PER_COMMIT = 64
_SECONDS_ON_THE_LOOP = 0.05


@dataclass(eq=False, slots=True)
class Write:
    new_call: Callable[[], Call]
    work: Callable[[Call], Any]
    mode: Mode
    # Whether it is applied although its caller has hung up before its turn.
    outlives_caller: bool = False
    # Gives the result and the error. It is cancelled when the caller hangs up.
    outcome: asyncio.Future[tuple[Any, BaseException | None]] = field(default_factory=asyncio.Future)

    @property
    def wanted(self) -> bool:
        return self.outlives_caller or not self.outcome.cancelled()

    def set_outcome(self, result: Any, error: BaseException | None) -> None:
        if not self.outcome.cancelled():
            self.outcome.set_result((result, error))


class Transactions:
    """`publish` hears of changes once they are on disk. `on_write` hears why a write failed, or None."""

    def __init__(
        self, store: Store, publish: Callable[[Changes], None], on_write: Callable[[str | None], None]
    ) -> None:
        self._store = store
        self._publish = publish
        self._on_write = on_write
        self._queue: deque[Write] = deque()
        self._next_turn: asyncio.Handle | None = None
        # Whether the last commit was shared. If not, the next write waits for no others.
        self._had_company = False
        self._thread = ThreadPoolExecutor(1, "writer")
        self._on_thread: tuple[Write, asyncio.Future[Any]] | None = None

    def is_busy(self) -> bool:
        """Whether the thread has the store, so that the loop must leave it alone."""
        return self._on_thread is not None

    async def run(
        self,
        new_call: Callable[[], Call],
        work: Callable[[Call], Result],
        mode: Mode,
        *,
        outlives_caller: bool = False,
    ) -> Result:
        write = Write(new_call, work, mode, outlives_caller)
        self._queue.append(write)
        if len(self._queue) == 1 and (mode != "shared" or not (self._next_turn or self._had_company)):
            self._take_turn()
            # Those that arrived with it wait for this turn, and so share a commit.
            self._next_turn = self._next_turn or asyncio.get_running_loop().call_soon(self._take_turn)
        else:
            self._plan_turn()
        try:
            result, error = await write.outcome
        except asyncio.CancelledError:
            # The thread runs to the end, and what the caller holds for it must last as long.
            if self._on_thread is not None and self._on_thread[0] is write:
                await asyncio.wait([self._on_thread[1]])
            raise
        if error is not None:
            raise error
        return cast(Result, result)

    def run_without_waiting(self, write: Write) -> None:
        """Now, ahead of the queue; or in its turn, if the thread is busy."""
        if self.is_busy():
            self._queue.append(write)
        else:
            self._commit([write])
            self._plan_turn()

    async def close(self) -> None:
        """What has been accepted is written first."""
        while self._queue or self._on_thread:
            self._take_turn()
            if self._on_thread:
                await asyncio.wait([self._on_thread[1]])
        self._thread.shutdown()
        self._store.close()

    def _plan_turn(self) -> None:
        """The pause lets reads in, and lets the requests that arrived together join one commit."""
        if self._queue and self._next_turn is None and not self.is_busy():
            self._next_turn = asyncio.get_running_loop().call_soon(self._take_turn)

    def _take_turn(self) -> None:
        if self._next_turn is not None:
            self._next_turn.cancel()
            self._next_turn = None
        try:
            if not self.is_busy() and (writes := self._oldest()):
                self._had_company = len(writes) > 1
                if writes[0].mode == "thread":
                    self._start_on_thread(writes[0])
                else:
                    self._commit(writes)
        finally:
            self._plan_turn()

    def _oldest(self) -> list[Write]:
        writes: list[Write] = []
        while self._queue and len(writes) < _WRITES_PER_COMMIT:
            if writes and not writes[0].mode == self._queue[0].mode == "shared":
                break
            if (write := self._queue.popleft()).wanted:
                writes.append(write)
        return writes

    def _commit(self, writes: Sequence[Write]) -> None:
        rows_before = self._store.rows_written
        try:
            calls = [write.new_call() for write in writes]
            with _taking_back(calls[0]), self._store.transaction():
                outcomes = [self._try(call, write) for call, write in zip(calls, writes, strict=True)]
        except Exception as error:
            if len(writes) == 1 and not isinstance(error, Interrupted):
                writes[0].set_outcome(None, error)
                self._note_disk(rows_before, error)
                return
            # Nothing is stored. Each runs again alone, to get its own true answer.
            for write in reversed(writes):
                write.mode = "thread" if len(writes) == 1 else "single"
                self._queue.appendleft(write)
            return
        for write, outcome in zip(writes, outcomes, strict=True):
            write.set_outcome(*outcome)
        self._note_disk(rows_before, None)
        for call, (_, refusal) in zip(calls, outcomes, strict=True):
            if refusal is None:
                self._publish(call.changes)

    def _try(self, call: Call, write: Write) -> tuple[Any, BoardError | None]:
        """A refusal that has written nothing leaves the others in its transaction alone."""
        rows_before = self._store.rows_written
        limit = interruptible(self._store.connection, has_worked_for(_SECONDS_ON_THE_LOOP))
        try:
            with nullcontext() if write.mode == "loop" else limit:
                return _apply(call, write.work), None
        except BoardError as refusal:
            if self._store.rows_written != rows_before or call.take_back is not None:
                raise
            return None, refusal

    def _start_on_thread(self, write: Write) -> None:
        rows_before = self._store.rows_written

        def work() -> tuple[Any, Changes]:
            call = write.new_call()
            return transact(call, write.work), call.changes

        def finish(running: asyncio.Future[tuple[Any, Changes]]) -> None:
            self._on_thread = None
            self._plan_turn()
            error = running.exception()
            result, changes = (None, Changes()) if error else running.result()
            write.set_outcome(result, error)
            self._note_disk(rows_before, error)
            self._publish(changes)

        running = asyncio.wrap_future(self._thread.submit(work))
        running.add_done_callback(finish)
        self._on_thread = write, running

    def _note_disk(self, rows_before: int, error: BaseException | None) -> None:
        if isinstance(error, BoardError) and error.code == "storage_failed":
            self._on_write(error.message)
        elif error is None and self._store.rows_written != rows_before:
            self._on_write(None)


def transact(call: Call, work: Callable[[Call], Result]) -> Result:
    with _taking_back(call), call.store.transaction():
        return _apply(call, work)


@contextmanager
def _taking_back(call: Call) -> Iterator[None]:
    try:
        yield
    except Exception:
        if call.take_back is not None:
            call.take_back()
        raise


def _apply(call: Call, work: Callable[[Call], Result]) -> Result:
    result = work(call)
    presence.update_needs(call)
    return result
