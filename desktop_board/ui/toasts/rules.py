"""Which notices may toast, and when."""

from datetime import datetime, time

from desktop_board.ui.kit.times import to_ms
from desktop_board.ui.wire import Json, Notice

ATTENTION_DELAY_MS = 30_000
PAUSED = "paused"
QUIET_HOURS = "quiet hours"


def wants_toast(notice: Notice) -> bool:
    return notice["kind"] in ("reminder", "question", "attention") and notice["cause"] != "session_idle"


def ready_at(notice: Notice) -> int:
    """Attention waits a little, in case the person is already at the agent's terminal."""
    return to_ms(notice["createdAt"]) + ATTENTION_DELAY_MS if notice["kind"] == "attention" else 0


def is_paused(settings: Json, now: datetime) -> bool:
    until = settings.get("pausedUntil")
    return until is not None and until != "" and now < datetime.fromisoformat(until)


def held_because(settings: Json, now: datetime) -> str:
    """Why toasts are held back at this local time, or ""."""
    if is_paused(settings, now):
        return PAUSED
    if hours := settings.get("quietHours"):
        start, end = (time.fromisoformat(part) for part in hours.split("-"))
        clock = now.time()
        if start <= clock < end if start <= end else not end <= clock < start:
            return QUIET_HOURS
    return ""
