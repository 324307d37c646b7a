"""Times as people read them, in this machine's zone."""

from datetime import datetime

_UNITS = (("d", 86400), ("h", 3600), ("min", 60), ("s", 1))


def instant(wire_time: str) -> datetime:
    return datetime.fromisoformat(wire_time)


def full_time(wire_time: str, *, seconds: bool = True) -> str:
    """`Thu 2027-01-14 09:00 EST`. The weekday and zone let a misread phrase show at a glance."""
    local = instant(wire_time).astimezone()
    return local.strftime("%a %Y-%m-%d %H:%M:%S %Z" if seconds and local.second else "%a %Y-%m-%d %H:%M %Z")


def short_time(wire_time: str) -> str:
    return instant(wire_time).astimezone().strftime("%Y-%m-%d %H:%M")


def exact_time(wire_time: str) -> str:
    return instant(wire_time).astimezone().strftime("%Y-%m-%d %H:%M:%S")


def duration(seconds: float, units: int = 2) -> str:
    """In its largest units: `2 h 5 min`."""
    left = round(seconds)
    amounts: list[tuple[int, str]] = []
    for unit, size in _UNITS:
        amount, left = divmod(left, size)
        if amount or amounts:
            amounts.append((amount, unit))
    return " ".join(f"{amount} {unit}" for amount, unit in amounts[:units] if amount) or "0 s"
