"""Reads tasks: one, a page, or the whole board."""

from functools import partial

from desktop_board.domain import limits
from desktop_board.domain.errors import invalid
from desktop_board.domain.task import Task
from desktop_board.messages import key_and_values
from desktop_board.service.call import Call
from desktop_board.service.notices import inbox
from desktop_board.service.requests import requests
from desktop_board.service.schemas import replies, subtask_views
from desktop_board.service.schemas.inputs.queries import (
    BoardQuery,
    Nothing,
    Paged,
    TaskList,
    TaskShow,
)
from desktop_board.service.schemas.serializers import (
    comment_view,
    settings_view,
    status_view,
    task_rows,
    task_view,
    with_ancestors,
)
from desktop_board.service.sessions.views import sessions_on_board
from desktop_board.service.tasks import days
from desktop_board.service.tasks.cursors import Cursor, read_cursor, write_cursor
from desktop_board.service.tasks.filters import filter_of
from desktop_board.service.tasks.lookup import find_task
from desktop_board.service.tasks.offers import offered
from desktop_board.store.filters import TaskFilter
from desktop_board.store.groups import OFFER_ORDER
from desktop_board.store.matches import Matches
from desktop_board.store.orders import Key, Order, key_of
from desktop_board.store.subtasks import children_of


def show(call: Call, params: TaskShow) -> replies.TaskDetail:
    task = find_task(call, params.id)
    dependents = call.store.tasks.dependent_ids(task.id, personal_too=call.caller.is_person)
    return {
        **with_ancestors(call, task, task_view(call, task)),
        "children": subtask_views.children(call, task),
        "comments": [
            comment_view(comment) for comment in call.store.comments.on(task.id, params.comment_limit)
        ],
        "dependents": dependents[: params.dependent_limit],
        "dependentCount": len(dependents),
    }


def list_tasks(call: Call, params: TaskList) -> replies.TaskPage:
    under = (
        () if params.parent is None else (children_of(find_task(call, params.parent, deleted_too=True).id),)
    )
    wanted = filter_of(call, params)._replace(days=(*under, *days.filters_of(call, params)) or None)
    if params.offered:
        project = "" if params.any_project else params.project
        wanted = offered(call, wanted, project, params.assignee, remember=False)
        if "sort" not in params.model_fields_set:
            return _offers(call, wanted, params)
    sort = days.order_of(params)
    cursor = read_cursor(params.cursor, sort)
    matches = call.store.listing.find(wanted)
    if sort == "board":
        found = _in_board_order(call, matches, cursor, params.limit + 1)
    else:
        found = matches.page(sort, Key(cursor.value, cursor.id) if cursor else None, params.limit + 1)
    return _page(call, found, matches.total, sort, params.limit, capped=matches.capped)


def _offers(call: Call, wanted: TaskFilter, params: Paged) -> replies.TaskPage:
    """In claim-next's order: by priority, then as on the board. The cursor's sort is its priority."""
    cursor = read_cursor(params.cursor, *OFFER_ORDER)
    found: list[Task] = []
    for priority in OFFER_ORDER:
        reached = cursor is None or cursor.sort == priority
        if reached and wanted.priority in (None, priority) and len(found) <= params.limit:
            matches = call.store.listing.find(wanted._replace(priority=priority))
            found += _in_board_order(call, matches, cursor, params.limit + 1 - len(found))
            cursor = None
    every = call.store.listing.find(wanted)
    page = _page(call, found, every.total, "board", params.limit, capped=every.capped)
    if page["nextCursor"]:
        last = found[params.limit - 1]
        page["nextCursor"] = write_cursor(last.priority, last.status_id, key_of(last, "board"))
    return page


def list_reminders(call: Call, params: Paged) -> replies.TaskPage:
    cursor = read_cursor(params.cursor, "ring")
    after = Key(cursor.value, cursor.id) if cursor else None
    found, total = call.store.listing.to_ring(
        personal_too=call.caller.is_person, after=after, limit=params.limit + 1
    )
    tasks = found[: params.limit]
    more = (
        write_cursor("ring", "", Key(tasks[-1].ring_at or 0, tasks[-1].id)) if found[params.limit :] else None
    )
    return {"tasks": task_rows(call, tasks), "total": total, "nextCursor": more}


def query_board(call: Call, params: BoardQuery) -> replies.BoardState:
    matches = call.store.listing.find(filter_of(call, params))
    counts = counts_by_status(call, matches)
    capped = {column for column, count in counts.items() if matches.capped and count == limits.SEARCH_COUNT}
    state: replies.BoardState = {
        "statuses": [status_view(status) for status in call.statuses],
        "counts": counts,
        "total": sum(counts.values()),
        "columns": {
            column: _page(
                call,
                matches.page("board", None, params.limit + 1, column),
                count,
                "board",
                params.limit,
                capped=column in capped,
            )
            for column, count in counts.items()
        },
        "sessions": sessions_on_board(call),
        "notices": inbox.unread(call),
        "noticeTotal": inbox.count(call),
        "settings": settings_view(call),
        "trouble": call.host.storage_error,
        "troubleWording": key_and_values(call.host.storage_error or ""),
        "lastSeq": call.store.journal.last_seq(),
    }
    if call.caller.is_person:
        state["requests"] = requests.views(call)
    if capped:
        state["totalCapped"] = True
    return state


def list_facets(call: Call, _: Nothing) -> replies.Facets:
    names = partial(call.store.names.on_board, personal_too=call.caller.is_person)
    return {"projects": names("project"), "tags": names("tag"), "assignees": names("assignee")}


def counts_by_status(call: Call, matches: Matches) -> dict[str, int]:
    return {status.id: matches.counts.get(status.id, 0) for status in call.statuses}


def _page(
    call: Call, found: list[Task], total: int, sort: Order, limit: int, *, capped: bool
) -> replies.TaskPage:
    """`found` has one task beyond the limit if there is a further page."""
    tasks = found[:limit]
    more = write_cursor(sort, tasks[-1].status_id, key_of(tasks[-1], sort)) if found[limit:] else None
    page: replies.TaskPage = {
        "tasks": task_rows(call, tasks),
        "total": total,
        "nextCursor": more,
    }
    if capped:
        page["totalCapped"] = True
    return page


def _in_board_order(call: Call, matches: Matches, cursor: Cursor | None, limit: int) -> list[Task]:
    columns = [status.id for status in call.statuses]
    if cursor is not None:
        if cursor.status_id not in columns:
            raise invalid("cursor", "its column has been removed. Start again without a cursor.")
        columns = columns[columns.index(cursor.status_id) :]
    found: list[Task] = []
    for column in columns:
        if len(found) < limit:
            after = Key(cursor.value, cursor.id) if cursor and cursor.status_id == column else None
            found += matches.page("board", after, limit - len(found), column)
    return found
