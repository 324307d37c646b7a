"""A notice in words, and what can be done about it: the same in Needs you, the tray and a toast."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.agents.request_words import request_behind, request_label
from desktop_board.ui.agents.terminal import go_from_outside
from desktop_board.ui.context import WindowContext
from desktop_board.ui.wire import Notice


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


def count_words(count: int) -> str:
    if count == 0:
        return QCoreApplication.translate("Notices", "Nothing needs you")
    return QCoreApplication.translate("Notices", "%n need you", "", count)


def first_notices(notices: list[Notice], count: int) -> list[Notice]:
    """Oldest first. Reminders are left out before anything else, so they never hide a question."""
    chosen = sorted(notices, key=lambda notice: notice["kind"] == "reminder")[:count]
    return sorted(chosen, key=lambda notice: notice["id"])


def describe(ctx: WindowContext, notice: Notice, *, in_window: bool = False) -> NoticeWords:
    """A session's title may be a prompt's words, which are kept from the desktop's toasts and menus."""
    session = ctx.state.session(notice["session"])
    name = session["name"] if session else QCoreApplication.translate("Notices", "An agent")
    title = notice["title"] or (in_window and session and session["title"]) or name
    if notice["kind"] == "reminder":
        return NoticeWords("bell", "color.waiting", title, _reminder_line(ctx, notice))
    if request := request_behind(ctx.state, notice):
        return NoticeWords("shield-question-mark", "color.waiting", title, f"{name} {request_label(request)}")
    icon, color, line = _look(notice["cause"] or notice["kind"])
    if notice["cause"] == "session_idle" and session and session["needsPrompt"]:
        icon, color = "square-terminal", "color.waiting"
        line = QCoreApplication.translate("Notices", "{name} needs a prompt in its terminal")
    detail = notice["reason"] if notice["cause"] else notice["text"]
    if notice["kind"] == "claim_lost":
        detail = ""  # Its text is an instruction to an agent.
    elif notice["cause"] == "reminder_silenced":
        detail = QCoreApplication.translate("Notices", "Your reminder will not ring.")
    return NoticeWords(icon, color, title, line.format(name=name), detail or "")


def actions(ctx: WindowContext, notice: Notice) -> list[NoticeAction]:
    """The one-click replies. Done always completes the task, so a repeating reminder does not offer it."""
    commands, task = ctx.commands, notice["taskId"]
    if task is None:
        return []
    if notice["kind"] == "review":
        label = QCoreApplication.translate("Notices", "Review")
        return [NoticeAction("review", label, lambda **_: ctx.requests.open_review.emit(task))]
    if notice["kind"] == "question":
        return [
            NoticeAction(f"option-{index}", option, partial(commands.answer, task, option))
            for index, option in enumerate(notice["options"] or ())
        ]
    if notice["cause"] == "dependency_dropped":
        go_ahead = QCoreApplication.translate("Notices", "Go ahead anyway")
        cancel = QCoreApplication.translate("Notices", "Cancel this task")
        return [
            NoticeAction("go-ahead", go_ahead, partial(commands.go_ahead, task)),
            NoticeAction("cancel", cancel, partial(commands.cancel, task)),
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
    return [first, NoticeAction("snooze", label, partial(commands.snooze, task))]


def terminal_actions(ctx: WindowContext, notice: Notice) -> list[NoticeAction]:
    """Go to terminal, where a live agent waits there or has stopped."""
    session = ctx.state.session(notice["session"])
    if session is None or notice["cause"] in (None, "abandoned", "dependency_dropped", "reminder_silenced"):
        return []
    label = QCoreApplication.translate("Notices", "Go to terminal")
    return [NoticeAction("terminal", label, partial(go_from_outside, ctx, session["id"]))]


def open_notice(ctx: WindowContext, notice: Notice) -> None:
    if request := request_behind(ctx.state, notice):
        ctx.requests.open_request.emit(request["session"])
    elif notice["kind"] == "review":
        ctx.requests.open_review.emit(notice["taskId"])
    elif notice["taskId"] is None:
        ctx.requests.show_view.emit("needs_you")
    else:
        ctx.requests.open_task.emit(notice["taskId"])


def _reminder_line(ctx: WindowContext, notice: Notice) -> str:
    if notice["count"] > 1:
        line = QCoreApplication.translate("Notices", "Reminder · due {count} times")
        return line.format(count=notice["count"])
    due = notice["dueAt"] or notice["createdAt"]
    if notice["late"]:
        line = QCoreApplication.translate("Notices", "Late reminder · was due {time}")
        return line.format(time=ctx.times.mid_sentence(due))
    return QCoreApplication.translate("Notices", "Reminder · {time}").format(time=ctx.times.moment(due))


def _look(kind_or_cause: str) -> tuple[str, str, str]:
    """An icon, its colour and a line."""
    match kind_or_cause:
        case "question":
            line = QCoreApplication.translate("Notices", "{name} asks")
            return "message-circle-question-mark", "color.waiting", line
        case "review":
            return "file-diff", "color.waiting", QCoreApplication.translate("Notices", "{name} handed it in")
        case "answer":
            line = QCoreApplication.translate("Notices", "{name} answered")
            return "message-square", "color.text.muted", line
        case "comment":
            line = QCoreApplication.translate("Notices", "{name} commented")
            return "message-square", "color.text.muted", line
        case "claim_lost":
            line = QCoreApplication.translate("Notices", "You no longer hold this task")
            return "user", "color.text.muted", line
        case "blocked":
            return "circle-alert", "color.blocked", QCoreApplication.translate("Notices", "{name} is blocked")
        case "session_failed":
            line = QCoreApplication.translate("Notices", "{name} stopped with an error")
            return "circle-alert", "color.blocked", line
        case "abandoned":
            line = QCoreApplication.translate("Notices", "Agents keep abandoning this task")
            return "timer-off", "color.blocked", line
        case "dependency_dropped":
            line = QCoreApplication.translate("Notices", "Waits for a task that will not be done")
            return "lock", "color.waiting", line
        case "reminder_silenced":
            return "bell-off", "color.text.muted", QCoreApplication.translate("Notices", "{name} finished it")
        case "session_idle":
            line = QCoreApplication.translate("Notices", "{name} is idle")
            return "circle-pause", "color.text.muted", line
        case "session_waiting":
            line = QCoreApplication.translate("Notices", "{name} is waiting in its terminal")
            return "square-terminal", "color.waiting", line
        case "waiting_user":
            line = QCoreApplication.translate("Notices", "{name} is waiting for you")
            return "circle-question-mark", "color.waiting", line
        case _:
            return "inbox", "color.text.muted", kind_or_cause
