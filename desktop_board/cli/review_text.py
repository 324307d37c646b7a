"""A task's work and review in words."""

from __future__ import annotations

from desktop_board.briefing import remark_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._replies import Task, TaskRow

_STATES = {"pending": "handed in", "changes": "sent back", "accepted": "accepted"}


def is_handed_in(task: TaskRow) -> bool:
    return task["review"] is not None and task["review"]["state"] == "pending"


def handed_in_lines(task: TaskRow) -> list[str]:
    return ["It is handed in for the person's review."] if is_handed_in(task) else []


def note(task: TaskRow) -> str | None:
    """For its line in a list."""
    state = task["review"]["state"] if task["review"] else ""
    return _STATES[state] if state in ("pending", "changes") else None


def fields(task: TaskRow) -> dict[str, object]:
    work, review = task["work"], task["review"]
    state = review and review["state"] in _STATES and f"{_STATES[review['state']]}, round {review['round']}"
    commits = (
        dict.fromkeys(each[:9] for each in (work["baseCommit"], work["headCommit"]) if each) if work else {}
    )
    return {
        "Folder": (work and work["folder"]) or (task["claim"] and task["claim"]["cwd"]),
        "Branch": work and work["branch"],
        "Commits": "..".join(commits),
        "Done in": task["claim"] is None and work and work["session"] and f"session {work['session']}",
        "Review": state or (task["needsReview"] and "needed"),
        "Links": " ".join(task["links"]),
    }


def remarks(task: Task) -> list[tuple[str, str]]:
    """Each with its heading, for as long as they are the work that is left."""
    asked = task["remarks"]
    if asked is None or task["review"] is None or task["review"]["state"] != "changes":
        return []
    blocks = [("Sent back with", asked["text"] or "")]
    for each in asked["comments"]:
        line = f", {remark_line(each['line'], each['side'])}" if each["line"] else ""
        reads = f" ({each['lineText'].strip()})" if each["lineText"] else ""
        blocks.append((f"To change in {each['path']}{line}{reads}", each["text"]))
    return blocks
