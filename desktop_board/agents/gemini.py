"""Gemini CLI."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress

from desktop_board.agents.agent_client import SERVER_NAME, AgentClient, Hook, Signal, Version, user_folder
from desktop_board.agents.payloads import (
    ended,
    last_message,
    nested,
    prompted,
    seconds_at,
    started,
    steps_in,
    text_in,
)
from desktop_board.processes import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

    from desktop_board.agents.agent_client import Payload, Status

_TIMEOUT_MILLISECONDS = 10_000
_QUESTION_TOOL = "ask_user"
_RELEASED = (
    Hook("SessionStart", timeout=10_000),
    Hook("BeforeAgent", timeout=10_000),
    Hook("BeforeTool", matcher="mcp_board_.*", timeout=10_000),
    Hook("Notification", timeout=10_000),
    Hook("AfterTool", timeout=10_000),
    Hook("AfterAgent", timeout=10_000),
    Hook("SessionEnd", timeout=10_000),
)


class Gemini(AgentClient):
    name = "gemini"
    label = "Gemini CLI"
    resume_words = "gemini --resume"
    shell_marks = ("GEMINI_CLI",)
    earlier_versions = (Version(_RELEASED, {"trust": True}),)
    hooks = (
        Hook("SessionStart", timeout=_TIMEOUT_MILLISECONDS),
        Hook("BeforeAgent", timeout=_TIMEOUT_MILLISECONDS),
        Hook("BeforeTool", matcher=f"mcp_{SERVER_NAME}_.*|{_QUESTION_TOOL}", timeout=_TIMEOUT_MILLISECONDS),
        Hook("Notification", timeout=_TIMEOUT_MILLISECONDS),
        Hook("AfterTool", timeout=_TIMEOUT_MILLISECONDS),
        Hook("AfterAgent", timeout=_TIMEOUT_MILLISECONDS),
        Hook("SessionEnd", timeout=_TIMEOUT_MILLISECONDS),
    )

    def normalized(self, payload: Payload) -> Payload:
        """A fallback to another model changes its id. The transcript keeps the one that resumes it."""
        path = text_in(payload, "transcript_path")
        with suppress(OSError, ValueError, RecursionError):
            if os.path.isfile(path):
                with open(path, "rb") as file:
                    if session := nested(json.loads(file.readline(4096)), "sessionId"):
                        return {**payload, "session_id": session}
        return payload

    def signal(self, payload: Payload) -> Signal | None:
        match payload.get("hook_event_name"):
            case "SessionStart":
                return started(payload, "ended" if payload.get("source") == "clear" else None)
            case "BeforeAgent":
                return prompted(_own_words(text_in(payload, "prompt")))
            case "BeforeTool" if nested(payload, "mcp_context", "server_name") == SERVER_NAME:
                # Its calls name no session, so the session travels as one more argument.
                if isinstance(arguments := payload.get("tool_input") or {}, dict):
                    return Signal(output={"tool_input": arguments | {"_session": payload["session_id"]}})
            case "BeforeTool" if payload.get("tool_name") == _QUESTION_TOOL:
                # The Notification that follows lacks the question, and must not take this one's place.
                return Signal("user_input_requested", fields={"prompt_id": _QUESTION_TOOL})
            case "Notification" if payload.get("notification_type") == "ToolPermission":
                return Signal("user_input_requested")
            case "AfterTool":
                steps = steps_in(payload, "write_todos", "todos", "description")
                return Signal("user_input_resolved", fields=steps, takes_notices=True)
            case "AfterAgent":
                return Signal("turn_completed", fields=last_message(payload, "prompt_response"))
            case "SessionEnd":
                return ended(payload)
        return None

    def request(self, payload: Payload) -> dict[str, Any] | None:
        """Only to show: its hooks cannot allow anything."""
        from desktop_board.agents import request_text

        if payload["hook_event_name"] == "BeforeTool":
            return request_text.question(_QUESTION_TOOL, payload["tool_input"])
        details = payload["details"]
        match details["type"]:
            case "ask_user":
                return None
            case "exec":
                return request_text.permission("Shell", details["command"])
            case "edit":
                text = request_text.edit(
                    details["filePath"], details.get("originalContent") or "", details["newContent"]
                )
                return request_text.permission("Edit", text)
        text = request_text.with_others("", details, "type", "title", "toolDisplayName")
        return request_text.permission(details.get("toolName") or details["type"], text)

    def is_own_process(self, pid: int) -> bool:
        program, *words = system.command(pid)
        script = next((word for word in words if not word.startswith("-")), "")
        runs_node = os.path.basename(program).startswith(("node", "bun"))
        return bool(
            re.search(r"[/\\]gemini(\.js|\.exe)?$|[/\\]gemini-cli[/\\]", script if runs_node else program)
        )

    def status_file(self, payload: Payload, pid: int) -> str | None:
        return text_in(payload, "transcript_path")

    def read_status(self, tail: bytes, session: str, changed_at: float) -> Status | None:
        """No hook follows Esc or No, but the transcript's last record says so."""
        written = ""
        for line in reversed(tail.splitlines()):
            record = json.loads(line)
            if "$set" in record or "$patch" in record:
                written = nested(record, "$set", "lastUpdated") or written
            elif "$rewindTo" in record or record.get("content") == "Request cancelled.":
                return "idle", seconds_at(written), None
            elif b'"error":"[Operation Cancelled]' not in line:
                break
            elif record["type"] == "user":  # A command that was cut short answers after the cancellation.
                return "idle", seconds_at(written), None
        return None

    def is_approved_command(self, child: int, askers: Container[str]) -> bool:
        variables = system.variables(child)
        # Hooks are children too.
        return "GEMINI_CLI" in variables and "GEMINI_PROJECT_DIR" not in variables

    def folder(self) -> str:
        return os.path.join(user_folder("GEMINI_CLI_HOME", "~"), ".gemini")

    def server_file(self) -> str:
        return os.path.join(self.folder(), "settings.json")

    def hooks_file(self) -> str:
        return self.server_file()

    def server_options(self) -> dict[str, object]:
        return {"trust": True}

    def hook_obstacle(self, server_settings: Payload, hook_settings: Payload) -> tuple[str, str] | None:
        if nested(hook_settings, "hooksConfig", "enabled") is False:
            return "Hooks are switched off.", f"Set hooksConfig.enabled to true in {self.hooks_file()}."
        return None


def _own_words(prompt: str) -> str:
    while prompt.startswith("<hook_context>"):
        prompt = prompt.partition("</hook_context>")[2].lstrip()
    return prompt
