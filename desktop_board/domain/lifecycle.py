"""What an event of an agent's client means for its session and its current card."""

from typing import NamedTuple

from desktop_board.domain.activity import Activity
from desktop_board.domain.clock import Millis
from desktop_board.domain.session import Session
from desktop_board.domain.session_event import (
    TURN_STARTS,
    Observation,
    SessionEvent,
    after_event,
    after_observation,
)
from desktop_board.domain.status import STALLED, BaseStatus
from desktop_board.domain.task import Reporting, Task

_TURNS_REMEMBERED = 32


class CardChange(NamedTuple):
    """`base` is where the card goes, or None if it stays."""

    reporting: Reporting | None
    base: BaseStatus | None = None
    reason: str | None = None


class Reaction(NamedTuple):
    session: Session
    card: CardChange | None


def react(event: SessionEvent, session: Session, card: Task | None, now: Millis) -> Reaction | None:
    """The change that an event makes to a session that has not ended. None if it is stale or a repeat."""
    at = now if event.occurred_at is None else min(event.occurred_at, now)
    activity = session.activity
    if activity.latest > now:  # The clock was set back, so the old times say nothing about order.
        activity = activity.no_later_than(at)
    is_late = at < activity.turn_at
    if _is_repeat(event, session, at) or (is_late and event.type == "session_ended"):
        return None
    before, session = session, _with_facts(session, after_event(activity, event, at), now)
    # A late event, or a subagent's, adds to the facts but is not the news of the turn.
    leads = not is_late and not event.subagent
    if leads:
        session = _in_turn(event, session)._replace(
            error=event.error if event.type == "turn_failed" else None,
            last_event=event.type,
            last_event_at=at,
        )
    if leads and event.had_report:
        session = session._replace(reported=True)
    return Reaction(session, _card_change(event if leads else None, before, session, card))


def react_to_observation(seen: Observation, session: Session, card: Task | None, now: Millis) -> Reaction:
    after = _with_facts(session, after_observation(session.activity, seen, now), now)
    if after.activity.turn != session.activity.turn:
        after = after._replace(error=seen.error)
    return Reaction(after, _card_change(None, session, after, card))


def is_news(seen: Observation, session: Session, now: Millis) -> bool:
    old, new = session.activity, after_observation(session.activity, seen, now)
    return (old.turn, old.opened, old.shown) != (new.turn, new.opened, new.shown)


def is_from_before_the_end(event: SessionEvent, ended: Session, now: Millis) -> bool:
    """Any other event brings an ended session back."""
    if event.type in ("session_ended", "subagent_stopped"):
        return True
    return event.occurred_at is not None and event.occurred_at < ended.activity.latest <= now


def offered_again(task: Task) -> bool:
    """Whether a claimed task goes back to `in_progress` when its session ends, so that others can take it."""
    return task.source == "hook" and task.base_status in STALLED and task.active


def _with_facts(session: Session, activity: Activity, now: Millis) -> Session:
    return session._replace(activity=activity).with_presence(activity.state, now)


def _is_repeat(event: SessionEvent, session: Session, at: Millis) -> bool:
    if event.subagent:
        return False
    if event.turn_id in session.past_turn_ids:
        return True
    if event.type not in session.turn_starts or event.turn_id != session.turn_id:
        return False
    same_moment = event.occurred_at is not None and at == session.activity.turn_at
    return event.turn_id is not None or (same_moment and session.last_event == event.type)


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


def _card_change(
    event: SessionEvent | None, before: Session, session: Session, card: Task | None
) -> CardChange | None:
    kind = event and event.type
    if card is None or not session.tracking:
        return None
    if session.reported:
        return CardChange("reported") if event and event.had_report and card.active else None
    base: BaseStatus = "waiting_user" if session.presence == "waiting" else "in_progress"
    if kind == "user_message":
        reopens = not card.finished or card.session is not None
        return CardChange(None, base) if reopens else None
    if not card.active or card.question is not None:
        return None
    if kind == "turn_started":
        return CardChange(None, base)
    is_new = session.presence != before.presence
    if session.presence == "waiting":
        asks = is_new or kind in ("user_input_requested", "turn_completed")
        return CardChange(card.reporting_status, base) if asks else None
    if session.presence == "failed" and (is_new or kind == "turn_failed"):
        return CardChange(card.reporting_status, "blocked", session.error)
    reporting = card.reporting_status
    if session.presence == "idle" and kind not in ("session_started", "session_ended"):
        reporting = "missing" if is_new or kind == "turn_completed" else reporting
    elif session.presence == "working" and reporting == "missing":
        reporting = None
    if card.base_status == "waiting_user" and card.source == "hook":
        return CardChange(reporting, "in_progress")
    return None if reporting == card.reporting_status else CardChange(reporting)
