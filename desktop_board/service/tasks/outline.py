"""For a long list that can be scrolled anywhere: first the order of all its tasks, then the rows in view."""

from functools import cache

from desktop_board.domain.names import name_key, sort_key
from desktop_board.domain.status import STALLED
from desktop_board.service.call import Call
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.inputs.queries import TaskLookup, TaskOutline
from desktop_board.service.schemas.serializers import task_rows
from desktop_board.service.tasks.filters import filter_of


def outline(call: Call, params: TaskOutline) -> replies.Outline:
    statuses = [status.id for status in call.statuses]
    lines = call.store.listing.in_order(filter_of(call, params), statuses, params.sort, params.reverse)
    listed = {line[0] for line in lines}
    # What needs the person is never folded away.
    urgent = {status.id for status in call.statuses if status.base in STALLED}
    groups: dict[str, replies.OutlineGroup] = {}
    subtasks: dict[str, list[int]] = {}
    key_of = cache(name_key)
    total = len(lines)
    lines.reverse()
    # Each line is freed as it is read, since freeing a million at once would stop every thread.
    while lines:
        task_id, parent, status_id, project = lines.pop()
        if parent in listed and status_id not in urgent:
            subtasks.setdefault(str(parent), []).append(task_id)
            continue
        name = status_id if params.group_by == "status" else project if params.group_by else None
        if (key := key_of(name)) not in groups:
            groups[key] = {"name": name, "ids": []}
        groups[key]["ids"].append(task_id)
    if params.group_by == "status":
        order = [key for key in map(name_key, statuses) if key in groups]
    else:
        order = sorted(groups, key=lambda key: (not key, sort_key(key)))
    return {"groups": [groups[key] for key in order], "subtasks": subtasks, "total": total}


def look_up(call: Call, params: TaskLookup) -> replies.TaskRows:
    tasks = call.store.tasks.many(params.ids, brief=True)
    found = {task.id: task for task in tasks if task.visible_to(call.caller)}
    return {"tasks": task_rows(call, (found[each] for each in params.ids if each in found))}
