"""What Today and Upcoming share: lines of tasks that follow the filters, the board and the date."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from desktop_board.ui import planning
from desktop_board.ui.board.card_content import CardContentReader
from desktop_board.ui.context import WindowContext
from desktop_board.ui.detail.day_editor import DayEditor
from desktop_board.ui.kit import marks
from desktop_board.ui.kit.marks import Mark, subtask_marks
from desktop_board.ui.kit.recurrence import repeat_label
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.kit.statuses import status_icon, status_label
from desktop_board.ui.kit.text import shorten
from desktop_board.ui.views.rows import RowAction
from desktop_board.ui.views.task_line_list import TaskLineList
from desktop_board.ui.views.task_lines import DOT, TaskLine
from desktop_board.ui.views.task_page import TaskListPage
from desktop_board.ui.wire import PERSON, STALLED, TaskRow, is_finished

# A timer set for midnight would sleep through a suspend, and know nothing of a change of zone.
DATE_CHECK_MS = 1000
Marks = list[Mark]

PARENT_LENGTH = 24


class DayListPage(TaskListPage):
    list: TaskLineList

    def __init__(self, ctx: WindowContext, title: str, icon: str) -> None:
        super().__init__(ctx, title, icon, (), TaskLineList(ctx, title))
        self.editor: DayEditor | None = None
        self._cards = CardContentReader(ctx, self)
        self._loaded_for = self._date_and_zone()
        self._date_check = QTimer(self, interval=DATE_CHECK_MS)
        self._date_check.timeout.connect(self._turn_over)
        self._cards.outdated.connect(self._render_if_shown)
        self.list.can_drop = self.can_drop
        self.list.dropped.connect(self.drop)
        self.list.dropped_all.connect(self.drop_selected)
        self.list.browsed.connect(ctx.requests.follow_task)
        ctx.times.ticked.connect(self.load_soon)
        # The person's own change shows at once, so that the next key meets the next line.
        ctx.commands.acted.connect(self._load_now)

    @property
    def selected_task(self) -> TaskRow | None:
        return self.list.line.task if self.list.line else None

    def can_drop(self, line: TaskLine, target: TaskLine) -> bool:
        raise NotImplementedError

    def drop(self, line: TaskLine, target: TaskLine, is_above: bool) -> None:
        raise NotImplementedError

    def drop_selected(self, line: TaskLine, target: TaskLine, is_above: bool) -> None:
        raise NotImplementedError

    def nudge(self, step: int) -> None:
        """Moves the selected line up or down."""
        raise NotImplementedError

    def belongs(self, task: TaskRow) -> bool:
        return bool(task["plannedOn"] or task["dueOn"] or task["reminder"])

    def load(self) -> None:
        self._loaded_for = self._date_and_zone()
        super().load()

    def task_line(self, key: int, section: str, task: TaskRow, day: date) -> TaskLine:
        """It leaves out what its place under `day` already says."""
        ctx, card, finished = self.ctx, self._cards.read(task), is_finished(task)
        if finished:
            reopen = partial(ctx.commands.move, task, "todo")
            tick = RowAction(
                QCoreApplication.translate("DayListPage", "Reopen"), "rotate-ccw", ("Space",), reopen
            )
        else:
            label = QCoreApplication.translate("DayListPage", "Mark as done")
            tick = RowAction(label, "check", ("D", "Space"), partial(ctx.commands.complete, task))
        status = ctx.state.status(task["statusId"])
        has_priority = task["priority"] != "normal" and not finished
        signs = list(card.marks[has_priority:])
        if status and task["baseStatus"] in STALLED:
            signs.append(Mark(status_icon(status), "", status_label(status), f"status.{task['baseStatus']}"))
        signs += [replace(note, text="") for note in card.notes if note.icon == "lock"]
        part_of = [replace(card.parent, text=shorten(card.parent.text, PARENT_LENGTH))] if card.parent else []
        return TaskLine(
            key,
            section,
            "circle-check" if finished else "circle",
            "color.done" if finished else MUTED,
            "",
            task["title"],
            meta=card.project,
            project_color=card.project_color,
            task_id=task["id"],
            task=task,
            tick=tick,
            priority=card.marks[0] if has_priority else None,
            tags=() if finished else card.tags,
            marks=tuple(part_of) if finished else (*part_of, *subtask_marks(task), *signs),
            notes=tuple(card.notes if finished else self._notes(task, day)),
            is_dim=finished,
        )

    def adding_line(self, key: int, section: str, text: str, day: date) -> TaskLine:
        add = RowAction(
            text, "plus", ("Return",), partial(self.ctx.requests.quick_add_on.emit, day.isoformat())
        )
        return TaskLine(key, section, "plus", MUTED, "", text, tick=add, is_dim=True)

    def pick_day(
        self,
        line: TaskLine,
        name: str,
        day: date | None,
        move: Callable[[date], object],
        clear: Callable[[], object],
    ) -> None:
        editor = self.editor = DayEditor(self.ctx, self.list, name, day, self.list.place_of(line))
        editor.picked.connect(move)
        editor.cleared.connect(clear)
        editor.picked.connect(editor.dismiss)
        editor.cleared.connect(editor.dismiss)
        editor.open()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._date_check.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._date_check.stop()

    def _notes(self, task: TaskRow, day: date) -> Marks:
        today, notes = self.ctx.times.today(), marks.repeat_marks(task)
        is_overdue = task["dueOn"] and task["dueOn"] < today.isoformat()
        if day == today and task["plannedOn"] != day.isoformat() and not is_overdue:
            planned = marks.planned_marks(task, today)
            notes += [replace(mark, icon="") if mark.icon == "sun" else mark for mark in planned]
        notes += self._reminder(task, day) + marks.deadline_marks(task, today)
        holder = self._cards.read(task).holder
        if holder and not (task["claim"] and task["claim"]["session"] == PERSON):
            words = f"{holder.name} {holder.state}"
            notes.append(Mark(DOT, words, words, holder.color, "text"))
        return notes

    def _reminder(self, task: TaskRow, day: date) -> Marks:
        times, reminder, at = self.ctx.times, task["reminder"], planning.rings_at(task)
        if not reminder:
            return []
        if not at or times.local(at).date() > day:
            # One for another day is that day's business. One that has rung may be why the task is here.
            rang = reminder["lastFiredAt"]
            if not rang or day != times.today() or (at and times.local(rang).date() != day):
                return []
            text = QCoreApplication.translate("DayListPage", "Rang {ago}").format(ago=times.ago(rang))
            return [Mark("bell-ring", text, text, "color.waiting" if self._cards.has_rung(task) else MUTED)]
        words = [times.clock_time(at) if times.local(at).date() == day else times.moment(at)]
        if at == planning.snoozed_until(reminder):
            words.insert(0, QCoreApplication.translate("DayListPage", "Snoozed"))
        if not task["recurrence"]:
            words.append(repeat_label(reminder))
        if reminder["notify"] == "session":
            words.append(QCoreApplication.translate("DayListPage", "For the agent only"))
        text = " · ".join(filter(None, words))
        meaning = QCoreApplication.translate("DayListPage", "Reminder: {time}").format(time=text)
        return [Mark("bell", text, meaning, "color.waiting" if self._cards.has_rung(task) else MUTED)]

    def _date_and_zone(self) -> tuple[date, timedelta | None]:
        now = self.ctx.times.local(self.ctx.times.now())
        return now.date(), now.utcoffset()

    def _load_now(self) -> None:
        if self.isVisible():
            self.load()

    def _turn_over(self) -> None:
        if self._date_and_zone() != self._loaded_for:
            self.load()
            self.ctx.times.ticked.emit()
