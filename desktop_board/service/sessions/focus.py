"""Go to terminal."""

from functools import partial

from desktop_board.domain.request import processes_of
from desktop_board.domain.session import Session
from desktop_board.service.call import Call
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.sessions import SessionById
from desktop_board.service.sessions.identity import find_session
from desktop_board.terminals.focus import Arrival, go_to, is_in_front


def look_up(call: Call, params: SessionById) -> Session:
    return find_session(call, params.id)


def focus(call: Call, _: SessionById) -> replies.Focused:
    process = _process_in_terminal(call.prepared)
    arrival = go_to(process, partial(_may_go, call, call.prepared)) if process else Arrival()
    return {"reached": arrival.reached, "raised": arrival.raised}


def in_front(call: Call, _: SessionById) -> replies.InFront:
    process = _process_in_terminal(call.prepared)
    return {"inFront": is_in_front(process) if process else None}


def _may_go(call: Call, session: Session) -> bool:
    """Whether this caller may move the keyboard there now. It is asked off the loop, before each step."""
    # A program must not put a prompt under the person's next Enter, by any session's name for that terminal.
    is_asking = (
        bool(session.activity.prompts)
        or session.activity.shown == "waiting"
        or any(
            request.session == session.id or request.processes & processes_of(session)
            for request in call.host.requests.all
        )
    )
    return session.presence != "ended" and (call.caller.is_own_window or not is_asking)


def _process_in_terminal(session: Session) -> str | None:
    # Of several that may show it, the last one left need not be the one that did.
    if session.presence == "ended" or len(session.terminals) > 1:
        return None
    return session.terminals[0] if session.terminals else session.process
