"""The footer's counts of sessions by state. Each opens a menu of its sessions."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QCoreApplication, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_board.domain.session_state import StateGroup, group_of, is_listed
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import STRETCH, row
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.session_states import count_labels, state_color, state_label, state_of
from desktop_board.ui.kit.text import menu_text, one_line
from desktop_board.ui.kit.text_metrics import elide
from desktop_board.ui.wire import Session

BURST_MS = 200
TITLE_LENGTH = 28


class SessionCounts(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        self.buttons = {group: CountButton(ctx, group) for group in get_args(StateGroup) if is_listed(group)}
        self._nobody = Label(self.tr("No agent is connected"), "muted", "small")
        ctx.skin.bind(self._nobody, lambda label: label.setIndent(ctx.skin.px("button.padding")))
        self.setLayout(row(ctx.skin, *self.buttons.values(), self._nobody, STRETCH, gap=None))
        self._soon = QTimer(self, singleShot=True, interval=BURST_MS)
        self._soon.timeout.connect(self._refresh)
        for signal in (ctx.state.sessions_changed, ctx.state.online_changed):
            signal.connect(self._refresh_soon)
        self._refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        state = self._ctx.state
        labels = count_labels(state.sessions) if state.online else {}
        for group, button in self.buttons.items():
            button.set_text(labels.get(group, ""))
            button.setVisible(group in labels)
        self._nobody.setVisible(state.online and not labels)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()


class CountButton(Button):
    def __init__(self, ctx: WindowContext, group: StateGroup) -> None:
        super().__init__(ctx.skin, part="button-ghost", small=True)
        self._ctx = ctx
        self._group = group
        self.set_look(font="font.small")
        self.clicked.connect(self._offer_sessions)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._skin.px("size.dot") + self._skin.px("button.gap"), 0)

    def _paint_content(self, painter: QPainter) -> None:
        skin = self._skin
        x, dot = skin.px("button.padding"), skin.px("size.dot")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(skin.color(state_color(self._group)))
        painter.drawEllipse(QRectF(x, (self.height() - dot) // 2, dot, dot))
        x += dot + skin.px("button.gap")
        painter.setFont(skin.font("font.small"))
        painter.setPen(skin.color("color.text.secondary"))
        place = QRect(x, 0, self.width() - x, self.height())
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, self.plain_text())

    def _offer_sessions(self) -> None:
        skin = self._skin
        menu = Menu(skin, self)
        for session in self._ctx.state.sessions:
            if group_of(state_of(session)) == self._group:
                name = elide(session["name"], skin.metrics("font.body"), skin.px("footer.session-width"))
                entry = SessionMenu(self._ctx, session, menu)
                entry.setTitle(menu_text(f"{name} · {describe(session)}"))
                menu.addMenu(entry)
        menu.open_under(self)


def describe(session: Session) -> str:
    """Its state, and its card or else its title."""
    subject = f"#{session['taskId']}" if session["taskId"] else one_line(session["title"] or "", TITLE_LENGTH)
    if session["taskFinished"]:
        subject = QCoreApplication.translate("Sessions", "finished #{id}").format(id=session["taskId"])
    return " · ".join(filter(None, [state_label(state_of(session)), subject]))


class SessionMenu(Menu):
    def __init__(self, ctx: WindowContext, session: Session, parent: QWidget) -> None:
        super().__init__(ctx.skin, parent)
        track, task_id = partial(ctx.commands.track, session["id"]), session["taskId"]
        if task_id:
            open_card = partial(ctx.requests.open_task.emit, task_id)
            self.add(self.tr("Open #{id}").format(id=task_id), open_card, "panel-right-open")
        else:
            self.add(self.tr("Give it a card"), partial(track, True), "square-plus")
        if session["tracking"]["enabled"]:
            self.add(self.tr("Turn tracking off"), partial(track, False), "eye-off")
        elif task_id:
            self.add(self.tr("Turn tracking on"), partial(track, True), "eye")
