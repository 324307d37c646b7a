"""Layouts whose gaps and margins are tokens."""

from typing import Final, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.skin import Skin

STRETCH: Final = "stretch"

Item = QWidget | QLayout | str
Padding = str | tuple[str | None, ...] | None
Box = TypeVar("Box", bound=QBoxLayout)


def row(skin: Skin, *items: Item, gap: str | None = "space.sm", pad: Padding = None) -> QHBoxLayout:
    return _fill(QHBoxLayout(), skin, items, gap, pad)


def stack(skin: Skin, *items: Item, gap: str | None = "space.sm", pad: Padding = None) -> QVBoxLayout:
    return _fill(QVBoxLayout(), skin, items, gap, pad)


def centered(skin: Skin, content: QWidget, pad: Padding = None) -> QHBoxLayout:
    """The content takes all the width that its maximum allows; the sides share the rest."""
    box = row(skin, gap=None, pad=pad)
    box.addStretch()
    box.addWidget(content, 1)
    box.addStretch()
    return box


def _fill(box: Box, skin: Skin, items: tuple[Item, ...], gap: str | None, pad: Padding) -> Box:
    space(box, skin, gap, pad)
    for item in items:
        if isinstance(item, QWidget):
            box.addWidget(item)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addStretch(1)
    return box


def space(layout: QLayout, skin: Skin, gap: str | None, pad: Padding = None) -> None:
    """`pad` is one token, (horizontal, vertical) or (left, top, right, bottom)."""
    sides = ((pad if isinstance(pad, tuple) else (pad,)) * 4)[:4]

    def apply(target: QLayout) -> None:
        target.setSpacing(skin.px(gap) if gap else 0)
        target.setContentsMargins(*(skin.px(side) if side else 0 for side in sides))

    skin.bind(layout, apply)


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


def discard(layout: QLayout, widget: QWidget) -> None:
    layout.removeWidget(widget)
    widget.hide()
    widget.deleteLater()


def lay_out_now(root: QWidget) -> None:
    """Qt passes a new size up one level a turn, and would paint the steps in between."""
    for widget in (*reversed(root.findChildren(QWidget)), root):
        if (layout := widget.layout()) is not None and widget.isVisible():
            layout.activate()


def holder(layout: QLayout) -> QWidget:
    """A plain widget around a layout, so that it can be shown and hidden as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def divider() -> QFrame:
    line = QFrame()
    set_part(line, "divider")
    return line


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    content.setProperty("scrolled", True)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


class FlowLayout(QLayout):
    """Lays its widgets out like words: left to right, then on to the next line."""

    def __init__(self, skin: Skin, gap: str = "space.xs", pad: Padding = None) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        space(self, skin, gap, pad)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        places = self._places(width - margins.left() - margins.right())
        return max((place.bottom() + 1 for _, place in places), default=0) + margins.top() + margins.bottom()

    def sizeHint(self) -> QSize:
        hints = [item.sizeHint() for item in self._items if not item.isEmpty()]
        width = sum(hint.width() for hint in hints) + self.spacing() * max(len(hints) - 1, 0)
        height = max((hint.height() for hint in hints), default=0)
        return QSize(width, height).grownBy(self.contentsMargins())

    def minimumSize(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        inner = rect.marginsRemoved(self.contentsMargins())
        for item, place in self._places(inner.width()):
            item.setGeometry(place.translated(inner.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        x = y = line_height = 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            size.setWidth(min(size.width(), max(width, 0)))
            if x and x + size.width() > width:
                x, y, line_height = 0, y + line_height + self.spacing(), 0
            places.append((item, QRect(QPoint(x, y), size)))
            x += size.width() + self.spacing()
            line_height = max(line_height, size.height())
        return places
