"""A strip under the toolbar for errors that last: no bridge, a failing disk, a broken theme."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import IconLabel, Label
from desktop_board.ui.kit.layouts import row
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.text import shorten

# A socket that was closed for lagging is back long before this.
GRACE_MS = 800
LONGEST = 1000


class Banner(QFrame):
    def __init__(self, ctx: WindowContext, parent: QWidget) -> None:
        super().__init__(parent)
        self._ctx = ctx
        skin = ctx.skin
        self.text = Label(wrap=True, selectable=True)
        self.start = Button(skin, self.tr("Start"), "button-primary", "play", small=True)
        icon = IconLabel(skin, "triangle-alert", "color.waiting")
        line = row(skin, icon, self.text, self.start, pad=("space.xl", "space.sm"))
        line.setStretch(1, 1)
        self.setLayout(line)
        set_part(self, "banner")
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MS)
        self._grace.timeout.connect(self._refresh)
        self.start.clicked.connect(ctx.requests.start_core)
        ctx.state.online_changed.connect(self._take_connection)
        ctx.state.storage_error_changed.connect(self._refresh)
        skin.error_changed.connect(self._refresh)
        self._refresh()

    def _take_connection(self) -> None:
        if self._ctx.state.online:
            self._refresh()
        else:
            self._grace.start()

    def _refresh(self) -> None:
        state = self._ctx.state
        is_away = state.loaded and not state.online
        away = self.tr("The board is not running. This is how it last stood, and nothing can be saved.")
        text = away if is_away else state.storage_error or self._ctx.skin.error
        self.text.setText(shorten(text, LONGEST))
        self.start.setVisible(is_away)
        self.setVisible(bool(text))
