"""The person allows, denies or answers a request. Only the board's own window gets here."""

from functools import partial

from desktop_board.domain.errors import BoardError
from desktop_board.domain.request import check_answers
from desktop_board.service.call import Call
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.requests import RequestDecide
from desktop_board.service.sessions import presence, session_events
from desktop_board.service.sessions.identity import find_session
from desktop_board.service.tasks.writes import note


def decide(call: Call, params: RequestDecide) -> replies.Decided:
    if not call.caller.is_own_window:
        raise BoardError("person_only", "Only the board's own window can decide a request.")
    request = call.host.requests.find(params.id)
    if request is None:
        raise BoardError("request_gone", "That request has been settled already, so nothing was decided.")
    if not request.can_decide:
        raise BoardError("request_not_decidable", "That request can be answered only in its terminal.")
    check_answers(request, params.behavior, params.answers)
    session = find_session(call, request.session)
    card = presence.current_card(call, session)
    note(
        call,
        "request_decided",
        card.id if card and card.active else None,
        behavior=params.behavior,
        requestKind=request.kind,
        tool=request.tool,
        session=session.id,
        sessionName=session.name,
    )
    decision: replies.Decision = {
        "behavior": params.behavior,
        "reason": (params.reason or None) if params.behavior == "deny" else None,
        "answers": params.answers,
    }
    # Only what the history has recorded reaches the client.
    call.changes.after_commit.append(partial(call.host.requests.settle, request.id, decision))
    session_events.close_prompt(call, session, request.prompt)
    return {"id": request.id}
