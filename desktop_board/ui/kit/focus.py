"""Tab order that follows the layout. Qt's follows the order in which widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def focusable(root: QWidget) -> list[QWidget]:
    """The controls inside `root` that Tab stops at, in reading order."""
    return [
        widget
        for widget in _inside(root)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled() and widget.isVisibleTo(root)
    ]


def chain_tabs(root: QWidget) -> None:
    for first, second in pairwise(focusable(root)):
        QWidget.setTabOrder(first, second)


def holds_focus(widget: QWidget) -> bool:
    """Also while another program's window is the active one."""
    focused = widget.window().focusWidget()
    return focused is not None and (focused is widget or widget.isAncestorOf(focused))


def _inside(widget: QWidget) -> Iterator[QWidget]:
    if isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _inside(content)
    elif (layout := widget.layout()) is not None:
        yield from _laid_out(layout)


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item is not None and (widget := item.widget()) is not None:
            yield widget
            yield from _inside(widget)
        elif item is not None and (inner := item.layout()) is not None:
            yield from _laid_out(inner)
