"""Paints a heading or a task of the list."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QCoreApplication, QRect
from PySide6.QtGui import QPainter

from desktop_board.ui.board.card_content import CardContentReader
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit import days, statuses
from desktop_board.ui.kit.marks import Mark, subtask_marks
from desktop_board.ui.kit.session_states import state_color, state_label, state_on
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.views.table.columns import Spans, column_labels
from desktop_board.ui.views.table.outline import Group, Outline
from desktop_board.ui.views.task_lines import DOT, TaskLinePainter
from desktop_board.ui.wire import TaskRow, is_finished

_SIGNS = ("eye-off", "lock", "bell", "bell-ring", "repeat", "search")


class TablePainter(TaskLinePainter):
    def __init__(self, ctx: WindowContext, outline: Outline) -> None:
        super().__init__(ctx.skin, lambda: ctx.state.search)
        self._ctx = ctx
        self._outline = outline
        self.cards = CardContentReader(ctx, outline)

    def spoken(self, key: int) -> str:
        if key < 0:
            group = self._outline.groups[~key]
            return f"{self._group_name(group)}, {group.size}"
        if not (task := self._outline.rows.get(key)):
            return f"#{key}"
        labels = column_labels()
        cells = [f"{labels[name]} {mark.meaning or mark.text}" for name, mark in self.cells(task).items()]
        cells += [mark.meaning for mark in self._signs(task)]
        return ", ".join([task["title"], f"#{key}", self._status_name(task), *cells])

    def fold_button(self, key: int, rect: QRect, spans: Spans) -> QRect:
        """Where a task's arrow stands, before its title."""
        indent = self._outline.depths.get(key, 0) * self._skin.px("space.xl")
        side = self._skin.px("size.icon")
        return QRect(
            spans["title"][0] + indent - side,
            rect.top(),
            side + self._skin.px("button.padding"),
            rect.height(),
        )

    def paint_ground(self, painter: QPainter, rect: QRect, fill: str, has_keyboard: bool) -> None:
        self._box(painter, rect, fill, "card.border-selected" if has_keyboard else fill)

    def paint_heading(self, painter: QPainter, key: int, rect: QRect) -> None:
        px, group = self._skin.px, self._outline.groups[~key]
        line = rect.adjusted(px("space.sm"), 0, 0, 0)
        self._icon(painter, line, self._arrow(key), MUTED, px("size.icon-sm"))
        line.setLeft(line.left() + px("size.icon") + px("space.sm"))
        if self._outline.group_by == "status" and (status := self._ctx.state.status(group.name or "")):
            color = statuses.status_color(self._skin, status)
            self._icon(painter, line, statuses.status_icon(status), color, px("size.icon"))
        else:
            dot = line.adjusted((px("size.icon") - px("size.dot")) // 2, 0, 0, 0)
            self._paint_mark(
                painter, dot, Mark(DOT), self._ctx.projects.color(group.name) if group.name else None
            )
        line.setLeft(line.left() + px("size.icon") + px("space.sm"))
        used = self._text(painter, line, self._group_name(group), "font.body-strong", "color.text.primary")
        self._text(
            painter, line.adjusted(used + px("space.sm"), 0, 0, 0), f"{group.size:,}", "font.body", MUTED
        )

    def paint_task(self, painter: QPainter, key: int, rect: QRect, spans: Spans) -> None:
        px, task = self._skin.px, self._outline.rows.get(key)
        inset = px("button.padding")
        cells = {
            name: QRect(left + inset, rect.top(), width - inset, rect.height())
            for name, (left, width) in spans.items()
        }
        self._text(painter, cells["id"], f"#{key}", "font.small", MUTED, subject="number")
        if task is None:
            return
        status = self._ctx.state.status(task["statusId"]) or task
        icon = cells["board"].adjusted(px("size.icon") + 2 * px("space.sm") - inset, 0, 0, 0)
        self._icon(
            painter,
            icon,
            statuses.status_icon(status),
            statuses.status_color(self._skin, status),
            px("size.icon"),
        )
        self._note_tip(icon, px("size.icon"), self._status_name(task))
        fold = self.fold_button(key, rect, spans)
        if self._outline.is_open(key) is not None:
            self._icon(
                painter,
                fold.adjusted(px("space.xs"), 0, 0, 0),
                self._arrow(key),
                "color.text.secondary",
                px("size.icon-sm"),
            )
        cells["title"].setLeft(fold.right() + 1)
        self._paint_title_cell(painter, task, cells["title"])
        for name, mark in self.cells(task).items():
            if name in cells:
                dot = self._ctx.projects.color(mark.text) if name == "project" else None
                self._paint_mark(painter, cells[name], mark, dot)

    def _paint_title_cell(self, painter: QPainter, task: TaskRow, cell: QRect) -> None:
        self.paint_words(
            painter, cell, task["title"], self._signs(task), tuple(task["tags"]), is_finished(task)
        )

    def _signs(self, task: TaskRow) -> tuple[Mark, ...]:
        """A card's marks that have no column here: counts in full, and the others as icons."""
        card, counts = self.cards.read(task), subtask_marks(task)
        others = [mark for mark in (*card.marks, *card.notes) if mark.icon in _SIGNS]
        return (*counts, *(replace(mark, text="") for mark in others))

    def cells(self, task: TaskRow) -> dict[str, Mark]:
        ctx, cells = self._ctx, {}
        today = ctx.times.today()
        if task["priority"] != "normal":
            icon, color = statuses.priority_icon(task["priority"])
            cells["priority"] = Mark(icon, statuses.priority_label(task["priority"]), color=color)
        if task["project"]:
            cells["project"] = Mark(DOT, task["project"], subject="project")
        if name := ctx.state.short_holder_name(task):
            cells["assignee"] = Mark("user", name, subject="assignee")
            if (holder := ctx.state.holder(task)) and not is_finished(task):
                state = state_on(task, holder)
                meaning = f"{name}, {state_label(state)}"
                cells["assignee"] = Mark(DOT, name, meaning, state_color(state), subject="assignee")
        if task["plannedOn"]:
            cells["planned"] = _day_cell(date.fromisoformat(task["plannedOn"]), today)
        if task["dueOn"]:
            day = date.fromisoformat(task["dueOn"])
            color = MUTED if is_finished(task) else days.deadline_color(day, today)
            cells["due"] = _day_cell(day, today, color)
        cells["updated"] = Mark("", ctx.times.ago(task["updatedAt"]))
        return cells

    def _status_name(self, task: TaskRow) -> str:
        status = self._ctx.state.status(task["statusId"])
        return statuses.status_label(status) if status else ""

    def _group_name(self, group: Group) -> str:
        if self._outline.group_by == "status" and (status := self._ctx.state.status(group.name or "")):
            return statuses.status_label(status)
        return group.name or QCoreApplication.translate("Table", "No project")

    def _arrow(self, key: int) -> str:
        return "chevron-down" if self._outline.is_open(key) else "chevron-right"


def _day_cell(day: date, today: date, color: str = MUTED) -> Mark:
    """In a column of past and coming days, "Monday" would not say which it is."""
    is_last_week = 1 < (today - day).days < days.WEEK
    text = days.distance(day, today) if is_last_week else days.day_name(day, today)
    return Mark("", text, days.full_name(day, today), color)
