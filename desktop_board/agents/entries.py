"""The board's entries in a client's settings: how they read, and how to tell them from the user's own."""

import copy
import os
import re
import shlex
import sys
from typing import Any, NamedTuple

from desktop_board.agents.agent_client import SERVER_NAME, AgentClient, Hook, setting
from desktop_board.agents.mcp_exchange import DEFAULT_TOOLS
from desktop_board.agents.settings_file import ConnectError, Settings

_OUR_NAME = r"(?i)desktop[-_ ]?board"


class Registration(NamedTuple):
    program: list[str]
    home: str
    tools: str = DEFAULT_TOOLS

    def server(self) -> dict[str, Any]:
        tools = [] if self.tools == DEFAULT_TOOLS else ["--tools", self.tools]
        return {"command": self.program[0], "args": [*self.program[1:], "mcp", *tools, "--home", self.home]}

    def hook_command(self, client: AgentClient, hook: Hook, platform: str = sys.platform) -> str:
        words = [*self.program, "hook", client.name, *(["--wake"] if hook.wakes else []), "--home", self.home]
        if platform != "win32":
            return ("trap '' TERM; " if hook.ignores_sigterm else "") + shlex.join(words)
        if not client.windows_shell_is_powershell:
            return shlex.join(word.replace("\\", "/") for word in words)
        # To PowerShell a quoted path is only a string, until & calls it. It takes curly quotes for straight.
        literals = (re.sub("(['‘’])", r"\1\1", word) for word in words)
        return "& " + " ".join(word if word.isalpha() or _is_flag(word) else f"'{word}'" for word in literals)


def _is_flag(word: str) -> bool:
    return re.fullmatch("-+[A-Za-z]+", word) is not None


def our_server(client: AgentClient, settings: Settings) -> dict[str, Any] | None:
    entry = setting(settings, client.servers_key, SERVER_NAME)
    arguments = setting(entry, "args")
    if not isinstance(arguments, list) or "mcp" not in arguments:
        return None
    program = [os.path.basename(str(entry.get("command"))), *arguments[: arguments.index("mcp")]]
    is_ours = re.search(_OUR_NAME, str(program)) or (arguments[0] == "mcp" and "--home" in arguments)
    return entry if is_ours else None


def with_entries(
    client: AgentClient, path: str, settings: Settings, registration: Registration | None
) -> Settings:
    """One of the client's files with this registration, or with none, in place of any other."""
    editor = _Editor(client, path, copy.deepcopy(settings), registration)
    if path == client.server_file():
        editor.set_server()
    if path == client.hooks_file():
        editor.set_hooks()
        # In a file that had no hook of ours, the rule is for another server of the same name.
        if registration or editor.settings.get("hooks") != settings.get("hooks"):
            editor.set_permission()
    return editor.settings


class _Editor:
    def __init__(
        self, client: AgentClient, path: str, settings: Settings, registration: Registration | None
    ) -> None:
        self._client = client
        self._path = path
        self._registration = registration
        self.settings = settings

    def set_server(self) -> None:
        key = self._client.servers_key
        ours = our_server(self._client, self.settings)
        if self._registration is None:
            if ours:
                del self.settings[key][SERVER_NAME]
                self._prune(key)
            return
        servers = self._container(dict, key)
        if SERVER_NAME in servers and not ours:
            raise ConnectError(
                f"{self._path} already has another MCP server named {SERVER_NAME}. Rename it and try again."
            )
        # What the user added to our entry or changed in its options stays.
        command = self._registration.server()
        servers[SERVER_NAME] = command | self._client.server_options() | (ours or {}) | command

    def set_hooks(self) -> None:
        wanted: dict[str, list[dict[str, Any]]] = {}
        if self._registration:
            for hook in self._client.hooks:
                command = self._registration.hook_command(self._client, hook)
                handler = {"type": "command", "command": command, **hook.options}
                matcher = {"matcher": hook.matcher} if hook.matcher else {}
                wanted.setdefault(hook.event, []).append({**matcher, "hooks": [handler]})
                self._container(list, "hooks", hook.event)
        events = self.settings.get("hooks")
        for event, groups in list(events.items()) if isinstance(events, dict) else ():
            if (
                isinstance(groups, list)
                and (replaced := self._groups(groups, wanted.get(event, []))) != groups
            ):
                groups[:] = replaced
                self._prune("hooks", event)

    def _groups(self, groups: list[Any], wanted: list[dict[str, Any]]) -> list[Any]:
        """Ours keep their places: Codex files its trust in a hook under the hook's position."""
        result = []
        for group in groups:
            handlers = setting(group, "hooks")
            if not isinstance(handlers, list) or not any(map(self._is_ours, handlers)):
                result.append(group)
            elif others := [handler for handler in handlers if not self._is_ours(handler)]:
                result.append(group | {"hooks": others})
            elif wanted:
                result.append(wanted.pop(0))
        return result + wanted

    def _is_ours(self, handler: Any) -> bool:
        command, name = str(setting(handler, "command")), self._client.name
        as_registered = rf" hook {name}( --wake)? --home \S"
        by_hand = rf"{_OUR_NAME}(\.exe)?['\"]? hook {name}( --wake)?$"
        return bool(re.search(as_registered, command) or re.search(by_hand, command))

    def set_permission(self) -> None:
        rule = self._client.permission
        allowed = setting(self.settings, "permissions", "allow")
        is_there = isinstance(allowed, list) and rule in allowed
        if rule and self._registration and not is_there:
            self._container(list, "permissions", "allow").append(rule)
        elif rule and not self._registration and is_there:
            allowed.remove(rule)
            self._prune("permissions", "allow")

    def _container(self, kind: type, *keys: str) -> Any:
        value: Any = self.settings
        for depth, key in enumerate(keys, 1):
            expected = kind if depth == len(keys) else dict
            if value.get(key) is None:
                value[key] = expected()
            value = value[key]
            if not isinstance(value, expected):
                shape = "a list" if expected is list else "an object"
                raise ConnectError(
                    f"{'.'.join(keys[:depth])} in {self._path} must be {shape}. Mend it first."
                )
        return value

    def _prune(self, *keys: str) -> None:
        """Drop the containers that taking our entry out has left empty."""
        while keys and not setting(self.settings, *keys):
            del setting(self.settings, *keys[:-1])[keys[-1]]
            keys = keys[:-1]
