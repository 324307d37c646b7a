"""Why a reminder did or did not ring, read off the task and its journal."""

from __future__ import annotations

from desktop_board.cli.event_text import LATE_AFTER_SECONDS
from desktop_board.cli.task_text import next_ring, silenced_by, who
from desktop_board.cli.times import duration, full_time, instant
from desktop_board.client._connection import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from datetime import datetime

    from desktop_board.client._replies import Event, Settings, TaskRow

_REMEDIES = {
    "finished": "`desktop-board move {id} todo` reopens it",
    "archived": "`desktop-board unarchive {id}` brings it back",
    "deleted": "`desktop-board undelete {id}` brings it back",
}
_OVERDUE_AFTER_SECONDS = 5


def explain(task: TaskRow, events: list[Event], now: datetime) -> Iterator[str]:
    """`events` are the task's reminder events, oldest first."""
    setting, since_set = _latest([event for event in events if "zone" not in event["data"]], "reminder_set")
    if setting and (old := setting["data"]["old"].get("reminder")) and old["nextAt"]:
        yield f"A reminder for {full_time(old['nextAt'])} was replaced {_by(setting)}."
    if (moved := _latest(events, "reminder_set")[0]) and "zone" in moved["data"]:
        yield f"It moved with the machine's time zone, to keep its hour in {moved['data']['zone']}."
    ring, since_ring = _latest(since_set, "reminder_fired")
    if ring:
        yield from _ringing(ring, since_set)
        yield from _for_sessions(ring, since_ring)
        yield from _for_the_person(ring, since_ring)
    yield from _outlook(task, since_ring, now)


def obstacles(settings: Settings, storage_error: str | None, now: datetime) -> Iterator[str]:
    """What stands in the way of every reminder."""
    if storage_error:
        yield f"The board cannot write, and nothing rings until it can: {storage_error}"
    if (until := settings["pausedUntil"]) and instant(until) > now:
        yield f'Toasts are paused until {full_time(until)}. To resume: desktop-board settings paused_until ""'
    if hours := settings["quietHours"]:
        yield f"Toasts are held back during quiet hours, {hours}."


def _latest(events: list[Event], *kinds: str) -> tuple[Event | None, list[Event]]:
    """The last event of these kinds and all after it; if there is none, all events."""
    for index in reversed(range(len(events))):
        if events[index]["kind"] in kinds:
            return events[index], events[index + 1 :]
    return None, events


def _by(event: Event) -> str:
    return f"by {who(event['actor'], event['actorName'])} on {full_time(event['at'], seconds=False)}"


def _ringing(ring: Event, since_set: list[Event]) -> Iterator[str]:
    data = ring["data"]
    if data["lateSeconds"] <= LATE_AFTER_SECONDS:
        yield f"It rang on {full_time(ring['at'])}."
    else:
        _, before = _latest(since_set[: since_set.index(ring)], "reminder_fired")
        yield f"It rang on {full_time(ring['at'])}, {duration(data['lateSeconds'])} late: {_delay(before)}."
    if data["count"] > 1:
        yield f"It rang once for {data['count']} rounds that had come due."


def _delay(before: list[Event]) -> str:
    cause, _ = _latest(before, "reminder_failed", "reminder_silenced")
    if cause is None:
        return "when it was due the board was not running or could not write, or the machine was asleep"
    if cause["kind"] == "reminder_failed":
        return f"an earlier try failed ({cause['data']['error']})"
    return f"the task was {cause['data']['why']} for a time"


def _for_sessions(ring: Event, since: list[Event]) -> Iterator[str]:
    data = ring["data"]
    sessions = [session for session in data["recipients"] if session != PERSON]
    if data["via"] == "broadcast":
        others = f" and, without waking them, to {', '.join(sessions)}" if sessions else ""
        yield f"The session that set it had ended, so it went to the person{others}."
    elif sessions:
        read = [event for event in since if event["kind"] == "notice_acknowledged"]
        if picked_up := next((event for event in read if event["actor"] in sessions), None):
            yield f"It was picked up {_by(picked_up)}."
        elif data["wake"]:
            yield (
                f"Session {sessions[0]} has not picked it up. It may be woken for it, if it is idle and its "
                "client allows that; `desktop-board doctor` checks the client."
            )
        else:
            yield f"Session {sessions[0]} has not picked it up, and gets it at its next turn."
            yield _unwoken(ring)


def _unwoken(ring: Event) -> str:
    if ring["data"]["new"]["reminder"]["wake"]:
        return "It was not woken: reminders had already woken it as often as a day allows."
    return "It was not woken: the reminder was set without --wake."


def _for_the_person(ring: Event, since: list[Event]) -> Iterator[str]:
    if PERSON not in ring["data"]["recipients"]:
        forwarded, _ = _latest(since, "reminder_forwarded")
        if forwarded is None:
            yield (
                "It was for its session only, which had set it so or snoozed it, and raised no toast. "
                "The person gets such a reminder if the session leaves it for ten minutes."
            )
            return
        yield f"It was passed on to the person on {full_time(forwarded['at'])}."
    toasts = [event for event in since if event["kind"].startswith("toast_")]
    yield from map(_toast, toasts[-2:])
    dealt_with = [event for event in since if event["kind"] == "notice_acknowledged"]
    if seen := next((event for event in dealt_with if event["actor"] == PERSON), None):
        yield f"It was acknowledged {_by(seen)}" + ("." if toasts else ", before any toast was shown.")
    elif withdrawn := _latest(since, "reminder_snoozed", "reminder_cleared", "reminder_silenced")[0]:
        if not toasts:
            yield f"It was withdrawn {_by(withdrawn)}, before any toast was shown."
    elif not toasts:
        yield (
            "No toast was shown, as no window has taken it up: `desktop-board serve` shows none. "
            "`desktop-board` opens the app, which shows those that still wait."
        )


def _toast(event: Event) -> str:
    why, at = event["data"].get("why"), full_time(event["at"])
    if event["kind"] == "toast_held":
        return f"Its toast was held back ({why or 'no reason given'}), to be shown when that is over."
    if event["kind"] == "toast_failed":
        return f"Its toast failed: {why or 'no reason given'}."
    return (
        f"Its toast was shown on {at}{f' ({why})' if why else ''}. If you saw none, look at the system's "
        "do-not-disturb and notification settings, which the board cannot see."
    )


def _outlook(task: TaskRow, since: list[Event], now: datetime) -> Iterator[str]:
    reminder, due = task["reminder"], next_ring(task)
    if reminder is None:
        cleared, _ = _latest(since, "reminder_cleared", "task_undone")
        if cleared:
            yield f"The reminder was cleared {_by(cleared)}."
        else:
            yield f"This task has no reminder. `desktop-board remind {task['id']} WHEN` sets one."
    elif why := silenced_by(task):
        remedy = _REMEDIES[why].format(id=task["id"])
        yield f"The task is {why}, so it does not ring and any unread reminder was withdrawn; {remedy}."
    elif due is None:
        yield "It does not repeat, so it will not ring again."
    elif failure := _latest(since, "reminder_failed")[0]:
        error = failure["data"]["error"]
        yield f"It was due on {full_time(due)}, but failed, and is being tried again: {error}"
    elif (ahead := (instant(due) - now).total_seconds()) < -_OVERDUE_AFTER_SECONDS:
        yield (
            f"It was due on {full_time(due)}, {duration(-ahead)} ago, and the journal has no ring. "
            "What the board could not record is in the logs folder of its home."
        )
    else:
        state = "It is snoozed" if due == reminder["snoozedUntil"] else "It is not due yet"
        yield f"{state}: it rings on {full_time(due)}, in {duration(max(ahead, 0))}."
