"""The person's comments on a task's files and lines."""

from desktop_board.briefing import remark_line
from desktop_board.domain import limits
from desktop_board.domain.errors import invalid
from desktop_board.domain.patch import lines_of
from desktop_board.domain.task import Task
from desktop_board.domain.work import Remark, Review, Side
from desktop_board.messages.review import COMMENT_ON_NO_LINE, COMMENT_ON_OTHER_FILE
from desktop_board.service.call import Call
from desktop_board.service.schemas.inputs.review import RemarkInput


def checked(call: Call, task: Task, comments: list[RemarkInput]) -> tuple[Remark, ...]:
    """Each with the text of its line. A place that the saved copy is known to lack is refused."""
    paths = _changed_paths(call, task) if comments else None
    places = {(each.path, each.side) for each in comments}
    lines = {place: _lines(call, task, *place) for place in places}
    remarks = []
    for each in comments:
        known, is_whole_file = lines[each.path, each.side]
        if paths is not None and each.path not in paths:
            raise invalid("comments", COMMENT_ON_OTHER_FILE(path=each.path))
        if paths is not None and is_whole_file and each.line and each.line not in known:
            raise invalid("comments", COMMENT_ON_NO_LINE(path=each.path, line=each.line))
        text = known.get(each.line)
        remarks.append(
            Remark(each.path, each.text, each.line, each.side, text and text[: limits.QUOTED_LINE])
        )
    return tuple(remarks)


def summary(review: Review) -> str:
    """For the notice. The task has every comment whole."""
    comments = "; ".join(
        f"{each.path}{f', {remark_line(each.line, each.side)}' if each.line else ''}: {each.text}"
        for each in review.comments
    )
    if len(comments) > limits.REMARK_LENGTH:
        comments = comments[: limits.REMARK_LENGTH - 1] + "…"
    return "; ".join(filter(None, (review.text, comments)))


def _changed_paths(call: Call, task: Task) -> set[str] | None:
    """None where the board cannot tell: it has no copy of this round, or could not list all of it."""
    if call.host.is_copying(task.id) or (copy := call.store.copies.get(task.id)) is None:
        return None
    listings = list(filter(None, (copy.whole, copy.since)))
    if any(listing["note"] for listing in listings):
        return None
    return {file["path"] for listing in listings for file in listing["files"]}


def _lines(call: Call, task: Task, path: str, side: Side) -> tuple[dict[int | None, str], bool]:
    """A file's lines as the person saw them, as far as the copy has them, and whether that is all."""
    copies = call.store.copies
    if side == "new" and (text := copies.text(task.id, "version", path)) is not None:
        rows = text.removesuffix("\n").split("\n") if text else []
        return {number: row.removesuffix("\r") for number, row in enumerate(rows, start=1)}, True
    lines = lines_of(copies.text(task.id, "since" if side == "earlier" else "whole", path) or "")
    numbered = ((line.new if side == "new" else line.old, line.text) for line in lines)
    return {number: text for number, text in numbered if number}, False
