"""The default tools that look at the board."""

from collections.abc import Callable
from typing import Any

from desktop_board import briefing
from desktop_board.domain.errors import invalid
from desktop_board.domain.status import UNDER_WAY
from desktop_board.model_text import quoted
from desktop_board.toolsets import wording
from desktop_board.toolsets.tool import Arguments, Task, ToolCall
from desktop_board.toolsets.waiting import cut_note, limited

PAGE = 20
_ACTIVE_SHOWN = 10
_INBOX_CHARACTERS = 8_000


async def list_tasks(call: ToolCall, arguments: Arguments) -> str:
    # To the board, ready=false means "only those not ready"; a model that fills every flag means nothing.
    filters = {name: value for name, value in arguments.items() if value is not False}
    order = {} if filters.keys() & {"offered", "today", "upcoming", "parent"} else {"sort": "board"}
    lines = await paged(call, "task_list", {"limit": PAGE} | order | filters, wording.line)
    return lines or "No tasks match."


async def paged(call: ToolCall, operation: str, params: Arguments, word: Callable[[Task], str]) -> str:
    """A page, and how many more there are. Our cursor puts the number already shown before the board's."""
    shown, _, cursor = str(params.get("cursor", "0.")).partition(".")
    if not (shown.isascii() and shown.isdigit() and len(shown) < 12):
        raise invalid("cursor", "give it exactly as the last page did, or leave it out.")
    page = await call(operation, **params | {"cursor": cursor or None})
    lines = [word(task) for task in page["tasks"]]
    if page["nextCursor"]:
        seen = int(shown) + len(lines)
        more = f"{max(1, page['total'] - seen)} more of {page['total']}"
        if page.get("totalCapped"):
            more = f"More than {page['total']} match"
        lines.append(f'{more}: repeat this call with cursor "{seen}.{page["nextCursor"]}".')
    return "\n".join(lines)


async def show(call: ToolCall, arguments: Arguments) -> str:
    return wording.details(await call("task_show", **arguments))


async def status(call: ToolCall, arguments: Arguments) -> str:
    board = await call("task_board_query", limit=1)
    statuses = [_status_count(one, board["counts"]) for one in board["statuses"] if one["enabled"]]
    ready = await call("task_list", ready=True, limit=1)
    lines = [f"{board['total']} tasks, {ready['total']} ready. By status: {', '.join(statuses)}."]
    for base in UNDER_WAY:
        page = await call("task_list", status=base, sort="updated", limit=_ACTIVE_SHOWN)
        lines += map(wording.line, page["tasks"])
        if more := page["total"] - len(page["tasks"]):
            lines.append(f'{more} more: task_list with status "{base}".')
    return "\n".join([*lines, await _own_standing(call)])


def _status_count(status: dict[str, Any], counts: dict[str, int]) -> str:
    text = f"{status['id']} {counts.get(status['id'], 0)}"
    if status["system"]:
        return text
    meaning = quoted(status["description"] or status["label"], 80)
    return f"{text} (a kind of {status['baseStatus']}: {meaning})"


async def _own_standing(call: ToolCall) -> str:
    session = await call.session()
    if session is None:
        return "You are anonymous: keep the claimId that task_claim gives you."
    tracking = "tracked" if session["tracking"]["enabled"] else "not tracked (task_report is refused)"
    current = (
        f"Your current task is #{session['taskId']}." if session["taskId"] else "You have no current task."
    )
    return f"You are {quoted(session['name'])}, {tracking}. {current}"


async def inbox(call: ToolCall, arguments: Arguments) -> str:
    call.session_id()
    wait = arguments.get("wait")
    text = await take_notices(call, _INBOX_CHARACTERS, None if call.is_dropped_silently else limited(wait))
    if not text and wait and call.is_dropped_silently:
        unread = await call("inbox_read", wait=limited(wait))
        text = "A notice has come. Unless it follows here, call inbox again." if unread["notices"] else ""
    return text or f"No notices.{cut_note(wait)}"


async def take_notices(call: ToolCall, limit: int, wait: object = None) -> str:
    unread = await call("inbox_read", wait=wait)
    text, told = briefing.brief(unread["notices"], limit, unread["total"])
    if not told:
        return ""
    await call("inbox_ack", ids=told)
    return text
