"""Offers start at login, once, at the first reminder: a closed app cannot ring."""

from PySide6.QtCore import QEvent, QObject, QSettings
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui.context import Context, Login
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import IconLabel, Label, Refusal
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.popover import add_shadow
from desktop_board.ui.wire import Task

ANSWERED = "login/offered"


class LoginOffer(QObject):
    """It waits in a corner of the window, taking no focus, until it is answered."""

    def __init__(self, ctx: Context, login: Login, window: QWidget) -> None:
        super().__init__(window)
        self._ctx, self._login, self._window = ctx, login, window
        self._memory = QSettings(ctx.home.file("window.ini"), QSettings.Format.IniFormat, self)
        self._is_watching = not self._memory.contains(ANSWERED)
        self.card: QFrame | None = None
        if self._is_watching:
            ctx.state.tasks_touched.connect(self._look_at_tasks)
            ctx.state.notices_changed.connect(self._look_at_notices)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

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
        self.card = QFrame(self._window)
        set_part(self.card, "popover")
        add_shadow(skin, self.card)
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
        self._window.installEventFilter(self)
        self.card.show()
        self._place()

    def _place(self) -> None:
        if self.card is not None:
            px = self._ctx.skin.px
            width, margin = px("toast.width"), px("space.xxl")
            height = self.card.heightForWidth(width)
            self.card.setGeometry(
                margin, self._window.height() - px("size.footer") - margin - height, width, height
            )
            self.card.raise_()

    def _enable(self) -> None:
        try:
            self._login.set_enabled(True)
        except OSError as error:
            self.refusal.say(str(error))
            self._place()
        else:
            self._close()
            self._ctx.commands.say(self.tr("Desktop Board will start at login. Settings can turn that off."))

    def _close(self) -> None:
        self._memory.setValue(ANSWERED, True)
        self._window.removeEventFilter(self)
        if self.card is not None:
            self.card.hide()
            self.card.deleteLater()
            self.card = None
