"""The list's columns, and the row of buttons above them that sorts by each."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.views.table.outline import Outline

# By the name of its sort. The title takes the width that is left.
_WIDTHS = {
    "board": "table.status-width",
    "id": "table.number-width",
    "title": "table.title-min-width",
    "priority": "table.word-width",
    "project": "table.name-width",
    "assignee": "table.name-width",
    "planned": "table.date-width",
    "due": "table.date-width",
    "updated": "table.word-width",
}
_FIRST_TO_GO = ("updated", "assignee", "planned", "project", "due", "priority")
Spans = dict[str, tuple[int, int]]


def column_labels() -> dict[str, str]:
    return {
        "board": QCoreApplication.translate("Table", "Status"),
        "id": QCoreApplication.translate("Table", "Number"),
        "title": QCoreApplication.translate("Table", "Title"),
        "priority": QCoreApplication.translate("Table", "Priority"),
        "project": QCoreApplication.translate("Table", "Project"),
        "assignee": QCoreApplication.translate("Table", "Assignee"),
        "planned": QCoreApplication.translate("Table", "When"),
        "due": QCoreApplication.translate("Table", "Deadline"),
        "updated": QCoreApplication.translate("Table", "Updated"),
    }


def column_spans(skin: Skin, width: int, sort: str) -> Spans:
    """The left edge and the width of each column that fits. The one that is sorted by always stays."""
    widths = {name: skin.px(token) for name, token in _WIDTHS.items()}
    left = skin.px("space.lg")
    room = width - 2 * left
    for name in _FIRST_TO_GO:
        if sum(widths.values()) > room and name != sort:
            del widths[name]
    widths["title"] = max(0, widths["title"] + room - sum(widths.values()))
    spans = {}
    for name, each in widths.items():
        spans[name] = (left, each)
        left += each
    return spans


class ColumnHeader(QWidget):
    def __init__(self, skin: Skin, outline: Outline) -> None:
        super().__init__()
        self._skin = skin
        self._outline = outline
        self.buttons: dict[str, Button] = {}
        for name, label in column_labels().items():
            button = self.buttons[name] = Button(
                skin, "#" if name == "id" else label, "button-ghost", small=True
            )
            button.setParent(self)
            button.setAccessibleName(self.tr("Sort by {column}").format(column=label))
            button.clicked.connect(partial(self._sort, name))
        skin.bind(self, ColumnHeader._arrange)
        outline.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _sort(self, name: str) -> None:
        self._outline.sort_by(name)

    def _arrange(self) -> None:
        outline = self._outline
        spans = column_spans(self._skin, self.width(), outline.sort)
        self.setFixedHeight(self._skin.px("size.control"))
        for name, button in self.buttons.items():
            button.setVisible(name in spans)
            if name in spans:
                is_sorted = name == outline.sort
                button.set_look(
                    "color.text.primary" if is_sorted else "color.text.muted", "font.small-medium"
                )
                arrow = "arrow-up" if outline.is_reversed else "arrow-down"
                button.set_trailing_icon(arrow if is_sorted else None)
                button.resize(button.sizeHint())
                button.move(spans[name][0], 0)
