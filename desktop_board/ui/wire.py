"""The bridge's objects as the window sees them: plain dictionaries with the wire's keys."""

from typing import Any

Json = dict[str, Any]
Task = Json
Status = Json
Session = Json
Notice = Json
Event = Json

PERSON = "user"


def is_finished(task: Task) -> bool:
    return task["baseStatus"] in ("done", "cancelled")
