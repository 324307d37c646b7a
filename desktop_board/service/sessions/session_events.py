"""Applies what an agent's client tells of its session."""

from functools import partial

from desktop_board import processes
from desktop_board.domain import lifecycle, moves
from desktop_board.domain.activity import Path
from desktop_board.domain.caller import USER
from desktop_board.domain.clock import to_millis
from desktop_board.domain.lifecycle import CardChange, Reaction, offered_again, react
from desktop_board.domain.notice import card_subject
from desktop_board.domain.place import Place
from desktop_board.domain.session import Session, title_from
from desktop_board.domain.session_event import Observation, SessionEvent
from desktop_board.domain.succession import HANDOVER
from desktop_board.domain.task import Task
from desktop_board.service.call import Call
from desktop_board.service.projects.places import project_at
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.sessions import SessionEventInput
from desktop_board.service.sessions import handover, presence
from desktop_board.service.sessions.identity import act_as
from desktop_board.service.sessions.reports import with_card
from desktop_board.service.sessions.views import session_view
from desktop_board.service.tasks import leases, transitions
from desktop_board.service.tasks.writes import record


def apply(call: Call, params: SessionEventInput) -> replies.Session:
    asker = call.caller
    act_as(call, params.id)
    known = call.store.sessions.get(params.id)
    place = call.caller.place or (Place(params.cwd) if params.cwd else None)
    told = call.caller._replace(place=None if params.project else place, cwd=params.cwd or None)
    session = presence.introduced(call, known, params.id, told)
    call.name = session.assignee
    event = _event(params)
    is_over = known is not None and known.presence == "ended" and _stays_ended(call, known, event, params)
    # Alone, it would make a session that works for ever.
    is_over |= known is None and event.type == "subagent_stopped"
    first_look = None if is_over else react(event, session, None, call.now)
    if first_look is not None:
        _react(call, event, params, _updated(session, params, call), first_look.session)
        call.changes.after_commit.append(partial(call.host.live_details.update, params))
        if not params.subagent:
            call.changes.after_commit.append(partial(call.host.folders.note, params.id, params.cwd))
    call.caller = asker
    return session_view(call, call.store.sessions.get(params.id) or session)


def observe(call: Call, session: Session, seen: Observation) -> None:
    card = presence.current_card(call, session)
    reaction = lifecycle.react_to_observation(seen, session, card, call.now)
    if reaction.session.presence != session.presence:
        # A long wait for the person is no silence of the session's.
        reaction = reaction._replace(session=reaction.session._replace(last_seen_at=call.now))
    _carry_out(call, reaction, card)


def close_prompt(call: Call, session: Session, prompt: Path) -> None:
    """For one that the board has settled. No hook tells of a denial."""
    _, subagent, prompt_id = prompt
    event = SessionEvent("user_input_resolved", subagent=subagent, prompt_id=prompt_id)
    card = presence.current_card(call, session)
    if reaction := react(event, session._replace(last_seen_at=call.now), card, call.now):
        _carry_out(call, reaction, card)


def end(call: Call, session: Session) -> None:
    """Its claims expire at once, and what its client's events had parked is offered again."""
    presence.save(call, session.ended(call.now))
    for task in call.store.tasks.held_by(session.id):
        if session.tracking and offered_again(task):
            after = transitions.shifted(call, task, call.system_status("in_progress"), "hook", task.reason)
            task = record(call, task, after, "task_moved")
        leases.expire(call, task)


def _stays_ended(call: Call, ended: Session, event: SessionEvent, params: SessionEventInput) -> bool:
    outlived_client = params.process and params.process == ended.process and processes.is_gone(params.process)
    return bool(outlived_client) or lifecycle.is_from_before_the_end(event, ended, call.now)


def _event(params: SessionEventInput) -> SessionEvent:
    failed = params.type == "turn_completed" and params.outcome == "failed"
    return SessionEvent(
        type="turn_failed" if failed else params.type,
        turn_id=params.turn_id or None,
        occurred_at=None if params.occurred_at is None else to_millis(params.occurred_at),
        pending_user_input=params.pending_user_input,
        had_report=params.had_task_status_update,
        error=(params.error or "").strip() or None,
        subagent=params.subagent or "",
        prompt_id=params.prompt_id or "",
        subagents=None if params.subagents is None else tuple(params.subagents),
        background=None if params.background is None else tuple(params.background),
    )


def _updated(session: Session, params: SessionEventInput, call: Call) -> Session:
    place = call.caller.place
    repository = project_at(call, place) if place and place.is_repository else None
    return _with_process(session, params)._replace(
        last_seen_at=call.now,
        title=session.title or title_from(params.title or ""),
        project=params.project or repository or session.project,
        wakeable=session.wakeable if params.wakeable is None else params.wakeable,
    )


def _with_process(session: Session, params: SessionEventInput) -> Session:
    """Only a process that the board can see running is watched: no other's absence would mean anything."""
    if params.process not in (None, session.process) or params.type == "session_started":
        seen = params.process if params.process and processes.is_running(params.process) else None
        activity = session.activity._replace(shown=None)
        session = session._replace(process=seen, terminals=(), status_file=None, activity=activity)
    if session.process is None:
        return session
    if params.terminals is not None:
        session = session._replace(terminals=tuple(filter(processes.is_running, params.terminals)))
    return session._replace(status_file=params.status_file or session.status_file)


def _react(
    call: Call, event: SessionEvent, params: SessionEventInput, session: Session, in_turn: Session
) -> None:
    """`in_turn` is the session after the event, which decides what its current card is."""
    if old := handover.predecessor(call, session, params):
        session = handover.inherit(call, session, old)
    if in_turn.activity.turn_at != session.activity.turn_at or event.type == "session_started":
        session = session._replace(ends_at=None)
    if event.type == "session_ended" and params.replaced:
        session = session._replace(ends_at=call.now + HANDOVER)
    if event.type != "session_ended":
        leases.revive_claims_of(call, session.id)
    session = session._replace(finished_task_id=in_turn.finished_task_id)
    card = presence.current_card(call, session)
    if card is None and event.type == "user_message" and session.tracking and call.settings.session_cards:
        session, card = with_card(call, session)
    reaction = react(event, session, card, call.now)
    if reaction is None:
        return
    _carry_out(call, reaction, card)
    if event.type == "session_ended" and not params.replaced:
        end(call, reaction.session)


def _carry_out(call: Call, reaction: Reaction, card: Task | None) -> None:
    before = call.store.sessions.get(reaction.session.id)
    presence.save(call, reaction.session)
    if before and before.presence == "waiting" != reaction.session.presence and before.tracking:
        # An approved command may claim another task before the board has learnt of the approval.
        for task in call.store.tasks.held_by(before.id):
            is_parked = task.base_status == "waiting_user" and offered_again(task) and task.question is None
            if is_parked and (card is None or task.id != card.id):
                _change_card(call, task, CardChange(task.reporting_status, "in_progress"))
    if card is not None and reaction.card is not None and not _still_asks(call, card):
        _change_card(call, card, reaction.card)


def _still_asks(call: Call, card: Task) -> bool:
    """A prompt may be about anything, so it closes only a question that the person has dismissed."""
    return card.question is not None and call.store.notices.find(USER, card_subject(card.id)) is not None


def _change_card(call: Call, card: Task, change: CardChange) -> None:
    after = card
    if change.base is not None and (change.base != card.base_status or change.reason):
        status = call.status_on(change.base, staying_in=card.status_id)
        after = transitions.shifted(call, card, status, "hook", change.reason)
    elif change.base is not None:
        after = moves.brought_back(card, call.now)
    after = after._replace(reporting_status=change.reporting)
    answered = "terminal" if card.question and not after.question else None
    record(
        call,
        card,
        after,
        "task_updated" if after.status_id == card.status_id else "task_moved",
        answeredIn=answered,
    )
