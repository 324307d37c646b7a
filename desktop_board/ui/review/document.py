"""One file's diff, made ready for painting. It is coloured only where the person looks."""

import re
import time
from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

from desktop_board.domain.patch import Line, lines_of
from desktop_board.ui.review.draft import Place

if TYPE_CHECKING:
    from pygments.lexer import Lexer  # type: ignore[import-untyped]

# A piece of a line, and the token of its colour.
Run = tuple[str, str]

PLAIN = "code.text"
# A longer line is cut on the screen, and one past the second limit is not worth a lexer's time.
_LONGEST_SHOWN = 4000
_LONGEST_HIGHLIGHTED = 400
_BLOCK_LINES = 1000
_COLORS = {
    "Token.Keyword": "code.keyword",
    "Token.Operator.Word": "code.keyword",
    "Token.Name.Tag": "code.keyword",
    "Token.Name.Decorator": "code.keyword",
    "Token.Generic.Heading": "code.keyword",
    "Token.Generic.Subheading": "code.keyword",
    "Token.Literal.String": "code.string",
    "Token.Literal.Number": "code.number",
    "Token.Comment": "code.comment",
}


class Document:
    def __init__(self, path: str = "", patch: str = "", *, since_last_round: bool = False) -> None:
        self.path = path
        self._removed_side = "earlier" if since_last_round else "old"
        lines = list(lines_of(patch))
        self.lines = lines[1:] if lines and not lines[0].text else lines
        self.columns = min(
            max((len(line.text.expandtabs(4)) for line in self.lines), default=0), _LONGEST_SHOWN
        )
        self.digits = len(
            str(max((max(line.old or 0, line.new or 0) for line in self.lines[-50:]), default=0))
        )
        changed = [line.kind in ("added", "removed", "no_newline") for line in self.lines]
        self.changes = [row for row, now in enumerate(changed) if now and not (row and changed[row - 1])]
        """The first row of each run of changed lines."""
        self.rows = {self.place(line): row for row, line in enumerate(self.lines) if line.old or line.new}
        hunks = (row for row, line in enumerate(self.lines) if line.kind == "hunk")
        self._starts = sorted({*hunks, *range(0, len(self.lines), _BLOCK_LINES), len(self.lines)})
        self._lexer: Lexer | None = None
        self._runs: dict[int, list[Run]] = {}
        self._highlighting: dict[int, Iterator[bool]] = {}

    def place(self, line: Line) -> Place:
        if line.kind == "removed":
            return Place(self.path, line.old, self._removed_side)
        return Place(self.path, line.new)

    def load_lexer(self) -> None:
        """Slow the first time, so it is for a thread."""
        from pygments.lexers import find_lexer_class_for_filename  # type: ignore[import-untyped]

        kind = find_lexer_class_for_filename(self.path.rpartition("/")[2])
        self._lexer = kind(stripnl=False) if kind else None

    def runs(self, row: int) -> list[Run]:
        return self._runs.get(row) or [(shown(self.lines[row]), PLAIN)]

    def highlight(self, rows: range, seconds: float) -> bool:
        """Works for about that long. Returns whether any of the rows is still to do."""
        until = time.monotonic() + seconds
        for row in rows if self._lexer else ():
            block = bisect_right(self._starts, row) - 1
            steps = self._highlighting.setdefault(block, self._highlight_block(block))
            while row not in self._runs and next(steps, False):
                if time.monotonic() > until:
                    return True
        return False

    def _highlight_block(self, block: int) -> Iterator[bool]:
        rows = range(self._starts[block], self._starts[block + 1])
        # Each side is a program of its own, which the two interleaved are not.
        sides = [
            self._highlight_side([row for row in rows if self.lines[row].kind in ("same", kind)], kept)
            for kind, kept in (("added", ("same", "added")), ("removed", ("removed",)))
            if kind == "added" or any(self.lines[row].kind == kind for row in rows)
        ]
        while [side for side in sides if next(side, False)]:
            yield True

    def _highlight_side(self, rows: list[int], kept: tuple[str, ...]) -> Iterator[bool]:
        assert self._lexer is not None
        texts = [shown(self.lines[row]) for row in rows]
        source = "".join(f"{text if len(text) <= _LONGEST_HIGHLIGHTED else ''}\n" for text in texts)
        index, runs = 0, list[Run]()
        for _, kind, value in self._lexer.get_tokens_unprocessed(source):
            name = str(kind)
            color = next((token for start, token in _COLORS.items() if name.startswith(start)), PLAIN)
            for piece in re.split("(\n)", value):
                if piece == "\n" and index < len(rows):
                    # Whatever a lexer makes of it, the person is shown the line as it is.
                    is_whole = "".join(text for text, _ in runs) == texts[index]
                    if self.lines[rows[index]].kind in kept:
                        self._runs[rows[index]] = runs if is_whole else []
                    index, runs = index + 1, []
                    yield True
                elif runs and (runs[-1][1] == color or piece.isspace()):
                    runs[-1] = (runs[-1][0] + piece, runs[-1][1])
                elif piece:
                    runs.append((piece, color))


def shown(line: Line) -> str:
    """A character that would hide or reorder code is spelt out."""
    text = line.text[:_LONGEST_SHOWN].expandtabs(4) + ("…" if line.text[_LONGEST_SHOWN:] else "")
    if text.isprintable():
        return text
    return "".join(
        each if each.isprintable() or each == "\u3000" else f"<U+{ord(each):04X}>" for each in text
    )
