"""Lucide icons, drawn in one colour at the exact pixel size of the screen."""

from lucide import lucide_icon  # type: ignore[import-untyped]
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer


def draw_icon(name: str, color: QColor, size: int, ratio: float) -> QPixmap:
    svg: str = lucide_icon(name)
    if "data-missing-icon" in svg:
        raise KeyError(f"Lucide has no icon called {name!r}")
    pixels = max(round(size * ratio), 1)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setOpacity(color.alphaF())
        QSvgRenderer(svg.replace("currentColor", color.name()).encode()).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
