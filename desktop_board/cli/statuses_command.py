"""Listing and changing the statuses."""

from argparse import ArgumentParser, Namespace

from desktop_board.cli import exits, options
from desktop_board.cli.context import CommandContext
from desktop_board.cli.options import examples, given, text

_DEFINITION = ("label", "base_status", "description", "color", "order", "enabled", "clear")


def configure_statuses(parser: ArgumentParser) -> None:
    parser.description = (
        "Each status is a column. Your own are built on one of the six base statuses, "
        "whose rules they follow. With a STATUS it adds or changes that one."
    )
    add = parser.add_argument
    add("id", metavar="STATUS", nargs="?", type=options.identifier, help="an id such as waiting_deploy")
    add("--label", metavar="TEXT", type=text, help="the column's heading")
    add("--base-status", "--base", metavar="BASE", help="the base status whose rules it follows")
    add("--description", metavar="TEXT", type=text, help="when to use it")
    add("--color", metavar="#RRGGBB", help="its colour; quote it")
    add("--no-color", dest="clear", action="store_const", const=["color"], help="use the theme's colour")
    add("--order", metavar="N", type=int, help="its place among the columns, from 0")
    options.add_switch(parser, "enabled", "whether tasks can be moved to it")
    add("--remove", action="store_true", help="remove it")
    add("--migrate-to", metavar="STATUS", type=text, help="with --remove, where its tasks go")
    parser.epilog = examples(
        "statuses",
        'statuses in_review --base waiting_user --label "In review"',
        "statuses in_review --remove --migrate-to waiting_user",
    )


def run_statuses(args: Namespace, context: CommandContext) -> int:
    fields = given(args, *_DEFINITION)
    if args.migrate_to is not None and not args.remove:
        raise exits.usage_error("--migrate-to goes with --remove.")
    if args.remove and fields:
        raise exits.usage_error("--remove cannot go with changes to the status.")
    if (args.id is not None) != (args.remove or bool(fields)):
        raise exits.usage_error("Give a STATUS and what to do with it.\nSee `desktop-board statuses --help`.")
    if args.remove:
        reply = context.client.task_status_definition_remove(id=args.id, migrate_to=args.migrate_to)
    elif fields:
        reply = context.client.task_status_definition_upsert(id=args.id, **fields)
    else:
        reply = context.client.task_status_definitions()
    rows = [
        [
            status["id"],
            status["label"],
            status["baseStatus"],
            "" if status["enabled"] else "disabled",
            status["description"],
            status["color"] or "",
        ]
        for status in reply["statuses"]
    ]
    context.out.listing(reply, ("Status", "Label", "Base", "Notes", "Description", "Colour"), rows, "")
    return exits.DONE
