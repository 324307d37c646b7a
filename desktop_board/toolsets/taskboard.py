"""The tools of dsh-agent-taskboard."""

from collections import Counter
from collections.abc import Awaitable, Callable

from desktop_board.domain.status import UNDER_WAY
from desktop_board.toolsets import wording
from desktop_board.toolsets.older import DATA_NOTE, LIST_LENGTH, as_json, tasks_reading, update, with_cut_note
from desktop_board.toolsets.tool import (
    Arguments,
    Task,
    Tool,
    ToolCall,
    ToolSet,
    choice,
    list_of,
    one_of,
    require,
    typed,
)

_NAMES: dict[str, str] = {
    "todo": "pending",
    **dict.fromkeys(UNDER_WAY, "claimed"),
    "done": "done",
    "cancelled": "cancelled",
}
_STATUSES = tuple(dict.fromkeys(_NAMES.values()))
_DEFAULT_LIMIT = 20


def _record(task: Task) -> dict[str, object]:
    kept = ("title", "type", "priority", "tags", "assignee", "createdAt", "claimedAt", "summary")
    record = {
        "id": str(task["id"]),
        "status": _NAMES[task["baseStatus"]],
        **{name: task[name] for name in kept},
        "doneAt": task["completedAt"],
    }
    if "description" in task:
        record["description"] = task["description"]
    return {name: value for name, value in record.items() if value is not None}


def _outcome(task: Task) -> dict[str, object]:
    return {"taskId": str(task["id"]), "status": _NAMES[task["baseStatus"]]}


async def _post(call: ToolCall, arguments: Arguments) -> str:
    task = await call("task_create", **arguments)
    return as_json({"id": str(task["id"]), "status": _NAMES[task["baseStatus"]]})


async def _claim(call: ToolCall, arguments: Arguments) -> str:
    task = await call("task_claim", id=arguments.pop("taskId"), **arguments)
    return as_json(_outcome(task) | {"assignee": task["assignee"]})


def _through(operation: str) -> Callable[[ToolCall, Arguments], Awaitable[str]]:
    async def run(call: ToolCall, arguments: Arguments) -> str:
        return as_json(_outcome(await call(operation, id=arguments.pop("taskId"), **arguments)))

    return run


async def _update(call: ToolCall, arguments: Arguments) -> list[str]:
    task, notes = await update(call, arguments.pop("taskId"), arguments)
    return [as_json(_outcome(task)), *notes]


async def _list(call: ToolCall, arguments: Arguments) -> list[str]:
    limit = arguments.get("limit", _DEFAULT_LIMIT)
    rows, total = await tasks_reading(call, arguments.get("status"), _NAMES, newest_first=True, limit=limit)
    # This set has no other way to read a description, and a list's rows leave it out.
    tasks = [_record(await call("task_show", id=row["id"])) for row in rows]
    return with_cut_note(
        {"tasks": tasks, "total": total}, len(tasks), total, "Raise limit or filter by status."
    )


async def _status(call: ToolCall, arguments: Arguments) -> list[str]:
    board = await call("task_board_query", limit=1)
    counts = Counter(dict.fromkeys(_STATUSES, 0))
    for status in board["statuses"]:
        counts[_NAMES[status["baseStatus"]]] += board["counts"].get(status["id"], 0)
    active, total = await tasks_reading(call, "claimed", _NAMES, newest_first=True, limit=_DEFAULT_LIMIT)
    reply = {"counts": counts, "active": [_record(task) for task in active]}
    return with_cut_note(reply, len(active), total, "taskboard_list has the other claimed ones.")


async def _remind(call: ToolCall, arguments: Arguments) -> list[str]:
    action = choice(
        arguments,
        "action",
        ("set", "clear", "list"),
        "set" if arguments.keys() & {"taskId", "at"} else "list",
    )
    if action != "list":
        require(arguments, "taskId")
    if action == "set":
        require(arguments, "at")
        task = await call("task_remind", id=arguments.pop("taskId"), **arguments)
        note = f"Rings at {wording.reminder(task)}. {wording.wake_caveat(task, await call.session())}"
    elif action == "clear":
        await call("task_remind_clear", id=arguments["taskId"])
        note = "Cleared."
    page = await call("reminder_list", limit=LIST_LENGTH)
    reminders = [_reminder(task) for task in page["tasks"]]
    note = f"{page['total']} still to ring." if action == "list" else note.rstrip()
    reply = {"ok": True, "note": note, "reminders": reminders}
    return with_cut_note(reply, len(reminders), page["total"], "These ring soonest.")


def _reminder(task: Task) -> dict[str, object]:
    kept = ("remindAt", "nextAt", "repeatMinutes", "wake", "fireCount", "lastFiredAt")
    fields = {name: task["reminder"][name] for name in kept if task["reminder"][name] is not None}
    return {**_outcome(task), "title": task["title"], **fields}


_TEXT = typed("string")
_STATUS = one_of(*_STATUSES)
_TIME = typed("string", "ISO 8601, +30m, +2h, HH:MM or YYYY-MM-DD HH:MM")
_FIELDS = {
    "title": _TEXT,
    "description": _TEXT,
    "priority": one_of("low", "normal", "high"),
    "tags": list_of("string"),
}
_REPEAT = {"repeatMinutes": typed("integer"), "wake": typed("boolean", "Start a turn if you are idle")}
_TASK = ("taskId",)

TASKBOARD = ToolSet(
    "A queue of tasks shared with the user and other agents. Claim one when you are free, then complete it."
    + DATA_NOTE,
    (
        Tool(
            "taskboard_post",
            "Post a task, with a reminder if you like. Nobody is interrupted.",
            _post,
            {**_FIELDS, "type": one_of("short", "long"), "remindAt": _TIME, **_REPEAT},
            ("title",),
        ),
        Tool(
            "taskboard_list",
            "List tasks, newest first.",
            _list,
            {"status": _STATUS, "limit": typed("integer", f"Default {_DEFAULT_LIMIT}")},
            effect="reads",
        ),
        Tool("taskboard_claim", "Take a pending task.", _claim, {"taskId": _TEXT, "assignee": _TEXT}, _TASK),
        Tool(
            "taskboard_complete",
            "Finish a task, with a summary of the result.",
            _through("task_complete"),
            {"taskId": _TEXT, "summary": _TEXT},
            _TASK,
        ),
        Tool(
            "taskboard_cancel",
            "Cancel an unfinished task.",
            _through("task_cancel"),
            {"taskId": _TEXT, "reason": _TEXT},
            _TASK,
        ),
        Tool(
            "taskboard_update",
            "Change the given fields. Only its holder can move a claimed task.",
            _update,
            {"taskId": _TEXT, **_FIELDS, "status": _STATUS},
            _TASK,
            may_be_empty=("description", "tags"),
        ),
        Tool("taskboard_status", "Counts by status, and the claimed tasks.", _status, {}, effect="reads"),
        Tool(
            "taskboard_remind",
            "Set or clear a task's reminder, or list those still to ring.",
            _remind,
            {"action": one_of("set", "clear", "list"), "taskId": _TEXT, "at": _TIME, **_REPEAT},
        ),
    ),
)
