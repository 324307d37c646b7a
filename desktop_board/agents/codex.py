"""Codex."""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress

from desktop_board.agents.agent_client import AgentClient, Hook, Signal, Version, user_folder
from desktop_board.agents.payloads import (
    error_line,
    last_message,
    nested,
    prompt_id,
    prompted,
    seconds_at,
    started,
    steps_in,
    text_in,
)
from desktop_board.messages.connecting import CODEX_NEEDS_TRUST
from desktop_board.processes import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

    from desktop_board.agents.agent_client import Payload, Status

_TIMEOUT_SECONDS = 10
# Codex warns about a longer time-out on the events that end a turn or a session abruptly.
_SHORT_TIMEOUT_SECONDS = 3
_QUESTION_TOOL = "request_user_input"
_ASYNC: dict[str, Any] = {"timeout": _TIMEOUT_SECONDS, "async": True}
# With one of these, a terminal may show a session of another folder than its own.
_ELSEWHERE = ("-C", "--cd", "resume", "fork", "agents")
_RELEASED = (
    Hook("SessionStart", timeout=10),
    Hook("UserPromptSubmit", timeout=10),
    Hook("PreToolUse", matcher="request_user_input", timeout=10),
    Hook("PermissionRequest", timeout=10),
    Hook("PostToolUse", timeout=10),
    Hook("Stop", timeout=10),
    Hook("Interrupt", timeout=3),
    Hook("SessionEnd", timeout=3),
)


class Codex(AgentClient):
    name = "codex"
    label = "Codex"
    resume_words = "codex resume"
    session_variable = "CODEX_SESSION_ID"
    shell_marks = ("CODEX_THREAD_ID",)
    turn_key = "turn_id"
    servers_key = "mcp_servers"
    trusts_by_position = True
    after_connecting = (CODEX_NEEDS_TRUST(),)
    earlier_versions = (
        Version(_RELEASED, {"default_tools_approval_mode": "approve", "tool_timeout_sec": 330}),
    )
    hooks = (
        Hook("SessionStart", timeout=_TIMEOUT_SECONDS),
        Hook("UserPromptSubmit", timeout=_TIMEOUT_SECONDS),
        Hook("PreToolUse", matcher=_QUESTION_TOOL, timeout=_TIMEOUT_SECONDS),
        Hook("PermissionRequest", timeout=_TIMEOUT_SECONDS),
        Hook("PostToolUse", **_ASYNC),
        Hook("SubagentStart", **_ASYNC),
        Hook("SubagentStop", **_ASYNC),
        Hook("Stop", timeout=_TIMEOUT_SECONDS),
        Hook("Interrupt", timeout=_SHORT_TIMEOUT_SECONDS),
        Hook("SessionEnd", timeout=_SHORT_TIMEOUT_SECONDS),
    )

    def signal(self, payload: Payload) -> Signal | None:
        match payload.get("hook_event_name"):
            case "SessionStart":
                return started(payload, "idle" if payload.get("source") == "clear" else None)
            case "UserPromptSubmit":
                return prompted(text_in(payload, "prompt"))
            case "PreToolUse" if payload.get("tool_name") == _QUESTION_TOOL:
                return Signal("user_input_requested")
            case "PermissionRequest":
                is_command = payload.get("tool_name") == "Bash"
                return Signal("user_input_requested", fields=_prompt_id(payload) if is_command else None)
            case "PostToolUse":
                fields = _prompt_id(payload) | steps_in(payload, "update_plan", "plan", "step")
                return Signal("user_input_resolved", fields=fields, takes_notices=True)
            case "SubagentStart":
                return Signal("subagent_started")
            case "SubagentStop" | "Interrupt" if payload.get("agent_id"):
                return Signal("subagent_stopped")
            case "Stop" | "Interrupt":
                said = last_message(payload, "last_assistant_message")
                return Signal("turn_completed", fields=said, starts_waiter=True)
            case "SessionEnd":
                return Signal("session_ended")
        return None

    def request(self, payload: Payload) -> dict[str, Any] | None:
        """Only to show: Codex keeps its prompt back while a hook waits."""
        from desktop_board.agents import request_text

        tool, given = text_in(payload, "tool_name"), payload["tool_input"]
        if tool == _QUESTION_TOOL:
            return request_text.question(tool, given)
        return request_text.permission(tool, request_text.command(given))

    def is_own_process(self, pid: int) -> bool:
        return os.path.basename(system.command(pid)[0]) in ("codex", "codex.exe")

    def terminals(self, pid: int, folder: str) -> list[int]:
        # All terminals share one daemon, which runs the hooks and outlives them.
        if "--listen" not in system.command(pid):
            return []
        found = []
        for terminal in system.in_terminals("codex"):
            with suppress(OSError):
                is_here = os.path.samefile(system.folder(terminal), folder)
                if is_here or any(word.startswith(_ELSEWHERE) for word in system.command(terminal)):
                    found.append(terminal)
        return found

    def status_file(self, payload: Payload, pid: int) -> str | None:
        return text_in(payload, "transcript_path")

    def read_status(self, tail: bytes, session: str, changed_at: float) -> Status | None:
        for line in reversed(tail.splitlines()):
            record = json.loads(line)
            kind, at = nested(record, "payload", "type"), seconds_at(record["timestamp"])
            if kind == "task_complete" and (error := nested(record, "payload", "error", "message")):
                return "failed", at, error_line(error)
            if kind in ("task_complete", "turn_aborted"):
                return "idle", at, None
            if nested(record, "payload", "item", "type") == "HookPrompt":
                return "working", at, None
            if kind == "task_started":
                break
        return None

    def is_approved_command(self, child: int, askers: Container[str]) -> bool:
        # What runs in the sandbox may have needed no approval.
        words = map(os.path.basename, system.command(child)[:4])
        is_confined = any(word in ("codex-linux-sandbox", "bwrap", "sandbox-exec") for word in words)
        return not is_confined and system.variables(child).get("CODEX_THREAD_ID", "") in askers

    def is_hidden(self, session: str) -> bool:
        """/clear makes a thread at once, but tells hooks only with its first prompt."""
        from glob import escape, glob

        folder = self.folder()
        try:
            marks = os.scandir(os.path.join(folder, "tui-thread-reference-capabilities"))
            made = {mark.name: mark.stat().st_mtime for mark in marks}
            starts = [time.time() - system.age(pid) for pid in system.in_terminals("codex")]
        except OSError:
            return False
        threads = sorted(made, key=made.__getitem__)
        for start in sorted(starts):  # A terminal's first thread replaces none.
            if first := next((thread for thread in threads if made[thread] >= start), None):
                threads.remove(first)
        return any(
            made[thread] > made.get(session, time.time())
            and os.path.exists(os.path.join(folder, "thread-writer-locks", f"{thread}.lock"))
            and not glob(os.path.join(escape(folder), "sessions", "*", "*", "*", f"*{escape(thread)}.jsonl"))
            for thread in threads
        )

    def can_wake(self) -> bool:
        return True

    def wake(self, session: str, words: str) -> int:
        import shutil
        import subprocess

        if program := shutil.which("codex"):
            subprocess.run([program, "queue", "--thread", session, "--message", words], timeout=60)
        return 0

    def folder(self) -> str:
        return user_folder("CODEX_HOME", "~/.codex")

    def server_file(self) -> str:
        return os.path.join(self.folder(), "config.toml")

    def hooks_file(self) -> str:
        return os.path.join(self.folder(), "hooks.json")

    def server_options(self) -> dict[str, object]:
        return {"default_tools_approval_mode": "approve"}

    def hook_obstacle(self, server_settings: Payload, hook_settings: Payload) -> tuple[str, str] | None:
        if nested(server_settings, "features", "hooks") is False:
            return "Hooks are switched off.", f"Remove hooks = false from [features] in {self.server_file()}."
        return None


def _prompt_id(payload: Payload) -> dict[str, object]:
    return prompt_id(nested(payload, "tool_input", "command"))
