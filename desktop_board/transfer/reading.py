"""Recognises a file by what is in it, and hands it to its reader."""

import json
import re
from collections.abc import Iterator
from typing import Any

from desktop_board.transfer import csv_reading, own_reading, own_writing, taskboard, taskwarrior, team_board
from desktop_board.transfer.record import Batch, Setting, check_count, unreadable

_OTHER_FILES = {
    b"SQLite format 3\0": "This is a database. `desktop-board restore FILE` brings back a backup.",
    b"PK\x03\x04": "This is a workbook or a zip file. Save the sheet as CSV, and import that.",
}
_STARTS_AS_JSON = re.compile(r'\s*(?:\{\s*(?:["\'}]|\Z)|\[\s*(?:[\[\]{"]|null|[0-9]+\s*,|\Z))')
_JSON_AFTER_TEXT = re.compile(r'(?:.{0,200}\n){1,5}(?:\[\s*)?\{\s*"\w+"\s*:')
_BETWEEN_DOCUMENTS = re.compile(r"[\s,\ufeff]*")
_RECORDS_LOOKED_AT = 100


def read(content: bytes, encoding: str, setting: Setting, *, any_size: bool = False) -> Batch:
    """`any_size` lifts the limit on the tasks in the board's own export."""
    text = _decoded(content, encoding)
    if not text or text.isspace():
        raise unreadable("The file is empty.")
    if "\0" in text[:2]:
        raise unreadable("This looks like UTF-16. Say so with --encoding utf-16.", option="encoding")
    if not _STARTS_AS_JSON.match(text):
        if _JSON_AFTER_TEXT.match(text):
            raise unreadable("Line 1: there is other text before the JSON. Remove it.", line=1)
        return csv_reading.read(text, setting)
    try:
        documents = list(_documents(text))
        del text
        return _read_json(documents, setting, any_size=any_size)
    except RecursionError:
        raise unreadable("This JSON is nested too deeply to be a list of tasks.") from None


def _decoded(content: bytes, encoding: str) -> str:
    for start, advice in _OTHER_FILES.items():
        if content.startswith(start):
            raise unreadable(advice)
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise unreadable(
            f"Line {line}: this is not {encoding.upper()} text. Save the file as UTF-8, or name its encoding "
            "with --encoding, such as windows-1252, gb18030 or utf-16.",
            line=line,
            option="encoding",
        ) from None


def _documents(text: str) -> Iterator[Any]:
    """Several may follow each other: a taskboard and its archives, or Taskwarrior's task a line."""
    decoder, end = json.JSONDecoder(strict=False), 0
    while (gap := _BETWEEN_DOCUMENTS.match(text, end)) and gap.end() < len(text):
        try:
            document, end = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = "it ends too early" if error.pos >= len(text.rstrip()) else error.msg.removesuffix(" at")
            message = f"Line {error.lineno}, column {error.colno}: the JSON is broken ({cause})."
            raise unreadable(message, line=error.lineno) from None
        except ValueError:
            raise unreadable("The JSON holds a number with thousands of digits.") from None
        yield document


def _read_json(documents: list[Any], setting: Setting, *, any_size: bool) -> Batch:
    if all(isinstance(each, dict) and isinstance(each.get("tasks"), list) for each in documents):
        is_export = any(each.get("format") == own_writing.NAME for each in documents)
        if not (is_export and any_size):
            check_count(sum(len(each["tasks"]) for each in documents))
        if not is_export:
            return taskboard.read(documents, setting)
        if len(documents) > 1:
            raise unreadable("An export cannot be joined with other files. Import one at a time.")
        return own_reading.read(documents[0], setting)
    items = [item for each in documents for item in (each if isinstance(each, list) else [each])]
    check_count(len(items))
    keys = {key for item in items[:_RECORDS_LOOKED_AT] if isinstance(item, dict) for key in item}
    if keys & {"uuid", "entry"}:
        return taskwarrior.read(items, setting)
    if "title" in keys:
        return taskboard.read([{"tasks": items}], setting)
    if not items or "subject" in keys or {"id", "status"} <= keys:
        return team_board.read(items, setting)
    raise unreadable(
        "This JSON is none of the formats that the board reads: its own export, dsh-agent-taskboard's "
        "tasks.json, plugin-team-board's board.json, or Taskwarrior's export."
    )
