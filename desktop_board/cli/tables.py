"""Tables for a terminal. Importing rich takes longer than a whole command, so a pipe never loads this."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

# These take the room that the others leave, and wrap.
_PROSE_COLUMNS = ("Title", "What", "Notice", "Description", "Value", "Doing")
_LEAST_PROSE_WIDTH = 28
_MOST_LABEL_WIDTH = 26
_GAP = 2
_STYLES = {
    "Status": {
        "in_progress": "cyan",
        "waiting_user": "yellow",
        "blocked": "red",
        "done": "green",
        "cancelled": "dim",
    },
    "Priority": {"high": "bold red", "low": "dim", "normal": "dim"},
    "State": {"working": "cyan", "waiting": "yellow", "failed": "red", "quiet": "dim", "ended": "dim"},
}


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Columns stand in order of importance: empty ones are left out, and the last go if room runs short."""
    console = Console(highlight=False)
    shown = _columns_that_fit(headings, rows, console.width)
    table = Table(box=None, pad_edge=False, header_style="bold")
    for index in shown:
        if headings[index] in _PROSE_COLUMNS:
            table.add_column(headings[index], overflow="fold")
        else:
            table.add_column(headings[index], no_wrap=True, max_width=_MOST_LABEL_WIDTH)
    for row in rows:
        # Text, not str: rich would read a title such as [red] or :smile: as markup.
        table.add_row(*(Text(row[i], style=_STYLES.get(headings[i], {}).get(row[i], "")) for i in shown))
    console.print(table)


def _columns_that_fit(headings: Sequence[str], rows: Sequence[Sequence[str]], room: int) -> list[int]:
    shown = []
    prose_seen = False
    for index, heading in enumerate(headings):
        if widest := max(cell_len(row[index]) for row in rows):
            is_prose = heading in _PROSE_COLUMNS
            needed = min(max(widest, len(heading)), _LEAST_PROSE_WIDTH if is_prose else _MOST_LABEL_WIDTH)
            if needed <= room or not prose_seen:
                shown.append(index)
                room -= needed + _GAP
            prose_seen = prose_seen or is_prose
    return shown
