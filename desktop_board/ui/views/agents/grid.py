"""The cards in rows under their headings, and the arrow keys' way among them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import STRETCH, space, stack
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.views.agents.card import SessionCard
from desktop_board.ui.views.agents.groups import Group, group_titles

_Key = Qt.Key


class CardGrid(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self.groups: dict[Group, list[SessionCard]] = {}
        self.rows: list[list[SessionCard]] = []
        self._columns = 0
        self._grid = QGridLayout()
        space(self._grid, skin, "column.gap")
        self.setLayout(
            stack(skin, self._grid, STRETCH, gap=None, pad=("space.xxl", None, "space.xxl", "space.xl"))
        )
        self._titles: dict[Group, Label] = {}
        for group, text in group_titles().items():
            title = self._titles[group] = Label(
                text, "waiting" if group == "waiting" else "secondary", "small-strong"
            )
            title.setParent(self)
            title.setAlignment(Qt.AlignmentFlag.AlignBottom)
            skin.bind(title, lambda label: label.setMinimumHeight(skin.px("size.control")))

    @property
    def cards(self) -> list[SessionCard]:
        return [card for line in self.rows for card in line]

    def arrange(self, groups: dict[Group, list[SessionCard]]) -> None:
        room = self.width() - 2 * self._skin.px("space.xxl")
        columns = max(1, room // self._skin.px("agents.card-width"))
        if (groups, columns) == (self.groups, self._columns):
            return
        # An item from `takeAt` would live on, and keep Qt from telling its successor of a new height.
        for widget in (*self._titles.values(), *self.cards):
            self._grid.removeWidget(widget)
        for column in range(max(columns, self._columns)):
            self._grid.setColumnStretch(column, int(column < columns))
        self.groups, self._columns, self.rows = groups, columns, []
        line = 0
        for group, title in self._titles.items():
            cards = groups.get(group, [])
            title.setVisible(bool(cards))
            if cards:
                self._grid.addWidget(title, line, 0, 1, columns)
                line += 1
            for start in range(0, len(cards), columns):
                self.rows.append(cards[start : start + columns])
                for column, card in enumerate(self.rows[-1]):
                    self._grid.addWidget(card, line, column)
                    card.show()
                line += 1

    def neighbour(self, card: SessionCard | None, key: int) -> SessionCard | None:
        cards = self.cards
        if not cards or key not in (
            _Key.Key_Left,
            _Key.Key_Right,
            _Key.Key_Up,
            _Key.Key_Down,
            _Key.Key_Home,
            _Key.Key_End,
        ):
            return None
        if key == _Key.Key_End:
            return cards[-1]
        if key == _Key.Key_Home or card not in cards:
            return cards[0]
        if key in (_Key.Key_Left, _Key.Key_Right):
            return cards[
                max(0, min(cards.index(card) + (1 if key == _Key.Key_Right else -1), len(cards) - 1))
            ]
        at = next(number for number, line in enumerate(self.rows) if card in line)
        line = self.rows[max(0, min(at + (1 if key == _Key.Key_Down else -1), len(self.rows) - 1))]
        return line[min(self.rows[at].index(card), len(line) - 1)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange(self.groups)
