"""connect, disconnect and doctor."""

import argparse
from collections.abc import Callable

from desktop_board.agents import connection
from desktop_board.agents.clients import CLIENTS, client_named
from desktop_board.agents.doctor import diagnose
from desktop_board.agents.mcp_exchange import TOOL_SETS
from desktop_board.cli import exits
from desktop_board.cli.context import Context
from desktop_board.cli.options import examples


def configure_connect(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Register the board's MCP server, its hooks and the permission for its tools in an agent client's "
        "user settings. Everything else in those files stays, and each is backed up first."
    )
    parser.add_argument("client", nargs="?", choices=CLIENTS, help="the agent client")
    parser.add_argument("--dry-run", action="store_true", help="only show what would change")
    parser.add_argument("--print", action="store_true", help="print the entry for any other MCP client")
    parser.add_argument("--tools", choices=TOOL_SETS, help="the tool set to offer (default: as it is)")
    parser.epilog = examples("connect claude", "connect codex --dry-run", "connect --print")


def run_connect(args: argparse.Namespace, context: Context) -> int:
    if args.print:
        context.out.line(connection.snippet(context.home, args.tools))
        return exits.DONE
    if not args.client:
        raise exits.usage_error(f"Name a client ({', '.join(CLIENTS)}), or use --print for any other.")
    return _show(
        args,
        context,
        "connected",
        lambda: connection.connect(args.client, context.home, args.dry_run, args.tools),
    )


def configure_disconnect(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("client", choices=CLIENTS, help="the agent client")
    parser.add_argument("--dry-run", action="store_true", help="only show what would change")
    parser.epilog = examples("disconnect gemini")


def run_disconnect(args: argparse.Namespace, context: Context) -> int:
    return _show(
        args, context, "disconnected", lambda: connection.disconnect(args.client, context.home, args.dry_run)
    )


def configure_doctor(parser: argparse.ArgumentParser) -> None:
    parser.description = "Check the board and each agent client's link to it. Exits 1 if one is broken."
    parser.epilog = examples("doctor")


def run_doctor(args: argparse.Namespace, context: Context) -> int:
    checks = diagnose(context.home)
    context.out.reply(
        {"checks": [check._asdict() for check in checks]},
        *(f"{check.level:<8}{check.subject}: {check.finding} {check.remedy}".rstrip() for check in checks),
    )
    return exits.REFUSED if any(check.level == "problem" for check in checks) else exits.DONE


def _show(
    args: argparse.Namespace, context: Context, state: str, act: Callable[[], connection.Outcome]
) -> int:
    try:
        changes, notes = act()
    except connection.ConnectError as error:
        raise exits.CommandError(f"{error} Nothing was changed.") from error
    out, label = context.out, client_named(args.client).label
    if out.as_json:
        out.json(
            {"changes": [change._asdict() for change in changes], "notes": notes, "dryRun": args.dry_run}
        )
        return exits.DONE
    for change in changes:
        out.line(change.diff)
        if change.backup and not args.dry_run:
            out.line(f"The file as it was: {change.backup}")
        out.line()
    if not changes:
        out.line(f"{label} is already {state}. Nothing was changed.")
    else:
        out.line("Dry run: nothing was changed." if args.dry_run else f"{label} is {state}.")
    for note in notes:
        out.line(note)
    return exits.DONE
