"""Tables for a terminal. Importing rich takes longer than a whole command, so a pipe never loads this."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

# These wrap, down to this width. Other columns keep to one line.
_LEAST_WIDTHS = {"Title": 24, "What": 28, "Notice": 28, "Description": 24, "Value": 24, "Notes": 16}
_MOST_LABEL_WIDTH = 36
_GAP = 2
# Left blank, so that the exceptions stand out.
_USUAL = {"Priority": "normal"}
_STYLES = {
    "Status": {
        "in_progress": "cyan",
        "waiting_user": "yellow",
        "blocked": "red",
        "done": "green",
        "cancelled": "dim",
    },
    "Priority": {"high": "bold red", "low": "dim"},
    "State": {"working": "cyan", "waiting": "yellow", "failed": "red", "quiet": "dim", "ended": "dim"},
}


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Columns stand in order of importance: empty ones are left out, and later ones if room runs short."""
    console = Console(highlight=False)
    columns = {
        heading: ["" if cell == _USUAL.get(heading) else cell for cell in cells]
        for heading, *cells in zip(headings, *rows, strict=True)
    }
    widths = _widths(columns, console.width)
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading, width in widths.items():
        wraps = heading in _LEAST_WIDTHS
        table.add_column(heading, width=width, no_wrap=not wraps, overflow="fold" if wraps else "ellipsis")
    for index in range(len(rows)):
        table.add_row(*(_styled(heading, columns[heading][index]) for heading in widths))
    console.print(table)


def _styled(heading: str, cell: str) -> Text:
    # Text, not str: rich would read a title such as [red] or :smile: as markup.
    return Text(cell, style=_STYLES.get(heading, {}).get(cell, ""))


def _widths(columns: dict[str, list[str]], room: int) -> dict[str, int]:
    wanted = {name: max(map(cell_len, [name, *cells])) for name, cells in columns.items() if any(cells)}
    widths: dict[str, int] = {}
    room += _GAP
    for heading, full in wanted.items():
        least = min(full, _LEAST_WIDTHS.get(heading, _MOST_LABEL_WIDTH))
        # Up to the first column that wraps, a row says nothing without them.
        if widths.keys().isdisjoint(_LEAST_WIDTHS) or least + _GAP <= room:
            widths[heading] = least
            room -= least + _GAP
    for heading in sorted(widths, key=lambda heading: heading not in _LEAST_WIDTHS):
        more = max(min(wanted[heading] - widths[heading], room), -(widths[heading] // 2))
        widths[heading] += more
        room -= more
    return widths
