"""The trace of reminders."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from datetime import timedelta

from desktop_board.cli import exits, trace_text
from desktop_board.cli.context import CommandContext
from desktop_board.cli.event_text import HEADINGS, event_row
from desktop_board.cli.options import examples, identifier
from desktop_board.cli.task_text import named
from desktop_board.cli.times import instant
from desktop_board.client import BoardError, Client, NotRunningError
from desktop_board.client._calls import LARGEST_PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._replies import Event, TaskRow

_STEPS = (
    *("reminder_set", "reminder_cleared", "reminder_snoozed", "reminder_silenced", "reminder_fired"),
    *("reminder_forwarded", "reminder_failed", "toast_shown", "toast_held", "toast_failed"),
    *("notice_acknowledged", "task_undone"),
)


def configure_trace(parser: ArgumentParser) -> None:
    parser.description = (
        "It prints each step from the journal, then what they come to for the task. "
        "With --json it prints the steps alone, one on each line."
    )
    parser.add_argument("id", metavar="ID", nargs="?", type=identifier, help="the task; by default, all")
    parser.add_argument("--task", metavar="ID", type=identifier, help="the same as ID")
    parser.add_argument(
        "--limit", metavar="N", type=int, default=50, help="the latest 50 steps, or up to 500"
    )
    parser.epilog = examples("trace 7", "trace --json")


def run_trace(args: Namespace, context: CommandContext) -> int:
    if args.id and args.task:
        raise exits.usage_error("Give the task once: as ID, or with --task.")
    client, out, reference = context.client, context.out, args.id or args.task
    try:
        task = None if reference is None else _find(client, reference)
        steps = _steps(client, task, args.limit)
    except NotRunningError as error:
        if error.code == "not_running":
            error.message += " Reminders ring only while it runs; those that came due ring at its start."
        raise
    if args.json:
        for step in steps:
            out.json(step)
        return exits.DONE
    out.table(HEADINGS, [event_row(step, context.names, with_task=task is None) for step in steps])
    if steps:
        out.lines("")
    for finding in _findings(client, task):
        out.prose(finding)
    return exits.DONE


def _find(client: Client, reference: str) -> TaskRow:
    try:
        return client.task_show(id=reference)
    except BoardError as error:
        if error.code == "task_not_found":
            for task in client.iter_tasks(deleted=True):
                if reference.removeprefix("#") == str(task["id"]) or reference == task["externalId"]:
                    return task
        raise


def _findings(client: Client, task: TaskRow | None) -> list[str]:
    # The board's own clock decides what is due, and behind a tunnel it is not this machine's.
    now = instant(client.time_preview(text="+1s")["at"]) - timedelta(seconds=1)
    board = client.task_board_query()
    obstacles = trace_text.obstacles(board["settings"], board["trouble"], now)
    if task is None:
        pending = client.reminder_list(limit=1)["total"]
        return [f"Reminders still to ring: {pending:,}. `desktop-board trace ID` explains one.", *obstacles]
    return [named(task), *trace_text.explain(task, _steps(client, task, LARGEST_PAGE), now), *obstacles]


def _steps(client: Client, task: TaskRow | None, limit: int) -> list[Event]:
    events = client.event_list(task=task["id"] if task else None, kind=_STEPS, limit=limit)["events"]
    return [event for event in events if _is_about_a_reminder(event)]


def _is_about_a_reminder(event: Event) -> bool:
    if event["kind"] == "task_undone":
        return "reminder" in event["data"]["new"]
    # Questions and comments raise notices and toasts on the same task.
    return bool(event["data"].get("kind", "reminder") == "reminder")
