"""The tray icon, with the number of things that need the person."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QIcon, QPainter, QPen, QPixmap

from desktop_board.paths import resource
from desktop_board.ui.kit.skin import Skin

PANEL_SIZES = (16, 22, 24, 32, 48, 64)
"""Those that trays ask for. Each is drawn by itself, as a scaled digit blurs."""


def tray_icon(skin: Skin, count: int, *, dimmed: bool) -> QIcon:
    outline = QIcon(resource("icons", "tray.svg"))
    icon = QIcon()
    for side in PANEL_SIZES:
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(skin.number("tray.dimmed-opacity") if dimmed else 1)
            outline.paint(painter, pixmap.rect())
            painter.setOpacity(1)
            if count:
                _paint_badge(painter, skin, side, str(count) if count < 10 else "9+")
        icon.addPixmap(pixmap)
    return icon


def _paint_badge(painter: QPainter, skin: Skin, side: int, text: str) -> None:
    height = side * skin.number("tray.badge-share")
    font = QFont(skin.font("font.small-strong"))
    font.setBold(True)
    font.setPixelSize(round(height * skin.number("tray.digit-share")))
    width = min(side, max(height, QFontMetricsF(font).horizontalAdvance(text) + height / 3))
    edge = max(1, side / PANEL_SIZES[1]) / 2
    badge = QRectF(side - width, side - height, width, height).adjusted(edge, edge, -edge, -edge)
    painter.setPen(QPen(skin.color("tray.badge-text"), edge + edge))
    painter.setBrush(skin.color("tray.badge"))
    roundness = badge.height() / 2
    painter.drawRoundedRect(badge, roundness, roundness)
    painter.setFont(font)
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
