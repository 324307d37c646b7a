"""A task's work and review in words for a model."""

from typing import Any

from desktop_board.briefing import remark_line
from desktop_board.model_text import block, quoted
from desktop_board.toolsets.tool import Task

HANDED_IN = (
    "It is handed in: the user will review it, and you get a notice if it comes back. "
    "Leave it until then. You are free to claim other work."
)


def state(task: Task) -> str:
    words = {"pending": "in review", "changes": "sent back"}
    return words.get(task["review"]["state"], "") if task["review"] else ""


def handed_in_note(task: Task) -> str:
    return f"\n{HANDED_IN}" if state(task) == "in review" else ""


def fields(task: Task) -> dict[str, Any]:
    work = task["work"] or {}
    return {
        "review": state(task) and f"{state(task)}, round {task['review']['round']}",
        "folder": state(task) and work.get("folder") and quoted(work["folder"]),
        "branch": work.get("branch") and quoted(work["branch"]),
        "links": ", ".join(map(quoted, task["links"])),
    }


def remarks(task: Task) -> list[str]:
    """Whole, since they are the work that is left."""
    if state(task) != "sent back" or not task["remarks"]:
        return []
    where = " on its branch" if task["work"] and task["work"]["branch"] else ""
    lines = [
        f"The user reviewed this and asks for these changes. Make them{where}, "
        "then complete it again by its id."
    ]
    lines += [block(task["remarks"]["text"])] if task["remarks"]["text"] else []
    for each in task["remarks"]["comments"]:
        line = f" {remark_line(each['line'], each['side'])}" if each["line"] else ""
        reads = "" if each["lineText"] is None else f", which reads {quoted(each['lineText'])}"
        lines += [f"On {quoted(each['path'])}{line}{reads}:", block(each["text"])]
    return lines
