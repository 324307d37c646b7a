"""Runs work in transactions. Writes that arrive together share one commit, and so one wait for the disk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from desktop_board.domain.errors import BoardError
from desktop_board.service import presence
from desktop_board.service.call import Call

Result = TypeVar("Result")


@dataclass(eq=False, slots=True)
class Write:
    new_call: Callable[[], Call]
    work: Callable[[Call], Any]
    settled: bool = False
    result: Any = None
    error: Exception | None = None


def transact(call: Call, work: Callable[[Call], Result]) -> Result:
    try:
        with call.store.transaction():
            return _apply(call, work)
    except Exception:
        if call.take_back is not None:
            call.take_back()
        raise


def transact_together(writes: Sequence[Write]) -> list[Call] | None:
    """Settles the writes in one commit, and returns the calls of those that were not refused.

    Returns None, with nothing stored or settled, if one failed half way or the commit did. Each must then
    run alone, to get its own true answer.
    """
    calls = [write.new_call() for write in writes]
    store = calls[0].store
    outcomes: list[tuple[Any, BoardError | None]] = []
    with suppress(Exception):
        with store.transaction():
            for write, call in zip(writes, calls, strict=True):
                rows_before = store.rows_written
                try:
                    outcomes.append((_apply(call, write.work), None))
                except BoardError as refusal:
                    if store.rows_written != rows_before:
                        raise
                    outcomes.append((None, refusal))
        for write, (result, error) in zip(writes, outcomes, strict=True):
            write.settled, write.result, write.error = True, result, error
        return [call for write, call in zip(writes, calls, strict=True) if write.error is None]
    return None


def _apply(call: Call, work: Callable[[Call], Result]) -> Result:
    result = work(call)
    presence.update_needs(call)
    return result
