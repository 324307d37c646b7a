"""Asks the board what a line's `~` and `^` phrases mean, and so which fields they set."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject

from desktop_board.domain.quick_add import QuickAdd, SpanKind
from desktop_board.domain.when.every import split_repeat
from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.wire import Times


@dataclass
class Timing:
    fields: dict[str, str] = field(default_factory=dict)
    # What the board made of each phrase.
    when: Times | None = None
    deadline: Times | None = None


class TimingQuery:
    """One line's questions, in turn. `failed` is told which phrase it was."""

    def __init__(
        self,
        ctx: WindowContext,
        owner: QObject,
        parsed: QuickAdd,
        done: Callable[[Timing], None],
        failed: Callable[[SpanKind, Refusal], None],
    ) -> None:
        self._ctx, self._owner, self._done, self._failed = ctx, owner, done, failed
        self._when, self._deadline = parsed.remind_at or "", parsed.due_on
        self._timing = Timing()

    def start(self) -> None:
        if split_repeat(self._when).recurs:
            self._ask(self._when, "recurrence", self._recurs, lambda why: self._failed("reminder", why))
        elif self._when:
            self._ask(self._when, "time", self._rings, self._does_not_ring)
        else:
            self._ask_deadline()

    def _ask(
        self, text: str, kind: str, then: Callable[[Times], None], refused: Callable[[Refusal], None]
    ) -> None:
        self._ctx.link.read(self._owner, reads.TIME_PREVIEW, {"text": text, "kind": kind}, then, refused)

    def _recurs(self, times: Times) -> None:
        if times["hasTime"]:
            self._take(times, recurrence=self._when)
        else:
            # With the day given, today's round counts although its 09:00 may have gone.
            self._take(times, recurrence=f"{self._when} 09:00", plannedOn=times["day"])

    def _rings(self, times: Times) -> None:
        is_a_day = not (times["hasTime"] or times["next"])
        self._take(times, remindAt=self._when, **({"plannedOn": times["day"]} if is_a_day else {}))

    def _does_not_ring(self, refusal: Refusal) -> None:
        def is_a_day(times: Times) -> None:
            if times["day"] == self._ctx.times.today().isoformat():
                self._take(times, plannedOn=times["day"])
            else:
                self._failed("reminder", refusal)

        if refusal.code == "time_in_past":
            # Today is still a day to plan for, once its 09:00 has gone.
            self._ask(self._when, "day", is_a_day, lambda _: self._failed("reminder", refusal))
        else:
            self._failed("reminder", refusal)

    def _take(self, times: Times, **fields: str) -> None:
        self._timing.when, self._timing.fields = times, fields
        self._ask_deadline()

    def _ask_deadline(self) -> None:
        def due(times: Times) -> None:
            self._timing.deadline, self._timing.fields["dueOn"] = times, times["day"]
            self._done(self._timing)

        if self._deadline:
            self._ask(self._deadline, "day", due, lambda refusal: self._failed("deadline", refusal))
        else:
            self._done(self._timing)
