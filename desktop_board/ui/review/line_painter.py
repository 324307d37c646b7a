"""Paints one line of a diff: its tint, its two numbers, its sign and its coloured text."""

from PySide6.QtCore import QCoreApplication, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.review.document import Document

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SIGNS = {"added": "+", "removed": "−"}


class LinePainter:
    def __init__(self, skin: Skin, document: Document) -> None:
        self._skin, self._document = skin, document
        self._metrics = QFontMetricsF(skin.font("font.mono"))
        self.character = self._metrics.horizontalAdvance("0")
        self.height = max(skin.px("review.line-height"), round(self._metrics.height()))
        self._number = round(self.character * max(document.digits, 3)) + skin.px("space.lg")
        self.sign_left = 2 * self._number + skin.px("space.md")
        self.text_left = self.sign_left + round(2 * self.character)

    def paint(self, painter: QPainter, row: int, rect: QRect, scrolled: int, *, is_pointed: bool) -> None:
        skin, line = self._skin, self._document.lines[row]
        baseline = rect.top() + round((self.height + self._metrics.ascent() - self._metrics.descent()) / 2)
        painter.setPen(skin.color("color.text.muted"))
        if line.kind in ("hunk", "no_newline"):
            ending = QCoreApplication.translate("LinePainter", "No line break at the end of the file")
            if line.kind == "hunk":
                painter.fillRect(rect, skin.color("review.gap"))
                painter.drawText(QRect(0, rect.top(), 2 * self._number, self.height), _RIGHT, "⋯")
            painter.drawText(self.text_left, baseline, line.text if line.kind == "hunk" else ending)
            return
        if line.kind != "same":
            tint = QColor(skin.color(f"review.{line.kind}"))
            tint.setAlphaF(skin.number("review.tint"))
            painter.fillRect(rect, tint)
        for column, number in enumerate((line.old, line.new)):
            if number:
                place = QRect(column * self._number, rect.top(), self._number, self.height)
                painter.drawText(place, _RIGHT, str(number))
        if is_pointed:
            size = skin.px("size.icon")
            place = QRect(self.sign_left - skin.px("space.xs"), rect.top(), size, self.height)
            skin.paint_icon(painter, place, "message-square-plus", "color.accent")
        elif line.kind in _SIGNS:
            painter.setPen(skin.color("code.text"))
            painter.drawText(self.sign_left, baseline, _SIGNS[line.kind])
        painter.setClipRect(rect.adjusted(self.text_left, 0, 0, 0))
        left = float(self.text_left - scrolled)
        for text, color in self._document.runs(row):
            painter.setPen(skin.color(color))
            painter.drawText(QPointF(left, baseline), text)
            left += self._metrics.horizontalAdvance(text)
            if left > rect.right():
                break
        painter.setClipping(False)
