"""What the person can say to an agent: a decision on its request, a message, or a task."""

from collections.abc import Callable
from functools import partial
from typing import Any, Unpack

from PySide6.QtCore import QObject

from desktop_board.ui.kit.text import task_name
from desktop_board.ui.link import Link
from desktop_board.ui.sender import Replies, Sender, pass_on
from desktop_board.ui.wire import Delivery, Params, Request, Session, TaskRow


class AgentCommands(QObject):
    """A refusal goes to `refused`, or else to the message bar. None of these has an Undo."""

    def __init__(self, link: Link, sender: Sender, parent: QObject) -> None:
        super().__init__(parent)
        self._link = link
        self._sender = sender

    def allow(self, request: Request, **replies: Unpack[Replies]) -> None:
        self._send("request_decide", {"id": request["id"], "behavior": "allow"}, replies)

    def deny(self, request: Request, reason: str = "", **replies: Unpack[Replies]) -> None:
        self._send("request_decide", {"id": request["id"], "behavior": "deny", "reason": reason}, replies)

    def answer(self, request: Request, answers: list[list[int] | str], **replies: Unpack[Replies]) -> None:
        """One answer for each of its questions: the places of the chosen options, or own words."""
        self._send("request_decide", {"id": request["id"], "behavior": "allow", "answers": answers}, replies)

    def tell(self, session: Session, text: str, **replies: Unpack[Replies]) -> None:
        def words(reply: Delivery) -> str:
            if reply["delivery"] == "woken":
                return self.tr("Sent. {name} was woken.").format(name=session["name"])
            return self.tr("Sent. It waits until {name} next works.").format(name=session["name"])

        self._send("session_message", {"id": session["id"], "text": text}, replies, words)

    def give(self, session: Session, task: TaskRow, **replies: Unpack[Replies]) -> None:
        def words(reply: Delivery) -> str:
            if reply["delivery"] == "woken":
                text = self.tr("Gave {task} to {name}, which was woken.")
            else:
                text = self.tr("Gave {task} to {name}. The message waits until it next works.")
            return text.format(task=task_name(task), name=session["name"])

        self._send("session_message", {"id": session["id"], "taskId": task["id"]}, replies, words)

    def _send(
        self, operation: str, params: Params, replies: Replies, words: Callable[[Any], str] | None = None
    ) -> None:
        def done(reply: object) -> None:
            self._sender.cannot_undo(operation)
            if words:
                self._sender.say(words(reply))
            pass_on(reply, replies)

        # Not through `send`, which would offer to take a held task from its agent.
        self._link.write(operation, params, done, partial(self._sender.refuse, **replies))
