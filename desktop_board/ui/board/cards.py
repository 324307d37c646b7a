"""The cards of one column: the top of its order, as far down as has been needed."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from desktop_board.domain import limits
from desktop_board.ui import reads
from desktop_board.ui.board.card_layout import CardLayout
from desktop_board.ui.context import WindowContext
from desktop_board.ui.wire import TaskPage, TaskRow

PAGE = 100

Key = tuple[float, int]


@dataclass
class Card:
    task: TaskRow
    item: QStandardItem
    slot: int
    """Its height with the gap below: an estimate until it has a layout."""
    layout: CardLayout | None = None
    revision: object = None
    """The revision of the content that `layout` was checked against."""


class ColumnCards(QObject):
    """The model is Qt's own and holds only heights and spoken names, so laying out never calls Python."""

    changing = Signal()
    changed = Signal(bool)
    """True when these are other cards altogether, because the filters are new."""

    def __init__(self, ctx: WindowContext, status_id: str, parent: QObject) -> None:
        super().__init__(parent)
        self._ctx = ctx
        self.status_id = status_id
        self.model = QStandardItemModel(self)
        self.rows: list[Card] = []
        self.by_id: dict[int, Card] = {}
        self.has_more = False
        self.unshown: dict[int, TaskRow | None] = {}
        self.is_shown_anywhere: Callable[[int], object] = lambda task_id: False
        self._filters: dict[str, str] | None = None
        self._boundary: Key | None = None
        self._cursor: str | None = None
        self._room = 2 * PAGE
        # While pages are on their way: what has been pushed since, which may be newer than they are.
        self._overtaken: dict[int, TaskRow | None] | None = None

    @property
    def ids(self) -> list[int]:
        return [card.task["id"] for card in self.rows]

    def row_of(self, task_id: int | None) -> int | None:
        card = self.by_id.get(task_id) if task_id else None
        return self._place(_key(card.task)) if card else None

    def load(self, page: TaskPage, filters: dict[str, str]) -> None:
        """Take a query's first page. Under the same filters, read on as far as was loaded before."""
        is_new = filters != self._filters
        self._filters = filters
        self._overtaken, self.unshown = {}, {}
        self._gather([], page, 0 if is_new else len(self.rows), is_new)

    def fetch_more(self) -> None:
        if self.has_more and self._overtaken is None and self._ctx.state.online:
            self._overtaken = dict(self.unshown)
            known = [card.task for card in self.rows] if self._cursor else []
            self._fetch(known, self._cursor, len(self.rows) + PAGE)

    def note(self, tasks: list[TaskRow], gone: list[int]) -> None:
        """Take a push: the present state of some tasks, of any column. `catch_up` shows it."""
        changes: dict[int, TaskRow | None] = dict.fromkeys(gone)
        changes |= {task["id"]: task if task["statusId"] == self.status_id else None for task in tasks}
        if self._overtaken is not None:
            self._overtaken |= changes
        for task_id, task in changes.items():
            if task_id in self.by_id or (task and self._is_in_reach(task)):
                self.unshown[task_id] = task
            else:
                self.unshown.pop(task_id, None)

    def catch_up(self) -> None:
        if self.unshown:
            changes, self.unshown = self.unshown, {}
            self.changing.emit()
            self._change(changes)
            self.changed.emit(False)

    def keep_through(self, row: int) -> None:
        """Let go of cards far below `row`, so that a board that fills all day does not fill memory."""
        self._room = row + 2 * PAGE
        if len(self.rows) > self._room + PAGE and self._overtaken is None:
            for card in self.rows[self._room :]:
                del self.by_id[card.task["id"]]
            self.model.removeRows(self._room, len(self.rows) - self._room)
            del self.rows[self._room :]
            self.has_more, self._boundary, self._cursor = True, _key(self.rows[-1].task), None

    def _fetch(self, known: list[TaskRow], cursor: str | None, wanted: int) -> None:
        params: dict[str, object] = {**(self._filters or {}), "statusId": self.status_id, "sort": "board"}
        params["limit"] = min(limits.PAGE, max(PAGE, wanted - len(known)))
        if cursor:
            params["cursor"] = cursor
        asked = self._overtaken

        def arrived(page: TaskPage) -> None:
            if self._overtaken is asked:
                self._gather(known, page, wanted, False)

        def refused(_: object) -> None:
            if self._overtaken is asked:
                self._overtaken = None

        self._ctx.link.read(self, reads.TASK_LIST, params, arrived, refused)

    def _gather(self, known: list[TaskRow], page: TaskPage, wanted: int, is_new: bool) -> None:
        tasks = known + page["tasks"]
        if page["nextCursor"] and len(tasks) < wanted:
            self._fetch(tasks, page["nextCursor"], wanted)
            return
        self._cursor = page["nextCursor"]
        self.has_more = bool(self._cursor)
        self._boundary = _key(page["tasks"][-1]) if self.has_more else None
        changes: dict[int, TaskRow | None] = dict.fromkeys(self.by_id)
        changes |= {task["id"]: task for task in tasks} | (self._overtaken or {})
        self._overtaken, self.unshown = None, {}
        self.changing.emit()
        self._change(changes)
        self.changed.emit(is_new)

    def _is_in_reach(self, task: TaskRow) -> bool:
        return self._boundary is None or _key(task) <= self._boundary

    def _place(self, key: Key) -> int:
        return bisect_left(self.rows, key, key=lambda card: _key(card.task))

    def _change(self, changes: dict[int, TaskRow | None]) -> None:
        for task_id, task in changes.items():
            card = self.by_id.get(task_id)
            if task and not self._is_in_reach(task):
                task = None
            if card and task and _key(card.task) == _key(task):
                if card.task is not task:
                    card.task, card.revision = task, None
                continue
            if card:
                row = self._place(_key(card.task))
                del self.rows[row], self.by_id[task_id]
                self.model.removeRow(row)
            if task and self.is_shown_anywhere(task_id):
                self.unshown[task_id] = task  # Until the column that it has left lets go of it.
            elif task:
                self._insert(task)

    def _insert(self, task: TaskRow) -> None:
        item, estimate = QStandardItem(), self._ctx.skin.px("card.height-estimate")
        item.setSizeHint(QSize(1, estimate))
        # An editable item would switch the input method on, and that would swallow the board's keys.
        item.setEditable(False)
        item.setData(task["title"], Qt.ItemDataRole.AccessibleTextRole)
        card = self.by_id[task["id"]] = Card(task, item, estimate)
        row = self._place(_key(task))
        self.rows.insert(row, card)
        self.model.insertRow(row, item)


def _key(task: TaskRow) -> Key:
    return task["position"], task["id"]
