"""The toolbar's search box. It searches at a pause in the typing."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import ENTER_KEYS
from desktop_board.ui.kit.inputs import LineInput, typing_pause

LONGEST_SEARCH = 200


class SearchBox(LineInput):
    left = Signal()
    results_wanted = Signal()

    def __init__(self, ctx: WindowContext) -> None:
        super().__init__(ctx.skin, "", "search")
        self._state = ctx.state
        self.setPlaceholderText(self.tr("Search"))
        self.setAccessibleName(self.tr("Search"))
        self.setMaxLength(LONGEST_SEARCH)
        self._pause = typing_pause(self, self._search)
        self.textEdited.connect(lambda _: self._pause.start())
        self._state.filters_changed.connect(self._follow_filters)
        ctx.skin.bind(self, lambda search: search.setMaximumWidth(ctx.skin.px("toolbar.search-width")))

    def _search(self) -> None:
        self._pause.stop()
        self._state.set_filters(q=self.text().strip())

    def _follow_filters(self) -> None:
        wanted = self._state.filters.get("q", "")
        if wanted != self.text().strip() and not self._pause.isActive():
            self.setText(wanted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Down, Qt.Key.Key_Escape):
            self._search()
            self.left.emit()
            if self.text().strip():
                self.results_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.text() and not self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(self._skin.color("input.placeholder"))
                place = self.rect().adjusted(0, 0, -self._skin.px("button.padding"), 0)
                painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, "/")
