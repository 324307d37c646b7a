"""What the quick-add bar has understood, as a row of small labels."""

from datetime import date

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from desktop_board.domain.quick_add import QuickAdd
from desktop_board.domain.when.every import split_repeat
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.days import day_name
from desktop_board.ui.kit.labels import Chip, ElidedLabel, IconLabel
from desktop_board.ui.kit.layouts import FlowLayout, clear, holder, row
from desktop_board.ui.kit.recurrence import recurrence_label, repeat_label
from desktop_board.ui.kit.statuses import (
    priority_icon,
    priority_label,
    status_color,
    status_icon,
    status_label,
)
from desktop_board.ui.shell.quick_add.posts import Entry
from desktop_board.ui.shell.quick_add.timing import Timing
from desktop_board.ui.wire import given

SHOWN_TAGS = 12


class LinePreview(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx, self._skin = ctx, ctx.skin
        self._marks = FlowLayout(ctx.skin, "space.sm")
        self.setLayout(self._marks)
        self.is_hint = True

    def show_line(self, parsed: QuickAdd, entry: Entry, timing: Timing | None, *, is_asking: bool) -> None:
        status = self._ctx.state.status(entry.status_id)
        clear(self._marks)
        if status and status["id"] != "todo":
            self._mark(status_icon(status), status_label(status), status_color(self._skin, status))
        if project := parsed.project or entry.project:
            self._mark("folder", project, self._ctx.projects.color(project))
        for tag in parsed.tags[:SHOWN_TAGS]:
            self._marks.addWidget(Chip(tag))
        if parsed.priority:
            icon, color = priority_icon(parsed.priority)
            self._mark(icon, priority_label(parsed.priority), color)
        if parsed.assignee:
            self._mark("user", parsed.assignee)
        if entry.planned_on and not parsed.remind_at:
            self._mark("sun", self._day(entry.planned_on))
        if timing:
            self._show_timing(timing)
        elif is_asking:
            self._mark("bell" if parsed.remind_at else "flag", "…")
        self.is_hint = not self._marks.count()
        if self.is_hint:
            hint = self.tr("#tag  ·  !high  ·  @name  ·  +project  ·  ~tomorrow 9am  ·  ^friday")
            self._mark("", hint, tone="muted")

    def _show_timing(self, timing: Timing) -> None:
        fields, times = timing.fields, self._ctx.times
        if when := timing.when:
            if "recurrence" in fields and (recurrence := when["recurrence"]):
                self._mark("repeat", recurrence_label(recurrence))
                self._mark("sun", self._day(when["day"]))
                self._mark("bell", times.clock_time(when["at"]))
            elif "plannedOn" in fields:
                self._mark("sun", self._day(when["day"]))
                if "remindAt" in fields:
                    self._mark("bell", times.clock_time(when["at"]))
            else:
                split = split_repeat(fields["remindAt"])
                repeat = repeat_label(given(repeat=split.repeat, repeatMinutes=split.repeat_minutes))
                words = " · ".join(filter(None, [times.moment(when["at"]), repeat]))
                self._mark("repeat" if repeat else "bell", words)
        if timing.deadline:
            self._mark("flag", self.tr("Due {day}").format(day=self._day(timing.deadline["day"])))

    def _day(self, day: str) -> str:
        return day_name(date.fromisoformat(day), self._ctx.times.today())

    def _mark(
        self, icon: str, text: str, color: str | QColor = "color.text.muted", tone: str = "secondary"
    ) -> None:
        icons = [IconLabel(self._skin, icon, color)] if icon else []
        label = ElidedLabel(text, tone, "small")
        label.setMinimumHeight(self._skin.px("chip.height"))
        self._marks.addWidget(
            holder(row(self._skin, *icons, label, gap="space.xs", pad=(None, None, "space.xs", None)))
        )
