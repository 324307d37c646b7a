"""A session's reports on its card, and the switch that turns its tracking off."""

from desktop_board.domain import moves
from desktop_board.domain.claims import Proof
from desktop_board.domain.errors import BoardError
from desktop_board.domain.session import Session
from desktop_board.domain.status import FINISHED, find_status
from desktop_board.domain.task import Task
from desktop_board.service.call import Call
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.sessions import (
    TaskReport,
    TrackingSet,
)
from desktop_board.service.sessions import presence
from desktop_board.service.sessions.identity import act_as, find_session
from desktop_board.service.sessions.views import session_view
from desktop_board.service.tasks import leases, transitions
from desktop_board.service.tasks.edit import with_checks
from desktop_board.service.tasks.lookup import check_version
from desktop_board.service.tasks.positions import usual_position
from desktop_board.service.tasks.writes import record, record_new


def set_tracking(call: Call, params: TrackingSet) -> replies.Session:
    session = find_session(call, params.id)
    if params.enabled != session.tracking:
        switched = {"tracking_enabled_at" if params.enabled else "tracking_disabled_at": call.now}
        session = presence.save(
            call, Session(**{**session._asdict(), **switched, "tracking": params.enabled})
        )
    if params.enabled:
        session, _ = with_card(call, session)
    elif card := presence.own_card(call, session):
        record(call, card, moves.archived(card, call.caller.session, call.now), "task_archived")
    return session_view(call, session)


def report(call: Call, params: TaskReport) -> replies.Task:
    act_as(call, params.id)
    presence.touch(call)
    leases.revive_claims_of(call, params.id)
    session = find_session(call, params.id)
    if not session.tracking:
        message = (
            "Tracking is off for this session, so it has no card to report on. Carry on without reporting."
        )
        raise BoardError("task_tracking_disabled", message)
    _, card = with_card(call, session)
    status = None if params.status_id is None else find_status(call.statuses, params.status_id)
    if card.finished and (params.progress is not None if status is None else status.base not in FINISHED):
        # News of open work is about what it still holds, and must not reopen what it has finished.
        card = call.store.tasks.last_claimed_by(session.id) or card
    check_version(call, card, params.expected_version)
    status = status or call.status_on(card.base_status, staying_in=card.status_id)
    if card.finished and status.id == card.status_id:
        # Adding a summary to what it has just finished is no second finish.
        move = transitions.Move(card, "task_updated")
    else:
        reason = card.reason if params.status_id is None and params.reason is None else params.reason
        move = transitions.plan(call, card, status, Proof(call.caller), reason)
        if params.status_id is None:
            move = move._replace(after=move.after._replace(question=card.question))
    move = move._replace(after=with_checks(move.after, params))
    return transitions.commit(call, card, move.saying(params.summary, params.progress).linking(params.links))


def with_card(call: Call, session: Session) -> tuple[Session, Task]:
    """Its current card. One that holds no task gets a card of its own, or has it brought back."""
    card = presence.current_card(call, session)
    if card is not None and card.session is None:
        return session, card
    if card is not None:
        return session, record(call, card, moves.brought_back(card, call.now), "task_unarchived")
    status = call.system_status("in_progress")
    card = Task(
        id=call.store.tasks.last_id() + 1,
        title=session.name,
        created_at=call.now,
        updated_at=call.now,
        status_updated_at=call.now,
        type="session",
        project=session.project,
        assignee=session.name,
        status_id=status.id,
        base_status=status.base,
        position=usual_position(call, status),
        source="hook",
        created_by=session.id,
        session=session.id,
    )
    return presence.save(call, session._replace(own_card_id=card.id)), record_new(call, card)
