"""Splits CSV into rows, as spreadsheets save it."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from desktop_board.domain import limits
from desktop_board.messages.imports import QUOTES_UNPAIRED
from desktop_board.transfer.csv_columns import unguarded
from desktop_board.transfer.fields import with_plain_line_ends
from desktop_board.transfer.record import unreadable

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_ROWS = 100
_HEADER_WITHIN_CHARACTERS = 2**17
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_RULE = re.compile(r"[-: ]+")
_TOTALS = re.compile(r"(?i)(?:(?:grand |sub)?totals?|sum|summe|gesamt|合计|总计|小计)[:：]?")
_SUM = re.compile(r"[$€£¥]? ?-?[0-9][0-9.,' ]{0,20}[%h$€]?")
_UNIT = re.compile(
    r"(?i)[(\[（]?(?:in )?"
    r"(?:h|hrs?|hours?|mins?|minutes?|d|days?|wks?|weeks?|months?|pts?|(?:story )?points?|pcs|kg|%|percent"
    r"|[$€£¥]|usd|eur|gbp|cny|date|y/n|yes/no|hh:mm|[dmy]{1,4}(?:[-/.][dmy]{1,4}){2}|小时|分钟|天|人天|元)"
    r"[)\]）]?"
)
_CODE_FENCE = ["```"]
BLANK_MARKS = frozenset({"-", "–", "—", "n/a", "#n/a"})
# These could be somebody's or something's name.
BLANK_WORDS = frozenset({"na", "null", "none", "nan"})


class Row(NamedTuple):
    delimiter: str
    number: int
    cells: list[str]


def first_rows(text: str) -> list[Row]:
    """Those that could be the header, under each delimiter."""
    csv.field_size_limit(limits.IMPORT_BYTES)
    start = text[:_HEADER_WITHIN_CHARACTERS]
    return [
        Row(delimiter, number, cells)
        for delimiter in _DELIMITERS
        for number, cells in islice(_rows(start, delimiter, strict=False), _HEADER_WITHIN_ROWS)
    ]


def rows_under(header: Row, text: str) -> Iterator[tuple[int, list[str]]]:
    """Read anew each time, since all rows at once take many times the file."""
    for number, cells in islice(_rows(text, header.delimiter), header.number, None):
        # A Markdown table has a line under its header.
        if number == header.number + 1 and header.delimiter == "|" and _RULE.fullmatch("".join(cells)):
            continue
        if any(map(str.strip, cells)) and cells not in (header.cells, _CODE_FENCE):
            yield number, cells


def totals_word(cells: list[str]) -> str | None:
    """What a row starts with, if that is how a spreadsheet's row of sums does."""
    first = next(filter(None, map(str.strip, cells)), "")
    return first if _TOTALS.fullmatch(first) else None


def has_only_sums(cells: list[str]) -> bool:
    """Whether there is something after its first text, and all of that is figures."""
    rest = list(filter(None, map(str.strip, cells)))[1:]
    return bool(rest) and all(map(_SUM.fullmatch, rest))


def are_units(cells: list[str]) -> bool:
    """Whether a row holds nothing but what columns are measured in, such as `(hours)` or `dd/mm/yyyy`."""
    filled = (text for cell in cells if (text := cell.strip()) and text.lower() not in BLANK_MARKS)
    return all(map(_UNIT.fullmatch, filled))


def cell_text(cell: str) -> str:
    return with_plain_line_ends(unguarded(cell.rstrip("\0").strip()))


def _rows(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    # Strict, since a quote that is never closed would swallow every later row.
    lines = (line[0] for line in _LINE.finditer(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    last_line = 0
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, cells
            last_line = reader.line_num
    except csv.Error as error:
        raise unreadable(
            QUOTES_UNPAIRED(line=last_line + 1, error=error),
            line=last_line + 1,
        ) from None
