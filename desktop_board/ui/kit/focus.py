"""Tab order that follows the layout. Qt's follows the order in which widgets were made."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def focusable(root: QWidget) -> list[QWidget]:
    """The controls inside `root` that Tab stops at, in reading order."""
    return [widget for widget in _inside(root) if _is_stop(widget, root)]


def chain_tabs(root: QWidget) -> None:
    for first, second in pairwise(focusable(root)):
        QWidget.setTabOrder(first, second)


def cycle_focus(root: QWidget, forward: bool) -> None:
    """Tab that stays inside `root`."""
    if stops := focusable(root):
        current = root.window().focusWidget()
        index = stops.index(current) + (1 if forward else -1) if current in stops else 0
        stops[index % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)


def next_stop(window: QWidget, regions: Sequence[QWidget], forward: bool) -> QWidget | None:
    """Where Tab goes: through each region in turn, then through what lies in none.

    Qt would go by when a region was built, and skip all before the focus proxy of a view.
    """
    focused, chain, widget = window.focusWidget(), [], window.nextInFocusChain()
    while widget is not None and widget is not window:
        if widget is focused or (_is_stop(widget, window) and not widget.focusProxy()):
            chain.append(widget)
        widget = widget.nextInFocusChain()
    chain.sort(
        key=lambda stop: next((n for n, each in enumerate(regions) if each.isAncestorOf(stop)), len(regions))
    )
    if focused not in chain:
        return next(iter(chain), None)
    return chain[(chain.index(focused) + (1 if forward else -1)) % len(chain)]


def holds_focus(widget: QWidget) -> bool:
    """Also while another program's window is the active one."""
    focused = widget.window().focusWidget()
    return focused is not None and (focused is widget or widget.isAncestorOf(focused))


def _is_stop(widget: QWidget, root: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab and widget.isEnabled() and widget.isVisibleTo(root) and widget.window() is root.window()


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
