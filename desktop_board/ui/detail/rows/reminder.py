"""The task's reminder: when it rings next, and the way to its editor."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.reminder_editor import ReminderEditor
from desktop_board.ui.detail.rows.base import FlyoutRow
from desktop_board.ui.kit.buttons import IconButton
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.recurrence import repeat_label
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.planning import rings_at, snoozed_until
from desktop_board.ui.wire import Reminder, is_finished


class ReminderRow(FlyoutRow[ReminderEditor]):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Reminder"))
        self.snooze_button = IconButton(self.skin, "alarm-clock", self.tr("Snooze"), small=True)
        self.put(self.button, self.snooze_button)
        self.snooze_button.clicked.connect(self._offer_snoozes)

    def refresh(self) -> None:
        reminder = self.task["reminder"]
        can_ring = not is_finished(self.task) and not self.task["archivedAt"]
        self.snooze_button.setVisible(bool(reminder) and can_ring)
        if not reminder:
            self.button.show_placeholder(self.tr("Set a reminder"))
            self.button.setToolTip("")
            return
        is_unread = any(
            notice["kind"] == "reminder" and notice["taskId"] == self.source.id
            for notice in self.ctx.state.notices
        )
        is_coming = can_ring and rings_at(self.task)
        color = "color.waiting" if is_unread else "color.text.primary" if is_coming else "color.text.muted"
        recurrence = self.task["recurrence"]
        # The row above has said it.
        repeat = "" if recurrence and recurrence["rule"] == reminder["rule"] else repeat_label(reminder)
        parts = (self._when(reminder, is_unread), repeat, reminder.get("zone"))
        text = " · ".join(filter(None, parts))
        self.button.show_value(text, color)
        self.button.set_icon("bell-ring" if is_unread else "bell" if is_coming else "bell-off")
        self.button.setToolTip(tooltip_text(text))

    def edit(self) -> None:
        self._ask_for_time(snoozing=False)

    def is_relevant(self) -> bool:
        return bool(self.task["reminder"]) or not is_finished(self.task)

    def _when(self, reminder: Reminder, is_unread: bool) -> str:
        times = self.ctx.times
        if until := snoozed_until(reminder):
            return self.tr("Snoozed to {time}").format(time=times.mid_sentence(until))
        if reminder["lastFiredAt"] and (is_unread or not reminder["nextAt"]):
            return self.tr("Rang {ago}").format(ago=times.ago(reminder["lastFiredAt"]))
        return times.moment(reminder["nextAt"] or reminder["remindAt"])

    def _offer_snoozes(self) -> None:
        menu = Menu(self.skin, self)
        menu.add(self.tr("For 10 minutes"), partial(self._snooze, "+10m"))
        menu.add(self.tr("For an hour"), partial(self._snooze, "+1h"))
        menu.add(self.tr("Until tomorrow"), partial(self._snooze, "tomorrow"))
        menu.add(self.tr("Until…"), partial(self._ask_for_time, snoozing=True))
        menu.open_under(self.snooze_button, align_right=True)

    def _snooze(self, until: str) -> None:
        self.ctx.commands.snooze(self.source.id, until, **self.source.replies(self.refusal.say))

    def _ask_for_time(self, snoozing: bool) -> None:
        self.open_editor(ReminderEditor(self.source, self.button, self._say, snoozing))

    def _say(self, message: str) -> None:
        (self.editor.refusal if self.editor else self.refusal).say(message)
