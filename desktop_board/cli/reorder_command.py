"""The order of subtasks, and of Today."""

from argparse import ArgumentParser, Namespace

from desktop_board.cli import exits, options
from desktop_board.cli.context import CommandContext
from desktop_board.cli.options import GUARDS, examples, given, identifier
from desktop_board.cli.task_text import named


def configure_reorder(parser: ArgumentParser) -> None:
    parser.description = (
        "`add --parent` and `edit --parent` make a subtask; `edit --clear parent` takes it out."
    )
    options.add_task_id(parser)
    place = parser.add_mutually_exclusive_group(required=True)
    place.add_argument("--before", metavar="ID", type=identifier, help="put it just above this one")
    place.add_argument("--after", metavar="ID", type=identifier, help="put it just below this one")
    parser.add_argument("--today", action="store_true", help="move a task within Today instead")
    options.add_guards(parser)
    parser.epilog = examples("reorder 9 --before 8", "reorder 4 --after 7 --today")


def run_reorder(args: Namespace, context: CommandContext) -> int:
    move = context.client.task_today_move if args.today else context.client.task_subtask_move
    task = move(**given(args, "id", "before", "after", *GUARDS))
    context.out.reply(task, f"Reordered {named(task)}")
    return exits.DONE
