"""The person talks to an agent, or gives it a task."""

import secrets

from desktop_board.domain.claims import check_open
from desktop_board.domain.errors import BoardError
from desktop_board.domain.notice import Notice
from desktop_board.domain.session import Session, with_wake
from desktop_board.service.call import Call
from desktop_board.service.notices import delivery
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.sessions import SessionMessage
from desktop_board.service.schemas.inputs.tasks import TaskUpdate
from desktop_board.service.sessions import presence
from desktop_board.service.sessions.identity import find_session
from desktop_board.service.tasks import edit
from desktop_board.service.tasks.lookup import task_to_write
from desktop_board.service.tasks.writes import note


def send(call: Call, params: SessionMessage) -> replies.Delivery:
    if not call.caller.is_person:
        raise BoardError("person_only", "Only the person sends messages. Comment on a task instead.")
    session = find_session(call, params.id)
    if session.presence == "ended":
        raise BoardError("session_ended", f"{session.name} has ended, so nothing would read this. Resume it.")
    text, task_id = params.text or "", None
    if params.task_id is not None:
        task_id = _give(call, session, params.task_id)
        # Only its number: the title may be another agent's words, and must not pass for the person's.
        text = f"Claim task #{task_id} on the board, and do it.\n{text}".strip()
    is_own = call.caller.is_own_window
    counted = session if is_own else with_wake(session, call.now)
    presence.save(call, counted or session)
    notice = Notice(session.id, f"message:{secrets.token_hex(8)}", "message", text, call.now, task_id)
    delivery.deliver(call, notice._replace(wake=counted is not None, via="window" if is_own else None))
    note(call, "message_sent", task_id, session=session.id, sessionName=session.name)
    wakes = counted is not None and session.wakeable and not session.in_turn
    return {"delivery": "woken" if wakes and call.host.is_listening(session.id) else "queued"}


def _give(call: Call, session: Session, reference: int | str) -> int:
    """The agent still claims it itself, and could not if it stayed personal."""
    change = TaskUpdate.model_validate({"id": reference, "assignee": session.name, "personal": False})
    task, _ = task_to_write(call, change)
    check_open(task)
    if task.holder != session.id and (task.session or (task.claim and not task.up_for_taking)):
        raise BoardError("task_already_claimed", f"Someone else holds #{task.id}. Take it back first.")
    edit.update(call, change)
    return task.id
