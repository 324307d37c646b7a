"""A zone named in a phrase: `Europe/Berlin`, `UTC+8`, `PST`, `eastern time`."""

import functools
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from desktop_board.domain.when.moment import Unreadable
from desktop_board.domain.when.spelling import take

_REGIONS = (
    ("et|eastern(?: time)?|new york time", "America/New_York"),
    ("ct|central(?: time)?", "America/Chicago"),
    ("mt|mountain(?: time)?", "America/Denver"),
    ("pt|pacific(?: time)?", "America/Los_Angeles"),
    ("(?:uk|london) time", "Europe/London"),
    ("(?:beijing|china) time", "Asia/Shanghai"),
)
# An abbreviation, its offset in hours, and a place that uses it. People write PST in July too, meaning the
# place and not the offset, so each is a reading; in season the two agree.
_ABBREVIATIONS = (
    ("est", -5, "America/New_York"),
    ("edt", -4, "America/New_York"),
    ("cst", -6, "America/Chicago"),
    ("cst", 8, "Asia/Shanghai"),
    ("cdt", -5, "America/Chicago"),
    ("mst", -7, "America/Denver"),
    ("mdt", -6, "America/Denver"),
    ("pst", -8, "America/Los_Angeles"),
    ("pdt", -7, "America/Los_Angeles"),
    ("hst", -10, "Pacific/Honolulu"),
    ("bst", 1, "Europe/London"),
    ("cet", 1, "Europe/Berlin"),
    ("cest", 2, "Europe/Berlin"),
    ("eet", 2, "Europe/Athens"),
    ("eest", 3, "Europe/Athens"),
    ("msk", 3, "Europe/Moscow"),
    ("ist", 5.5, "Asia/Kolkata"),
    ("ist", 1, "Europe/Dublin"),
    ("ist", 2, "Asia/Jerusalem"),
    ("hkt", 8, "Asia/Hong_Kong"),
    ("sgt", 8, "Asia/Singapore"),
    ("jst", 9, "Asia/Tokyo"),
    ("kst", 9, "Asia/Seoul"),
    ("aest", 10, "Australia/Sydney"),
    ("aedt", 11, "Australia/Sydney"),
    ("nzst", 12, "Pacific/Auckland"),
    ("nzdt", 13, "Pacific/Auckland"),
)
# A bare -10:00 is left out: after a time it is more often the end of a range.
_OFFSET = (
    r"(?:(?:utc|gmt) ?(?P<sign>[+-])|(?P<bare>\+(?=\d\d:?\d\d)|-(?=\d{4})))"
    r"(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?"
)


def take_zones(text: str, now: datetime, local: tzinfo) -> tuple[list[tzinfo], str]:
    """Each reading of the zone that the text names, if it names one, and the rest of the text."""
    found, rest = take(_OFFSET, text)
    if found:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        if offset > timedelta(hours=14):
            raise Unreadable("There is no such time zone.")
        return [timezone(-offset if "-" in (found["sign"], found["bare"]) else offset)], rest
    found, rest = take(r"(?:in )?([a-z]+(?:/[a-z][a-z0-9_+-]*)+)(?: time)?", text)
    if found:
        name = next((name for name in _zone_names() if name.lower() == found[1]), None)
        if name is None:
            raise Unreadable("There is no such time zone.")
        return [ZoneInfo(name)], rest
    for words, zone in (("utc|gmt|z", UTC), ("local(?: time)?|my time", local)):
        found, rest = take(words, text)
        if found:
            return [zone], rest
    for words, name in _REGIONS:
        found, rest = take(words, text)
        if found:
            return [ZoneInfo(name)], rest
    found, rest = take("|".join(row[0] for row in _ABBREVIATIONS), text)
    if found is None:
        return [], text
    rows = [row for row in _ABBREVIATIONS if row[0] == found[0]]
    here = [
        row
        for row in rows
        if now.astimezone(ZoneInfo(row[2])).utcoffset() == now.astimezone(local).utcoffset()
    ]
    zones: list[tzinfo] = []
    for _, hours, name in here or rows:
        zones += [timezone(timedelta(hours=hours)), ZoneInfo(name)]
    return zones, rest


@functools.cache
def _zone_names() -> frozenset[str]:
    return frozenset(available_timezones())
