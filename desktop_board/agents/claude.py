"""Claude Code."""

from __future__ import annotations

import os
import sys

from desktop_board.agents.agent_client import (
    SERVER_NAME,
    AgentClient,
    Hook,
    Signal,
    first_line,
    prompted,
    started,
    text_in,
    user_folder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.agents.agent_client import Payload

_TIMEOUT_SECONDS = 10
_DAY_SECONDS = 86_400


class Claude(AgentClient):
    name = "claude"
    label = "Claude Code"
    turn_key = "prompt_id"
    permission = f"mcp__{SERVER_NAME}"
    windows_shell_is_powershell = False
    hooks = (
        Hook("SessionStart", timeout=_TIMEOUT_SECONDS),
        Hook("UserPromptSubmit", timeout=_TIMEOUT_SECONDS),
        Hook("PreToolUse", matcher=f"mcp__{SERVER_NAME}__.*", timeout=_TIMEOUT_SECONDS),
        Hook("PermissionRequest", timeout=_TIMEOUT_SECONDS),
        Hook("PostToolUse", timeout=_TIMEOUT_SECONDS),
        Hook("PostToolUseFailure", timeout=_TIMEOUT_SECONDS),
        Hook("Stop", timeout=_TIMEOUT_SECONDS),
        Hook("Stop", wakes=True, asyncRewake=True, timeout=_DAY_SECONDS),
        # `claude -p` starts this one and sends it SIGTERM some 50 ms later, before Python has even started.
        Hook("StopFailure", ignores_sigterm=True, timeout=_TIMEOUT_SECONDS),
        Hook("SessionEnd", timeout=_TIMEOUT_SECONDS),
    )

    def signal(self, payload: Payload) -> Signal | None:
        match payload.get("hook_event_name"):
            case "SessionStart":
                return started(payload)
            case "UserPromptSubmit":
                return _prompted(text_in(payload, "prompt"))
            case "PreToolUse" if text_in(payload, "tool_name").startswith("mcp__"):
                return Signal(call_id=text_in(payload, "tool_use_id"))
            case "PermissionRequest":
                return Signal("user_input_requested")
            case "PostToolUse" | "PostToolUseFailure":
                return Signal("user_input_resolved", takes_notices=True)
            case "Stop":
                return Signal("turn_completed")
            case "StopFailure":
                # `error` is only a category, often "unknown"; the message is what the terminal shows.
                error = text_in(payload, "last_assistant_message") or text_in(payload, "error")
                return Signal("turn_failed", fields={"error": first_line(error, 500)})
            case "SessionEnd":
                return Signal("session_ended")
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


def _prompted(prompt: str) -> Signal:
    if not prompt.startswith("<task-notification>"):
        return prompted(prompt)
    woken = "<summary>Stop hook feedback</summary>" in prompt.partition("</task-notification>")[0]
    return Signal("turn_started" if woken else "user_input_resolved", takes_notices=True)
