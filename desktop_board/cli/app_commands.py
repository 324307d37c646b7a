"""Starting, finding and stopping the board."""

from argparse import ArgumentParser, Namespace

from desktop_board.cli import exits
from desktop_board.cli.context import Context


def configure_serve(parser: ArgumentParser) -> None:
    pass


def run_serve(args: Namespace, context: Context) -> int:
    from desktop_board.app import serve

    return serve.run(context.home)
