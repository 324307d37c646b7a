"""What a task remembers of the work on it, and of its review."""

import re
from typing import Literal, NamedTuple

from desktop_board.domain import limits
from desktop_board.domain.clock import Millis

# A review is `closed` when its task has moved on without a verdict.
ReviewState = Literal["pending", "changes", "accepted", "closed"]
# A removed line has a number only in the base, which is `old`, or as the `earlier` round left its file.
Side = Literal["new", "old", "earlier"]


class Work(NamedTuple):
    folder: str | None = None
    branch: str | None = None
    base_commit: str | None = None
    head_commit: str | None = None
    session: str | None = None
    agent: str | None = None
    began_at: Millis = 0
    ended_at: Millis | None = None
    # Some of its changes may be another's.
    shared: bool = False
    # Where its session stood at the claim. Standing there still is no move.
    started_in: tuple[str, ...] = ()


class Remark(NamedTuple):
    path: str
    text: str
    line: int | None = None
    side: Side = "new"
    line_text: str | None = None


class Review(NamedTuple):
    state: ReviewState
    round: int = 1
    # What it was last sent back with.
    text: str | None = None
    comments: tuple[Remark, ...] = ()

    def after_move(self, base: str) -> "Review":
        """Remarks last until the work is handed in or finished again, whoever takes it meanwhile."""
        if self.state == "pending" and base != "waiting_user":
            return self._replace(state="accepted" if base == "done" else "closed")
        if self.state == "changes" and base == "done":
            return self._replace(state="closed", round=self.round + 1)
        return self._replace(state="closed") if self.state == "accepted" and base != "done" else self


def handed_in(earlier: Review | None) -> Review:
    return (
        Review("pending") if earlier is None else earlier._replace(state="pending", round=earlier.round + 1)
    )


def is_link(text: str) -> bool:
    plain = text.isprintable() and len(text) <= limits.LINK_LENGTH
    return plain and re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", text) is not None
