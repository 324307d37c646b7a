"""A caller's notices."""

from desktop_board.domain import limits
from desktop_board.domain.clock import to_text, to_text_or_none
from desktop_board.domain.errors import BoardError, invalid
from desktop_board.domain.event import EventKind
from desktop_board.domain.notice import Notice, Outcome, session_subject
from desktop_board.domain.reminder import LATE_AFTER
from desktop_board.domain.task import Task
from desktop_board.service.call import Call
from desktop_board.service.notices import delivery
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.reminders import InboxAck, InboxRead, NoticeOutcome
from desktop_board.service.sessions import presence
from desktop_board.service.tasks.writes import note

_POSTS_NAMED = 3
# After a large import, counting every task would hold up the other callers.
_POSTS_LOOKED_AT = 10_000
_OUTCOME_EVENTS: dict[Outcome, EventKind] = {
    "shown": "toast_shown",
    "held": "toast_held",
    "failed": "toast_failed",
}


def read(call: Call, params: InboxRead) -> replies.Inbox:
    recipient = _recipient(call)
    if params.wake_only:
        waking = call.store.notices.waking(recipient)
        return {"notices": _views(call, waking), "total": len(waking)}
    return {"notices": unread(call), "total": count(call)}


def unread(call: Call) -> list[replies.Notice]:
    if call.caller.session is None:
        return []
    return _views(call, call.store.notices.unread(call.caller.session, limits.BATCH))


def count(call: Call) -> int:
    return 0 if call.caller.session is None else call.store.notices.count(call.caller.session)


def acknowledge(call: Call, params: InboxAck) -> replies.Acknowledged:
    """An id that is gone was acknowledged already or merged into a newer notice, so it is no error."""
    recipient = _recipient(call)
    notices = [
        notice
        for notice_id in dict.fromkeys(params.ids)
        if (notice := call.store.notices.get(recipient, notice_id))
    ]
    for notice in notices:
        if notice.session is not None and notice.subject == session_subject(notice.session):
            delivery.replace(call, notice._replace(dismissed=True))
        else:
            delivery.remove(call, notice)
        if notice.kind != "task_posted" and notice.task_id is not None:
            note(call, "notice_acknowledged", notice.task_id, kind=notice.kind, noticeId=notice.id)
    return {"acknowledged": [notice.id for notice in notices]}


def set_outcome(call: Call, params: NoticeOutcome) -> replies.Notice:
    notice = call.store.notices.get(_recipient(call), params.id)
    if notice is None:
        message = (
            f"You have no unread notice {params.id}. It was acknowledged or replaced; read the inbox again."
        )
        raise BoardError("notice_not_found", message)
    notice = notice._replace(outcome=params.outcome)
    # No push: a burst of toasts would send the whole inbox again for each.
    call.store.notices.put(notice)
    if notice.task_id is not None:
        kind = _OUTCOME_EVENTS[params.outcome]
        note(call, kind, notice.task_id, kind=notice.kind, noticeId=notice.id, why=params.why)
    return _views(call, [notice])[0]


def _recipient(call: Call) -> str:
    if call.caller.session is None:
        raise invalid(
            "X-Board-Session", "an inbox belongs to a session. Name yours, or user for the person's."
        )
    return call.caller.session


def gather_posts(call: Call) -> None:
    """Posts become a notice when a session looks, so a post costs the same with any number of them."""
    session = presence.calling_session(call)
    last_id = call.store.tasks.last_id()
    if session is None or session.posts_seen >= last_id:
        return
    posts, latest = call.store.tasks.posted_after(
        max(session.posts_seen, last_id - _POSTS_LOOKED_AT), session.project, session.id, _POSTS_NAMED
    )
    call.store.sessions.save(session._replace(posts_seen=last_id))
    if latest:
        # Only the ids are kept, so that a task that is hidden later is no longer named.
        text = " ".join(str(task.id) for task in latest)
        delivery.deliver(
            call, Notice(session.id, "posts", "task_posted", text, call.now, latest[0].id, rounds=posts)
        )


def _views(call: Call, notices: list[Notice]) -> list[replies.Notice]:
    ids = {notice.task_id for notice in notices if notice.task_id is not None}
    tasks = (
        {task.id: task for task in call.store.tasks.many(ids, brief=True) if task.visible_to(call.caller)}
        if ids
        else {}
    )
    return [_view(call, notice, tasks.get(notice.task_id or 0)) for notice in notices]


def _view(call: Call, notice: Notice, task: Task | None) -> replies.Notice:
    is_reminder = notice.kind == "reminder"
    return {
        "id": notice.id,
        "kind": notice.kind,
        "taskId": notice.task_id,
        "title": task.title if task else None,
        "text": _text(call, notice, task),
        "count": notice.rounds,
        "wake": notice.wake,
        "createdAt": to_text(notice.created_at),
        "session": notice.session,
        "cause": notice.cause,
        "reason": _reason(call, notice, task),
        "options": list(task.question.options)
        if task and task.question and notice.kind == "question"
        else [],
        "repeats": bool(is_reminder and task and task.reminder and task.reminder.repeats),
        "dueAt": to_text_or_none(notice.due_at),
        "late": notice.due_at is not None and notice.created_at - notice.due_at > LATE_AFTER,
        "via": notice.via,
        "outcome": notice.outcome,
    }


def _text(call: Call, notice: Notice, task: Task | None) -> str:
    if notice.kind == "task_posted":
        posted = reversed(call.store.tasks.many([int(task_id) for task_id in notice.text.split()]))
        return "; ".join(f"#{t.id} {t.title}" for t in posted if not t.personal and t.shelf != "deleted")
    return task.title if task and notice.kind == "reminder" else notice.text


def _reason(call: Call, notice: Notice, task: Task | None) -> str | None:
    if notice.cause == "session_failed" and (session := call.store.sessions.get(notice.session or "")):
        return session.error
    return task.reason if task and notice.cause in ("waiting_user", "blocked") else None
