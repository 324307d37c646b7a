"""Takes a day or a repeat as a phrase, a preset or a click in the calendar."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QRect, Signal
from PySide6.QtWidgets import QWidget

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit import days
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.calendar import Calendar
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.inputs import LineInput, typing_pause
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import FlowLayout, clear, holder, row, stack
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.wire import Times

FRIDAY = 4
Presets = Mapping[str, Callable[[], object]]


class PhraseEditor(Flyout):
    """Subclasses say what a phrase, a preset and a day of the calendar mean."""

    cleared = Signal()
    kind: str
    """What `time_preview` is to read the phrase as."""

    def __init__(
        self, ctx: WindowContext, anchor: QWidget, phrase: LineInput, can_clear: bool, part: QRect | None
    ) -> None:
        super().__init__(ctx.skin, anchor, part)
        self._ctx = ctx
        self.today = ctx.times.today()
        self.phrase = phrase
        self.reading = Label(tone="muted", style="small-medium", wrap=True)
        self.refusal = ErrorLabel()
        self.calendar = Calendar(ctx.skin, self.today)
        label = QCoreApplication.translate("DayEditor", "Clear")
        self.clear_button = Button(ctx.skin, label, "button-ghost", small=True)
        self.clear_button.clicked.connect(self.cleared)
        self._offered: list[str] = []
        self._flow = FlowLayout(ctx.skin)
        self.presets = holder(self._flow)
        top = row(ctx.skin, phrase, *([self.clear_button] if can_clear else []), gap="space.xs")
        parts = (top, self.reading, self.refusal, self.presets, self.calendar)
        self.setLayout(stack(ctx.skin, *parts, pad="space.md"))
        self._pause = typing_pause(self, self.preview)
        phrase.textEdited.connect(lambda _: self._pause.start())
        phrase.returnPressed.connect(self.submit)

    def usual_presets(self) -> Presets:
        raise NotImplementedError

    def show_untyped(self) -> None:
        raise NotImplementedError

    def show_understood(self, times: Times) -> None:
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def show_doubt(self, refusal: Refusal) -> None:
        # Half a phrase is not a mistake yet; red is for when it is sent.
        self.say(refusal_text(refusal), "muted")

    def show_refusal(self, message: str) -> None:
        self.reading.setVisible(not message)
        self.refusal.say(message)

    def preview(self) -> None:
        self.offer(self.usual_presets())
        if self.phrase.text().strip():
            self.read(self.show_understood, self.show_doubt)
        else:
            self.show_untyped()

    def read(self, then: Callable[[Times], object], refused: Callable[[Refusal], None]) -> None:
        self._pause.stop()
        text = self.phrase.text()

        def if_current(take: Callable[[Any], object], reply: object) -> None:
            if self.phrase.text() == text:
                take(reply)

        params = {"text": text.strip(), "kind": self.kind}
        answers = partial(if_current, then), partial(if_current, refused)
        self._ctx.link.read(self, reads.TIME_PREVIEW, params, *answers, latest="phrase")

    def say(self, text: str, tone: str = "accent") -> None:
        self.show_refusal("")
        self.reading.setText(text)
        self.reading.set_tone(tone)

    def offer(self, presets: Presets) -> None:
        if list(presets) == self._offered:
            return
        self._offered = list(presets)
        clear(self._flow)
        for label, run in presets.items():
            button = Button(self._skin, label, small=True)
            button.clicked.connect(lambda _=False, run=run: run())
            self._flow.addWidget(button)
            button.show()


class DayEditor(PhraseEditor):
    picked = Signal(object)
    kind = "day"

    def __init__(
        self,
        ctx: WindowContext,
        anchor: QWidget,
        name: str,
        day: date | None,
        part: QRect | None = None,
        can_clear: bool = False,
    ) -> None:
        hint = QCoreApplication.translate("DayEditor", "friday, in 3 days, 25 March…")
        super().__init__(
            ctx, anchor, LineInput(ctx.skin, hint, "calendar"), can_clear or day is not None, part
        )
        self._name, self._day = name, day
        self.phrase.setAccessibleName(name)
        self.calendar.picked.connect(self.picked)
        self.preview()

    def usual_presets(self) -> Presets:
        weekday = self.today.weekday()
        # Never today or tomorrow, which have their own buttons.
        friday, monday = ((day - weekday - 2) % days.WEEK + 2 for day in (FRIDAY, 0))
        return self._presets([self.today + timedelta(ahead) for ahead in sorted((0, 1, friday, monday))])

    def show_untyped(self) -> None:
        self.say(self.tr("{field}: type a day, or pick one.").format(field=self._name), "muted")
        self.calendar.mark(self._day)

    def show_understood(self, times: Times) -> None:
        day = date.fromisoformat(times["day"])
        self.say(" · ".join(filter(None, (days.full_name(day, self.today), days.distance(day, self.today)))))
        self.calendar.mark(day)

    def show_doubt(self, refusal: Refusal) -> None:
        if readings := refusal.details.get("readings"):
            self.say(self.tr("Which do you mean?"), "waiting")
            self.offer(self._presets([date.fromisoformat(reading[:10]) for reading in readings]))
        else:
            super().show_doubt(refusal)

    def submit(self) -> None:
        def refused(refusal: Refusal) -> None:
            if refusal.details.get("readings"):
                self.show_doubt(refusal)
            else:
                self.show_refusal(refusal_text(refusal))

        if self.phrase.text().strip():
            self.read(lambda times: self.picked.emit(date.fromisoformat(times["day"])), refused)

    def _presets(self, offered: list[date]) -> Presets:
        return {days.day_name(day, self.today): partial(self.picked.emit, day) for day in offered}
