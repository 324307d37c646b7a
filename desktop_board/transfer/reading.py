"""Finds a file's format in the table, and hands the file to its reader."""

import re
from collections.abc import Iterable, Iterator

from desktop_board.domain.errors import BoardError
from desktop_board.messages.imports import (
    FILE_EMPTY,
    FILE_IS_DATABASE,
    FILE_IS_ZIP,
    FORMAT_AMBIGUOUS,
    FORMAT_TOO_LARGE,
    FORMATS_MIXED,
    JSON_UNKNOWN,
    LOOKS_LIKE_UTF16,
    NO_TITLE_COLUMN,
    NOT_THAT_FORMAT,
    TEXT_BEFORE_JSON,
    WRONG_ENCODING,
)
from desktop_board.transfer import first_release
from desktop_board.transfer.formats import FORMATS
from desktop_board.transfer.record import Batch, Record, Setting, check_count, unreadable
from desktop_board.transfer.source import Fit, Format, Source

_OTHER_FILES = {
    b"SQLite format 3\0": FILE_IS_DATABASE(),
    b"PK\x03\x04": FILE_IS_ZIP(),
}
_JSON_AFTER_TEXT = re.compile(r'(?:.{0,200}\n){1,5}(?:\[\s*)?\{\s*"\w+"\s*:')


def read(
    content: bytes,
    encoding: str,
    setting: Setting,
    *,
    named: str | None = None,
    name: str = "",
    any_size: bool = False,
) -> Batch:
    """`named` is a format, and `name` the file's. `any_size` lifts the limits."""
    text = _decoded(content, encoding)
    if not text or text.isspace():
        raise unreadable(FILE_EMPTY())
    if "\0" in text[:2]:
        raise unreadable(LOOKS_LIKE_UTF16(), option="encoding")
    source = Source(text, name, setting)
    if source.boards and source.items:
        raise unreadable(FORMATS_MIXED())
    chosen = FORMATS[named] if named else _recognised(source)
    if named and not chosen.fit(source):
        raise _with_choices(NOT_THAT_FORMAT(label=chosen.label), _readable_as(source))
    if not any_size:
        check_count(len(source.items) + sum(len(each["tasks"]) for each in source.boards))
        if len(content) > chosen.most_bytes:
            raise BoardError("too_large", FORMAT_TOO_LARGE(label=chosen.label, most=chosen.most_bytes >> 20))
    batch = chosen.read(source)
    batch.format, batch.format_label = chosen.name, chosen.label
    if (then := first_release.format_of(source)) is not chosen:
        batch.as_first_released = first_release.records(then, source) if then else ()
    if not any_size:
        batch.records = _counted(batch.records)
    return batch


def _recognised(source: Source) -> Format:
    fits = {each: each.fit(source) for each in FORMATS.values()}
    best = [each for each, fit in fits.items() if fit == max(*fits.values(), Fit.POSSIBLE)]
    if not source.is_json and Fit.SURE not in fits.values() and _JSON_AFTER_TEXT.match(source.text):
        raise unreadable(TEXT_BEFORE_JSON(), line=1)
    if len(best) > 1:
        raise _with_choices(FORMAT_AMBIGUOUS(names=", ".join(each.name for each in best)), best)
    if not best:
        message = JSON_UNKNOWN if source.is_json else NO_TITLE_COLUMN
        raise _with_choices(message(names=", ".join(FORMATS)), _readable_as(source))
    return best[0]


def _readable_as(source: Source) -> list[Format]:
    return [each for each in FORMATS.values() if each.fit(source)]


def _with_choices(message: str, choices: list[Format]) -> BoardError:
    """`choices` are the formats that would read the file if they were named."""
    if not choices:
        return unreadable(message)
    return unreadable(message, option="format", formats={each.name: each.label for each in choices})


def _counted(records: Iterable[Record]) -> Iterator[Record]:
    for count, record in enumerate(records, start=1):
        check_count(count)
        yield record


def _decoded(content: bytes, encoding: str) -> str:
    for start, advice in _OTHER_FILES.items():
        if content.startswith(start):
            raise unreadable(advice)
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise unreadable(
            WRONG_ENCODING(line=line, encoding=encoding.upper()),
            line=line,
            option="encoding",
        ) from None
