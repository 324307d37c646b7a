"""What an event of an agent's client means for its session and its current card."""

from typing import Literal, NamedTuple

from desktop_board.domain.clock import Millis
from desktop_board.domain.session import Presence, Session
from desktop_board.domain.status import BaseStatus
from desktop_board.domain.task import Reporting, Task

EventType = Literal[
    "session_started",
    "user_message",
    "turn_started",
    "user_input_requested",
    "user_input_resolved",
    "turn_completed",
    "turn_failed",
    "session_ended",
]

TURN_STARTS = ("user_message", "turn_started")
_TURNS_REMEMBERED = 32
_PRESENCE: dict[EventType, Presence] = {
    "session_started": "idle",
    "user_message": "working",
    "turn_started": "working",
    "user_input_requested": "waiting",
    "user_input_resolved": "working",
    "turn_completed": "idle",
    "turn_failed": "failed",
    "session_ended": "ended",
}


class SessionEvent(NamedTuple):
    type: EventType
    turn_id: str | None = None
    occurred_at: Millis | None = None
    pending_user_input: bool = False
    had_report: bool = False
    error: str | None = None


class CardChange(NamedTuple):
    """`base` is where the card goes, or None if it stays."""

    reporting: Reporting | None
    base: BaseStatus | None = None
    reason: str | None = None


class Reaction(NamedTuple):
    session: Session
    card: CardChange | None


def react(event: SessionEvent, session: Session, card: Task | None, now: Millis) -> Reaction | None:
    """The change that an event makes, or None for one that is stale or a repeat."""
    at = now if event.occurred_at is None else min(event.occurred_at, now)
    if _is_stale(event, session, at, now):
        return None
    waits = event.type == "turn_completed" and event.pending_user_input
    presence = "waiting" if waits else _PRESENCE[event.type]
    session = _in_turn(event, session)._replace(
        presence=presence,
        error=event.error if presence == "failed" else None,
        ended_at=(session.ended_at or now) if presence == "ended" else None,
        last_event=event.type,
        last_event_at=at,
    )
    if event.had_report:
        session = session._replace(reported=True)
    if card is None or not session.tracking:
        return Reaction(session, None)
    return Reaction(session, _card_change(event, session, card))


def offered_again(task: Task) -> bool:
    """Whether a claimed task goes back to `in_progress` when its session ends, so that others can take it."""
    return task.source == "hook" and task.base_status in ("waiting_user", "blocked") and task.active


def _is_stale(event: SessionEvent, session: Session, at: Millis, now: Millis) -> bool:
    if event.turn_id in session.past_turn_ids:
        return True
    if event.turn_id is not None and event.turn_id == session.turn_id and event.type in session.turn_starts:
        return True
    # A last event in the future means that the clock was set back, and says nothing about order.
    if event.occurred_at is None or session.last_event_at is None or session.last_event_at > now:
        return False
    same_turn = event.turn_id in (None, session.turn_id)
    repeat = event.occurred_at == session.last_event_at and event.type == session.last_event and same_turn
    return at < session.last_event_at or repeat


def _in_turn(event: SessionEvent, session: Session) -> Session:
    starts = event.type in TURN_STARTS
    another = starts if event.turn_id is None else event.turn_id != session.turn_id
    if another:
        past = session.past_turn_ids + ((session.turn_id,) if session.turn_id else ())
        session = session._replace(
            turn_id=event.turn_id, past_turn_ids=past[-_TURNS_REMEMBERED:], turn_starts=()
        )
    if not starts:
        return session
    if another:
        session = session._replace(reported=False, finished_task_id=None)
    return session._replace(turn_starts=(*session.turn_starts, event.type))


def _card_change(event: SessionEvent, session: Session, card: Task) -> CardChange | None:
    if event.type in ("session_started", "session_ended"):
        return None
    if session.reported:
        return CardChange("reported") if event.had_report and card.active else None
    if event.type == "user_message":
        reopens = not card.finished or card.session is not None
        return CardChange(None, "in_progress") if reopens else None
    if not card.active or card.question is not None:
        return None
    if event.type == "turn_started":
        return CardChange(None, "in_progress")
    if session.presence == "waiting":
        return CardChange(card.reporting_status, "waiting_user")
    if event.type == "turn_failed":
        return CardChange(card.reporting_status, "blocked", event.error)
    if event.type == "turn_completed":
        return CardChange("missing")
    made_to_wait = card.base_status == "waiting_user" and card.source == "hook"
    return CardChange(card.reporting_status, "in_progress") if made_to_wait else None
