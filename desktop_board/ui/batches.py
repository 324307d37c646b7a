"""Writes on many tasks, sent as batches one after another, and taken back the same way.

No callback here refers to itself. A cycle would leave a thousand rows to the collector, which stalls.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from desktop_board.domain import limits
from desktop_board.ui.link import Link
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.wire import Params, TaskRow


class Write(NamedTuple):
    task_id: int
    operation: str
    params: Params

    def forced(self) -> "Write":
        return self._replace(params={**self.params, "force": True})


Finished = Callable[[list[TaskRow], Refusal | None], object]
Skipped = Callable[[list[Write], list[Write], Refusal | None], object]


def send_batches(
    link: Link, writes: Sequence[Write], finished: Finished, results: Sequence[TaskRow] = ()
) -> None:
    """Stops at a refused batch. `finished` gets the replies to those before it."""
    if batch := writes[len(results) : len(results) + limits.BATCH]:
        link.write(
            "task_batch",
            {"operations": [{"type": each.operation, "params": each.params} for each in batch]},
            lambda reply: send_batches(link, writes, finished, [*results, *reply["results"]]),
            lambda refusal: finished(list(results), refusal),
        )
    else:
        finished(list(results), None)


def send_what_can_be(link: Link, writes: Sequence[Write], finished: Skipped) -> None:
    """Skips each refused write. `finished` gets those, then any that could not be sent, and why."""
    send_batches(link, writes, partial(_send_rest, link, [writes], [], finished))


def _send_rest(
    link: Link,
    parts: list[Sequence[Write]],
    skipped: list[Write],
    finished: Skipped,
    results: list[TaskRow],
    refusal: Refusal | None,
) -> None:
    rest = parts.pop(0)[len(results) :]
    if refusal and "index" not in refusal.details:
        finished(skipped, [write for part in (rest, *parts) for write in part], refusal)
        return
    if refusal:
        index = refusal.details["index"]
        skipped.append(rest[index])
        # In halves, so that a thousand refusals do not each send a thousand writes.
        middle = (index + 1 + len(rest)) // 2
        parts[:0] = filter(None, (rest[:index], rest[index + 1 : middle], rest[middle:]))
    if parts:
        send_batches(link, parts[0], partial(_send_rest, link, parts, skipped, finished))
    else:
        finished(skipped, [], None)


def placed(ids: Sequence[int], side: str, anchor: int) -> list[tuple[int, Params]]:
    """Where each goes, so that they end up in order `before` or `after` the anchor.

    The middle one goes first. Each place halves a gap, and one by one they would soon use it up.
    """
    if not ids:
        return []
    middle = len(ids) // 2
    above = ("before", ids[middle]) if side == "before" else (side, anchor)
    below = (side, anchor) if side == "before" else ("after", ids[middle])
    return [(ids[middle], {side: anchor}), *placed(ids[:middle], *above), *placed(ids[middle + 1 :], *below)]
