"""How the first release read a file, which decided the uids that its databases hold."""

from collections.abc import Iterator
from contextlib import suppress

from desktop_board.domain.errors import BoardError
from desktop_board.transfer.readers import any_csv, own_export, taskboard, taskwarrior, team_board
from desktop_board.transfer.record import Record
from desktop_board.transfer.source import Format, Source
from desktop_board.transfer.truncate import truncate


def format_of(source: Source) -> Format | None:
    if not source.is_json:
        return any_csv.FORMAT if any_csv.fit(source) else None
    if source.boards:
        return own_export.FORMAT if own_export.fit(source) else taskboard.FORMAT
    if source.keys & {"uuid", "entry"}:
        return taskwarrior.FORMAT
    return taskboard.FORMAT if "title" in source.keys else team_board.FORMAT


def records(then: Format, source: Source) -> Iterator[Record]:
    """A file that it refused has left nothing to find."""
    with suppress(BoardError):
        for record in then.read(source).records:
            truncate(record)
            yield record
