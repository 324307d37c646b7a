"""Sessions as a caller sees them: one, a list, or those on the board."""

from desktop_board.domain import limits
from desktop_board.domain.clock import to_text, to_text_or_none
from desktop_board.domain.names import sort_key
from desktop_board.domain.session import Session
from desktop_board.domain.session_state import State, is_listed, session_state
from desktop_board.service.call import Call
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.sessions import (
    SessionById,
    SessionQuery,
)
from desktop_board.service.sessions import presence
from desktop_board.service.sessions.identity import find_session


def list_sessions(call: Call, params: SessionQuery) -> replies.SessionList:
    found = call.store.sessions.recent(limits.SESSIONS_LISTED, ended_too=params.all)
    views = (_view_to_read(call, session) for session in _by_name(found))
    return {"sessions": [view for view in views if params.all or is_listed(view["state"])]}


def sessions_on_board(call: Call) -> list[replies.Session]:
    """The live sessions, and the quiet ones whose card has to say so."""
    found = call.store.sessions.recent(limits.SESSIONS_LISTED, ended_too=False)
    views = (_view_to_read(call, session) for session in _by_name(found))
    return [view for view in views if view["state"] != "quiet" or view["taskId"] is not None]


def show(call: Call, params: SessionById) -> replies.SessionDetail:
    session = find_session(call, params.id)
    held = [task for task in call.store.tasks.held_by(session.id) if task.shelf != "deleted"]
    cards = [*held, *filter(None, [presence.own_card(call, session)])]
    reminders = (
        task.reminder for task in call.store.tasks.reminding(session.id) if task.ring_at and not task.personal
    )
    return {
        **_view_to_read(call, session),
        "holds": [task.id for task in held],
        "openQuestions": [
            {"taskId": card.id, "text": card.question.text} for card in cards if card.question and card.active
        ],
        "awaitsWake": any(card.question and card.active for card in cards)
        or any(reminder and reminder.wake and reminder.notify != "user" for reminder in reminders)
        or bool(call.store.tasks.handed_in_by(session.id, personal_too=False))
        or call.store.notices.waking_since(session.id) is not None,
    }


def session_view(call: Call, session: Session) -> replies.Session:
    card = presence.current_card(call, session)
    put_away = card is not None and card.session is not None and card.shelf != "board"
    needs_prompt = presence.needs_prompt(call, session)
    handed_in = call.store.tasks.handed_in_by(session.id, personal_too=call.caller.is_person)
    return {
        "id": session.id,
        "agent": session.agent,
        "name": session.name,
        "title": session.title if call.caller.is_person else None,
        "project": session.project,
        # One without hooks has no folder of its own, but its claim says where it works.
        "cwd": session.cwd or (card.work.folder if card and card.work else None),
        "branch": call.host.live_details.of(session.id).branch,
        "state": _state(call, session, needs_prompt, has_handed_in=bool(handed_in)),
        "presence": session.presence_at(call.now),
        "presenceSince": to_text(session.since(call.now)),
        "inTurn": session.in_turn,
        "prompts": len(session.activity.prompts),
        "subagents": session.activity.subagents,
        "background": session.activity.background,
        "needsPrompt": needs_prompt,
        "taskId": None if card is None or put_away else card.id,
        "taskTitle": None if card is None or put_away or not card.visible_to(call.caller) else card.title,
        "taskFinished": card is not None and not put_away and card.finished,
        "handedIn": handed_in,
        "taskHasChanges": bool(card and not put_away and card.work and card.work.branch),
        "lastSeenAt": to_text(session.last_seen_at),
        "tracking": {
            "enabled": session.tracking,
            "enabledAt": to_text_or_none(session.tracking_enabled_at),
            "disabledAt": to_text_or_none(session.tracking_disabled_at),
        },
        "turnId": session.turn_id,
        "wakeable": session.wakeable,
    }


def _view_to_read(call: Call, session: Session) -> replies.Session:
    """Never the reply to a write, which is stored if the call has a retry key."""
    view = session_view(call, session)
    if call.caller.is_person:
        details = call.host.live_details.of(session.id)
        view["lastMessage"] = details.last_message
        view["steps"] = [{"text": step.text, "status": step.status} for step in details.steps]
    return view


def _by_name(sessions: list[Session]) -> list[Session]:
    return sorted(sessions, key=lambda session: (sort_key(session.name), session.id))


def _state(call: Call, session: Session, needs_prompt: bool, *, has_handed_in: bool) -> State:
    cards = call.store.tasks.held_statuses(session.id)
    if (own := presence.own_card(call, session)) and own.active:
        cards.append((own.question is not None, own.base_status))
    return session_state(session.presence_at(call.now), needs_prompt, cards, has_handed_in=has_handed_in)
