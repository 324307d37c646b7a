"""Which session a call means, and which it speaks for."""

from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError
from desktop_board.domain.session import Session
from desktop_board.service.call import Call
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.sessions import (
    CallBind,
)
from desktop_board.service.sessions.call_bindings import Binding


def find_session(call: Call, session_id: str) -> Session:
    session = call.store.sessions.get(session_id)
    if session is None:
        message = f"There is no session {session_id!r}. A session starts with its first call or event."
        raise BoardError("session_not_found", message)
    return session


def act_as(call: Call, session_id: str) -> None:
    """Events and reports are the session's own word, whoever carries them."""
    if call.caller.agent_session not in (None, session_id):
        message = f"You are session {call.caller.session} and cannot speak for {session_id}. Use your own id."
        raise BoardError("task_not_holder", message)
    own = not call.caller.is_person
    call.caller = call.caller._replace(session=session_id) if own else Caller(session_id)


def bind_call(call: Call, params: CallBind) -> replies.Bound:
    act_as(call, params.id)
    call.host.folders.note(params.id, call.caller.folder)
    call.host.call_bindings.add(params.call_id, Binding(params.id, call.caller.agent, params.subagent))
    return {"callId": params.call_id}
