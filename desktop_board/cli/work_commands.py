"""Claiming tasks and moving them on."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from desktop_board.cli import exits, options, several
from desktop_board.cli.context import CommandContext
from desktop_board.cli.options import GUARDS, examples, given, identifier, long_text, text
from desktop_board.cli.review_text import handed_in_lines, is_handed_in
from desktop_board.cli.task_text import details, named, series_lines
from desktop_board.cli.times import full_time
from desktop_board.client import BoardError
from desktop_board.client._project import working_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._replies import Task

_CHOOSING = ("project", "tag", "type", "wait")
_TERMS = ("assignee", "lease_minutes")


def configure_claim(parser: ArgumentParser) -> None:
    parser.description = (
        "With no ID it takes the most urgent ready task, and exits 4 if there is none. "
        "A script has no session to be known by, so it is given a claimId to pass as --claim-id."
    )
    add = parser.add_argument
    add("id", metavar="ID", nargs="?", type=identifier, help="the task to take")
    add("--project", metavar="NAME", type=text, help="this project's or nobody's; by default, this folder's")
    add("--any-project", dest="project", action="store_const", const="", help="from every project")
    add("-t", "--tag", action="append", type=text, help="only a task with all of these tags")
    add("--type", help="only a short, or only a long task")
    add("--wait", metavar="SECONDS", type=options.number, help="wait up to this long for one; at most 300")
    add("--assignee", metavar="NAME", type=text, help="the name to put on the card")
    add(
        "--lease-minutes", metavar="N", type=options.number, help="how long the claim outlasts your last call"
    )
    options.add_guards(parser)
    parser.epilog = examples("claim 7", "claim --tag bug --wait 300", "claim --session nightly --json")


def run_claim(args: Namespace, context: CommandContext) -> int:
    task = _claim_next(args, context) if args.id is None else _claim(args, context)
    if task is None:
        if args.json:
            context.out.json(None)
        context.out.note(f"Nothing to claim{_where_it_looked(args, context)}.")
        return exits.NOTHING_TO_CLAIM
    context.out.reply(task, f"Claimed {named(task)}", *_claim_id(task, context))
    if not args.json:
        context.out.lines(*details(context.client.task_show(id=task["id"]), context.names))
        context.out.lines(*_branches_of(task["deps"], context))
    return exits.DONE


def _branches_of(deps: list[int], context: CommandContext) -> list[str]:
    lines = []
    for dep in deps:
        with suppress(BoardError):  # It has been deleted.
            done = context.client.task_show(id=dep, comment_limit=1)
            if done["baseStatus"] == "done" and done["work"] and done["work"]["branch"]:
                lines.append(f"#{dep} was done on the branch {done['work']['branch']}.")
    return lines


def _where_it_looked(args: Namespace, context: CommandContext) -> str:
    if args.project == "":
        return ""
    project = args.project or context.client.visibility_preview()["project"]
    return f" {f'in project {project}' if project else 'for this folder'}; --any-project looks in all"


def _claim(args: Namespace, context: CommandContext) -> Task:
    _refuse(args, _CHOOSING, "chooses the next task, so it cannot go with an ID")
    return context.client.task_claim(cwd=_folder(), **given(args, "id", *_TERMS, *GUARDS))


def _claim_next(args: Namespace, context: CommandContext) -> Task | None:
    _refuse(args, ("claim_id", "force", "expected_version"), "needs the ID of a task")
    return context.client.task_claim_next(
        cwd=_folder(), **given(args, *_CHOOSING, *_TERMS, "idempotency_key")
    )


def _refuse(args: Namespace, names: tuple[str, ...], why: str) -> None:
    for name in given(args, *names):
        raise exits.usage_error(f"--{name.replace('_', '-')} {why}.")


def _folder() -> str | None:
    folder = working_folder()
    return folder and os.fsencode(folder).decode("utf-8", "replace")


def _claim_id(task: Task, context: CommandContext) -> list[str]:
    """A script needs it for every later move, whichever command made the claim."""
    claim_id = task.get("claimId") if context.session is None else None
    return [f"claimId: {claim_id}"] if claim_id else []


def configure_heartbeat(parser: ArgumentParser) -> None:
    parser.description = "Any call by the holder renews it too; this is for long, silent work."
    several.add_ids(parser)
    parser.add_argument(
        "--lease-minutes", metavar="N", type=options.number, help="a new length for the lease"
    )
    options.add_guards(parser)
    parser.epilog = examples('heartbeat 7 --claim-id "$claim"')


def run_heartbeat(args: Namespace, context: CommandContext) -> int:
    def lines(task: Task) -> list[str]:
        expires = task["claim"] and task["claim"]["expiresAt"]
        term = f"until {full_time(expires)}" if expires else "with no limit for now"
        return [f"#{task['id']} is held {term}."]

    tasks = several.change(args, context, "task_heartbeat", given(args, "lease_minutes"))
    return several.report(context, tasks, lines)


def configure_release(parser: ArgumentParser) -> None:
    several.add_ids(parser)
    parser.add_argument("--reason", metavar="TEXT", type=text, help="why, for whoever takes it next")
    options.add_guards(parser)
    parser.epilog = examples('release 7 --reason "Needs a Windows machine"', "release 7 --force")


def run_release(args: Namespace, context: CommandContext) -> int:
    tasks = several.change(args, context, "task_release", given(args, "reason"))
    return several.report(context, tasks, lambda task: [f"Released {named(task)}"])


def configure_move(parser: ArgumentParser) -> None:
    parser.description = "Moving an unheld task into in_progress claims it; an open status reopens a task."
    several.add_ids(parser)
    parser.add_argument("status_id", metavar="STATUS", type=text, help=options.STATUS_HELP)
    options.add_progress(parser)
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--before", metavar="ID", type=identifier, help="put it just above this task")
    place.add_argument("--after", metavar="ID", type=identifier, help="put it just below this task")
    options.add_guards(parser)
    parser.epilog = examples('move 7 blocked --reason "The staging server is down"', "move 7 todo --before 3")


def run_move(args: Namespace, context: CommandContext) -> int:
    def lines(task: Task) -> list[str]:
        return [
            f"Moved #{task['id']} to {task['statusId']}: {task['title']}",
            *_claim_id(task, context),
            *handed_in_lines(task),
        ]

    fields, ids = given(args, "status_id", "before", *options.PROGRESS), several.ids_of(args.ids)
    # Each goes below the one before it, so that they keep their order.
    above = [args.after, *ids] if args.after else [None] * len(ids)
    moves = [{"id": each, "after": after, **fields} for each, after in zip(ids, above, strict=False)]
    return several.report(context, several.send(args, context, "task_status_set", moves), lines)


def configure_done(parser: ArgumentParser) -> None:
    several.add_ids(parser)
    parser.add_argument(
        "--summary", metavar="TEXT", type=long_text, help="the result; - reads standard input"
    )
    options.add_links(parser)
    options.add_guards(parser)
    parser.epilog = examples("done 7 8 9", 'done 7 --summary "The cookie had expired" --claim-id "$claim"')


def run_done(args: Namespace, context: CommandContext) -> int:
    tasks = several.change(args, context, "task_complete", given(args, "summary", "links"))
    return several.report(context, tasks, lambda task: [_completion(task), *series_lines(task)])


def _completion(task: Task) -> str:
    if is_handed_in(task):
        return f"Handed in for the person's review, so you are free for other work: {named(task)}"
    return f"Completed {named(task)}"


def configure_cancel(parser: ArgumentParser) -> None:
    several.add_ids(parser)
    parser.add_argument("--reason", metavar="TEXT", type=text, help="why it is not needed")
    options.add_guards(parser)
    parser.epilog = examples('cancel 7 --reason "Same as #3"')


def run_cancel(args: Namespace, context: CommandContext) -> int:
    tasks = several.change(args, context, "task_cancel", given(args, "reason"))
    return several.report(context, tasks, lambda task: [f"Cancelled {named(task)}", *series_lines(task)])
