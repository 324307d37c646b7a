"""Which card the keyboard is on. It is a task, not a row, so it stays with its card wherever that goes."""

from PySide6.QtCore import QItemSelectionModel, QObject, Qt, Signal

from desktop_board.ui.board.column import Column
from desktop_board.ui.board.columns import ColumnStrip
from desktop_board.ui.selected import SelectedTasks
from desktop_board.ui.wire import TaskRow


class CardSelection(QObject):
    moved = Signal(int)
    """The person has selected another card."""

    def __init__(self, columns: ColumnStrip, many: SelectedTasks) -> None:
        super().__init__(columns)
        self._columns = columns
        self._many = many
        self.task_id: int | None = None
        # Where the card was last seen, so that the arrows go on from there once it has gone.
        self._last_place = ("", 0)
        self._awaited: tuple[int, int] | None = None
        columns.cards_changed.connect(self._track)

    @property
    def task(self) -> TaskRow | None:
        found = self._columns.find_card(self.task_id)
        return found[1].task if found else None

    def place(self) -> tuple[Column, int] | None:
        for column in self._columns.unfolded():
            if (row := column.cards.row_of(self.task_id)) is not None:
                return column, row
        return None

    def column(self) -> Column | None:
        """The column that the keyboard is in."""
        if place := self.place():
            return place[0]
        unfolded = self._columns.unfolded()
        last = (column for column in unfolded if column.status_id == self._last_place[0])
        return next((column for column in unfolded if column.list.hasFocus()), None) or next(last, None)

    def select(self, task_id: int | None, *, reveal: bool = True, focus: bool = False) -> None:
        is_new = task_id != self.task_id
        self.task_id = task_id
        self._awaited = None
        self._track()
        if place := self.place():
            column, row = place
            index = column.cards.model.index(row, 0)
            column.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
            if focus:
                column.list.setFocus(Qt.FocusReason.OtherFocusReason)
            if reveal:
                self.reveal()
        if is_new and task_id:
            self.moved.emit(task_id)

    def reveal(self) -> None:
        if place := self.place():
            place[0].list.reveal(place[1])
            self._columns.reveal(place[0])

    def follow(self, task: TaskRow) -> None:
        """The person has changed the selected card: keep it in view, once the change has arrived."""
        if task["id"] == self.task_id:
            self._awaited = (task["id"], task["version"])
            self._track()

    def return_to(self, task: TaskRow) -> None:
        """After an undo the next key must act on that card, not on the neighbour that took its place."""
        if not (task.get("removed") or task["archivedAt"] or task["deletedAt"]):
            self.select(task["id"], reveal=False)
            self.follow(task)

    def step(
        self, columns: int, rows: int, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> None:
        left = self.task_id if self.place() else None
        if not modifiers:
            self._many.clear()  # First, so that the panel follows.
        self._step(columns, rows)
        if place := self.place():
            self._many.step(modifiers, place[0].cards.ids, left, self.task_id)

    def _step(self, columns: int, rows: int) -> None:
        place = self.place()
        filled = [column for column in self._columns.unfolded() if column.cards.rows]
        if not filled:
            return
        if place is None:
            column = self.column()
            if column not in filled or column is None:
                self.select_in(filled[0])
            elif column.status_id == self._last_place[0]:
                self._select_row(column, self._last_place[1])
            else:
                self.select_in(column)
        elif rows:
            self._select_row(place[0], place[1] + rows)
        elif 0 <= (index := filled.index(place[0]) + columns) < len(filled):
            self.select_in(filled[index], place[0].list.card_rect(place[1]).center().y())

    def select_in(self, column: Column, height: int = 0) -> None:
        """Select the card in view that is nearest to a height."""
        shown = [(abs(rect.center().y() - height), row) for row, _, rect in column.list.in_view()]
        if shown:
            self._select_row(column, min(shown)[1])

    def neighbour(self) -> int | None:
        """The card to select once the selected one has been put away."""
        if place := self.place():
            rows, row = place[0].cards.rows, place[1]
            for card in rows[row + 1 : row + 2] + rows[max(row - 1, 0) : row]:
                return int(card.task["id"])
        return None

    def _select_row(self, column: Column, row: int) -> None:
        rows = column.cards.rows
        self.select(rows[max(0, min(row, len(rows) - 1))].task["id"], focus=True)

    def _track(self) -> None:
        for column in self._columns.all:
            column.list.set_selected(self.task_id)
        if place := self.place():
            self._last_place = (place[0].status_id, place[1])
        if self._awaited and (task := self.task) and task["version"] >= self._awaited[1]:
            has_keyboard = any(column.list.hasFocus() for column in self._columns.all)
            self.select(self.task_id, focus=has_keyboard)
