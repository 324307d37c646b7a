"""Measures plain text in one font, and fits it into a width."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

# More than any card can show, and little enough to shape quickly.
SHOWN_CHARACTERS = 500
REMEMBERED_WIDTHS = 1000


class TextMetrics:
    def __init__(self, font: QFont) -> None:
        self._font = font
        self.font_metrics = QFontMetrics(font)
        self.height = self.font_metrics.height()
        self.cap_height = self.font_metrics.capHeight()
        # Shaping is most of a card's cost, and names, tags and states come up again and again.
        self.width = lru_cache(REMEMBERED_WIDTHS)(self.font_metrics.horizontalAdvance)

    def elide(self, text: str, width: int) -> str:
        line = _one_line(text)
        return line if self.width(line) <= width else elide(line, self.font_metrics, width)

    def wrap(self, text: str, width: int, most_lines: int) -> list[str]:
        """The last line ends in an ellipsis if there is more."""
        rest = _one_line(text)
        lines: list[str] = []
        while len(lines) < most_lines - 1 and self.width(rest) > width:
            line = self._first_line(rest, width)
            lines.append(line.rstrip())
            rest = rest[len(line) :]
        return [*lines, self.elide(rest, width)] if rest else lines

    def _first_line(self, text: str, width: int) -> str:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(text, self._font)
        layout.setTextOption(option)
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(width)
        length = line.textLength()
        layout.endLayout()
        # Qt counts UTF-16 units.
        return text.encode("utf-16-le")[: length * 2].decode("utf-16-le")


def elide(text: str, metrics: QFontMetrics, width: int) -> str:
    return metrics.elidedText(_one_line(text), Qt.TextElideMode.ElideRight, width)


def _one_line(text: str) -> str:
    return " ".join(text[:SHOWN_CHARACTERS].split())
