"""The person accepts a task, or sends it back."""

import secrets

from desktop_board.domain import moves
from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError, invalid
from desktop_board.domain.notice import Notice, review_subject
from desktop_board.domain.session import Session
from desktop_board.domain.task import POSITION_STEP, Claim, Task
from desktop_board.domain.work import Review
from desktop_board.messages.review import COMMENTS_UNREAD, NOTHING_TO_CHANGE, REVIEW_OUTDATED
from desktop_board.service.call import Call
from desktop_board.service.notices import delivery
from desktop_board.service.review import remarks
from desktop_board.service.review.work import done_meanwhile
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.review import TaskReview
from desktop_board.service.schemas.review_replies import remarks_view
from desktop_board.service.schemas.serializers import task_view
from desktop_board.service.sessions import presence
from desktop_board.service.tasks import claims, edit, subtree, transitions
from desktop_board.service.tasks.lookup import task_to_write
from desktop_board.service.tasks.writes import record


def give(call: Call, params: TaskReview) -> replies.Task:
    if not call.caller.is_person:
        raise BoardError("person_only", "Only the person reviews work. Comment on the task instead.")
    task, proof = task_to_write(call, params)
    latest = task.review.round if task.review else 1
    if params.round not in (None, latest):
        raise BoardError("review_outdated", REVIEW_OUTDATED(id=task.id, round=latest), round=latest)
    is_done = task.base_status == "done" and task.session is None
    if not (task.in_review or (is_done and params.verdict == "changes")):
        raise BoardError("task_not_in_review", f"#{task.id} is not waiting for a review.")
    if params.verdict == "changes":
        return task_view(call, _send_back(call, task, params, latest))
    if params.comments:
        raise invalid("comments", COMMENTS_UNREAD())
    if params.text:
        edit.add_comment(call, task, "comment", params.text)
    return transitions.commit(call, task, transitions.plan(call, task, call.system_status("done"), proof))


def _send_back(call: Call, task: Task, params: TaskReview, latest: int) -> Task:
    if not (params.text or params.comments):
        raise invalid("text", NOTHING_TO_CHANGE())
    review = Review("changes", latest, params.text or None, remarks.checked(call, task, params.comments))
    session = _worker(call, task)
    after = _to_top_of_todo(call, task) if session is None else _back_to(call, task, session)
    call.store.copies.end_round(task.id)
    for other in done_meanwhile(call, task):
        call.store.copies.set_apart(task.id, other)
    said = dict(remarks_view(review) or {})
    after = record(call, task, after._replace(review=review), "task_sent_back", **said)
    after = subtree.take_along(call, task, after, force=False)
    if session is not None:
        text = remarks.summary(review)
        delivery.deliver(call, Notice(session.id, review_subject(task.id), "review", text, call.now, task.id))
    return after


def _worker(call: Call, task: Task) -> Session | None:
    """The session that did it, if that can go on with it."""
    known = Caller(task.work and task.work.session).agent_session
    session = call.store.sessions.get(known) if known and not task.personal else None
    return session if session and session.presence != "ended" else None


def _to_top_of_todo(call: Call, task: Task) -> Task:
    status = call.system_status("todo")
    top = call.store.columns.edge(status.id, top=True) or 0.0
    return transitions.shifted(call, task, status, call.caller.source)._replace(position=top - POSITION_STEP)


def _back_to(call: Call, task: Task, session: Session) -> Task:
    assert task.work is not None
    held = call.store.tasks.held_by(session.id)
    if not held:
        presence.save(call, session._replace(reported=False, finished_task_id=None))
    if card := presence.own_card(call, session):
        claims.put_own_card_away(call, card)
    # What it is busy with stays its current card, or its next report would land on this one.
    order = min((each.claim.order - 1 for each in held if each.claim), default=call.store.journal.last_seq())
    claim = Claim(secrets.token_hex(12), session.id, order, task.work.folder)
    after = moves.claimed(task, claim, task.assignee or session.assignee, call.now)
    # Where the session has gone for other work since is not where this task's work is.
    started_in = (*task.work.started_in[-3:], *filter(None, [call.host.folders.of(session.id)]))
    after = after._replace(work=task.work._replace(ended_at=None, started_in=started_in), progress=None)
    return transitions.shifted(call, after, call.system_status("in_progress"), call.caller.source)
