"""One thing that needs the person, with the means to deal with it in place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui import reads
from desktop_board.ui.agents.request_slot import RequestSlot
from desktop_board.ui.agents.request_words import request_behind
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import ARROW_STEPS, DELETE_KEYS, key_of
from desktop_board.ui.kit.buttons import ENTER_KEYS, Button, IconButton
from desktop_board.ui.kit.focus import focusable
from desktop_board.ui.kit.inputs import LineInput, typing_pause
from desktop_board.ui.kit.labels import ElidedLabel, ErrorLabel, IconLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, FlowLayout, clear, holder, row, stack
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.parts import restyle, set_part
from desktop_board.ui.kit.selection_mark import paint_selection_mark
from desktop_board.ui.kit.text import one_line, shorten, tooltip_text
from desktop_board.ui.refusals import DECLINED, Refusal, refusal_text
from desktop_board.ui.selected import CTRL, SHIFT
from desktop_board.ui.views.notices import actions, describe, terminal_actions
from desktop_board.ui.wire import Notice, Times, task_of

TITLE_LENGTH = 140
DETAIL_LENGTH = 600
STUCK_CAUSES = ("blocked", "abandoned", "session_failed", "session_idle")


class NoticeCard(QFrame):
    stepped = Signal(int, object)
    """Up (-1) or Down (1) was pressed, with these modifiers."""
    picked = Signal(object)
    """It was clicked with Ctrl or Shift."""

    def __init__(self, ctx: WindowContext, notice: Notice) -> None:
        super().__init__()
        self._ctx, self.notice = ctx, notice
        skin = ctx.skin
        set_part(self, "card")
        restyle(self, notice=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._is_question = notice["kind"] == "question"
        self._icon = IconLabel(skin, "bell")
        self.line = ElidedLabel(tone="secondary", style="small")
        self._age = Label(tone="muted", style="small")
        self.dismiss = IconButton(skin, "x", self.tr("Dismiss (Delete)"), small=True)
        self.title = Label(style="body-medium", wrap=True)
        self.detail = Label(tone="secondary", wrap=True)
        self.slot = RequestSlot(ctx)
        self.buttons: dict[str, Button] = {}
        self._button_flow = FlowLayout(skin, gap="button.gap", pad=(None, "space.xs", None, None))
        self._button_row = holder(self._button_flow)
        placeholder = self.tr("Write an answer…") if self._is_question else self.tr("Until… friday 5pm, +2h")
        self.input = LineInput(skin, placeholder)
        self.hint = Label(tone="muted", style="small", wrap=True)
        self.refusal = ErrorLabel()
        header = row(skin, self._icon, self.line, STRETCH, self._age, self.dismiss, gap="card.row-gap")
        parts = (self.title, self.detail, self._button_row, self.input, self.hint, self.refusal, self.slot)
        body = stack(skin, *parts, gap="card.row-gap", pad=(None, None, "space.xs", None))
        padding = ("card.padding", "space.sm", "space.sm", "card.padding")
        self.setLayout(stack(skin, header, body, gap="space.xxs", pad=padding))
        self.input.setVisible(self._is_question)
        self.hint.hide()

        self.dismiss.clicked.connect(lambda: self._run(partial(ctx.commands.dismiss, [self.notice["id"]])))
        for target in (self, self.dismiss):
            target.installEventFilter(self)
        ctx.selected_notices.changed.connect(self.update)
        self.slot.focus_released.connect(self.setFocus)
        self.slot.terminal_wanted.connect(ctx.commands.go_to_terminal)
        self.input.returnPressed.connect(self._submit)
        if self._is_question:
            self.input.setText(ctx.drafts.get("answer", task_of(notice)))
            self.input.textEdited.connect(lambda text: ctx.drafts.keep("answer", text, task_of(notice)))
        else:
            self._preview_timer = typing_pause(self, self._preview)
            self.input.textEdited.connect(lambda: self._preview_timer.start())
        self._offer_actions()
        self.show_notice(notice)

    def show_notice(self, notice: Notice) -> None:
        """A draft is kept, also when a new round or question has taken the old one's place."""
        is_renewed, self.notice = notice["id"] != self.notice["id"], notice
        words = describe(self._ctx, notice, in_window=True)
        self._icon.set_icon(words.icon, words.color)
        self.line.setText(words.line)
        self._age.setText(self._ctx.times.since(notice["createdAt"]))
        self.title.setText(one_line(words.title, TITLE_LENGTH))
        self.detail.setText(shorten(words.detail, DETAIL_LENGTH))
        self.detail.setVisible(bool(words.detail))
        self.setAccessibleName(", ".join(filter(None, (words.title, words.line, words.detail))))
        if self._is_question:
            session = self._ctx.state.session(notice["session"])
            wakes = session is not None and session["wakeable"]
            self._hint("" if wakes else self.tr("Your answer arrives at the agent's next turn."))
        if is_renewed:
            self._offer_actions()
        request = request_behind(self._ctx.state, notice)
        # A card has one notice, and an agent that asked and carried on may now wait in its terminal too.
        self.slot.show_session(notice["session"] if request or self._is_question else None)
        self._button_row.setVisible(bool(self.buttons) and not request)

    def controls(self) -> list[QWidget]:
        return [self, *self.buttons.values(), self.input, *focusable(self.slot), self.dismiss]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if event.modifiers() & (CTRL | SHIFT):
            self.picked.emit(event.modifiers())
        else:
            self._ctx.selected_notices.clear()
            self._open()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.notice["id"] in self._ctx.selected_notices:
            with QPainter(self) as painter:
                paint_selection_mark(painter, self._ctx.skin, self.rect(), "card.radius")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The first click has acted; the second would act on the notice that moved up."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        shortcuts = {
            **dict.fromkeys(DELETE_KEYS, self.dismiss),
            "D": self.buttons.get("done") or self.buttons.get("got-it"),
            "S": self.buttons.get("snooze"),
            "V": self.buttons.get("review"),
        }
        # While several are selected, the keys are theirs.
        is_alone = not self._ctx.selected_notices.ids
        if is_alone and self.slot.take_key(event):
            return
        if self.input.hasFocus() and key == Qt.Key.Key_Escape:
            self.setFocus()
            if not self._is_question:
                self.input.hide()
                self._hint("")
                self.refusal.clear()
        elif key in ARROW_STEPS:
            self.stepped.emit(ARROW_STEPS[key], event.modifiers())
        elif self.input.hasFocus() or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            event.setAccepted(key in ENTER_KEYS)
        elif key in ENTER_KEYS:
            self._open()
        elif key == Qt.Key.Key_Right:
            self.focusNextChild()
        elif is_alone and (button := shortcuts.get(key_of(event))):
            # A key held too long must not go on to the next notice.
            if not self._ctx.key_repeats.is_repeat(event):
                button.click()
        else:
            event.ignore()

    def _offer_actions(self) -> None:
        if any(button.hasFocus() for button in self.buttons.values()):
            self.setFocus()
        clear(self._button_flow)
        self.buttons = {}
        commands, task = self._ctx.commands, self.notice["taskId"]
        for action in actions(self._ctx, self.notice):
            button = self._add_button(action.name, action.label, partial(self._run, action.run))
            if self._is_question:
                button.setToolTip(tooltip_text(action.label))  # A long option is cut.
        if self.notice["kind"] == "reminder":
            later = self._add_button("later", self.tr("Later"), self._offer_times, "button-ghost")
            later.set_trailing_icon("chevron-down")
        elif task is not None and self.notice["cause"] in STUCK_CAUSES:
            if self.notice["cause"] == "session_idle":
                self._add_button(
                    "done", self.tr("Done"), partial(self._run, partial(commands.complete, task))
                )
            take_back = partial(self._run, partial(commands.move, task, "todo"))
            self._add_button("take-back", self.tr("Back to To do"), take_back)
        for action in terminal_actions(self._ctx, self.notice):
            go = partial(commands.go_to_terminal, self.notice["session"] or "")
            self._add_button(action.name, action.label, go, "button-ghost").set_icon("square-terminal")

    def _add_button(self, name: str, text: str, run: Callable[[], None], part: str = "button") -> Button:
        button = self.buttons[name] = Button(self._ctx.skin, text, part, small=True)
        button.clicked.connect(lambda: run())
        button.installEventFilter(self)
        self._button_flow.addWidget(button)
        return button

    def _offer_times(self) -> None:
        menu = Menu(self._ctx.skin, self)
        menu.add(self.tr("In an hour"), partial(self._snooze, "+1h"), "clock")
        menu.add(self.tr("Tomorrow morning"), partial(self._snooze, "tomorrow"), "sunrise")
        menu.add(self.tr("Another time…"), self._ask_for_time, "calendar-clock")
        menu.open_under(self.buttons["later"])

    def _ask_for_time(self) -> None:
        self.input.show()
        self.input.setFocus()

    def _preview(self) -> None:
        def understood(preview: Times) -> None:
            self.refusal.clear()
            self._hint(
                self.tr("Enter snoozes until {time}").format(time=self._ctx.times.mid_sentence(preview["at"]))
            )

        def refused(refusal: Refusal) -> None:
            self._hint(refusal_text(refusal) if self.input.text().strip() else "")

        params = {"text": self.input.text()}
        self._ctx.link.read(self, reads.TIME_PREVIEW, params, understood, refused, latest="preview")

    def _submit(self) -> None:
        if not (text := self.input.text().strip()):
            return
        if self._is_question:
            self._run(partial(self._ctx.commands.answer, task_of(self.notice), text))
        else:
            self._preview_timer.stop()
            self._hint("")
            self._snooze(text)

    def _snooze(self, until: str) -> None:
        self._run(partial(self._ctx.commands.snooze, task_of(self.notice), until))

    def _run(self, command: Callable[..., object]) -> None:
        self.refusal.clear()
        command(refused=self._refused, owner=self)

    def _refused(self, refusal: Refusal) -> None:
        if refusal.code != DECLINED:
            self.refusal.say(refusal_text(refusal))

    def _hint(self, text: str) -> None:
        self.hint.setText(text)
        self.hint.setVisible(bool(text))

    def _open(self) -> None:
        if self.notice["kind"] == "review":
            self._ctx.requests.open_review.emit(self.notice["taskId"])
        elif self.notice["taskId"] is not None:
            self._ctx.requests.open_task.emit(self.notice["taskId"])
