"""A notice in words, and what can be done about it: the same in Needs you, the tray and a toast."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import shiboken6
from PySide6.QtCore import QCoreApplication, QObject

from desktop_board.ui.context import Context
from desktop_board.ui.link import Refused
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.wire import Notice, Task


@dataclass(frozen=True)
class NoticeWords:
    icon: str
    color: str
    title: str
    line: str
    """What happened: "claude asks"."""
    detail: str = ""
    """The question or the reason."""


@dataclass(frozen=True)
class NoticeAction:
    name: str
    label: str
    run: Callable[..., object]
    """Takes `refused` and, optionally, `owner`, as commands do."""


def describe(ctx: Context, notice: Notice) -> NoticeWords:
    session = ctx.state.session(notice["session"])
    name = session["name"] if session else QCoreApplication.translate("Notices", "An agent")
    title = notice["title"] or (session and session["title"]) or name
    if notice["kind"] == "reminder":
        return NoticeWords("bell", "color.waiting", title, _reminder_line(ctx, notice))
    if notice["kind"] == "question":
        icon, color = "message-circle-question-mark", "color.waiting"
        line = QCoreApplication.translate("Notices", "{name} asks")
    else:
        icon, color, line = _attention(notice["cause"])
    detail = notice["text"] if notice["kind"] == "question" else notice["reason"]
    return NoticeWords(icon, color, title, line.format(name=name), detail or "")


def actions(ctx: Context, notice: Notice) -> list[NoticeAction]:
    """The one-click replies. Done always completes the task, so a repeating reminder does not offer it."""
    commands, task = ctx.commands, notice["taskId"]
    if notice["kind"] == "question":
        return [
            NoticeAction(f"option-{index}", option, partial(commands.answer, task, option))
            for index, option in enumerate(notice["options"] or ())
        ]
    if notice["kind"] != "reminder":
        return []
    if notice["repeats"]:
        label = QCoreApplication.translate("Notices", "Got it")
        first = NoticeAction("got-it", label, partial(commands.dismiss, [notice["id"]]))
    else:
        label = QCoreApplication.translate("Notices", "Done")
        first = NoticeAction("done", label, partial(commands.complete, task))
    label = QCoreApplication.translate("Notices", "Snooze 10 min")
    return [first, NoticeAction("snooze", label, partial(snooze, ctx, task, "+10m"))]


def snooze(ctx: Context, task_id: int, until: str, refused: Refused, owner: QObject | None = None) -> None:
    """Shows the resolved time back, even though the notice, and so `owner`, is gone by then."""

    def snoozed(task: Task) -> None:
        text = QCoreApplication.translate("Notices", "Snoozed #{id} until {time}")
        ctx.commands.say(text.format(id=task_id, time=ctx.times.moment(task["reminder"]["snoozedUntil"])))

    def failed(refusal: Refusal) -> None:
        if owner is None or shiboken6.isValid(owner):
            refused(refusal)

    ctx.commands.snooze(task_id, until, then=snoozed, refused=failed)


def open_notice(ctx: Context, notice: Notice) -> None:
    if notice["taskId"] is None:
        ctx.requests.show_view.emit("needs_you")
    else:
        ctx.requests.open_task.emit(notice["taskId"])


def _reminder_line(ctx: Context, notice: Notice) -> str:
    if notice["count"] > 1:
        line = QCoreApplication.translate("Notices", "Reminder · due {count} times")
        return line.format(count=notice["count"])
    if notice["late"]:
        line = QCoreApplication.translate("Notices", "Late reminder · was due {time}")
    else:
        line = QCoreApplication.translate("Notices", "Reminder · {time}")
    return line.format(time=ctx.times.moment(notice["dueAt"] or notice["createdAt"]))


def _attention(cause: str | None) -> tuple[str, str, str]:
    match cause:
        case "blocked":
            return "circle-alert", "color.blocked", QCoreApplication.translate("Notices", "{name} is blocked")
        case "session_failed":
            line = QCoreApplication.translate("Notices", "{name} stopped with an error")
            return "circle-alert", "color.blocked", line
        case "abandoned":
            line = QCoreApplication.translate("Notices", "Agents keep abandoning this task")
            return "timer-off", "color.blocked", line
        case "session_idle":
            line = QCoreApplication.translate("Notices", "{name} is idle")
            return "circle-pause", "color.text.muted", line
        case "session_waiting":
            line = QCoreApplication.translate("Notices", "{name} is waiting in its terminal")
            return "square-terminal", "color.waiting", line
        case _:
            line = QCoreApplication.translate("Notices", "{name} is waiting for you")
            return "circle-question-mark", "color.waiting", line
