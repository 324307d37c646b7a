"""Ticks the box that the person clicked, wherever an edit has moved it meanwhile."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from desktop_board.domain import checklist
from desktop_board.ui import reads
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.sender import Undoable
from desktop_board.ui.wire import Task

_TRIES = 10


def toggle(source: OpenTask, shown: str, index: int, say: Callable[[str], None]) -> None:
    """`shown` is the description in which the person saw it, and `index` counts its items from 0."""
    ctx, seen, replies = source.ctx, checklist.items(source.task["description"]), source.replies(say)
    item = checklist.items(shown)[index]
    is_current = index < len(seen) and seen[index].offset == item.offset
    text = seen[index].text if is_current else item.text  # The last line shown may be cut short.
    twins_before = sum(each.text == text for each in checklist.items(shown)[:index])
    if item.done:
        field, words = "uncheck", QCoreApplication.translate("Checklist", "Unticked an item of {task}")
    else:
        field, words = "check", QCoreApplication.translate("Checklist", "Ticked an item of {task}")

    def send(task: Task, tries: int = _TRIES) -> None:
        def refused(refusal: Refusal) -> None:
            if refusal.code == "version_conflict" and tries:
                params = reads.without_comments(task["id"])
                ctx.link.read(source, reads.TASK_SHOW, params, lambda now: send(now, tries - 1), refused)
            elif tell := replies["refused"]:
                tell(refusal)

        items = enumerate(checklist.items(task["description"]), start=1)
        if numbers := [number for number, each in items if each.text == text][twins_before:]:
            params = {"id": task["id"], field: numbers[:1], "expectedVersion": task["version"]}
            ctx.commands.send("task_update", params, Undoable(words), refused=refused, owner=source)
        elif source.id == task["id"]:
            say(
                QCoreApplication.translate(
                    "Checklist", "That item has just been changed, so it was left as it is."
                )
            )

    send(source.task)
