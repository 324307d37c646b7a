"""Dates as programs and spreadsheets write them. One with no zone is read in the board's.

dateutil would guess where this refuses, and its century moves with today's date. A record's dates are part of
its identity, so a text that is read in a new way makes an earlier import arrive twice.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from desktop_board.domain.clock import SECOND, Millis, local_instant, to_millis
from desktop_board.transfer.identity import Written
from desktop_board.transfer.record import DateOrder, Setting

# Up to the year 9000, so that no later sum or zone overflows.
_LATEST = 221_845_392_000_000
_LONGEST = 60
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPREADSHEET_DAY_ZERO = datetime.fromisoformat("1899-12-30")
MIDNIGHT = time()
# When a reminder rings that has only a day.
MORNING = time(9)

_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_CLOCK = re.compile(
    r"(?:[ t,]+|(?<=日))(?:at )?(上午|下午)? ?([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?"
    r" ?(?:([ap])\.?m\.?)? ?(z|utc|gmt|[+-][0-9]{2}:?[0-9]{2})?$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_YEAR_FIRST = re.compile(r"([0-9]{4}) ?[-/.年] ?([0-9]{1,2}) ?[-/.月] ?([0-9]{1,2})[日.]?")
_YEAR_LAST = re.compile(r"([0-9]{1,2})([-/.]) ?([0-9]{1,2})\2 ?([0-9]{4}|[0-9]{2})(?![0-9])")
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*"
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_NAMED = [re.compile(r"[-/., ]+".join(parts)) for parts in ((_DAY, _MONTH, _YEAR), (_MONTH, _DAY, _YEAR))]


class AmbiguousDate(Exception):
    """Either number could be the month."""


def read_instant(value: object, setting: Setting, day_starts: time = MIDNIGHT) -> Written:
    """Raises ValueError. A day with no clock time means `day_starts`."""
    if isinstance(value, bool) or not isinstance(value, str | int | float) or len(str(value)) > _LONGEST:
        raise ValueError(value)
    wall = None
    try:
        moment = _moment(str(value).strip(), setting.date_order, day_starts)
        if isinstance(moment, datetime):
            wall = None if moment.tzinfo else to_millis(moment.replace(tzinfo=UTC))
            moment = to_millis(moment if moment.tzinfo else local_instant(moment, setting.zone))
    except OverflowError:
        raise ValueError(value) from None
    if not 0 <= moment < _LATEST:
        raise ValueError(value)
    return Written(moment, wall)


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """A 13th or later tells how the file's other dates are meant, unless the file has both kinds."""
    orders: set[DateOrder] = set()
    for text in texts:
        if found := _YEAR_LAST.match(text.strip()):
            first, second = int(found[1]), int(found[3])
            if (first > 12) != (second > 12):
                orders.add("dmy" if first > 12 else "mdy")
    return orders.pop() if len(orders) == 1 else None


def _moment(text: str, order: DateOrder | None, day_starts: time) -> datetime | Millis:
    if _NUMBER.fullmatch(text) and len(text) != len("20270113"):
        return _from_number(float(text.replace(",", ".")), day_starts)
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        return moment if len(text) > len("2027-01-13") else datetime.combine(moment, day_starts)
    if _NUMBER.fullmatch(text):
        return _from_number(float(text.replace(",", ".")), day_starts)
    text = _WEEKDAY.sub("", " ".join(text.lower().split()))
    clock = _CLOCK.search(text)
    year, month, day = _calendar_day(text[: clock.start()] if clock else text, order)
    if year < 100:
        year += 2000 if year < 70 else 1900
    time_of_day = _time_of_day(clock) if clock else day_starts.isoformat()
    return datetime.fromisoformat(f"{year:04}-{month:02}-{day:02}T{time_of_day}")


def _from_number(number: float, day_starts: time) -> datetime | Millis:
    """Milliseconds or seconds since 1970, or a spreadsheet's count of days. Their ranges lie far apart."""
    if number >= 1e11:
        return round(number)
    if number >= 1e8:
        return round(number * SECOND)
    if not 30_000 <= number < 80_000:
        raise ValueError(number)
    moment = _SPREADSHEET_DAY_ZERO + timedelta(seconds=round(number * 86_400))
    return datetime.combine(moment, day_starts) if number.is_integer() else moment


def _calendar_day(text: str, order: DateOrder | None) -> tuple[int, int, int]:
    if found := _YEAR_FIRST.fullmatch(text):
        return int(found[1]), int(found[2]), int(found[3])
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if first == second or max(first, second) > 12 or min(first, second) == 0:
            return year, min(first, second), max(first, second)
        # No country writes the month first with dots.
        if order is None and found[2] != ".":
            raise AmbiguousDate
        return (year, first, second) if order == "mdy" else (year, second, first)
    for pattern in _NAMED:
        if found := pattern.fullmatch(text):
            return int(found["year"]), _MONTHS.index(found["month"]) + 1, int(found["day"])
    raise ValueError(text)


def _time_of_day(clock: re.Match[str]) -> str:
    chinese_half, hour, minute, second, half, zone = clock.groups("")
    hours = int(hour)
    if (half or chinese_half) and hours <= 12:
        hours = hours % 12 + (12 if half == "p" or chinese_half == "下午" else 0)
    return f"{hours:02}:{minute}:{second or '00'}{'Z' if zone.isalpha() else zone}"
