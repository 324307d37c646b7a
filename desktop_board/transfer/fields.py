"""Reads one record's values. One that makes no sense is reported and kept as text, as is any left unread."""

import json
import math
import re
from collections.abc import Mapping
from datetime import time
from typing import Any, TypeVar

from desktop_board.domain.clock import Millis, to_datetime
from desktop_board.domain.folding import fold_case
from desktop_board.domain.task import Task
from desktop_board.messages.import_report import TIME_MISSING
from desktop_board.messages.imports import DATE_ORDER_UNKNOWN
from desktop_board.transfer.dates import MIDNIGHT, MORNING, AmbiguousDate, read_instant
from desktop_board.transfer.identity import Marks, Written
from desktop_board.transfer.record import (
    Correction,
    Place,
    Record,
    Setting,
    quoted,
    unreadable,
    value_unreadable,
)
from desktop_board.transfer.words import TRUTH, as_word

Word = TypeVar("Word")

_EMPTY: tuple[object, ...] = (None, "", [], {})
LIST_MARKS = re.compile("[,;，；、\n]")
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,.'\s][0-9]{3})+")


def as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # JSON can spell half of a surrogate pair, which no database takes.
    return text if text.isascii() else text.encode(errors="replace").decode()


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def as_number(text: str) -> float:
    """NaN, which lies in no range, if it is not one."""
    try:
        return float(fold_case(text).rstrip("% ").replace(",", "."))
    except ValueError:
        return math.nan


class Fields:
    """Each reading takes its key out of `raw`. Null and empty text mean "not given"."""

    def __init__(self, raw: object, place: Place, setting: Setting) -> None:
        self.place = place
        self.setting = setting
        self.extras: list[tuple[str, str]] = []
        self.corrections: list[Correction] = []
        self._left_out: list[str] = []
        self._times: dict[str, Written] = {}
        self.raw: dict[str, Any] = raw if isinstance(raw, dict) else {}
        if not isinstance(raw, dict):
            self.keep_unreadable("record", raw)

    def keep_unreadable(self, key: str, value: object) -> None:
        text = as_text(value)
        self.extras.append((key, text))
        self.corrections.append(value_unreadable(key, text))

    def text(self, key: str) -> str | None:
        value = self.raw.pop(key, None)
        return None if value is None or value == "" else as_text(value)

    def name(self, key: str) -> str | None:
        return (self.text(key) or "").strip() or None

    def texts(self, key: str) -> list[str]:
        """A list, or one text with commas or semicolons."""
        value = self.raw.pop(key, None)
        if value is None:
            return []
        parts = value if isinstance(value, list) else LIST_MARKS.split(as_text(value))
        return [text for part in parts if part is not None and (text := as_text(part).strip())]

    def choice(self, key: str, words: Mapping[str, Word]) -> Word | None:
        text = self.name(key)
        if text is None:
            return None
        word = text if text in words else as_word(text)
        if word not in words:
            self.keep_unreadable(key, text)
        return words.get(word)

    def flag(self, key: str) -> bool:
        return bool(self.choice(key, TRUTH))

    def number(self, key: str, least: float, most: float) -> float | None:
        text = self.name(key)
        if text is None:
            return None
        if least <= (number := as_number(text)) <= most:
            return number
        self.keep_unreadable(key, text)
        return None

    def whole(self, key: str, least: int, most: int) -> int | None:
        if isinstance(text := self.raw.get(key), str) and _IN_THOUSANDS.fullmatch(text):
            self.raw[key] = re.sub(r"\D", "", text)
        number = self.number(key, least, most)
        return None if number is None else round(number)

    def time(self, key: str, day_starts: time = MIDNIGHT) -> Millis | None:
        value = self.raw.pop(key, None)
        if value is None or value == "":
            return None
        try:
            self._times[key] = read_instant(value, self.setting, day_starts)
            return self._times[key].at
        except ValueError:
            self.keep_unreadable(key, value)
            return None
        except AmbiguousDate:
            raise unreadable(
                DATE_ORDER_UNKNOWN(place=str(self.place).capitalize(), date=quoted(value)),
                option="dateOrder",
            ) from None

    def written(self, key: str) -> Written:
        """How a time that has been read was given."""
        return self._times[key]

    def day(self, key: str) -> str | None:
        """A time of day beside it is kept as text."""
        written, at = self.raw.get(key), self.time(key, MORNING)
        if at is None:
            return None
        local = to_datetime(at).astimezone(self.setting.zone)
        if local.time() not in (MORNING, MIDNIGHT):
            self.extras.append((key, as_text(written)))
        return local.date().isoformat()

    def part(self, key: str, value: object) -> "Fields | None":
        """An object inside this one. What is wrong with it is reported with this record."""
        if not isinstance(value, dict):
            if value is not None:
                self.keep_unreadable(key, value)
            return None
        inner = Fields(value, self.place, self.setting)
        inner.extras, inner.corrections = self.extras, self.corrections
        return inner

    def parts(self, key: str) -> "list[Fields]":
        value = self.raw.pop(key, None)
        inners = (self.part(key, item) for item in (value if isinstance(value, list) else [value]))
        return [inner for inner in inners if inner is not None]

    def ignore(self, *keys: str) -> None:
        """For what says nothing of its own, such as a second form of a value that is read."""
        for key in keys:
            self.raw.pop(key, None)

    def leave_out(self, *keys: str) -> None:
        """For what is of no use here, even as text. The report names it."""
        self._left_out += [key for key in keys if self.raw.pop(key, None) not in _EMPTY]

    def record(
        self,
        old_id: str | None,
        status: str | None,
        deps: list[str],
        created_at: Millis | None,
        *,
        uid: str | None = None,
        personal: bool | None = None,
        created_key: str = "createdAt",
        **values: Any,
    ) -> Record:
        """Ends the reading. `values` are fields of `Task`; None leaves one at its default.

        `created_key` is where `created_at` was read from, which makes it a part of the record's identity.
        """
        given = {name: value for name, value in values.items() if value is not None}
        known = [given[name] for name in ("claimed_at", "completed_at", "updated_at") if name in given]
        created = min([*known, self.setting.now]) if created_at is None else created_at
        updated = given.pop("updated_at", None) or max([created, *known])
        moved = given.pop("status_updated_at", None) or given.get("completed_at") or given.get("claimed_at")
        task = Task(0, given.pop("title", ""), created, updated, moved or updated, **given)
        self.extras += [
            (as_text(key), as_text(value)) for key, value in self.raw.items() if value not in _EMPTY
        ]
        self.raw.clear()
        marks = Marks(
            uid,
            old_id,
            self._times.get(created_key),
            task.title.strip(),
            task.project,
            task.description,
            next(
                (self._times[key] for key in ("remindAt", "nextAt", "due", "dueOn") if key in self._times),
                None,
            ),
            task.reminder and task.reminder.remind_at,
            tuple(self.extras),
        )
        return Record(
            self.place,
            task,
            old_id,
            marks.uid(),
            marks,
            status or "",
            deps,
            self.extras,
            self.corrections,
            personal=personal,
            left_out=self._left_out,
        )


def note_missing_time(record: Record, key: str) -> None:
    """For formats in which every record should have one."""
    message = TIME_MISSING(field=key)
    record.correct("time_missing", key, "", message)
