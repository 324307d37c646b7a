"""A task in words."""

from __future__ import annotations

from desktop_board.cli import review_text
from desktop_board.cli.printable import Quoted, lines_of
from desktop_board.cli.times import duration, full_day, full_time, instant, short_time
from desktop_board.client._connection import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.cli.session_names import SessionNames
    from desktop_board.client._replies import Claim, Reminder, Subtask, TaskDetail, TaskRow

HEADINGS = ("ID", "Status", "Priority", "Title", "Assignee", "Notes", "Project", "Tags")


def named(task: TaskRow) -> str:
    return f"#{task['id']}: {task['title']}"


def numbers(ids: list[int]) -> str:
    return ", ".join(f"#{number}" for number in ids)


def who(session: str | None, name: str | None = None) -> str:
    return "the person" if session == PERSON else name or session or "a script"


def row(task: TaskRow, names: SessionNames) -> list[str]:
    return [
        str(task["id"]),
        task["statusId"],
        task["priority"],
        task["title"],
        names.assignee(task["assignee"]),
        ", ".join(_notes(task)),
        task["project"] or "",
        ",".join(task["tags"]),
    ]


def _notes(task: TaskRow) -> list[str]:
    claim, due = task["claim"], next_ring(task)
    notes = [
        task["question"] and "asks",
        review_text.note(task),
        task["progress"] is not None and f"{task['progress']}%",
        task["parent"] and f"part of #{task['parent']}",
        task["subtasks"] and "subtasks {done}/{total}".format_map(task["subtasks"]),
        task["checklist"] and "checklist {done}/{total}".format_map(task["checklist"]),
        task["openDeps"] and f"after {numbers(task['openDeps'])}",
        task["droppedDeps"] and f"{numbers(task['droppedDeps'])} will not be done",
        claim and claim["expired"] and "claim expired",
        task["plannedOn"] and f"planned {task['plannedOn']}",
        task["dueOn"] and f"due {task['dueOn']}",
        task["recurrence"] and task["recurrence"]["text"],
        due and f"rings {short_time(due)}",
        task["personal"] and "personal",
    ]
    return [note for note in notes if isinstance(note, str)]


def _days(task: TaskRow) -> dict[str, str | None]:
    return {
        "When": task["plannedOn"] and full_day(task["plannedOn"]),
        "Deadline": task["dueOn"] and full_day(task["dueOn"]),
        "Comes back": task["recurrence"] and task["recurrence"]["text"],
    }


def day_lines(task: TaskRow) -> list[str]:
    """The resolved days, shown back wherever a phrase was given."""
    return [f"{label}: {words}" for label, words in _days(task).items() if words]


def series_lines(task: TaskRow) -> list[str]:
    """What finishing it has meant for its series."""
    if not (task["recurrence"] and task["completedAt"]):
        return []
    if task["nextOn"]:
        return [f"It comes back on {full_day(task['nextOn'])}, as #{task['nextTaskId']}."]
    return ["That was its last round." if task["baseStatus"] == "done" else "It will not come back."]


def silenced_by(task: TaskRow) -> str | None:
    """What keeps this task from ringing, if anything does."""
    if task["deletedAt"]:
        return "deleted"
    if task["completedAt"]:
        return "finished"
    return "archived" if task["archivedAt"] else None


def next_ring(task: TaskRow) -> str | None:
    reminder = task["reminder"]
    if reminder is None or silenced_by(task):
        return None
    return min(filter(None, (reminder["nextAt"], reminder["snoozedUntil"])), key=instant, default=None)


def repeats(reminder: Reminder) -> str:
    if (minutes := reminder["repeatMinutes"]) and "MINUTELY" in (reminder["rule"] or ""):
        words = f"every {duration(minutes * 60, units=3)}"
    else:
        words = (
            "on weekdays"
            if reminder["repeat"] == "weekdays"
            else reminder["repeat"] or reminder["text"] or ""
        )
    return f"{words} ({reminder['zone']})" if words and reminder["zone"] else words


def reminder_words(task: TaskRow) -> str:
    """The resolved time, shown back wherever a phrase was given."""
    reminder = task["reminder"]
    if reminder is None:
        return ""
    if why := silenced_by(task):
        return f"{full_time(reminder['remindAt'])}; silent while the task is {why}"
    parts = []
    if reminder["snoozedUntil"]:
        parts.append(f"snoozed until {full_time(reminder['snoozedUntil'])}")
    if reminder["nextAt"]:
        parts.append(", then ".join(filter(None, (full_time(reminder["nextAt"]), repeats(reminder)))))
    elif reminder["lastFiredAt"]:
        parts.append(f"rang {full_time(reminder['lastFiredAt'])}")
    if reminder["notify"] == "session":
        parts.append("for its session only")
    if reminder["wake"]:
        parts.append("may wake its session")
    return "; ".join(parts)


def details(task: TaskDetail, names: SessionNames) -> list[str]:
    """The fields that are set, then the long texts."""
    lines = [f"{label + ':':<12}{value}" for label, value in _fields(task, names).items() if value]
    blocks = [("Description", task["description"]), ("Summary", task["summary"])]
    blocks += review_text.remarks(task)
    if task["children"]:
        blocks.append(("Subtasks", "\n".join(map(_subtask, task["children"]))))
    if ancestors := task.get("ancestors"):
        blocks.append((f"Description of #{task['parent']}", ancestors[-1]["descriptionStart"]))
    question = task["question"]
    for comment in task["comments"]:
        if question and (comment["kind"], comment["createdAt"]) == ("question", question["askedAt"]):
            continue
        author = names.who(comment["author"], comment["authorName"])
        blocks.append(
            (
                f"{comment['kind'].capitalize()} from {author}, {short_time(comment['createdAt'])}",
                comment["text"],
            )
        )
    if question:
        blocks.append(("Open question", "\n- ".join([question["text"], *question["options"]])))
    for heading, text in blocks:
        if text:
            lines += ["", f"{heading}:", *map(Quoted, lines_of(text))]
    return lines


def _fields(task: TaskDetail, names: SessionNames) -> dict[str, object]:
    unnamed = task["dependentCount"] - len(task["dependents"])
    status = task["statusId"] + ("" if task["statusId"] == task["baseStatus"] else f" ({task['baseStatus']})")
    deps = [f"#{dep} ({_dep_state(task, dep)})" for dep in task["deps"]]
    return {
        "Status": status + (", ready" if task["ready"] else ""),
        "Reason": task["reason"],
        "Progress": task["progress"] is not None and f"{task['progress']}%",
        "Priority": task["priority"],
        "Type": task["type"] != "short" and task["type"],
        "Project": task["project"],
        "Tags": ", ".join(task["tags"]),
        "Personal": task["personal"] and "yes, agents never see it",
        "Assignee": names.assignee(task["assignee"]),
        "Held by": task["claim"] and _holder(task["claim"], names),
        **review_text.fields(task),
        "Part of": " > ".join(f"#{each['id']} {each['title']}" for each in task.get("ancestors", ())),
        "Subtasks": task["subtasks"] and "{done} of {total} done".format_map(task["subtasks"]),
        "Checklist": task["checklist"] and "{done} of {total} ticked".format_map(task["checklist"]),
        "After": ", ".join(deps),
        "Holds up": numbers(task["dependents"]) + (f" and {unnamed} more" if unnamed else ""),
        **_days(task),
        "Next round": task["nextTaskId"] and f"#{task['nextTaskId']}",
        "Reminder": reminder_words(task),
        "Created": f"{full_time(task['createdAt'], seconds=False)} by {names.creator(task)}",
        "Finished": task["completedAt"] and full_time(task["completedAt"], seconds=False),
        "Archived": task["archivedAt"] and full_time(task["archivedAt"], seconds=False),
        "Old id": task["externalId"],
        "Version": task["version"],
    }


def _subtask(child: Subtask) -> str:
    notes = (
        child["assignee"],
        child["openDeps"] and f"after {numbers(child['openDeps'])}",
        child["archived"] and "archived",
    )
    said = ", ".join(note for note in notes if note and isinstance(note, str))
    return f"#{child['id']} [{child['statusId']}] {child['title']}" + (f" ({said})" if said else "")


def _dep_state(task: TaskRow, dep: int) -> str:
    if dep in task["droppedDeps"]:
        return "will not be done"
    return "open" if dep in task["openDeps"] else "done"


def _holder(claim: Claim, names: SessionNames) -> str:
    if claim["expired"]:
        return f"{names.who(claim['session'])}; the claim has expired, so others may take it"
    until = claim["expiresAt"] and f", until {full_time(claim['expiresAt'], seconds=False)} unless renewed"
    return names.who(claim["session"]) + (until or "")
