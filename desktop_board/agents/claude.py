"""Claude Code."""

from __future__ import annotations

import json
import os
import sys

from desktop_board.agents.agent_client import (
    NEVER_FAILS,
    SERVER_NAME,
    AgentClient,
    Hook,
    Signal,
    Version,
    user_folder,
)
from desktop_board.agents.payloads import (
    MOST_RUNNING,
    STEP_STATUSES,
    ended,
    error_line,
    first_line,
    last_message,
    nested,
    prompt_id,
    prompted,
    started,
    steps_in,
    text_in,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from desktop_board.agents.agent_client import Payload, Status
    from desktop_board.client._replies import Decision

_TIMEOUT_SECONDS = 10
_DAY_SECONDS = 86_400
_ASYNC: dict[str, Any] = {"timeout": _TIMEOUT_SECONDS, "async": True}
_RELEASED = (
    Hook("SessionStart", timeout=10),
    Hook("UserPromptSubmit", timeout=10),
    Hook("PreToolUse", matcher="mcp__board__.*", timeout=10),
    Hook("PermissionRequest", timeout=10),
    Hook("PostToolUse", timeout=10),
    Hook("PostToolUseFailure", timeout=10),
    Hook("Stop", timeout=10),
    Hook("Stop", wakes=True, asyncRewake=True, timeout=86_400),
    Hook("StopFailure", ignores_sigterm=True, timeout=10),
    Hook("SessionEnd", timeout=10),
)


class Claude(AgentClient):
    name = "claude"
    label = "Claude Code"
    resume_words = "claude --resume"
    session_variable = "CLAUDE_CODE_SESSION_ID"
    turn_key = "prompt_id"
    permission = f"mcp__{SERVER_NAME}"
    # On Windows it gives a line to Git Bash, or to PowerShell where that is missing. No line suits both.
    has_exec_form = True
    windows_shell_is_powershell = False
    has_live_status = True
    earlier_versions = (Version(_RELEASED, {"type": "stdio"}),)
    hooks = (
        Hook("SessionStart", timeout=_TIMEOUT_SECONDS),
        Hook(
            "SessionStart", matcher="startup|clear|resume", wakes=True, asyncRewake=True, timeout=_DAY_SECONDS
        ),
        Hook("UserPromptSubmit", timeout=_TIMEOUT_SECONDS),
        Hook("PreToolUse", matcher=f"mcp__{SERVER_NAME}__.*", timeout=_TIMEOUT_SECONDS),
        # It waits for the person's decision, beside the terminal's own prompt.
        # Copilot runs it too in the home folder, and takes a failure for a denial.
        Hook("PermissionRequest", ending=NEVER_FAILS, timeout=_DAY_SECONDS),
        Hook("PostToolUse", **_ASYNC),
        Hook("PostToolUseFailure", **_ASYNC),
        Hook("SubagentStart", **_ASYNC),
        Hook("SubagentStop", **_ASYNC),
        Hook("Stop", timeout=_TIMEOUT_SECONDS),
        Hook("Stop", wakes=True, asyncRewake=True, timeout=_DAY_SECONDS),
        # `claude -p` starts this one and sends it SIGTERM some 50 ms later, before Python has even started.
        Hook("StopFailure", ignores_sigterm=True, timeout=_TIMEOUT_SECONDS),
        Hook("SessionEnd", timeout=_TIMEOUT_SECONDS),
    )

    def signal(self, payload: Payload) -> Signal | None:
        match payload.get("hook_event_name"):
            case "SessionStart":
                # A resume follows another session only within one process, so it takes a known one.
                sources = ("clear", "resume") if os.environ.get("CLAUDE_PID") else ("clear",)
                return started(payload, "ended" if payload.get("source") in sources else None)
            case "UserPromptSubmit":
                return _prompted(text_in(payload, "prompt"))
            case "PreToolUse" if text_in(payload, "tool_name").startswith("mcp__"):
                return Signal(call_id=text_in(payload, "tool_use_id"))
            case "PermissionRequest":
                return Signal("user_input_requested", fields=_prompt_id(payload))
            case "PostToolUse" | "PostToolUseFailure":
                fields = _prompt_id(payload) | _steps(payload)
                return Signal("user_input_resolved", fields=fields, takes_notices=True)
            case "SubagentStart":
                return Signal("subagent_started")
            case "SubagentStop":
                return Signal("subagent_stopped")
            case "Stop":
                said = last_message(payload, "last_assistant_message")
                return Signal("turn_completed", fields=said | _still_running(payload.get("background_tasks")))
            case "StopFailure":
                # `error` is only a category, often "unknown"; the message is what the terminal shows.
                error = text_in(payload, "last_assistant_message") or text_in(payload, "error")
                return Signal("turn_failed", fields={"error": error_line(error)})
            case "SessionEnd":
                return ended(payload)
        return None

    def request(self, payload: Payload) -> dict[str, Any] | None:
        from desktop_board.agents.claude_requests import request_in

        return request_in(payload)

    def can_decide(self, payload: Payload) -> bool:
        if payload.get("agent_id"):  # A subagent's prompt shows only once the hook has ended.
            return False
        # `claude -p` has no prompt, and other hosts may show theirs only after the hook.
        in_terminal = os.environ.get("CLAUDE_CODE_ENTRYPOINT", "cli") == "cli"
        return in_terminal and os.environ.get("CLAUDE_CODE_SESSION_ATTENDED") == "1"

    def decision_output(self, payload: Payload, decision: Decision) -> dict[str, object] | None:
        from desktop_board.agents.claude_requests import reply_to

        reply = reply_to(payload, decision)
        return {"decision": reply} if reply else None

    def is_own_process(self, pid: int) -> bool:
        return str(pid) == os.environ.get("CLAUDE_PID")

    def status_file(self, payload: Payload, pid: int) -> str | None:
        return os.path.join(self.folder(), "sessions", f"{pid}.json")

    def read_status(self, tail: bytes, session: str, changed_at: float) -> Status | None:
        said = json.loads(tail)
        if said["sessionId"] != session:
            return None
        since = said["statusUpdatedAt"] / 1000
        match said["status"]:
            case "idle":
                return "idle", since, None
            case "busy" | "shell":
                return "working", since, None
            # It also waits in a menu that the person has opened, which is no need of theirs.
            case "waiting" if said["waitingFor"] in ("permission prompt", "input needed"):
                return "waiting", since, None
        return None

    def can_wake(self) -> bool:
        # `claude -p` would not exit while the waking hook waits.
        return os.environ.get("CLAUDE_CODE_SESSION_ATTENDED") != "0"

    def wake(self, session: str, words: str) -> int:
        print(words, file=sys.stderr)
        return 2

    def folder(self) -> str:
        return user_folder("CLAUDE_CONFIG_DIR", "~/.claude")

    def server_file(self) -> str:
        return os.path.join(user_folder("CLAUDE_CONFIG_DIR", "~"), ".claude.json")

    def hooks_file(self) -> str:
        return os.path.join(self.folder(), "settings.json")

    def server_options(self) -> dict[str, object]:
        return {"type": "stdio"}

    def hook_obstacle(self, server_settings: Payload, hook_settings: Payload) -> tuple[str, str] | None:
        if hook_settings.get("disableAllHooks"):
            return "All hooks are switched off.", f"Remove disableAllHooks from {self.hooks_file()}."
        return None


def _prompt_id(payload: Payload) -> dict[str, object]:
    """From the parts of the input that are the same before and after the person's answer."""
    parts = (
        nested(payload, "tool_input", key) for key in ("command", "file_path", "url", "query", "pattern")
    )
    return prompt_id([payload.get("tool_name"), *parts])


def _steps(payload: Payload) -> dict[str, object]:
    if payload["hook_event_name"] != "PostToolUse":
        return {}
    if payload.get("tool_name") not in ("TaskCreate", "TaskUpdate"):
        return steps_in(payload, "TodoWrite", "todos", "content")
    given = payload.get("tool_input")
    if not isinstance(given, dict):
        return {}
    number = nested(payload, "tool_response", "task", "id") or given.get("taskId")
    step = {"id": first_line(str(number), 200), "text": first_line(text_in(given, "subject"), 200)}
    if given.get("status") in (*STEP_STATUSES, "deleted"):
        step["status"] = given["status"]
    return {"step": step}


def _still_running(tasks: object) -> dict[str, list[str]]:
    running: dict[str, list[str]] = {"subagents": [], "background": []}
    for task in tasks[:MOST_RUNNING] if isinstance(tasks, list) else ():
        if isinstance(task, dict) and task.get("status") == "running" and text_in(task, "id"):
            running["subagents" if task.get("type") == "subagent" else "background"].append(task["id"])
    return running


def _prompted(prompt: str) -> Signal:
    if not prompt.startswith("<task-notification>"):
        return prompted(prompt)
    woken = "<summary>Stop hook feedback</summary>" in prompt.partition("</task-notification>")[0]
    return Signal("turn_started" if woken else "user_input_resolved", takes_notices=True)
