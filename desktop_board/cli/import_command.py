"""Bringing tasks in from a file."""

from __future__ import annotations

import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from desktop_board.cli import exits
from desktop_board.cli.context import CommandContext
from desktop_board.cli.options import add_switch, examples, given, text
from desktop_board.client import BoardError, _files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._replies import ImportReport

_QUIET_SECONDS = 1.0


def configure_import(parser: ArgumentParser) -> None:
    parser.description = (
        "It reads CSV, JSON, this board's own export and those of many other tools, and says which it found. "
        "All of it comes in or none, and importing it again adds nothing. The tasks are personal, "
        "unless the file says otherwise, comes from an agents' board or is imported by a named agent."
    )
    parser.add_argument("path", metavar="PATH", help="a file, or a tool's folder; - reads input")
    parser.add_argument("--dry-run", action="store_true", help="give the report and change nothing")
    parser.add_argument("--format", metavar="NAME", help="where it is not recognised: csv, todoist and so on")
    parser.add_argument("--name", metavar="NAME", help="the file's name, for input that has none")
    parser.add_argument("--project", metavar="NAME", type=text, help="put all the tasks in this project")
    add_switch(
        parser, "personal", "keep the tasks from agents, or share all that the file does not mark private"
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="if it is not UTF-8: windows-1252, gb18030, utf-16 and so on"
    )
    parser.add_argument(
        "--date-order",
        choices=("dmy", "mdy"),
        metavar="ORDER",
        help="dmy or mdy: whether 03/04/2027 has the day or the month first",
    )
    parser.epilog = examples("import tasks.csv --dry-run", "import ~/.taskboard") + (
        "\n  task export | desktop-board import -"
    )


def run_import(args: Namespace, context: CommandContext) -> int:
    if args.path == "-":
        content, encoding = _files.read_stream(sys.stdin.buffer), args.encoding
    else:
        content, encoding = _files.read_import(_files.with_archives(args.path), args.encoding)
        args.name = args.name or _files.name_of(args.path)
    try:
        with _showing_progress(context):
            report = context.client.board_import(
                content=content,
                encoding=encoding,
                **given(args, "dry_run", "format", "name", "project", "personal", "date_order"),
            )
    except KeyboardInterrupt:
        context.out.note("An import that has begun goes on to its end. Importing again adds nothing twice.")
        raise
    context.out.reply(report, *_report_lines(report))
    return exits.DONE


def _report_lines(report: ImportReport) -> Iterator[str]:
    verb = "Would import" if report["dryRun"] else "Imported"
    archived = f", {report['archived']:,} of them archived" if report["archived"] else ""
    yield f"{verb} {_counted(report['imported'], 'task')} from {report['formatLabel']}{archived}."
    if report["personal"]:
        yield f"Personal, which only you see: {report['personal']:,}."
    if report["public"]:
        yield f"Public, which agents see too: {report['public']:,}."
    if report["deleted"]:
        yield f"Deleted in the file, and so here too: {report['deleted']:,}."
    if there := report["skipped"] - report["skippedDeleted"]:
        yield f"Already on the board: {there:,}."
    if report["skippedDeleted"]:
        yield f"Imported before and deleted here since: {report['skippedDeleted']:,}."
    if report["statusesAdded"]:
        yield f"New statuses: {', '.join(report['statusesAdded'])}."
    for kept, words in ((True, "Noted in the descriptions, having no field here"), (False, "Left out")):
        if unread := [each for each in report["unread"] if each["kept"] is kept]:
            yield f"{words}: " + ", ".join(f"{each['name']} ({each['records']:,})" for each in unread) + "."
    if report["mends"]:
        yield f"{_counted(report['mendCount'], 'thing')} to know:"
    for each in report["mends"]:
        names = (
            each["record"],
            each["externalId"],
            each["taskId"] and f"now #{each['taskId']}",
        )
        yield f'  "{each["title"]}" ({", ".join(str(name) for name in names if name)}): {each["message"]}'
    if more := report["mendCount"] - len(report["mends"]):
        yield f"  And {more:,} more, which the journal keeps with each imported task."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def _showing_progress(context: CommandContext) -> Iterator[None]:
    """On standard error: one line redrawn in a terminal, else a line now and then."""
    finished, redraws = threading.Event(), sys.stderr.isatty()

    def show() -> None:
        line = ""
        while not finished.wait(_QUIET_SECONDS / 5 if redraws and line else _QUIET_SECONDS):
            with suppress(BoardError):
                now = context.client.board_import_progress()
                if now["stage"] != "idle":
                    count = f" {now['done']:,} of {now['total']:,} tasks" if now["total"] else ""
                    line = f"{now['stage'].capitalize()}{count}...".ljust(len(line) if redraws else 0)
                    print(line, end="\r" if redraws else "\n", file=sys.stderr, flush=True)
        if redraws and line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
