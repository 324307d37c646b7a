"""What a command works with."""

from __future__ import annotations

from functools import cached_property

from desktop_board.cli.identity import identify
from desktop_board.cli.output import Output
from desktop_board.client._connection import Connection
from desktop_board.paths import Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace


class Context:
    def __init__(self, args: Namespace) -> None:
        self._folder: str | None = args.home
        self.session, self.agent = identify(args.session, args.agent)
        self.out = Output(args.json)
        self.connection = Connection(self._folder, session=self.session, agent=self.agent)

    @cached_property
    def home(self) -> Home:
        return Home(self._folder)
