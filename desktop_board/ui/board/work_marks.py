"""The signs on a card that tell of its branch, links and review."""

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.kit.marks import Mark
from desktop_board.ui.kit.text import shorten
from desktop_board.ui.kit.work import is_pull_request, link_icon, link_label
from desktop_board.ui.wire import TaskRow, is_finished, review_state

_BRANCH_LENGTH = 18
# These would be on most cards, and say nothing.
_USUAL_BRANCHES = (None, "main", "master")


def work_marks(task: TaskRow) -> list[Mark]:
    marks, state = [], review_state(task)
    if state == "changes" and not is_finished(task):
        text = QCoreApplication.translate("Marks", "Sent back")
        marks.append(Mark("undo-2", text, text))
    elif task["needsReview"] and state != "pending" and not is_finished(task):
        marks.append(Mark("scan-eye", "", QCoreApplication.translate("Marks", "Needs your review")))
    link = next(filter(is_pull_request, task["links"]), None)
    branch = task["work"]["branch"] if task["work"] else None
    if link:
        marks.append(Mark(link_icon(link), link_label(link), link))
    elif branch and branch not in _USUAL_BRANCHES:
        meaning = QCoreApplication.translate("Marks", "On the branch {branch}").format(branch=branch)
        marks.append(Mark("git-branch", shorten(branch, _BRANCH_LENGTH), meaning))
    if others := [each for each in task["links"] if each != link]:
        marks.append(Mark("link", "", ", ".join(map(link_label, others))))
    return marks
