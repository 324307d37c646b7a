"""The person's day: what is overdue, what is for today, what agents have of it, and what is done."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit import days
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.kit.text import count_text
from desktop_board.ui.views.day_page import DayListPage
from desktop_board.ui.views.rows import RowAction
from desktop_board.ui.views.task_feed import TaskFeed
from desktop_board.ui.views.task_lines import TaskLine
from desktop_board.ui.wire import TaskRow

# A line's key is its task's id, shifted to leave room for these. A task that is ticked gets another key,
# so that the selection goes on to the next line and does not follow it down.
OPEN, DONE, KINDS = 0, 1, 2
ADDING = 0


class TodayView(DayListPage):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__(ctx, QCoreApplication.translate("TodayView", "Today"), "sun")
        self._overdue = self.add_feed(today=True, overdue=True)
        self._own = self.add_feed(today=True, overdue=False, withAgents=False)
        self._with_agents = self.add_feed(today=True, overdue=False, withAgents=True)
        self._done = self.add_feed(doneOn="today", sort="updated")
        self._sections = {
            self.tr("Overdue"): self._overdue,
            self.tr("Today"): self._own,
            self.tr("With agents"): self._with_agents,
            self.tr("Done today"): self._done,
        }

    def belongs(self, task: TaskRow) -> bool:
        return super().belongs(task) or task["baseStatus"] == "done"

    def load_more(self) -> None:
        """Each section has a line for that, so that a long one does not bury the next."""

    def show_tasks(self) -> None:
        today = self.ctx.times.today()
        self.count.setText(days.full_name(today, today))
        # The sections are read one after another, so a task that changed meanwhile may be in two.
        self.show_rows(list({line.key: line for line in self._lines(today)}.values()), "", "")

    def can_drop(self, line: TaskLine, target: TaskLine) -> bool:
        return target.can_move and target.section == line.section and target.key != line.key

    def drop(self, line: TaskLine, target: TaskLine, is_above: bool) -> None:
        assert line.task
        assert target.task
        tasks = self._sections[line.section].tasks
        others = [task for task in tasks if task["id"] != line.task_id]
        place = next((number for number, task in enumerate(others) if task["id"] == target.task_id), None)
        if place is not None:
            # Shown at once, so that a key that is held goes on from the new place.
            place += not is_above
            tasks[:] = [*others[:place], line.task, *others[place:]]
            self.show_tasks()
            self.ctx.commands.move_in_today(line.task, target.task, is_above)

    def drop_selected(self, line: TaskLine, target: TaskLine, is_above: bool) -> None:
        selected = self.ctx.selected
        if target.task_id and target.task_id not in selected:
            self.ctx.bulk.move_in_today(
                list(selected.ids), ("before" if is_above else "after", target.task_id)
            )

    def select_all(self) -> None:
        self.ctx.selected.gather([feed.params() for feed in self._feeds if feed is not self._done])

    def nudge(self, step: int) -> None:
        line, lines, number = self.list.line, self.list.lines, self.list.currentIndex().row() + step
        if line and line.can_move and 0 <= number < len(lines) and self.can_drop(line, lines[number]):
            self.drop(line, lines[number], step < 0)
            self.list.scrollTo(self.list.currentIndex())

    def _lines(self, today: date) -> Iterator[TaskLine]:
        for number, (section, feed) in enumerate(self._sections.items(), 1):
            color = "color.blocked" if feed is self._overdue else "color.text.secondary"
            for task in feed.tasks:
                if feed is self._done:
                    yield self.task_line(task["id"] * KINDS + DONE, section, task, today)
                else:
                    yield replace(self._open_line(section, task, today), section_color=color)
            if feed.has_more:
                yield self._more_line(-number, section, feed)
            if feed is self._own:
                yield self.adding_line(ADDING, section, self.tr("Add a task for today"), today)

    def _open_line(self, section: str, task: TaskRow, today: date) -> TaskLine:
        commands, line = self.ctx.commands, self.task_line(task["id"] * KINDS + OPEN, section, task, today)
        planned = date.fromisoformat(task["plannedOn"]) if task["plannedOn"] else None
        plan, unplan = partial(commands.plan, task), partial(commands.update, task, {"clear": ["plannedOn"]})
        pick = partial(
            self.pick_day, line, QCoreApplication.translate("Fields", "When"), planned, plan, unplan
        )
        actions = (
            RowAction(
                self.tr("Move to tomorrow"), "sunrise", ("Shift+T",), partial(plan, today + timedelta(1))
            ),
            RowAction(self.tr("When…"), "calendar", ("Shift+W",), pick),
        )
        return replace(line, actions=actions, can_move=True)

    def _more_line(self, key: int, section: str, feed: TaskFeed) -> TaskLine:
        text = self.tr("{count} more…").format(count=count_text(feed.total - len(feed.tasks), feed.is_capped))
        more = RowAction(text, "chevron-down", ("Return",), feed.load_more)
        return TaskLine(key, section, "chevron-down", MUTED, "", text, tick=more, is_dim=True)
