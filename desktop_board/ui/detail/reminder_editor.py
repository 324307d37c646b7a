"""Sets or snoozes a reminder, showing the time that the board understood while it is typed."""

from collections.abc import Callable
from datetime import UTC, timedelta
from functools import partial
from typing import get_args

import shiboken6
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from desktop_board.domain.errors import BoardError
from desktop_board.domain.rule_names import Repeat
from desktop_board.domain.when import read_schedule
from desktop_board.domain.when.every import split_repeat
from desktop_board.domain.zone_names import find_zone
from desktop_board.ui import reads, refusals
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.inputs import Choice, LineInput, typing_pause
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, FlowLayout, clear, holder, row, stack
from desktop_board.ui.kit.recurrence import repeat_label
from desktop_board.ui.sender import Replies
from desktop_board.ui.wire import PERSON, Params, Reminder, Times

BY_MINUTES = "minutes"


class ReminderEditor(Flyout):
    def __init__(self, source: OpenTask, anchor: QWidget, say: Callable[[str], None], snoozing: bool) -> None:
        skin = source.ctx.skin
        super().__init__(skin, anchor)
        self._source, self._say, self._snoozing = source, say, snoozing
        # The repeat and date shown, if that is a month's last day and so may stand for a later one.
        self._month_end: tuple[str, str] | None = None
        self.phrase = LineInput(
            skin, self.tr("17:00, +2h, friday 9am…"), "alarm-clock" if snoozing else "bell"
        )
        self.phrase.setAccessibleName(self.tr("When"))
        self.resolved = Label(tone="accent", style="small-medium", wrap=True)
        self.following = Label(tone="muted", style="small", wrap=True)
        self.refusal = ErrorLabel()
        self._suggestion_flow = FlowLayout(skin)
        self.suggestions = holder(self._suggestion_flow)
        self.repeat = Choice(skin, self.tr("Repeat"))
        self.repeat.set_options(
            [
                (None, self.tr("Once")),
                *((repeat, repeat_label({"repeat": repeat})) for repeat in get_args(Repeat)),
                (BY_MINUTES, self.tr("Every … minutes")),
            ]
        )
        self.minutes = LineInput(skin, self.tr("Minutes"), "repeat")
        self.minutes.set_unit(self.tr("minutes"))
        self.clear_button = Button(skin, self.tr("Clear"), "button-ghost")
        self.set_button = Button(skin, self.tr("Snooze") if snoozing else self.tr("Set"), "button-primary")
        self._note = Label(tone="muted", style="small", wrap=True)
        reading = stack(skin, self.resolved, self.following, self.refusal, gap="space.xxs")
        actions = row(skin, self.repeat, STRETCH, self.clear_button, self.set_button, gap="space.xs")
        parts = (self.phrase, reading, self.suggestions, self._note, actions, self.minutes)
        self.setLayout(stack(skin, *parts, pad="space.md"))
        self._pause = typing_pause(self, self._preview)
        self._start_from(None if snoozing else source.task["reminder"])
        self.repeat.setVisible(not snoozing)
        self.repeat.chosen.connect(self._change_repeat)
        self.minutes.textEdited.connect(self._drop_typed_repeat)
        self.clear_button.clicked.connect(self._clear)
        self.set_button.clicked.connect(self._set)
        for box in (self.phrase, self.minutes):
            box.textChanged.connect(self._wait_for_pause)
            box.returnPressed.connect(self._set)

    def _start_from(self, reminder: Reminder | None) -> None:
        if reminder and (next_at := reminder["nextAt"]):
            shown, named = self._source.ctx.times.local(next_at), ""
            if reminder["zone"] and (zone := find_zone(reminder["zone"])):
                shown, named = shown.astimezone(zone), f" {zone}"
            # The controls cannot hold a repeat that has no name, so the phrase does.
            words = None if reminder["repeat"] or reminder["repeatMinutes"] else reminder["text"]
            self.phrase.setText((f"{words} starting " if words else "") + f"{shown:%Y-%m-%d %H:%M}{named}")
            self.phrase.selectAll()
            repeat = reminder["repeat"]
            if repeat and repeat in ("monthly", "yearly") and (shown + timedelta(days=1)).day == 1:
                self._month_end = (repeat, f"{shown:%Y-%m-%d}")
        minutes = reminder and reminder["repeatMinutes"]
        self.repeat.set_value(BY_MINUTES if minutes else reminder and reminder["repeat"])
        self.minutes.setText(str(minutes or 30))
        self.minutes.setVisible(self.repeat.value() == BY_MINUTES)
        self.clear_button.setVisible(bool(reminder))
        self._note.setText(self.tr("An agent set this reminder. If you set it again, it rings only for you."))
        self._note.setVisible(reminder is not None and reminder["session"] not in (None, PERSON))
        self._show_reading("", "")
        self._suggest_usual()
        self._preview()

    def _read_phrase(self) -> str:
        """What was typed. A repeat in it, as in "every weekday 9am", is shown in the controls too."""
        text = self.phrase.text().strip()
        if self._snoozing or not text:
            return text
        schedule = split_repeat(text)
        if schedule.rule:
            self.repeat.set_value(BY_MINUTES if schedule.repeat_minutes else schedule.repeat)
            self.minutes.setVisible(bool(schedule.repeat_minutes))
        if schedule.repeat_minutes:
            with QSignalBlocker(self.minutes):
                self.minutes.setText(str(schedule.repeat_minutes))
        return text

    def _drop_typed_repeat(self) -> None:
        """The controls were used after the phrase, so they decide."""
        text, times = self.phrase.text().strip(), self._source.ctx.times
        if not (schedule := split_repeat(text)).rule:
            return
        try:
            now = times.local(times.now())
            first = read_schedule(text, now, now.tzinfo or UTC)
            self.phrase.setText(f"{first.wall:%Y-%m-%d %H:%M} {first.zone or ''}".strip())
        except BoardError:
            self.phrase.setText(schedule.remind_at)

    def _repeat_fields(self) -> Params:
        repeat = self.repeat.value()
        if repeat == BY_MINUTES:
            return {"repeatMinutes": self.minutes.text().strip() or "0"}
        return {"repeat": repeat} if repeat else {}

    def _change_repeat(self) -> None:
        self._drop_typed_repeat()
        self.minutes.setVisible(self.repeat.value() == BY_MINUTES)
        if self.repeat.value() == BY_MINUTES:
            self.minutes.setFocus()
            self.minutes.selectAll()
        self._preview()

    def _wait_for_pause(self) -> None:
        self._pause.start()

    def _preview(self) -> None:
        if text := self._read_phrase():
            params = {"text": text, **self._repeat_fields()}
            self._source.ctx.link.read(
                self, reads.TIME_PREVIEW, params, self._show_times, self._show_doubt, latest="when"
            )
        else:
            self._show_reading(self.tr("Type a time, or pick one."), "", "muted")
            self._suggest_usual()

    def _show_times(self, result: Times) -> None:
        if not self.phrase.text().strip():
            return
        times = self._source.ctx.times
        first = self.tr("{day}, {time}").format(
            day=times.day(result["at"]), time=times.clock_time(result["at"])
        )
        later = " · ".join(times.mid_sentence(at) for at in result["next"])
        if self._month_end == (self.repeat.value(), self.phrase.text().strip()[:10]):
            later = ""  # The series keeps its own day of the month, which a preview does not know.
        self._show_reading(first, self.tr("Then {times}").format(times=later) if later else "")
        self._suggest_usual()

    def _show_doubt(self, refusal: refusals.Refusal) -> None:
        if not self.phrase.text().strip():
            return
        if readings := refusal.details.get("readings"):
            self._show_reading(self.tr("Which do you mean?"), "", "waiting")
            self._suggest({self._source.ctx.times.reading(reading): reading for reading in readings})
        else:
            # Half a phrase is not a mistake yet; red is for when it is sent.
            self._show_reading(self._in_words(refusal), "", "muted")
            self._suggest_usual()

    def _in_words(self, refusal: refusals.Refusal) -> str:
        if refusal.details.get("field") == "repeatMinutes":
            return self.tr("Repeat by a whole number of minutes, from 1 up to a year.")
        return refusals.refusal_text(refusal)

    def _show_reading(self, first: str, later: str, tone: str = "accent") -> None:
        self.refusal.clear()
        self.resolved.setText(first)
        self.resolved.set_tone(tone)
        self.resolved.show()
        self.following.setText(later)
        self.following.setVisible(bool(later))

    def _suggest_usual(self) -> None:
        self._suggest(
            {self.tr("In an hour"): "+1h", self.tr("Tomorrow"): "tomorrow", self.tr("Monday"): "next monday"}
        )

    def _suggest(self, phrases: dict[str, str]) -> None:
        shown = [
            button.plain_text() for button in self.suggestions.findChildren(Button) if not button.isHidden()
        ]
        if shown == list(phrases):
            return
        clear(self._suggestion_flow)
        for label, phrase in phrases.items():
            button = Button(self._skin, label, small=True)
            button.clicked.connect(partial(self._take_suggestion, phrase))
            self._suggestion_flow.addWidget(button)
            button.show()

    def _take_suggestion(self, phrase: str) -> None:
        self.phrase.setText(phrase)
        self.phrase.setFocus()
        self._set()

    def _set(self) -> None:
        text, commands = self._read_phrase(), self._source.ctx.commands
        if not text:
            return
        self._pause.stop()
        if self._snoozing:
            commands.snooze(self._source.id, text, **self._replies())
        else:
            commands.remind(self._source.id, {"remindAt": text, **self._repeat_fields()}, **self._replies())

    def _clear(self) -> None:
        self._source.ctx.commands.clear_reminder(self._source.id, **self._replies())

    def _replies(self) -> Replies:
        replies = self._source.replies(self._say, lambda _: self.dismiss())
        elsewhere = replies["refused"]

        def refused(refusal: refusals.Refusal) -> None:
            if not (shiboken6.isValid(self) and self.isVisible()):
                assert elsewhere is not None
                elsewhere(refusal)
            elif refusal.details.get("readings"):
                self._show_doubt(refusal)
            else:
                self.resolved.hide()
                self.following.hide()
                self.refusal.say(self._in_words(refusal))

        return {**replies, "refused": refused}
