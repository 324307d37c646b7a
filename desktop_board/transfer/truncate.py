"""Brings a record's texts within the board's limits. What is cut off is kept whole in its comments."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from desktop_board.characters import CONTROL
from desktop_board.domain import limits
from desktop_board.domain.caller import BOARD
from desktop_board.domain.clock import to_text
from desktop_board.domain.task import Comment, Question, distinct_tags
from desktop_board.domain.task_fields import EXPORTED
from desktop_board.messages.import_report import (
    COMMENT_SPLIT,
    COMMENTS_JOINED,
    DESCRIPTION_CONTINUED,
    LIST_CUT,
    TEXT_CUT,
    TITLE_MISSING,
)
from desktop_board.messages.imports import RECORD_TOO_LARGE
from desktop_board.transfer.record import Record, quoted, shortened, unreadable

CONTROLS = re.compile(CONTROL + "+")

_UNTITLED = "Untitled"
_NAMES = [field for field in EXPORTED if field.spec.kind == "name"]
_TEXTS = [f for f in EXPORTED if f.spec.kind == "text" and f.name not in ("title", "description")]
# The answer to a last question is let past the limit.
_MOST_COMMENTS = limits.COMMENTS + 1


def truncate(record: Record) -> None:
    """It may be done again, once there is more to note in the description."""
    task, cutter = record.task, _Cutter(record)
    changes: dict[str, Any] = {
        field.name: shorten(field.name, value, field.spec.most)
        for fields, shorten in ((_NAMES, cutter.name), (_TEXTS, cutter.cut))
        for field in fields
        if (value := getattr(task, field.name)) is not None
    }
    if claim := task.claim:
        cwd = claim.cwd and cutter.cut("cwd", claim.cwd, limits.PATH)
        changes["claim"] = claim._replace(session=cutter.name("session", claim.session), cwd=cwd)
    if reminder := task.reminder:
        snoozes = tuple(snooze._replace(by=cutter.name("session", snooze.by)) for snooze in reminder.snoozes)
        changes["reminder"] = reminder._replace(
            session=cutter.name("session", reminder.session), snoozes=snoozes
        )
    if task.question:
        changes["question"] = cutter.question(task.question)
    record.task = task._replace(
        title=cutter.title(), description=cutter.description(), tags=cutter.tags(), **changes
    )
    record.extras.clear()
    if record.comments or cutter.overflow:
        record.comments = cutter.comments()


class _Cutter:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.overflow: list[str] = []

    def cut(self, name: str, text: str, longest: int) -> str:
        if len(text) <= longest:
            return text
        self._keep(name, text, TEXT_CUT(field=name, most=longest, start=shortened(text, 20)))
        return shortened(text, longest)

    def name(self, name: str, text: str | None, longest: int = limits.NAME) -> str | None:
        return None if text is None else self.cut(name, CONTROLS.sub(" ", text).strip(), longest) or None

    def title(self) -> str:
        task = self._record.task
        title = " ".join(filter(None, map(str.strip, task.title.splitlines())))
        if title:
            return self.cut("title", title, limits.TITLE)
        first_line = next(filter(None, map(str.strip, task.description.splitlines())), "")
        title = shortened(first_line) or _UNTITLED
        self._record.correct("title_missing", "title", title, TITLE_MISSING(title=quoted(title)))
        return title

    def description(self) -> str:
        extras = "\n".join(f"- {label}: {text}" for label, text in self._record.extras)
        text = "\n\n".join(filter(None, (self._record.task.description, extras)))
        if len(text) > limits.DESCRIPTION:
            message = DESCRIPTION_CONTINUED(most=f"{limits.DESCRIPTION:,}")
            self._keep("description", text[limits.DESCRIPTION :], message)
        return text[: limits.DESCRIPTION]

    def tags(self) -> tuple[str, ...]:
        tags = self._first("tags", distinct_tags(self._record.task.tags), limits.TAGS)
        return tuple(distinct_tags(self.name("tag", tag, limits.TAG) for tag in tags))

    def question(self, question: Question) -> Question:
        options = self._first("options", question.options, limits.OPTIONS)
        return question._replace(
            text=self.cut("question", question.text, limits.QUESTION),
            options=tuple(filter(None, (self.name("option", option) for option in options))),
        )

    def comments(self) -> list[Comment]:
        record = self._record
        comments = [
            comment._replace(
                author=self.name("author", comment.author),
                author_name=self.name("author", comment.author_name),
            )
            for comment in record.comments
        ]
        if any(len(comment.text) > limits.COMMENT for comment in comments):
            message = COMMENT_SPLIT(most=f"{limits.COMMENT:,}")
            record.correct("value_too_long", "comments", "", message)
        comments += [self._note(text) for text in self.overflow]
        pieces = list(_split(comments))
        if len(pieces) > _MOST_COMMENTS:
            record.correct("value_too_long", "comments", "", COMMENTS_JOINED())
            kept, later = pieces[: limits.COMMENTS // 2], pieces[limits.COMMENTS // 2 :]
            pieces = [*kept, *_split([self._note("\n\n".join(map(_signed, later)))])]
        if len(pieces) > _MOST_COMMENTS:
            raise unreadable(RECORD_TOO_LARGE(start=str(record.place).capitalize(), place=record.place))
        return [piece._replace(id=number) for number, piece in enumerate(pieces, start=1)]

    def _first(self, name: str, texts: Sequence[str], most: int) -> Sequence[str]:
        if len(texts) > most:
            self._keep(
                name, ", ".join(texts), LIST_CUT(most=most, field=name, start=shortened(", ".join(texts), 20))
            )
        return texts[:most]

    def _keep(self, name: str, text: str, message: str) -> None:
        self.overflow.append(f"Imported {name}:\n{text}")
        self._record.correct("value_too_long", name, text, message)

    def _note(self, text: str) -> Comment:
        return Comment(0, "comment", BOARD, None, text, self._record.task.updated_at)


def _split(comments: Sequence[Comment]) -> Iterator[Comment]:
    for comment in comments:
        for start in range(0, len(comment.text), limits.COMMENT):
            yield comment._replace(text=comment.text[start : start + limits.COMMENT])


def _signed(comment: Comment) -> str:
    signature = filter(None, (comment.author_name or comment.author, to_text(comment.created_at)))
    return f"{', '.join(signature)}: {comment.text}"
