"""The default tools that change the board."""

import json
from contextlib import suppress
from typing import Any

from desktop_board.domain.errors import BoardError, invalid
from desktop_board.model_text import quoted
from desktop_board.toolsets import review_wording, wording
from desktop_board.toolsets.default_reads import PAGE, paged
from desktop_board.toolsets.tool import Arguments, Task, ToolCall, choice, given, require
from desktop_board.toolsets.waiting import cut_note, limited

_SUMMARY_CHARACTERS = 24_000


async def create(call: ToolCall, arguments: Arguments) -> str:
    batch = arguments.pop("tasks", None)
    project = given({"project": await call.project()})
    if batch is None:
        require(arguments, "title")
        tasks = [await call("task_create", **_in_project(arguments, project))]
    elif "title" in arguments:
        raise invalid("title", "give either one task's fields or `tasks`, not both.")
    else:
        tasks = (await call("task_create_many", tasks=_with_shared_fields(batch, arguments, project)))[
            "tasks"
        ]
    lines = [f"Created {_with_reminder(task)}" for task in tasks[:PAGE]]
    if rest := tasks[PAGE:]:
        lines.append(f"And {len(rest)} more, in order: #{rest[0]['id']} to #{rest[-1]['id']}.")
    return "\n".join(lines)


def _in_project(task: Arguments, project: Arguments) -> Arguments:
    """A subtask starts with its parent's project instead."""
    return task if "parent" in task else project | task


def _with_shared_fields(batch: Any, fields: Arguments, project: Arguments) -> Any:
    """Anything but a list of objects goes on as it is, for the board to refuse."""
    with suppress(ValueError, RecursionError):
        batch = json.loads(batch) if isinstance(batch, str) else batch
    if not isinstance(batch, list):
        return batch
    return [_in_project(fields | given(task), project) if isinstance(task, dict) else task for task in batch]


def _with_reminder(task: Task) -> str:
    due = wording.reminder(task)
    return f"{wording.line(task)} rings {due}" if due else wording.line(task)


async def claim(call: ToolCall, arguments: Arguments) -> str:
    session = await call.session()
    cwd = (session["cwd"] if session else None) or call.caller.cwd
    wait = arguments.pop("wait", None)
    if "id" in arguments:
        terms = {name: arguments.get(name) for name in ("id", "assignee", "leaseMinutes")}
        claimed = await call("task_claim", cwd=cwd, **terms)
    elif call.is_dropped_silently:
        claimed = await call("task_claim_next", cwd=cwd, **arguments)
        if claimed is None and wait and await call.wait_for_offer(wait=limited(wait), **arguments):
            return "A task is ready now, and not yet yours. Call task_claim again to take it."
    else:
        claimed = await call("task_claim_next", cwd=cwd, wait=limited(wait), **arguments)
    if claimed is None:
        project = arguments.get("project") or (session and session["project"])
        scope = f" for project {quoted(str(project))}" if project else ""
        return f"Nothing to claim{scope}: no task is ready for you.{cut_note(wait)}"
    task = await call("task_show", id=claimed["id"])
    lines = [f"Claimed #{task['id']}.{wording.claim_proof(claimed, call.caller)}", wording.details(task)]
    return "\n".join(lines + await _dependency_results(call, task["deps"]))


async def _dependency_results(call: ToolCall, deps: list[int]) -> list[str]:
    lines = []
    for dep in deps:
        with suppress(BoardError):  # Deleted, or the person's own.
            done = await call("task_show", id=dep)
            result = done["summary"] or done["reason"] or "(no summary)"
            result = quoted(result, _SUMMARY_CHARACTERS // len(deps))
            if branch := done["work"] and done["work"]["branch"]:
                result += f" on branch {quoted(branch)}"
            lines.append(f"dependency #{dep} [{done['statusId']}] {quoted(done['title'], 80)}: {result}")
    return lines


async def update(call: ToolCall, arguments: Arguments) -> str:
    comment = arguments.pop("comment", None)
    task, done, notes = None, [], ""
    if arguments.keys() - {"id", "claimId"}:
        before = await call("task_show", id=arguments["id"]) if arguments.keys() & {"tags", "deps"} else None
        task = await call("task_update", **arguments)
        done.append("Updated")
        notes = wording.claim_proof(task, call.caller) + (wording.taken_off(before, task) if before else "")
        notes += review_wording.handed_in_note(task) if "status" in arguments else ""
    if comment is not None:
        try:
            task = await call("task_comment", id=arguments["id"], text=comment)
        except BoardError as error:
            if task is None:
                raise
            raise BoardError(
                error.code, f"The task was updated, but not the comment: {error.message}"
            ) from None
        done.append("commented on")
    if task is None:
        raise BoardError("invalid_request", "Give a field to change, a status or a comment.")
    return f"{' and '.join(done).capitalize()} {wording.line(task)}{notes}"


async def complete(call: ToolCall, arguments: Arguments) -> str:
    if "id" not in arguments:
        session = await call.session()
        if not session or not session["taskId"]:
            raise invalid("id", "you have no current task, so name the one to complete.")
        arguments["id"] = session["taskId"]
    task = await call("task_complete", **arguments)
    note = review_wording.handed_in_note(task)
    return f"{'Handed in' if note else 'Completed'} {wording.line(task)}{note}"


async def delete(call: ToolCall, arguments: Arguments) -> str:
    return f"Deleted #{(await call('task_delete', **arguments))['id']}."


async def remind(call: ToolCall, arguments: Arguments) -> str:
    action = choice(
        arguments, "action", ("set", "clear", "list"), "set" if arguments.keys() & {"id", "at"} else "list"
    )
    if action == "list":
        page = given({"limit": PAGE, "cursor": arguments.get("cursor")})
        return await paged(call, "reminder_list", page, _with_reminder) or "No reminders are set."
    require(arguments, "id")
    if action == "clear":
        return f"Cleared the reminder of {wording.line(await call('task_remind_clear', id=arguments['id']))}"
    require(arguments, "at")
    task = await call("task_remind", **arguments)
    caveat = wording.wake_caveat(task, await call.session()) if task["reminder"]["wake"] else ""
    return f"Set: {_with_reminder(task)}. {caveat}".rstrip()


async def report(call: ToolCall, arguments: Arguments) -> str:
    task = await call("task_report", id=call.session_id(), **arguments)
    return f"Reported {wording.line(task)}{review_wording.handed_in_note(task)}"


async def ask(call: ToolCall, arguments: Arguments) -> str:
    session = await call.session()
    if "id" not in arguments:
        # A report with nothing in it gives a session that has no card one of its own.
        current = session["taskId"] if session else None
        arguments["id"] = current or (await call("task_report", id=call.session_id()))["id"]
    task = await call("task_ask", **arguments)
    if session is None:
        arrival = "The answer will be in task_show."
    elif session["wakeable"]:
        arrival = "Carry on with other work or end your turn: the answer will wake you."
    else:
        arrival = "The answer comes as a notice with a later tool result or turn; inbox can wait for it."
    return f"Asked on #{task['id']}, now {task['statusId']}. {arrival}"
