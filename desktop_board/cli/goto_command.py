"""Going to the terminal of a session."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from desktop_board.agents.resume import resume_command
from desktop_board.cli import exits, options
from desktop_board.cli.context import CommandContext
from desktop_board.client import BoardError
from desktop_board.client._connection import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._replies import Task


def configure_goto(parser: ArgumentParser) -> None:
    parser.description = (
        "If the terminal is not found or the session has ended, it prints the folder "
        "and the command that resumes the session, and exits 1."
    )
    parser.add_argument(
        "target",
        metavar="SESSION|TASK",
        type=options.identifier,
        help="a session's id or name, or a task's id",
    )
    parser.epilog = options.examples("goto claude@website", "goto 12")


def run_goto(args: Namespace, context: CommandContext) -> int:
    session_id, task = _find(args.target, context)
    session = context.client.session_show(id=session_id)
    reply, name = context.client.session_focus(id=session["id"]), session["name"]
    if reply["reached"] != "none":
        words = f"Went to the {reply['reached']} of {name}."
        if not reply["raised"]:
            words = f"Selected the pane of {name}. Its window could not be brought to the front."
        context.out.reply(reply, words)
        return exits.DONE
    folder = session["cwd"] or (task["work"]["folder"] if task and task["work"] else None)
    resume = resume_command(session["agent"], session["id"], folder or "")
    context.out.reply(
        {**reply, "cwd": folder, "resume": resume or None},
        f"{name} has ended."
        if session["presence"] == "ended"
        else f"The terminal of {name} was not reached.",
        *(f"{label}: {value}" for label, value in (("Folder", folder), ("Resume", resume)) if value),
    )
    return exits.REFUSED


def _find(target: str, context: CommandContext) -> tuple[str, Task | None]:
    """The session, and the task if one was named. A number is a task's id, unless only a session has it."""
    number = target.removeprefix("#")
    if not (number.isascii() and number.isdigit()):
        return context.names.id_of(target), None
    try:
        task = context.client.task_show(id=int(number), comment_limit=0)
    except BoardError:
        if any(one["id"] == target for one in context.client.session_list(all=True)["sessions"]):
            return target, None
        raise
    worker = task["claim"] or task["work"]
    if (found := task["session"] or (worker and worker["session"])) and found != PERSON:
        return found, task
    raise exits.CommandError(f"No agent's session has #{task['id']}.", "session_not_found")
