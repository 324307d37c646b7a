"""What a phrase resolves to."""

from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from typing import Self

from desktop_board.domain.repeat import local_instant, wall_clock


@dataclass(frozen=True)
class Moment:
    at: datetime
    """The instant, in UTC."""
    wall: datetime
    """The local clock as it was meant: 02:30 stays 02:30 on the night that skips it, so a repeat keeps it."""

    @classmethod
    def of_instant(cls, instant: datetime, zone: tzinfo) -> Self:
        return cls(instant.astimezone(UTC), wall_clock(instant, zone))

    @classmethod
    def of_wall(cls, wall: datetime, zone: tzinfo) -> Self:
        return cls(local_instant(wall, zone), wall)


class Unreadable(Exception):
    """The grammar does not cover the phrase. An argument, if there is one, is a sentence that says why."""
