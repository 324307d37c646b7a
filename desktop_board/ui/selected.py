"""What is selected together: the tasks of whichever view is shown, or the notices of Needs you."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_board.domain import limits
from desktop_board.ui import reads
from desktop_board.ui.link import Link
from desktop_board.ui.state import BoardModel
from desktop_board.ui.wire import Params, TaskPage, TaskRow

MOST_SELECTED = 10_000
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Current(NamedTuple):
    """The task that the keyboard is on, and where it is drawn."""

    task: TaskRow
    widget: QWidget
    rect: QRect


@runtime_checkable
class TaskView(Protocol):
    """A view whose tasks can be selected."""

    def current_task(self) -> Current | None: ...

    def select_first(self) -> None:
        """Puts the keyboard on the first task that it lists."""

    def select_all(self) -> None: ...

    def scroll_to(self, task_id: int) -> bool:
        """False if it does not list the task."""


class Selection(QObject):
    """Only ids, since most of what they name may never be loaded. It is empty while keys act on one."""

    changed = Signal()
    overflowed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ids: dict[int, None] = {}
        # Where a range starts, and what was selected besides it.
        self._anchor: int | None = None
        self._kept: list[int] = []
        self._gathering: object = None
        self._excluded: Selection | None = None

    def __contains__(self, task_id: object) -> bool:
        return task_id in self.ids

    def exclude(self, other: "Selection") -> None:
        """Selecting in either, or clearing it, clears the other, so that a key has one meaning."""
        self._excluded, other._excluded = other, self

    def select(self, ids: Sequence[int]) -> None:
        self._clear_excluded()
        self._anchor, self._kept = None, []
        self._show(ids)

    def clear(self) -> None:
        self.select(())

    def drop(self, ids: Iterable[int]) -> None:
        if gone := self.ids.keys() & ids:
            self._kept = [each for each in self._kept if each not in gone]
            self._show([each for each in self.ids if each not in gone])

    def toggle(self, task_id: int, current: int | None = None) -> None:
        """The first toggle takes the current task along, since that looks selected too."""
        ids = list(self.ids) or ([current] if current and current != task_id else [])
        self.select([each for each in ids if each != task_id] if task_id in ids else [*ids, task_id])
        self._anchor, self._kept = task_id, list(self.ids)

    def extend(self, order: Sequence[int], current: int | None, to: int) -> None:
        """`order` is the list that `to` is in. Its ids that are not positive are headings."""
        self._clear_excluded()
        if self._anchor not in order:
            self._anchor = current if current in order else to
            self._kept = list(self.ids) or ([current] if current else [])
        first, last = sorted((order.index(self._anchor), order.index(to)))
        self._show([*self._kept, *(each for each in order[first : last + 1] if each > 0)])

    def click(
        self, modifiers: Qt.KeyboardModifier, order: Sequence[int], current: int | None, on: int
    ) -> bool:
        """Whether the click was one that selects."""
        if modifiers & SHIFT:
            self.extend(order, current, on)
        elif modifiers & CTRL:
            self.toggle(on, current)
        return bool(modifiers & (SHIFT | CTRL))

    def step(
        self, modifiers: Qt.KeyboardModifier, order: Sequence[int], left: int | None, to: int | None
    ) -> None:
        """After an arrow: with Shift it selects, and with Ctrl it keeps what is selected."""
        if modifiers & SHIFT:
            if to:
                self.extend(order, left, to)
        elif modifiers & CTRL:
            self._anchor = None
        else:
            self.clear()

    def _clear_excluded(self) -> None:
        if other := self._excluded:
            other._anchor, other._kept = None, []
            other._show(())

    def _show(self, ids: Sequence[int]) -> None:
        self._gathering = None
        chosen = dict.fromkeys(ids)
        if len(chosen) > MOST_SELECTED:
            chosen = dict.fromkeys(list(chosen)[:MOST_SELECTED])
            self.overflowed.emit()
        if chosen != self.ids:
            self.ids = chosen
            self.changed.emit()


class SelectedTasks(Selection):
    def __init__(self, link: Link, state: BoardModel, parent: QObject) -> None:
        super().__init__(parent)
        self._link = link
        # A task that has left the view must not be changed unseen.
        state.cards_changed.connect(lambda _, gone: self.drop(gone))
        state.filters_changed.connect(self.clear)
        state.online_changed.connect(self.clear)

    def gather(self, queries: Sequence[Params]) -> None:
        """Selects all that these lists hold, loaded or not."""
        found: list[int] = []
        waiting, asked = list(queries), object()

        def ask(cursor: str | None) -> None:
            if waiting and len(found) <= MOST_SELECTED:
                params = {**waiting[0], "limit": limits.PAGE, "cursor": cursor}
                self._link.read(self, reads.TASK_LIST, params, arrived)
            else:
                self.select(found)

        def arrived(page: TaskPage) -> None:
            if self._gathering is asked:
                found.extend(task["id"] for task in page["tasks"])
                if not page["nextCursor"]:
                    del waiting[0]
                ask(page["nextCursor"])

        self._gathering = asked
        ask(None)
