"""Offers start at login, once, at the first reminder: a closed app cannot ring."""

from PySide6.QtCore import QObject, QPoint, QSettings
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import Context, Login
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import IconLabel, Label, Refusal
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.shell.floating import Floating
from desktop_board.ui.wire import Task

ANSWERED = "login/offered"


class _Corner(Floating):
    def corner(self) -> QPoint:
        margin = self._skin.px("space.xxl")
        return QPoint(margin, self._window.height() - self._skin.px("size.footer") - margin - self.height())


class LoginOffer(QObject):
    """It waits in a corner of the window, taking no focus, until it is answered."""

    def __init__(self, ctx: Context, login: Login, window: QWidget) -> None:
        super().__init__(window)
        self._ctx, self._login, self._window = ctx, login, window
        self._memory = QSettings(ctx.home.file("window.ini"), QSettings.Format.IniFormat, self)
        self._is_watching = not self._memory.contains(ANSWERED)
        self.card: Floating | None = None
        if self._is_watching:
            ctx.state.tasks_touched.connect(self._look_at_tasks)
            ctx.state.notices_changed.connect(self._look_at_notices)

    def _look_at_tasks(self, tasks: list[Task]) -> None:
        if self._is_watching and any(t["reminder"] and t["reminder"]["notify"] != "session" for t in tasks):
            self._offer()

    def _look_at_notices(self) -> None:
        if self._is_watching and any(notice["kind"] == "reminder" for notice in self._ctx.state.notices):
            self._offer()

    def _offer(self) -> None:
        self._is_watching = False
        if self._login.is_enabled():
            self._memory.setValue(ANSWERED, True)
            return
        skin = self._ctx.skin
        self.accept = Button(skin, self.tr("Start at login"), "button-primary")
        self.decline = Button(skin, self.tr("No thanks"), "button-ghost")
        self.refusal = Refusal()
        self.accept.clicked.connect(self._enable)
        self.decline.clicked.connect(self._close)
        title = Label(self.tr("Never miss a reminder"), style="body-strong")
        text = self.tr(
            "Reminders ring only while Desktop Board is running. It can start in the tray when you log in."
        )
        self.card = _Corner(skin, self._window, "toast.width")
        self.card.setLayout(
            stack(
                skin,
                row(skin, IconLabel(skin, "bell", "color.accent"), title, STRETCH),
                Label(text, tone="secondary", wrap=True),
                self.refusal,
                row(skin, self.accept, self.decline, STRETCH, pad=(None, "space.xs", None, None)),
                pad="space.lg",
            )
        )
        self.card.open()

    def _enable(self) -> None:
        try:
            self._login.set_enabled(True)
        except OSError as error:
            self.refusal.say(str(error))
        else:
            self._close()
            self._ctx.commands.say(self.tr("Desktop Board will start at login. Settings can turn that off."))

    def _close(self) -> None:
        self._memory.setValue(ANSWERED, True)
        if self.card is not None:
            self.card.hide()
            self.card.deleteLater()
            self.card = None
