"""Reads a sheet's days, parent and links, once the row's identity is fixed.

The columns of `csv_columns.columns_of` make that identity. Any other is read here, out of what they left,
so that learning a column never makes an imported row look new.
"""

import re
from collections.abc import Mapping, Sequence

from desktop_board.transfer.csv_columns import LATER_FIELDS, LATER_HEADINGS, plain
from desktop_board.transfer.csv_rows import BLANK_MARKS, BLANK_WORDS
from desktop_board.transfer.dates import MORNING
from desktop_board.transfer.fields import Fields
from desktop_board.transfer.planning import add_links, plan, take_when
from desktop_board.transfer.record import Record, Setting
from desktop_board.transfer.task_values import reader
from desktop_board.transfer.words import REPEATS, TRUTH, as_word, base_named

DATES = ("dueOn", "plannedOn", "reminderDay")

_read_plain = reader(field for field in LATER_FIELDS if field.key not in DATES)
_ZONE_IN_BRACKETS = re.compile(r"\((?:GMT|UTC)(?:([+-])([0-9]{1,2})(?::([0-9]{2}))?)?\)$")
_PAGE_IN_BRACKETS = re.compile(r" \((?:https://\S+|\S+\.md)\)$")
_ROW_NUMBER = re.compile(r"[0-9]+\.0")


class LaterColumns:
    def __init__(self, headings: Sequence[str], first: Mapping[str, int]) -> None:
        """`first` are the columns that have been read by then."""
        taken = {index for name, index in first.items() if name != "remindAt"}
        places = {plain(each): at for at, each in reversed(list(enumerate(headings))) if at not in taken}
        self.columns = {
            name: places[word]
            for name, words in LATER_HEADINGS.items()
            if (word := next((word for word in words if word in places), ""))
        }
        self._names = {headings[index].strip(): name for name, index in self.columns.items()}
        self._rings_at_deadline = "dueOn" in self.columns and self.columns["dueOn"] == first.get("remindAt")

    def read(self, record: Record, cells: Mapping[str, str], setting: Setting) -> None:
        """`cells` are those of the first columns, by their fields."""
        values = self._take(record)
        if self._rings_at_deadline and "remindAt" in cells:
            values["dueOn"] = cells["remindAt"]
            _take_back(record, "remindAt")
            if "repeatMinutes" not in cells:
                record.task = record.task._replace(reminder=None)
        repeat = None if record.task.reminder else cells.get("repeat")
        if not (values or repeat):
            return
        fields = Fields(values, record.place, setting)
        fields.extras, fields.corrections = record.extras, record.corrections
        _read_days(record, fields, repeat)
        _read_others(record, fields)
        headings = {name: heading for heading, name in self._names.items()}
        record.extras += [(headings[name], text) for name, text in values.items()]

    def _take(self, record: Record) -> dict[str, str]:
        values: dict[str, str] = {}
        others = []
        for label, text in record.extras:
            if (name := self._names.get(label)) is None or name in values:
                others.append((label, text))
            elif text.lower() not in BLANK_MARKS and text.lower() not in BLANK_WORDS:
                values[name] = text
        record.extras[:] = others
        return values


def row_id(text: str | None) -> str | None:
    """A column of numbers with a gap in it is often saved as 7.0."""
    return text.removesuffix(".0") if text and _ROW_NUMBER.fullmatch(text) else text


def _take_back(record: Record, name: str) -> None:
    record.extras[:] = [extra for extra in record.extras if extra[0] != name]
    record.corrections[:] = [each for each in record.corrections if each.field != name]


def _read_days(record: Record, fields: Fields, repeat: str | None) -> None:
    values = fields.raw
    if "→" in values.get("dueOn", "") and "plannedOn" not in values:
        values["plannedOn"], values["dueOn"] = map(str.strip, values["dueOn"].split("→", 1))
    for name in DATES:
        if name in values:
            values[name] = _ZONE_IN_BRACKETS.sub(_as_offset, values[name])
    remind_at = None
    if fields.choice("reminderOn", TRUTH) is False:
        fields.ignore("reminderDay", "reminderTime")
    elif "reminderDay" in values and not record.task.reminder:
        values["reminderDay"] = f"{values['reminderDay']} {values.pop('reminderTime', '')}".strip()
        remind_at = fields.time("reminderDay", MORNING)
    if repeat:
        _take_back(record, "repeat")
        word = as_word(repeat)
        repeat = None if TRUTH.get(word) is False or word == "never" else REPEATS.get(word, repeat)
    start, due = take_when(fields, "plannedOn"), take_when(fields, "dueOn")
    if own := record.task.reminder:
        # Times of day that it does not ring at are noted.
        remind_at = own.remind_at
    if start or due or repeat or (remind_at and not own):
        plan(record, fields.setting, start=start, due=due, remind_at=remind_at, repeat=repeat)
    if own:
        record.task = record.task._replace(reminder=own)


def _as_offset(found: re.Match[str]) -> str:
    return f"{found[1]}{found[2]:0>2}:{found[3] or '00'}" if found[1] else "UTC"


def _read_others(record: Record, fields: Fields) -> None:
    if parent := fields.name("parent"):
        record.parent = row_id(_PAGE_IN_BRACKETS.sub("", parent))
    if links := fields.text("links"):
        add_links(record, re.split(r"[,;\s]+(?=https?://)", links))
    if fields.flag("done") and not record.status:
        record.status = "done"
    # A section may be a status, or only a group.
    if not record.status and base_named(fields.raw.get("section", "")):
        record.status = fields.name("section") or ""
    if not record.task.assignee and (assignee := fields.name("assignee")):
        record.task = record.task._replace(assignee=assignee)
    if changes := {name: value for name, value in _read_plain(fields).items() if value is not None}:
        record.task = record.task._replace(**changes)
