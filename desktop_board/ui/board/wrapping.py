"""Fits plain text into a few lines of a given width."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

# More than any card can show, and little enough to shape quickly.
SHOWN_CHARACTERS = 500


def elide(text: str, metrics: QFontMetrics, width: int) -> str:
    return metrics.elidedText(" ".join(text[:SHOWN_CHARACTERS].split()), Qt.TextElideMode.ElideRight, width)


def wrap(text: str, font: QFont, metrics: QFontMetrics, width: int, most_lines: int) -> list[str]:
    """The last line ends in an ellipsis if there is more."""
    rest = " ".join(text[:SHOWN_CHARACTERS].split())
    lines: list[str] = []
    while len(lines) < most_lines - 1 and metrics.horizontalAdvance(rest) > width:
        line = _first_line(rest, font, width)
        lines.append(line.rstrip())
        rest = rest[len(line) :]
    return [*lines, elide(rest, metrics, width)] if rest else lines


def _first_line(text: str, font: QFont, width: int) -> str:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(width)
    length = line.textLength()
    layout.endLayout()
    # Qt counts UTF-16 units.
    return text.encode("utf-16-le")[: length * 2].decode("utf-16-le")
