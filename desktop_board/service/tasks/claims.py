"""Claims: by id, the next one, and the heartbeat."""

import secrets

from desktop_board.domain import moves
from desktop_board.domain.claims import check_claimable, check_deps_finished, check_open, holds, not_holder
from desktop_board.domain.task import Claim, Task
from desktop_board.service.call import Call
from desktop_board.service.review.work import begun
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.tasks import ClaimFields, TaskClaim, TaskClaimNext, TaskHeartbeat
from desktop_board.service.schemas.serializers import task_view, visible_ids
from desktop_board.service.sessions import presence
from desktop_board.service.tasks import leases, visibility
from desktop_board.service.tasks.filters import tags_named
from desktop_board.service.tasks.lookup import task_to_write
from desktop_board.service.tasks.offers import offered
from desktop_board.service.tasks.positions import usual_position
from desktop_board.service.tasks.writes import record
from desktop_board.store.filters import TaskFilter


def claim(call: Call, params: TaskClaim) -> replies.Task:
    task, _ = task_to_write(call, params)
    forced = check_claimable(task, force=params.force)
    forced |= check_deps(call, task, force=params.force)
    return _claim(call, task, params, forced=forced)


def claim_next(call: Call, params: TaskClaimNext) -> replies.Task | None:
    task_id = _next_offer(call, params)
    if task_id is None:
        leases.revive_claims_of(call, call.caller.session)
        return None
    return _claim(call, call.store.tasks[task_id], params, forced=False)


def peek_next(call: Call, params: TaskClaimNext) -> dict[str, int] | None:
    task_id = _next_offer(call, params)
    return None if task_id is None else {"id": task_id}


def _next_offer(call: Call, params: TaskClaimNext) -> int | None:
    wanted = TaskFilter(tag=tags_named(call, params.tag), type=params.type)
    return call.store.groups.next_to_claim(
        offered(call, wanted, params.project, params.assignee, remember=True)
    )


def heartbeat(call: Call, params: TaskHeartbeat) -> replies.Task:
    task, proof = task_to_write(call, params)
    check_open(task)
    if not holds(task, proof):
        raise not_holder(task, proof)
    return task_view(call, leases.renew(call, task, params.lease_minutes))


def check_deps(call: Call, task: Task, *, force: bool) -> bool:
    """Work that is already under way was let past its dependencies, so taking it over is too."""
    if task.claim is not None:
        return False
    if task.ancestor_waits:
        above = (
            dep for each in call.store.subtasks.above(task) if not each.finished for dep in each.open_deps
        )
        task = task._replace(open_deps=tuple(dict.fromkeys((*task.open_deps, *above))))
    return check_deps_finished(task, visible_ids(call, task.open_deps), force=force)


def taken(call: Call, task: Task, terms: ClaimFields | None = None) -> Task:
    """The task with a new claim of the caller's, which becomes its session's current card."""
    session = presence.calling_session(call)
    cwd = (terms and terms.cwd) or (session and session.cwd) or None
    claim = Claim(
        id=secrets.token_hex(12),
        session=call.caller.session,
        order=call.store.journal.last_seq(),
        cwd=cwd,
        lease_minutes=terms.lease_minutes if terms else None,
    )
    if session is not None:
        if session.reported or session.finished_task_id is not None:
            presence.save(call, session._replace(reported=False, finished_task_id=None))
        if card := presence.own_card(call, session):
            put_own_card_away(call, card)
    after = moves.claimed(task, claim, (terms and terms.assignee) or call.name or task.assignee, call.now)
    after = after._replace(work=begun(call, task, session, cwd))
    visibility.note_names(call, after)
    return after


def put_own_card_away(call: Call, card: Task) -> None:
    """So that no session shows twice. A card that still has to reach the person stays."""
    if card.question is None and card.ring_at is None:
        record(call, card, moves.archived(card, card.session, call.now), "task_archived")


def _claim(call: Call, task: Task, terms: ClaimFields, *, forced: bool) -> replies.Task:
    after = taken(call, task, terms)
    if task.base_status == "in_progress":
        after = after._replace(source=call.caller.source)
    else:
        status = call.system_status("in_progress")
        after = moves.moved(after, status, call.caller.source, call.now)
        after = after._replace(position=usual_position(call, status))
    task = record(call, task, after, "task_claimed", force=forced or None)
    leases.revive_claims_of(call, call.caller.session)
    return task_view(call, task, with_claim_id=True)
