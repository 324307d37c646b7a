"""The first tasks of an import, as they will be."""

from typing import cast

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from desktop_board.domain.status import FINISHED
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.labels import ElidedLabel, IconLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, clear, holder, row, stack
from desktop_board.ui.kit.marks import Mark, deadline_marks, planned_marks, repeat_marks
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.statuses import base_label, priority_icon, priority_label, status_color, status_icon
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.wire import ImportReport, Preview, TaskRow

_SMALL = "size.icon-sm"


class ImportPreview(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        self._rows = stack(ctx.skin, gap="space.sm", pad="space.md")
        group = holder(self._rows)
        set_part(group, "group")
        self.setLayout(stack(ctx.skin, group))

    def show_tasks(self, report: ImportReport) -> None:
        clear(self._rows)
        for task in report["preview"]:
            self._rows.addLayout(self._row(task))
        if more := report["imported"] - len(report["preview"]):
            self._rows.addWidget(
                Label(self.tr("And {count} more").format(count=QLocale().toString(more)), "muted", "small")
            )
        self.setVisible(report["dryRun"] and bool(report["preview"]))

    def _row(self, task: Preview) -> QLayout:
        # It has the keys of a card's that are read here.
        skin, card = self._ctx.skin, cast("TaskRow", task)
        status = IconLabel(skin, status_icon(card), status_color(skin, card))
        status.setAccessibleName(base_label(task["baseStatus"]))
        line = row(skin, status, ElidedLabel(one_line(task["title"]), style="body-medium"), STRETCH)
        # The title keeps half of the line, and a mark is shown whole or not at all.
        room = skin.px("import.width") // 2
        for mark in self._marks(task, card):
            words = Label(one_line(mark.text), "muted", "small")
            width = skin.metrics("font.small").horizontalAdvance(words.text()) + 2 * skin.px(_SMALL)
            if width <= room:
                room -= width
                icon = IconLabel(skin, mark.icon, mark.color, _SMALL)
                icon.setAccessibleName(mark.meaning)
                words.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
                line.addLayout(row(skin, icon, *([words] if mark.text else []), gap="space.xs"))
        return line

    def _marks(self, task: Preview, card: TaskRow) -> list[Mark]:
        times, marks = self._ctx.times, []
        if task["isSubtask"]:
            marks.append(Mark("corner-down-right", self.tr("Subtask")))
        if task["priority"] != "normal":
            icon, color = priority_icon(task["priority"])
            marks.append(Mark(icon, "", priority_label(task["priority"]), color))
        if task["baseStatus"] not in FINISHED:
            marks += repeat_marks(card) or planned_marks(card, times.today())
            marks += deadline_marks(card, times.today())
        if task["remindAt"]:
            marks.append(
                Mark(
                    "bell",
                    times.clock_time(task["remindAt"])
                    if task["dueOn"] or task["plannedOn"]
                    else times.moment(task["remindAt"]),
                )
            )
        assignee = display_name(task["assignee"] or "")
        names = (("folder", task["project"]), ("user", assignee), ("tag", ", ".join(task["tags"])))
        return marks + [Mark(icon, name) for icon, name in names if name]
