"""One request and the means to decide it. A card never changes its request: the next gets a new card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from desktop_board.ui.agents.choices import Choices
from desktop_board.ui.agents.click_guard import ClickGuard
from desktop_board.ui.agents.request_text import RequestText
from desktop_board.ui.agents.request_words import form_of, request_label
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import key_of
from desktop_board.ui.kit.buttons import ENTER_KEYS, Button
from desktop_board.ui.kit.inputs import LineInput
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.wire import Request

ALLOW_KEY = "Ctrl+Return"
DENY_KEY = "X"
WRITE_KEY = "W"
OPTION_KEYS = tuple(f"Alt+{number}" for number in range(1, 5))


class RequestCard(QWidget):
    terminal_wanted = Signal()
    focus_released = Signal()

    def __init__(self, ctx: WindowContext, request: Request, most_lines: int) -> None:
        super().__init__()
        self._ctx, self.request = ctx, request
        skin, can_decide = ctx.skin, request["canDecide"]
        self._is_sent = False
        self.guard = ClickGuard(self, ctx.key_repeats)
        self.setAccessibleName(request_label(request))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.choices = [Choices(skin, each, self.guard, can_decide) for each in request["questions"]]
        self.text = None
        if not self.choices:
            self.text = RequestText(skin, request["text"], form_of(request), most_lines)
            self.text.setAccessibleName(self.accessibleName())
            self.text.seen_changed.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
            self.text.verticalScrollBar().rangeChanged.connect(self._show_progress)
        # One question with one answer needs no second press.
        self._answers_at_once = [each["multiple"] for each in request["questions"]] == [False]
        self.allow = Button(skin, "", "button-primary")
        self.deny = Button(skin, self.tr("Deny…"))
        self.note = Label(self.tr("Answer it in its terminal."), "muted", "small", wrap=True)
        self.terminal = Button(skin, self.tr("Go to terminal"), "button-ghost", "square-terminal")
        self.reason = LineInput(skin, self.tr("Why not? Optional. Enter denies"))
        self.confirm = Button(skin, self.tr("Deny"))
        self.refusal = ErrorLabel()
        buttons = row(skin, self.allow, self.deny, self.note, STRETCH, self.terminal)
        buttons.setStretchFactor(self.note, 100)
        asked = [self.text] if self.text else self.choices
        self.setLayout(
            stack(skin, *asked, STRETCH, buttons, row(skin, self.reason, self.confirm), self.refusal)
        )
        self.allow.setVisible(can_decide and not self._answers_at_once)
        self.deny.setVisible(can_decide)
        self.note.setVisible(not can_decide)
        self._show_reason(False)
        for button in (self.allow, self.deny, self.terminal):
            self.guard.protect(button)
        for choices in self.choices:
            choices.changed.connect(self._show_progress)
            if self._answers_at_once:
                choices.chosen.connect(self._allow)
        self.allow.clicked.connect(self._allow)
        self.deny.clicked.connect(partial(self._show_reason, True))
        self.confirm.clicked.connect(self._deny)
        self.reason.returnPressed.connect(self._deny)
        self.terminal.clicked.connect(self.terminal_wanted)
        self._show_progress()

    def take_key(self, event: QKeyEvent) -> bool:
        """For whatever holds the card and has the keyboard. Whether the key was one of the card's."""
        keys: dict[str, Callable[[], object]] = {ALLOW_KEY: self._allow, DENY_KEY: self.deny.click}
        if asked := next((each for each in self.choices if not each.answer), None) or (
            self.choices[-1] if self.choices else None
        ):
            keys |= {key: button.click for key, button in zip(OPTION_KEYS, asked.buttons, strict=False)}
            keys[WRITE_KEY] = asked.write
        run = keys.get(key_of(event))
        if run is None or not self.request["canDecide"] or isinstance(self.window().focusWidget(), QLineEdit):
            if not self.guard.is_open:
                self.guard.disturb()  # The person is still typing what was meant for something else.
            return False
        if self.visibleRegion().isEmpty():
            self._bring_into_view(self)
        elif self.guard.admits(event):
            run()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.window().focusWidget()
        if isinstance(focused, QLineEdit) and event.key() == Qt.Key.Key_Escape:
            self.focus_released.emit()
            self._show_reason(False)
        elif not (isinstance(focused, QLineEdit) and event.key() in ENTER_KEYS):
            event.setAccepted(self.take_key(event))

    def _show_progress(self) -> None:
        if self.text is None:
            label = self.tr("Send")
            self.allow.setEnabled(all(each.answer for each in self.choices))
        elif self.text.scrolls and not self.text.is_seen:
            label = self.tr("Show more")
        else:
            label = self.tr("Approve") if self.request["kind"] == "plan" else self.tr("Allow once")
        if label != self.allow.plain_text():
            self.allow.set_text(label)
            self.guard.disturb()  # The press that was meant for Show more must not allow.

    def _allow(self) -> None:
        commands = self._ctx.agent_commands
        self._show_progress()
        if self.text is None:
            if all(answers := [each.answer for each in self.choices]):
                self._send(partial(commands.answer, self.request, answers))
        elif not (self.text.is_seen and self.text.is_on_screen):
            self._bring_into_view(self.text)
            if not self.text.is_seen:
                self.text.show_more()
        elif self.guard.is_open:
            self._send(partial(commands.allow, self.request))

    def _bring_into_view(self, part: QWidget) -> None:
        ancestor = self.parentWidget()
        while ancestor is not None:
            if isinstance(ancestor, QScrollArea):
                # Not `ensureWidgetVisible`, which shows only a text's cursor.
                middle = part.mapTo(ancestor.widget() or ancestor, part.rect().center())
                ancestor.ensureVisible(middle.x(), middle.y(), 0, part.height() // 2 + 1)
            ancestor = ancestor.parentWidget()

    def _show_reason(self, shown: bool) -> None:
        self.reason.setVisible(shown)
        self.confirm.setVisible(shown)
        if shown:
            self.reason.setFocus()

    def _deny(self) -> None:
        self._send(partial(self._ctx.agent_commands.deny, self.request, self.reason.text().strip()))

    def _send(self, command: Callable[..., None]) -> None:
        if not self._is_sent:
            self._is_sent = True
            self.refusal.clear()
            command(refused=self._refused, owner=self)

    def _refused(self, refusal: Refusal) -> None:
        self._is_sent = False
        self.refusal.say(refusal_text(refusal))
