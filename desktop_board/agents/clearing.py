"""/clear starts a session under a new id and does not name the old one. This finds it, or declines to."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

_JUST_NOW_SECONDS = 10
_LATELY_SECONDS = 600


def replaced_session(
    neighbours: Sequence[Mapping[str, Any]], now: float, ends_before_clear: bool
) -> str | None:
    """The only one that fits among the sessions of the same client and folder.

    A wrong guess would hand one agent's claims to another, so any doubt gives None.
    """

    def ended_within(seconds: float) -> list[str]:
        return [
            session["id"]
            for session in neighbours
            if session["presence"] == "ended"
            and now - datetime.fromisoformat(session["lastSeenAt"]).timestamp() <= seconds
        ]

    if ends_before_clear:
        fitting = ended_within(_JUST_NOW_SECONDS)
    else:
        # The old one may have ended by now or not, but it is not in the middle of a turn.
        at_rest = [one["id"] for one in neighbours if one["presence"] in ("idle", "failed", "quiet")]
        fitting = at_rest + ended_within(_LATELY_SECONDS)
    return fitting[0] if len(fitting) == 1 else None
