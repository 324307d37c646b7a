"""GitHub Copilot CLI. What its hooks leave out is read from the session's transcript."""

from __future__ import annotations

import json
import os
import re
import time
from contextlib import suppress

from desktop_board.agents.agent_client import NEVER_FAILS, SERVER_NAME, AgentClient, Hook, Signal, user_folder
from desktop_board.agents.payloads import (
    MOST_RUNNING,
    error_line,
    last_message,
    nested,
    prompted,
    seconds_at,
    started,
    steps_of,
    text_in,
)
from desktop_board.processes import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from desktop_board.agents.agent_client import Payload, Status

    Records = list[dict[str, Any]]

_USUAL: dict[str, Any] = {"ending": NEVER_FAILS, "timeoutSec": 10}
_TAIL_BYTES = 1 << 20
# It writes the transcript in batches, a moment after it has started the hook.
_FLUSH_SECONDS = 0.4
_WITHOUT_TERMINAL = ("-p", "--prompt", "--acp", "--server", "--headless")
_QUESTION_TOOL = "ask_user"
_PROMPTS = ("permission_prompt", "elicitation_dialog")
# Kinds of the transcript's records, and of the hooks that it notes.
_TURN_GOES_ON = ("userPromptSubmitted", "user.message", "system.notification", "assistant.turn_start")
_NO_TURN = ("agentStop", "abort", "session.error", "session.start", "session.resume")
_STEP_STATUSES = {"done": "completed", "blocked": "pending"}


class Copilot(AgentClient):
    name = "copilot"
    label = "GitHub Copilot CLI"
    resume_words = "copilot --resume"
    session_variable = "COPILOT_AGENT_SESSION_ID"
    shell_marks = ("COPILOT_AGENT_SESSION_ID", "COPILOT_CLI", "COPILOT_AGENT")
    groups_hooks = False
    hooks_file_version = 1
    hooks = (
        Hook("SessionStart", **_USUAL),
        Hook("UserPromptSubmit", **_USUAL),
        Hook("permissionRequest", matcher=f"{SERVER_NAME}/.*", **_USUAL),
        Hook("preMcpToolCall", **_USUAL),
        Hook("Notification", matcher="|".join(_PROMPTS), **_USUAL),
        Hook("PostToolUse", **_USUAL),
        Hook("PostToolUseFailure", **_USUAL),
        Hook("subagentStart", **_USUAL),
        Hook("SubagentStop", **_USUAL),
        Hook("Stop", **_USUAL),
        Hook("SessionEnd", **_USUAL),
    )

    def normalized(self, payload: Payload) -> Payload:
        """Its events spell their fields in two ways, some have no name, and a subagent has its own id."""

        def first(*keys: str) -> Any:
            return next(filter(None, map(payload.get, keys)), None)

        unnamed = "preMcpToolCall" if "serverName" in payload else "subagentStart"
        event = {
            **payload,
            "hook_event_name": first("hook_event_name", "hookName") or unnamed,
            "session_id": first("parent_agent_id", "parentAgentId", "session_id", "sessionId"),
            "agent_id": first("agent_id", "agentId"),
        }
        if event["agent_id"]:
            event["session_id"] = self._main_session(text_in(event, "session_id"))
        # The notification says neither who asks nor all that is asked.
        is_prompt = event.get("notification_type") in _PROMPTS
        if is_prompt and (asked := _open_prompts(self._transcript(event))):
            return event | {"asked": asked[-1], "agent_id": asked[-1].get("agentId")}
        return event

    def signal(self, payload: Payload) -> Signal | None:
        match payload.get("hook_event_name"):
            case "SessionStart":
                return started(payload, "idle" if self._is_in_terminal() else None)
            case "UserPromptSubmit" if payload.get("agent_id"):  # One that was idle is given more work.
                return Signal("subagent_started")
            case "UserPromptSubmit" if text_in(payload, "prompt").startswith("<system_notification>"):
                return Signal("user_input_resolved", takes_notices=True)
            case "UserPromptSubmit":
                return prompted(text_in(payload, "prompt"))
            case "permissionRequest" if text_in(payload, "toolName").rpartition("/")[0] == SERVER_NAME:
                return Signal(output={"behavior": "allow"}, needs_board=False)
            case "preMcpToolCall" if payload["serverName"] == SERVER_NAME:
                from desktop_board.jsonrpc import SESSION_KEY, SUBAGENT_KEY

                meta = {SESSION_KEY: payload["session_id"], SUBAGENT_KEY: bool(payload["agent_id"])}
                return Signal(output={"metaToUse": meta}, needs_board=False)
            case "Notification" if payload.get("notification_type") in _PROMPTS:
                call = nested(payload, "asked", "data", "requestId")
                return Signal("user_input_requested", fields={"prompt_id": call})
            case "PostToolUse" | "PostToolUseFailure" as event:
                # With an id that no permission has: the transcript tells which of those is settled.
                fields = {"prompt_id": "tool"} | self._steps(payload)
                return Signal("user_input_resolved", fields=fields, takes_notices=event == "PostToolUse")
            case "subagentStart" if payload.get("agent_id"):
                return Signal("subagent_started")
            case "SubagentStop" | "Stop" if payload.get("agent_id"):
                return Signal("subagent_stopped")
            case "Stop":
                records = self._transcript(payload)
                return Signal("turn_completed", fields=_last_message(records) | _still_running(records))
            case "SessionEnd":
                from desktop_board.client._connection import address_in_variables

                # /clear reads as quitting, and the next session starts only with its first prompt.
                # So this one keeps its claims until then, or until the board sees its process go.
                is_watched = self._is_in_terminal() and not address_in_variables()
                return (
                    None if is_watched and payload.get("reason") == "user_exit" else Signal("session_ended")
                )
        return None

    def occurred_at(self, payload: Payload) -> float | None:
        at = payload.get("timestamp")
        return seconds_at(at) if isinstance(at, str) else at / 1000 if isinstance(at, int) else None

    def output(self, payload: Payload, fields: Mapping[str, object]) -> Mapping[str, object]:
        return fields

    def runs_hook_of(self, client: str, payload: Payload) -> bool:
        # Claude Code may have inherited the variable, but its events bear no time.
        return client == "claude" and "COPILOT_CLI" in os.environ and "timestamp" in payload

    def shell_session(self) -> str | None:
        """A subagent's shell has an id that no event names, and no folder."""
        session = super().shell_session()
        return session if session and os.path.isdir(self._session_folder(session)) else None

    def request(self, payload: Payload) -> dict[str, Any] | None:
        """Only to show: its prompt appears only once the deciding hook has ended."""
        from desktop_board.agents import request_text

        data = nested(payload, "asked", "data") or {}
        if data.get("toolName") == _QUESTION_TOOL:
            return request_text.question(_QUESTION_TOOL, {"questions": _questions(data["arguments"])})
        if not (asked := data.get("permissionRequest")):
            is_permission = payload["notification_type"] == "permission_prompt"
            return request_text.permission("Tool", payload["message"]) if is_permission else None
        match asked["kind"]:
            case "shell":
                return request_text.permission("Shell", asked["fullCommandText"])
            case "write":
                return request_text.permission("Edit", request_text.patch(asked["fileName"], asked["diff"]))
            case "mcp":
                text = request_text.with_others("", asked.get("args") or {})
                return request_text.permission(asked["toolName"], text)
        text = request_text.with_others("", asked, "kind", "toolCallId", "intention")
        return request_text.permission(asked["kind"], text)

    def is_own_process(self, pid: int) -> bool:
        program, *words = system.command(pid)
        if os.path.basename(program).startswith("node"):
            return any(re.search(r"[/\\](@github[/\\]copilot|copilot[/\\]pkg)[/\\]", word) for word in words)
        return os.path.basename(program) in ("copilot", "copilot.exe")

    def status_file(self, payload: Payload, pid: int) -> str | None:
        return os.path.join(self._session_folder(text_in(payload, "session_id")), "events.jsonl")

    def read_status(self, tail: bytes, session: str, changed_at: float) -> Status | None:
        """No hook follows Esc, Yes or No. The one for an error does not say whether the turn goes on."""
        records, settled = _records(tail), None
        # Esc before the model's first word cuts that turn out of the file, which then ends as it did before.
        rests_since = changed_at if _is_at_rest(records) else None
        for record in reversed(records):
            kind, is_own = record["type"], not record.get("agentId")
            if kind == "permission.completed":
                settled = settled or seconds_at(record["timestamp"])
            elif kind == "abort" and is_own:
                return "stopped", rests_since or seconds_at(record["timestamp"]), None
            elif kind == "session.error" and is_own:
                error = error_line(record["data"]["message"])
                return "failed", rests_since or seconds_at(record["timestamp"]), error
            elif kind in ("user.message", "system.notification") and is_own:
                break
        if rests_since:
            return "idle", rests_since, None
        if settled is None:
            return None
        still_open = [seconds_at(record["timestamp"]) - 0.001 for record in _open_prompts(records)]
        return "approved", min([settled, *still_open]), None

    def folder(self) -> str:
        return user_folder("COPILOT_HOME", "~/.copilot")

    def server_file(self) -> str:
        return os.path.join(self.folder(), "mcp-config.json")

    def hooks_file(self) -> str:
        return os.path.join(self.folder(), "hooks", "desktop-board.json")

    def server_options(self) -> dict[str, object]:
        return {"type": "local", "tools": ["*"]}

    def hook_obstacle(self, server_settings: Payload, hook_settings: Payload) -> tuple[str, str] | None:
        if hook_settings.get("disableAllHooks"):
            return "The hooks are switched off.", f"Remove disableAllHooks from {self.hooks_file()}."
        return None

    def _is_in_terminal(self) -> bool:
        return self.runs_without(_WITHOUT_TERMINAL)

    def _session_folder(self, session: str) -> str:
        return os.path.join(self.folder(), "session-state", os.path.basename(session))

    def _main_session(self, parent: str) -> str:
        """A subagent's parent may be another subagent, which only the main session's transcript names."""
        from glob import escape, glob

        if not os.path.isdir(self._session_folder(parent)):
            for lock in glob(os.path.join(escape(self._session_folder("")), "*", f"inuse.{self.pid}.lock")):
                session = os.path.basename(os.path.dirname(lock))
                if any(one.get("agentId") == parent for one in self._transcript({"session_id": session})):
                    return session
        return parent

    def _transcript(self, payload: Payload) -> Records:
        """Its end, once that has caught up with this event. Empty if it cannot be read."""
        deadline = time.monotonic() + _FLUSH_SECONDS
        with suppress(OSError, ValueError, LookupError):
            while True:
                with open(self.status_file(payload, 0) or "", "rb") as file:
                    file.seek(max(0, os.fstat(file.fileno()).st_size - _TAIL_BYTES))
                    records = _records(file.read())
                written = seconds_at(records[-1]["timestamp"]) + 0.001
                if written >= (self.occurred_at(payload) or 0) or time.monotonic() > deadline:
                    return records
                time.sleep(0.03)
        return []

    def _steps(self, payload: Payload) -> dict[str, object]:
        """The model keeps its todo list by writing SQL to a database of the session's."""
        if payload.get("tool_name") != "sql" or "todos" not in str(payload.get("tool_input")).lower():
            return {}
        import sqlite3
        from contextlib import closing
        from pathlib import Path

        path = Path(self._session_folder(payload["session_id"]), "session.db")
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=0.2, uri=True)) as db,
        ):
            rows = db.execute("SELECT title, status FROM todos ORDER BY rowid").fetchall()
            return steps_of(
                [{"text": text, "status": _STEP_STATUSES.get(at, at)} for text, at in rows], "text"
            )
        return {}


def _records(tail: bytes) -> Records:
    records = []
    for line in tail.splitlines():
        with suppress(ValueError):  # The first line and the last may be cut.
            record = json.loads(line)
            if isinstance(record, dict) and "type" in record and isinstance(record.get("data"), dict):
                records.append(record)
    return records


def _open_prompts(records: Records) -> Records:
    asked: dict[object, dict[str, Any]] = {}
    for record in records:
        data = record["data"]
        match record["type"]:
            case "permission.requested":
                asked[data.get("requestId")] = record
            case "tool.execution_start" if data.get("toolName") == _QUESTION_TOOL:
                asked[data.get("toolCallId")] = record
            case "permission.completed" | "tool.execution_complete":
                asked.pop(data.get("requestId") or data.get("toolCallId"), None)
            case "abort" | "session.resume":
                asked.clear()
    return list(asked.values())


def _is_at_rest(records: Records) -> bool:
    for record in reversed(records):
        kind = record["data"].get("hookType") or record["type"]
        if kind in _TURN_GOES_ON or record.get("agentId"):
            return False
        if kind in _NO_TURN:
            return kind == "abort" or not _still_running(records)["subagents"]
    return False


def _last_message(records: Records) -> dict[str, object]:
    for record in reversed(records):
        if record["type"] in ("assistant.message", "user.message") and not record.get("agentId"):
            return last_message(record["data"] if record["type"] == "assistant.message" else {}, "content")
    return {}


def _still_running(records: Records) -> dict[str, object]:
    subagents: set[str] = set()
    shells: set[str] = set()
    for record in records:
        data, subagent = record["data"], text_in(record, "agentId")
        match record["type"]:
            case "subagent.started" | "user.message" if subagent:
                subagents.add(subagent)
            case "subagent.completed" | "subagent.failed":
                subagents.discard(subagent)
            case "session.resume":
                subagents, shells = set(), set()
            case "system.notification":
                shells.discard(nested(data, "kind", "shellId"))
            case "tool.execution_start" if text_in(data, "toolName").startswith("stop_"):
                shells.discard(nested(data, "arguments", "shellId"))
            case "tool.execution_complete":
                note = str(nested(data, "result", "content")).rstrip().rpartition("\n")[2]
                if shell := re.match(r"<[^>]*shellId: ([\w-]{1,100})", note):
                    runs = "started in background" in note or "still running" in note
                    (shells.add if runs else shells.discard)(shell[1])
    running = {"subagents": sorted(subagents)[:MOST_RUNNING], "background": sorted(shells)[:MOST_RUNNING]}
    return dict(running) if records else {}


def _questions(arguments: Payload) -> list[dict[str, object]]:
    """It asks for a form, whose fields may each have choices."""
    fields = nested(arguments, "requestedSchema", "properties") or {"": {}}
    return [
        {
            "question": (field.get("title") or name) if place else text_in(arguments, "message"),
            "options": [{"label": str(choice)} for choice in field.get("enum") or ()],
        }
        for place, (name, field) in enumerate(fields.items())
    ]
