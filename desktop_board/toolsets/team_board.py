"""The tools of plugin-team-board."""

from datetime import datetime

from desktop_board.domain.status import UNDER_WAY
from desktop_board.toolsets.older import DATA_NOTE, LIST_LENGTH, as_json, tasks_reading, update, with_cut_note
from desktop_board.toolsets.tool import (
    Arguments,
    Task,
    Tool,
    ToolCall,
    ToolSet,
    list_of,
    one_of,
    typed,
)

_NAMES: dict[str, str] = {
    "todo": "todo",
    **dict.fromkeys(UNDER_WAY, "doing"),
    "done": "done",
    "cancelled": "done",
}


def _record(task: Task) -> dict[str, object]:
    return {
        "id": str(task["id"]),
        "subject": task["title"],
        "status": _NAMES[task["baseStatus"]],
        "owner": task["assignee"],
        "deps": [str(dep) for dep in task["deps"]],
        "createdAt": _epoch_milliseconds(task["createdAt"]),
        "updatedAt": _epoch_milliseconds(task["updatedAt"]),
    }


def _epoch_milliseconds(time: str) -> int:
    return round(datetime.fromisoformat(time).timestamp() * 1000)


async def _create(call: ToolCall, arguments: Arguments) -> str:
    return as_json(_record(await call("task_create", **arguments)))


async def _claim(call: ToolCall, arguments: Arguments) -> str:
    return as_json(_record(await call("task_claim", **arguments)))


async def _update(call: ToolCall, arguments: Arguments) -> list[str]:
    task, notes = await update(call, arguments.pop("id"), arguments)
    return [as_json(_record(task)), *notes, *_cancelled_note([task])]


def _cancelled_note(tasks: list[Task]) -> list[str]:
    """This set has no word for it, and work that was never done must not pass for done."""
    ids = ", ".join(str(task["id"]) for task in tasks if task["baseStatus"] == "cancelled")
    return [f"These read done but were cancelled, so their work was not done: {ids}."] if ids else []


async def _list(call: ToolCall, arguments: Arguments) -> list[str]:
    tasks, total = await tasks_reading(
        call,
        arguments.get("status"),
        _NAMES,
        newest_first=False,
        owner=arguments.get("owner"),
        limit=LIST_LENGTH,
    )
    parts = with_cut_note([_record(task) for task in tasks], len(tasks), total, "Filter by status or owner.")
    return parts + _cancelled_note(tasks)


async def _delete(call: ToolCall, arguments: Arguments) -> str:
    removed = await call("task_delete", **arguments)
    return as_json({"id": str(removed["id"]), "removed": removed["removed"]})


_TEXT = typed("string")
_STATUS = one_of("todo", "doing", "done")
_DEPS = list_of("string", "Ids of the tasks to finish first")

TEAM_BOARD = ToolSet(
    "A task board shared with other agents. Claim a task before you work on it, and set it to done after."
    + DATA_NOTE,
    (
        Tool(
            "task_create",
            "Add a task.",
            _create,
            {"subject": _TEXT, "owner": _TEXT, "deps": _DEPS},
            ("subject",),
        ),
        Tool(
            "task_claim",
            "Take a task and set it to doing. Refused if it is held or its deps are open.",
            _claim,
            {"id": _TEXT, "owner": _TEXT},
            ("id",),
        ),
        Tool(
            "task_update",
            "Change the given fields. Only its holder can move a task that is doing.",
            _update,
            {"id": _TEXT, "subject": _TEXT, "status": _STATUS, "owner": _TEXT, "deps": _DEPS},
            ("id",),
            may_be_empty=("deps",),
        ),
        Tool(
            "task_list", "List tasks, oldest first.", _list, {"status": _STATUS, "owner": _TEXT}, (), "reads"
        ),
        Tool("task_delete", "Delete a task.", _delete, {"id": _TEXT}, ("id",), "destroys"),
    ),
)
