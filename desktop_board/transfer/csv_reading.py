"""Any table with a title column."""

import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from desktop_board.domain import limits
from desktop_board.domain.status import BaseStatus, Status
from desktop_board.messages import Template
from desktop_board.messages.imports import ROW
from desktop_board.transfer import csv_board_data, csv_later_columns
from desktop_board.transfer.csv_columns import (
    COLUMN_FIELDS,
    DATES,
    FIRST_FIELDS,
    columns_of,
    known_among,
    plain,
    unguarded,
)
from desktop_board.transfer.csv_later_columns import LaterColumns, row_id
from desktop_board.transfer.csv_rows import (
    BLANK_MARKS,
    BLANK_WORDS,
    Row,
    are_units,
    cell_text,
    has_only_sums,
    totals_word,
)
from desktop_board.transfer.dates import MORNING, order_shown_by
from desktop_board.transfer.fields import Fields, as_number, with_plain_line_ends
from desktop_board.transfer.record import (
    Batch,
    Place,
    Record,
    Setting,
    check_count,
    shortened,
    value_unreadable,
)
from desktop_board.transfer.reminders import reminder_for
from desktop_board.transfer.task_values import reader, spelled
from desktop_board.transfer.words import REPEATS, TRUTH, TYPES

# For a file of one column, in which a comma is part of the title.
_NO_DELIMITER = "\x1f"
_BASES = spelled(BaseStatus)
_FREE_TEXT = {field.key for field in COLUMN_FIELDS if field.spec.kind == "text"}
_NAMES = {"id", *(field.key for field in COLUMN_FIELDS if field.spec.kind in ("name", "tags"))}
# A row with any of these is a task, whatever else it holds.
_TELLING = ("title", "description", "id", "uid")
_READ_BY_HAND = ("type", "personal", "progress", "created_at", "completed_at")
_read_plain = reader(field for field in FIRST_FIELDS if field.name not in _READ_BY_HAND)


class _Header(NamedTuple):
    headings: list[str]
    columns: dict[str, int]

    @property
    def is_export(self) -> bool:
        return "uid" in self.columns and ("baseStatus" in self.columns or "boardData" in self.columns)


def read(
    headings: list[str],
    rows: Callable[[], Iterator[tuple[int, list[str]]]],
    setting: Setting,
    place: Template = ROW,
) -> Batch:
    header = _Header(headings, columns_of(headings))
    later = LaterColumns(headings, header.columns)

    def cells_under(columns: dict[str, int], *names: str) -> Iterator[str]:
        indexes = [columns[name] for name in names if name in columns]
        some = rows() if indexes else ()
        return (cells[index] for _, cells in some for index in indexes if index < len(cells))

    check_count(sum(1 for _ in islice(rows(), limits.IMPORT_TASKS + 1)))
    order = (
        setting.date_order
        or order_shown_by(cells_under(header.columns, *DATES))
        or order_shown_by(cells_under(later.columns, *csv_later_columns.DATES))
    )
    setting = setting._replace(date_order=order)
    # A cell formatted as a percentage may be saved as the fraction behind it. Then 1 is all of it.
    in_fractions = any(0 < _fraction(cell) < 1 for cell in cells_under(header.columns, "progress"))
    names = {index: name for name, index in header.columns.items()}
    if "tags" in header.columns:
        # Some trackers write one column for each label.
        tags = plain(headings[header.columns["tags"]])
        names |= {index: "tags" for index, heading in enumerate(headings) if plain(heading) == tags}

    labels = _labels(headings, header.columns, later.columns)

    def records() -> Iterator[Record]:
        statuses: dict[str, Status] = {}
        for index, (number, cells) in enumerate(rows()):
            fields = _fields(cells, names, header, Place(place, number), setting)
            word, has_id = totals_word(cells), not fields.raw.keys().isdisjoint(("id", "uid"))
            if word and ("title" not in fields.raw or (has_only_sums(cells) and not has_id)):
                batch.pass_over(fields.place, word)
                continue
            if index == 0 and fields.raw.keys().isdisjoint(_TELLING) and are_units(cells):
                batch.pass_over(fields.place, ", ".join(filter(None, map(str.strip, cells))))
                continue
            data, first_cells = csv_board_data.take(fields), dict(fields.raw)
            record = _record(fields, in_fractions=in_fractions)
            later.read(record, first_cells, setting)
            if data is not None:
                csv_board_data.apply(data, record, statuses)
            _use_headings(record, labels)
            yield record
        batch.statuses = [status for name, status in statuses.items() if status.id == name]

    batch = Batch(records(), is_export=header.is_export, refers_by_title=True)
    return batch


def _labels(headings: list[str], first: dict[str, int], later: dict[str, int]) -> dict[str, str]:
    """The heading that each field is read from. A name that is itself a heading needs none."""
    # Done may hold the time of completion, and the deadline a span of days.
    borrowed = {"completedAt": first.get("done"), "plannedOn": later.get("dueOn")}
    own = [heading.strip() for heading in headings]
    return {
        name: shortened(own[index])
        for name, index in (borrowed | later | first).items()
        if index is not None and name not in own
    }


def _use_headings(record: Record, labels: dict[str, str]) -> None:
    """Notes and the report name a column as the file does. Last, as the identity has the fields' names."""
    record.extras[:] = [(labels.get(name, name), text) for name, text in record.extras]
    record.corrections[:] = [
        value_unreadable(labels.get(each.field, each.field), each.value)
        if each.code == "value_unreadable"
        else each
        for each in record.corrections
    ]


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first of the rows that name the most fields, under the delimiter that makes them do so."""
    header = max(
        rows, key=lambda row: (len(columns_of(row.cells)), len(row.cells) > 1, -row.number), default=None
    )
    if header is None or not columns_of(header.cells) or any(_is_header_of(header, row) for row in rows):
        return None
    return header if len(header.cells) > 1 else header._replace(delimiter=_NO_DELIMITER)


def _is_header_of(candidate: Row, row: Row) -> bool:
    """Under a header with no title column, a cell such as "To do" can make a task's row look like one."""
    fits = row.number < candidate.number and len(row.cells) == len(candidate.cells)
    return fits and known_among(row.cells) > known_among(candidate.cells)


def _fields(
    cells: list[str], names: dict[int, str], header: _Header, place: Place, setting: Setting
) -> Fields:
    values: dict[str, Any] = {}
    fields = Fields(values, place, setting)
    # In a row that this board wrote, every space and every "n/a" is meant.
    exact = header.is_export and any(map(str.strip, cells[header.columns["uid"] :][:1]))
    if (
        exact
        and "personal" in header.columns
        and not "".join(cells[header.columns["personal"] :][:1]).strip()
    ):
        values["personal"] = "false"  # The first release left the cell empty.
    for index, cell in enumerate(cells):
        as_written = exact and names.get(index) in _FREE_TEXT
        if not cell or not (text := with_plain_line_ends(unguarded(cell)) if as_written else cell_text(cell)):
            continue
        name = names.get(index)
        if index >= len(header.headings):
            fields.keep_unreadable(f"column {index + 1}", text)
        elif name is None:
            heading = header.headings[index].strip() or f"column {index + 1}"
            if not (exact and heading == "partial"):
                fields.extras.append((heading, text))
        elif (exact and name in _NAMES) or not _stands_for_nothing(name, cell.strip().lower()):
            values[name] = f"{values[name]},{text}" if name in values else text
    return fields


def _stands_for_nothing(name: str, cell: str) -> bool:
    return name not in _FREE_TEXT and (cell in BLANK_MARKS or (cell in BLANK_WORDS and name not in _NAMES))


def _record(fields: Fields, *, in_fractions: bool) -> Record:
    values = fields.raw
    for name in ("tags", "deps"):
        if values.get(name, "").startswith('["'):
            with suppress(ValueError, RecursionError):
                values[name] = json.loads(values[name])
    # A column named Completed holds either a tick or a date.
    if re.search("[0-9]{2}", values.get("done", "")) and "completedAt" not in values:
        values["completedAt"] = values.pop("done")
    # Trackers have their own idea of a type, such as Bug, which is no fault of the row.
    kind: str | None = fields.choice("type", TYPES) if values.get("type", "").lower() in TYPES else None
    if "uid" in values and values.get("type") == "session":
        kind = values.pop("type")
    old_id, completed_at = row_id(fields.name("id")), fields.time("completedAt")
    finished = fields.flag("done") or completed_at is not None
    base = fields.choice("baseStatus", _BASES)
    reminder = None
    if (due := fields.time("remindAt", MORNING)) is not None:
        repeat = fields.choice("repeat", REPEATS)
        minutes = None if repeat else fields.whole("repeatMinutes", 1, limits.REPEAT_MINUTES)
        reminder = reminder_for(due, fields.setting, repeat, minutes)
    record = fields.record(
        old_id,
        fields.name("status") or ("done" if finished else None),
        [row_id(dep) or dep for dep in fields.texts("deps")],
        fields.time("createdAt"),
        uid=fields.name("uid"),
        **_read_plain(fields),
        type=kind,
        personal=fields.choice("personal", TRUTH),
        progress=_progress(fields, in_fractions=in_fractions),
        reminder=reminder,
        completed_at=completed_at,
    )
    record.base = base
    return record


def _fraction(cell: str) -> float:
    return math.nan if "%" in cell or "％" in cell else as_number(cell)


def _progress(fields: Fields, *, in_fractions: bool) -> int | None:
    is_fraction = in_fractions and _fraction(fields.raw.get("progress", "")) <= 1
    number = fields.number("progress", 0, 100)
    return None if number is None else round(number * 100 if is_fraction else number)
