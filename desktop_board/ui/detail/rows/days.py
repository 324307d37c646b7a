"""The panel's When, Deadline and Repeat."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.day_editor import DayEditor, PhraseEditor
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.repeat_editor import RepeatEditor
from desktop_board.ui.detail.rows.base import FlyoutRow
from desktop_board.ui.kit import days
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.recurrence import recurrence_label
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.sender import Replies
from desktop_board.ui.wire import is_finished, value_of


class _PhraseRow(FlyoutRow[PhraseEditor]):
    def __init__(self, source: OpenTask, key: str, name: str) -> None:
        super().__init__(source, name)
        self._key = key
        self.aside = Label(tone="muted", style="small")
        self.put(self.button, self.aside)

    def new_editor(self) -> PhraseEditor:
        raise NotImplementedError

    def edit(self) -> None:
        editor = self.new_editor()
        editor.cleared.connect(self._clear)
        self.open_editor(editor)

    def is_relevant(self) -> bool:
        return bool(value_of(self.task, self._key)) or self.is_editable()

    def is_editable(self) -> bool:
        return not is_finished(self.task)

    def replies(self) -> Replies:
        return self.source.replies(self._say, lambda _: self.close_editor())

    def _clear(self) -> None:
        self.ctx.commands.update(self.source.id, {"clear": [self._key]}, **self.replies())

    def _say(self, message: str) -> None:
        (self.editor.show_refusal if self.editor else self.refusal.say)(message)


class _DayRow(_PhraseRow):
    @property
    def day(self) -> date | None:
        stored = value_of(self.task, self._key)
        return date.fromisoformat(stored) if stored else None

    def icon(self, day: date, today: date) -> tuple[str, str]:
        raise NotImplementedError

    def set_day(self, day: date) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        day, today = self.day, self.ctx.times.today()
        self.aside.setText(days.distance(day, today) if day and not is_finished(self.task) else "")
        if day is None:
            self.button.show_placeholder(QCoreApplication.translate("Fields", "Pick a day"))
            return
        icon, color = self.icon(day, today)
        self.button.show_value(days.near_or_full_name(day, today))
        self.button.set_icon(icon, MUTED if is_finished(self.task) else color)

    def new_editor(self) -> PhraseEditor:
        editor = DayEditor(self.ctx, self.button, self.name.text(), self.day)
        editor.picked.connect(self.set_day)
        return editor


class WhenRow(_DayRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, "plannedOn", QCoreApplication.translate("Fields", "When"))

    def icon(self, day: date, today: date) -> tuple[str, str]:
        return ("sun", "color.waiting") if day <= today else ("calendar", MUTED)

    def set_day(self, day: date) -> None:
        self.ctx.commands.plan(self.task, day, **self.replies())


class DeadlineRow(_DayRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, "dueOn", QCoreApplication.translate("Fields", "Deadline"))

    def icon(self, day: date, today: date) -> tuple[str, str]:
        return "flag", days.deadline_color(day, today)

    def set_day(self, day: date) -> None:
        self.ctx.commands.set_deadline(self.task, day, **self.replies())


class RepeatRow(_PhraseRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, "recurrence", QCoreApplication.translate("Fields", "Repeat"))

    def refresh(self) -> None:
        if recurrence := self.task["recurrence"]:
            self.button.show_value(recurrence_label(recurrence))
            self.button.set_icon("repeat", MUTED)
        else:
            self.button.show_placeholder(self.tr("Does not repeat"))
        self.button.setToolTip(tooltip_text(self.button.plain_text()) if recurrence else "")

    def is_relevant(self) -> bool:
        return bool(self.task["recurrence"])

    def new_editor(self) -> PhraseEditor:
        editor = RepeatEditor(self.ctx, self.button, self.task)
        editor.chosen.connect(
            lambda fields: self.ctx.commands.update(self.source.id, fields, **self.replies())
        )
        return editor
