"""The small signs on a card or a row, and those that tell of a task's days and parts."""

from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QCoreApplication

from desktop_board.domain.search import Subject
from desktop_board.ui.kit import days
from desktop_board.ui.kit.recurrence import recurrence_label
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.wire import TaskRow

SHOWN_TAGS = 2


@dataclass(frozen=True)
class Mark:
    """An icon, a few words, or both. `meaning` spells it out for a tooltip and a screen reader."""

    icon: str = ""
    text: str = ""
    meaning: str = ""
    color: str = MUTED
    subject: Subject | None = None
    """What the text is to the search, if that looks at it."""


def subtask_marks(task: TaskRow) -> list[Mark]:
    """The counts of its subtasks and of its checklist."""
    kinds = (
        (
            "list-tree",
            task["subtasks"],
            QCoreApplication.translate("Marks", "{done} of {total} subtasks done"),
        ),
        (
            "list-checks",
            task["checklist"],
            QCoreApplication.translate("Marks", "{done} of {total} items ticked"),
        ),
    )
    return [
        Mark(icon, "{done}/{total}".format_map(tally), words.format_map(tally))
        for icon, tally, words in kinds
        if tally
    ]


def parent_mark(task: TaskRow) -> Mark | None:
    if not task["parent"]:
        return None
    title = one_line(task["parentTitle"] or "")
    meaning = QCoreApplication.translate("Marks", "Part of #{id} {title}").format(
        id=task["parent"], title=title
    )
    return Mark("corner-down-right", title, meaning)


def planned_marks(task: TaskRow, today: date) -> list[Mark]:
    if not task["plannedOn"]:
        return []
    day = date.fromisoformat(task["plannedOn"])
    meaning = QCoreApplication.translate("Marks", "Planned for {day}").format(day=days.full_name(day, today))
    if day > today:
        return [Mark("calendar", days.day_name(day, today), meaning)]
    if day == today:
        return [Mark("sun", days.day_name(day, today), meaning)]
    since = QCoreApplication.translate("Marks", "Since {day}").format(day=days.mid_sentence(day, today))
    return [Mark("sun", since, meaning)]


def deadline_marks(task: TaskRow, today: date) -> list[Mark]:
    if not task["dueOn"]:
        return []
    day = date.fromisoformat(task["dueOn"])
    text = QCoreApplication.translate("Marks", "Due {day}").format(day=days.mid_sentence(day, today))
    if day < today:
        meaning = QCoreApplication.translate("Marks", "Overdue: the deadline was {day}")
    else:
        meaning = QCoreApplication.translate("Marks", "Deadline: {day}")
    return [
        Mark("flag", text, meaning.format(day=days.full_name(day, today)), days.deadline_color(day, today))
    ]


def repeat_marks(task: TaskRow) -> list[Mark]:
    if not task["recurrence"]:
        return []
    label = recurrence_label(task["recurrence"])
    return [Mark("repeat", label, QCoreApplication.translate("Marks", "Repeats: {rule}").format(rule=label))]


def next_round_marks(task: TaskRow, today: date) -> list[Mark]:
    if not task["nextOn"]:
        return []
    day = date.fromisoformat(task["nextOn"])
    if abs((day - today).days) <= 1:
        words = QCoreApplication.translate("Marks", "Again {day}")
    else:
        words = QCoreApplication.translate("Marks", "Next on {day}")
    text = words.format(day=days.mid_sentence(day, today))
    return [Mark("", text, text)]
