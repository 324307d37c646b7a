"""The tools of ccweb, in which a session reports on its own card."""

from desktop_board.toolsets.older import DATA_NOTE, as_json
from desktop_board.toolsets.tool import Arguments, Task, Tool, ToolCall, ToolSet, typed


def _record(task: Task) -> dict[str, object]:
    kept = ("title", "statusId", "baseStatus", "reason", "summary", "progress", "version")
    return {"id": str(task["id"]), **{name: task[name] for name in kept}}


async def _status_list(call: ToolCall, arguments: Arguments) -> str:
    statuses = (await call("task_status_definitions"))["statuses"]
    session = await call.session()
    current = await call("task_show", id=session["taskId"]) if session and session["taskId"] else None
    kept = ("id", "label", "baseStatus", "description")
    return as_json(
        {
            "trackingEnabled": bool(session and session["tracking"]["enabled"]),
            "current": current and _record(current),
            "statuses": [{name: status[name] for name in kept} for status in statuses if status["enabled"]],
        }
    )


async def _update(call: ToolCall, arguments: Arguments) -> str:
    return as_json(_record(await call("task_report", id=call.session_id(), **arguments)))


CCWEB = ToolSet(
    "This session has a card on the user's board. Update it when you start, wait, get stuck or finish."
    + DATA_NOTE,
    (
        Tool(
            "ccweb_task_status_list",
            "The valid statuses, this session's card, and whether it is tracked.",
            _status_list,
            {},
            effect="reads",
        ),
        Tool(
            "ccweb_task_update",
            "Set the status of this session's card.",
            _update,
            {
                "statusId": typed("string", "An id from ccweb_task_status_list"),
                "reason": typed("string", "Why it is waiting or blocked"),
                "summary": typed("string"),
                "progress": typed("integer", "0-100"),
            },
        ),
    ),
)
