"""Carries out what one hook event means: the calls to the board, and the reply to the client."""

from __future__ import annotations

import json
import time
from contextlib import suppress

from desktop_board import briefing, processes
from desktop_board.agents.hooks.printed_notices import PrintedNotices
from desktop_board.agents.payloads import text_in
from desktop_board.client import Client
from desktop_board.client._connection import PERSON, find_address
from desktop_board.client._project import branch_at
from desktop_board.model_text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from desktop_board.agents.agent_client import AgentClient, Payload, Signal
    from desktop_board.agents.hooks.waking import Waiter
    from desktop_board.client import Session
    from desktop_board.paths import Home

_SUBAGENT_EVENTS = ("user_input_requested", "user_input_resolved", "subagent_started", "subagent_stopped")
_STARTS = ("session_started", "user_message", "turn_started")
# For these an empty value is news.
_CLEARABLE = ("branch", "last_message")
_HELD_TASKS_NAMED = 5
_QUESTIONS_NAMED = 2


class Forwarder:
    def __init__(
        self,
        client: AgentClient,
        home: Home,
        payload: Payload,
        agent: str | None = None,
        pid: int | None = None,
    ) -> None:
        """`pid` is the client's process."""
        client.pid = pid
        self._client = client
        self._home = home
        self._payload = payload = client.normalized(payload)
        self._session = text_in(payload, "session_id")
        if self._session in ("", PERSON):
            raise ValueError("The event names no agent's session.")
        self._agent = agent or client.name
        self._cwd = text_in(payload, "cwd")
        self._subagent = text_in(payload, "agent_id")
        self._from_subagent = bool(payload.get("agent_id"))
        self._pid = pid
        self._signal = client.signal(payload)
        self._printed = PrintedNotices(home, self._session)
        # Another client that borrows this one's hook format does not share its way of waking.
        self._wakeable = self._agent == client.name and client.can_wake()
        self._board = Client(home=home.folder, session=self._session, agent=self._agent, folder=self._cwd)

    def forward(self, reply: Callable[[str], None], now: float, *, is_async: bool = False) -> None:
        """`now` is when the event occurred."""
        if (signal := self._signal) is None:
            return
        if signal.output:
            if signal.needs_board:
                find_address(self._home.folder)  # Raises when there is no board to name the session to.
            reply(self._hook_output(signal.output))
        if signal.call_id:
            if not self._from_subagent:
                self._acknowledge_printed(None)  # Or the tool's result would tell them again.
            self._board.session_call_bind(
                id=self._session, call_id=signal.call_id, subagent=self._from_subagent
            )
        if self._from_subagent:
            if signal.event in _SUBAGENT_EVENTS:
                # Its todo list is not the session's.
                self._send(signal, now, subagent=self._subagent, steps=None, step=None)
            return
        if signal.event == "session_ended" and self._terminals() and self._client.is_hidden(self._session):
            return  # The conversation that is on the screen takes over with its first prompt.
        in_turn = True
        if signal.event and not signal.event.startswith("subagent_"):
            turn = self._client.turn_key and text_in(self._payload, self._client.turn_key)
            status_file = self._pid and self._client.status_file(self._payload, self._pid)
            branch = branch_at(self._cwd) if self._cwd else None
            in_turn = self._send(signal, now, turn_id=turn, status_file=status_file, branch=branch)["inTurn"]
        if signal.takes_notices and (in_turn or not is_async):
            preface = self._summary() if signal.wants_summary else ""
            if signal.event == "user_message":
                preface = self._open_questions()
            if is_async or signal.event == "user_message":
                self._acknowledge_printed(now if is_async else None)
            else:  # A new conversation lacks them, and Claude leaves them out of a turn that is woken.
                self._printed.remove(list(self._printed.times()))
            self._hand_over_notices(reply, preface, is_async, in_turn)
        if signal.starts_waiter and self._wakeable:
            self._waiter().start_in_background()

    def ask(self, reply: Callable[[str], None], now: float, lift_deadline: Callable[[], None]) -> None:
        """After `forward`: shows what the client is asking and, where it can, waits for the decision."""
        signal = self._signal
        if signal is None or signal.event != "user_input_requested":
            return
        from desktop_board.agents.hooks import requests

        if (asked := self._client.request(self._payload)) is None:
            return
        request, is_whole = requests.truncated(asked)
        request |= {**signal.fields, "subagent": self._subagent or None, "occurred_at": _timestamp(now)}
        is_offered = self._agent == self._client.name and self._client.can_decide(self._payload)
        if not (is_whole and is_offered and requests.is_own_board(self._home)):
            self._board.request_open(id=self._session, **request)
            return
        lift_deadline()
        decision = requests.wait_for_decision(self._home, self._session, self._agent, request)
        if decision and (output := self._client.decision_output(self._payload, decision)):
            reply(self._hook_output(output))

    def wait_and_wake(self) -> int:
        if not self._wakeable or self._from_subagent:
            return 0
        signal = self._signal
        return self._waiter().run(after_start=signal is not None and signal.event == "session_started")

    def _waiter(self) -> Waiter:
        from desktop_board.agents.hooks.waking import Waiter

        process = processes.identify(self._pid) if self._pid else None
        return Waiter(
            self._client, self._home, self._session, text_in(self._payload, "client_process") or process
        )

    def _send(self, signal: Signal, now: float, **extras: object) -> Session:
        fields = {"type": signal.event, "cwd": self._cwd, "occurred_at": _timestamp(now), **signal.fields}
        if self._pid:
            fields["process"] = processes.identify(self._pid)
            if signal.event in _STARTS:
                fields["terminals"] = self._terminals()
        event: dict[str, Any] = {
            key: value
            for key, value in (fields | extras).items()
            if value or value == [] or key in _CLEARABLE
        }
        return self._board.session_event(id=self._session, wakeable=self._wakeable, **event)

    def _terminals(self) -> list[str]:
        with suppress(OSError):
            if self._pid:
                return list(
                    filter(None, map(processes.identify, self._client.terminals(self._pid, self._cwd)))
                )
        return []

    def _summary(self) -> str:
        session = self._board.session_show(id=self._session)
        holds, project = session["holds"], session["project"]
        ready = self._board.task_list(offered=True, limit=1)["total"] if project else 0
        facts = []
        if holds:
            named = ", ".join(f"#{task}" for task in holds[:_HELD_TASKS_NAMED])
            others = len(holds) - _HELD_TASKS_NAMED
            facts.append(f"you hold {named}" + (f" and {others} more" if others > 0 else ""))
        if ready:
            place = quoted(project or "", 40)
            facts.append(f"{ready} {'task is' if ready == 1 else 'tasks are'} ready for {place}")
        return f"Desktop Board: {'; '.join(facts)}." if facts else ""

    def _open_questions(self) -> str:
        """The prompt may be the answer, or be about something else. Only the agent can tell."""
        questions = self._board.session_show(id=self._session)["openQuestions"]
        if not questions:
            return ""
        named = ", ".join(
            f"#{each['taskId']} {quoted(each['text'], 80)}" for each in questions[:_QUESTIONS_NAMED]
        )
        return (
            f"Desktop Board: your question is still open on {named}. If this message settles it, "
            'report a status, or withdraw it with task_update and clear: ["question"].'
        )

    def _acknowledge_printed(self, before: float | None) -> None:
        """A request to the model follows this event, and carries what was printed before it."""
        if read := [notice for notice, at in self._printed.times().items() if before is None or at < before]:
            self._board.inbox_ack(ids=read)
            self._printed.remove(read)

    def _hand_over_notices(
        self, reply: Callable[[str], None], preface: str, is_async: bool, in_turn: bool
    ) -> None:
        inbox, printed = self._board.inbox_read(), self._printed.times()
        # Between turns a waking notice stays unread, so that it can start one.
        notices = [
            one for one in inbox["notices"] if one["id"] not in printed and (in_turn or not one["wake"])
        ]
        total = inbox["total"] - len(inbox["notices"]) + len(notices)
        text, told = briefing.brief(notices, briefing.LIMIT - len(preface) - 1, total)
        if is_async and not (told and self._printed.add(told)):
            return
        if context := f"{preface}\n{text}".strip():
            try:
                reply(self._hook_output({"additionalContext": context}))
            except OSError:
                self._printed.remove(told)
                raise
        if told and not is_async:
            self._board.inbox_ack(ids=told)

    def _hook_output(self, fields: Mapping[str, Any]) -> str:
        return json.dumps(self._client.output(self._payload, fields))


def _timestamp(seconds: float) -> str:
    whole, millis = divmod(round(seconds * 1000), 1000)
    return time.strftime(f"%Y-%m-%dT%H:%M:%S.{millis:03}Z", time.gmtime(whole))
