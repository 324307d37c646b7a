"""Tasks in words for a model. Some clients show it only a result's text, so the text says everything."""

import json
from collections.abc import Mapping
from typing import Any

from desktop_board.domain.caller import Caller
from desktop_board.domain.task_fields import EDITED
from desktop_board.model_text import block, quoted
from desktop_board.toolsets import review_wording
from desktop_board.toolsets.tool import Task

# Twenty of these and a footer stay under the 4,000 bytes that a default list may cost.
_LINE_BYTES = 175
_NAME_BYTES = 28
_DEPS_NAMED = 2
_DEPENDENTS_NAMED = 100
_SUBTASKS_NAMED = 50
_COMMENT_CHARACTERS = 24_000
# `details` gives these under their own names, unless it has better words. Lists need words of their own.
_OTHER_FIELDS = [
    field
    for field in EDITED
    if field.is_plain and field.default != () and field.name not in ("title", "description", "personal")
]


def line(task: Task) -> str:
    head = f"#{task['id']} [{task['statusId'][:_NAME_BYTES]}] "
    tail = ""
    for fact in _facts(task):
        if _size(head + tail + fact) < _LINE_BYTES - 60:
            tail += f" {fact}"
    return head + _within(task["title"], _LINE_BYTES - _size(head + tail)) + tail


def _facts(task: Task) -> list[str]:
    waits_for = task["openDeps"]
    after = ",".join(f"#{dep}" for dep in waits_for[:_DEPS_NAMED]) + ("…" if waits_for[_DEPS_NAMED:] else "")
    facts = (
        review_wording.state(task),
        task["priority"] != "normal" and task["priority"],
        task["parent"] and f"part of #{task['parent']}",
        task["subtasks"] and "subtasks {done}/{total}".format_map(task["subtasks"]),
        waits_for and f"after {after}",
        task["droppedDeps"] and "dependency dropped",
        task["dueOn"] and f"due {task['dueOn']}",
        task["plannedOn"] and f"planned {task['plannedOn']}",
        task["recurrence"] and "recurring",
        task["nextTaskId"] and f"next round #{task['nextTaskId']} on {task['nextOn']}",
        task["claim"] and task["claim"]["expired"] and "claim expired",
        task["assignee"] and f"by {_within(task['assignee'], _NAME_BYTES)}",
        task["question"] and "question open",
        task["progress"] is not None and f"{task['progress']}%",
        task["checklist"] and "ticked {done}/{total}".format_map(task["checklist"]),
        task["project"] and f"in {_within(task['project'], _NAME_BYTES)}",
    )
    return [fact for fact in facts if fact]


def _within(text: str, size: int) -> str:
    """Quoted, in at most this many bytes."""
    limit = size
    while (over := _size(literal := quoted(text, limit)) - size) > 0:
        limit = min(limit, len(literal) - 3) - max(1, over // 4)
    return literal


def _size(text: str) -> int:
    return len(text.encode())


def details(task: Task) -> str:
    """All of a task as `task_show` gives it."""
    claim, question = task["claim"], task["question"]
    fields = {
        "priority": task["priority"],
        "project": task["project"] and quoted(task["project"]),
        "tags": ", ".join(map(quoted, task["tags"])),
        "assignee": task["assignee"] and quoted(task["assignee"]),
        "claim": claim and ("expired" if claim["expired"] else "held"),
        "progress": task["progress"] is not None and f"{task['progress']}%",
        "reason": task["reason"] and quoted(task["reason"]),
        "summary": task["summary"] and quoted(task["summary"]),
        "part of": " > ".join(f"#{each['id']} {quoted(each['title'])}" for each in task.get("ancestors", ())),
        "checklist": task["checklist"] and "{done} of {total} ticked".format_map(task["checklist"]),
        "depends on": ", ".join(f"#{dep}{_dep_state(task, dep)}" for dep in task["deps"]),
        "needed by": _some_ids(task["dependents"][:_DEPENDENTS_NAMED], task["dependentCount"]),
        "open question": question and quoted(question["text"]),
        "recurrence": task["recurrence"] and task["recurrence"]["text"],
        "reminder": reminder(task),
        "archived": task["archivedAt"],
        **review_wording.fields(task),
    }
    fields |= {
        field.key: quoted(value) if isinstance(value, str) else json.dumps(value)
        for field in _OTHER_FIELDS
        if field.key not in fields and (value := task[field.key]) != field.default
    }
    lines = [f"#{task['id']} [{task['statusId']}] {quoted(task['title'])}"]
    lines += [f"{name}: {value}" for name, value in fields.items() if value]
    if task["description"]:
        lines += ["description:", block(task["description"])]
    return "\n".join(lines + _relatives(task) + review_wording.remarks(task) + _comments(task["comments"]))


def _relatives(task: Task) -> list[str]:
    lines, children = [], task["children"]
    if "ancestors" in task and (start := task["ancestors"][-1]["descriptionStart"]):
        lines += [f"description of its parent #{task['parent']} begins:", block(start)]
    for child in children[:_SUBTASKS_NAMED]:
        by = f" by {quoted(child['assignee'], _NAME_BYTES)}" if child["assignee"] else ""
        lines.append(f"subtask #{child['id']} [{child['statusId']}] {quoted(child['title'], 80)}{by}")
    if more := children[_SUBTASKS_NAMED:]:
        lines.append(f"{len(more)} more subtasks: task_list with parent {task['id']}.")
    return lines


def _dep_state(task: Task, dep: int) -> str:
    if dep in task["droppedDeps"]:
        return " (will not be done; the user decides whether this goes ahead)"
    return " (open)" if dep in task["openDeps"] else ""


def taken_off(before: Task, after: Task) -> str:
    """What a new list of tags or dependencies has pushed out."""
    gone = [f"tag {quoted(tag)}" for tag in before["tags"] if tag not in after["tags"]]
    gone += [f"dependency #{dep}" for dep in before["deps"] if dep not in after["deps"]]
    return f"\nThis took off {', '.join(gone)}. To keep any, send the whole list." if gone else ""


def _some_ids(ids: list[int], total: int) -> str:
    more = f" and {total - len(ids)} more" if total > len(ids) else ""
    return ", ".join(f"#{number}" for number in ids) + more


def _comments(comments: list[dict[str, Any]]) -> list[str]:
    newest: list[str] = []
    room = _COMMENT_CHARACTERS
    for comment in reversed(comments):
        author = quoted(comment["authorName"] or comment["author"] or "anonymous")
        text = f"{comment['kind']} by {author}, {comment['createdAt']}:\n{block(comment['text'])}"
        room -= len(text)
        if room < 0 and newest:
            newest.append(f"({len(comments) - len(newest)} earlier comments are left out.)")
            break
        newest.append(text)
    return newest[::-1]


def reminder(task: Task) -> str:
    """When it rings next, or nothing."""
    setting = task["reminder"]
    if not setting or task["completedAt"] or task["archivedAt"]:
        return ""
    due = min(filter(None, (setting["snoozedUntil"], setting["nextAt"])), default=None)
    if due is None:
        return ""
    minutes = setting["repeatMinutes"]
    repeat = f"every {minutes} min" if minutes else setting["repeat"] or setting["text"]
    zone = f" ({setting['zone']})" if setting["zone"] else ""
    return f"{due}, then {repeat}{zone}" if repeat else str(due)


def claim_proof(task: Task, caller: Caller) -> str:
    """Only a caller without a session needs the claimId to prove that it holds the task."""
    if caller.session or "claimId" not in task:
        return ""
    return f" Pass claimId {task['claimId']} when you change or complete it."


def wake_caveat(task: Task, session: Mapping[str, Any] | None) -> str:
    """Why the reminder will not start a turn, or nothing if it will."""
    if not task["reminder"]["wake"]:
        return "It will not wake this session: wake is off."
    if not session or not session["wakeable"]:
        return "It will not wake this session: its client cannot be woken."
    return ""
