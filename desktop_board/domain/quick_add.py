"""The one-line syntax for a new task: `Pay rent #home !high @sam +flat ~every month on the 1st`."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from desktop_board.domain.repeat import Repeat
from desktop_board.domain.task import Priority
from desktop_board.domain.when.every import split_repeat

SpanKind = Literal["tag", "priority", "assignee", "project", "reminder"]

_PRIORITIES: dict[str, Priority] = {
    **dict.fromkeys(("high", "高"), "high"),
    **dict.fromkeys(("normal", "medium", "中"), "normal"),
    **dict.fromkeys(("low", "低"), "low"),
}
_LETTER = r"[^\W\d_]"
_PUNCTUATION = ",.;:，。；：、"
# A name is quoted, or runs to the next space less any closing punctuation.
_NAME = rf'"[^"\s][^"]{{0,200}}"|[^\s"]*[^\s"{_PUNCTUATION}]'
# Input methods for Chinese type the full-width marks.
_MARKED = (
    rf"(?:[#＃](?=\"|\d*+{_LETTER})(?P<tag>{_NAME})"
    rf"|[!！](?P<priority>(?ai:{'|'.join(_PRIORITIES)}))"
    rf"|[@＠](?=\"|{_LETTER})(?P<assignee>{_NAME})"
    rf"|[+＋](?=\"|{_LETTER})(?P<project>{_NAME}))[{_PUNCTUATION}]?(?!\S)"
)
_TOKEN = re.compile(rf"(?<!\S)(?:{_MARKED}|(?P<reminder>[~～])(?=[\w+＋]))")
_ESCAPE = re.compile(r"(?<!\S)\\(?=[#!@+~＃！＠＋～])")


@dataclass(frozen=True)
class Span:
    """`line[start:end]`, its mark included."""

    kind: SpanKind
    start: int
    end: int


@dataclass(frozen=True)
class QuickAdd:
    title: str
    tags: tuple[str, ...] = ()
    priority: Priority | None = None
    assignee: str | None = None
    project: str | None = None
    remind_at: str | None = None
    """A time phrase, not yet read."""
    repeat: Repeat | None = None
    repeat_minutes: int | None = None
    spans: tuple[Span, ...] = ()


def parse_quick_add(line: str) -> QuickAdd:
    """Never refuses: what is not understood stays in the title, a second priority or project included."""
    spans: list[Span] = []
    tags: list[str] = []
    said: dict[str, str] = {}
    tokens = list(_TOKEN.finditer(line))
    for index, token in enumerate(tokens):
        kind = cast(SpanKind, token.lastgroup)
        value = token[kind].strip('"').strip()
        end = token.end()
        if kind in said:
            continue
        if kind == "reminder":
            # The phrase runs to the next mark.
            stop = tokens[index + 1].start() if index + 1 < len(tokens) else len(line)
            value = line[end:stop].rstrip()
            end += len(value)
        if kind == "tag":
            tags.append(value)
        else:
            said[kind] = value
        spans.append(Span(kind, token.start(), end))
    schedule = split_repeat(said["reminder"]) if "reminder" in said else None
    return QuickAdd(
        title=_title(line, spans),
        tags=tuple(dict.fromkeys(tags)),
        priority=_PRIORITIES.get(said.get("priority", "").lower()),
        assignee=said.get("assignee"),
        project=said.get("project"),
        remind_at=schedule.remind_at if schedule else None,
        repeat=schedule.repeat if schedule else None,
        repeat_minutes=schedule.repeat_minutes if schedule else None,
        spans=tuple(spans),
    )


def _title(line: str, spans: list[Span]) -> str:
    starts = [0, *(span.end for span in spans)]
    ends = [*(span.start for span in spans), len(line)]
    text = " ".join(line[start:end] for start, end in zip(starts, ends, strict=True))
    return " ".join(_ESCAPE.sub("", text).split())
