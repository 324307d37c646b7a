"""Puts the board's entries into a client's settings, brings them up to date, and takes them out.

An entry that is there is edited, never written anew: what differs from what the board wrote is the person's.
"""

import copy
import sys
from collections.abc import Mapping
from typing import Any

from desktop_board.agents.agent_client import SERVER_NAME, AgentClient, Hook, Version
from desktop_board.agents.config.entries import (
    Handler,
    has_permission,
    in_group,
    our_handlers,
    our_plugin,
    our_server,
)
from desktop_board.agents.config.invocation import IGNORE_SIGTERM, Registration, uses_exec_form
from desktop_board.agents.config.plugin_file import PluginFile
from desktop_board.agents.config.settings_file import ConnectError, Settings, SettingsFile
from desktop_board.agents.payloads import nested
from desktop_board.messages.connecting import A_LIST, AN_OBJECT, CONFIG_WRONG_SHAPE, SERVER_NAME_TAKEN


def written_by(client: AgentClient, hook_settings: Settings, ours: Registration) -> Version | None:
    """The version whose hooks these are most like. None if the client is not connected."""
    present = {handler.key: handler for handler in our_handlers(client, hook_settings, ours)}

    def differences(version: Version) -> int:
        hooks = {hook.key: hook for hook in version.hooks}
        count = len(hooks.keys() ^ present.keys())
        for key in hooks.keys() & present.keys():
            hook, (_, group, entry, _) = hooks[key], present[key]
            names = {*hook.options, *entry} - {"type", "command", "args", "matcher"}
            count += sum(entry.get(name) != hook.options.get(name) for name in names)
            count += group.get("matcher") != hook.matcher
        return count

    return min(client.versions(), key=differences) if present else None


def with_entries(
    client: AgentClient, file: SettingsFile, ours: Registration, old: Version | None
) -> Settings:
    """`old` is the version that wrote the entries which are there."""
    settings = copy.deepcopy(file.settings)
    if file.path == client.server_file():
        _set_server(client, file.path, settings, ours, old)
    if isinstance(file, PluginFile):
        plugin = our_plugin(client, settings, ours)
        return file.running(plugin.invocation.updated(ours, client) if plugin else ours.plugin_entry(client))
    if file.path == client.hooks_file():
        if client.hooks_file_version:
            settings.setdefault("version", client.hooks_file_version)
        _set_hooks(client, file.path, settings, ours, old)
        # Once connected, a rule that is missing is one that the person took away.
        is_decided = any(has_permission(client, settings, kind) for kind in ("allow", "ask", "deny"))
        if client.permission and not old and not is_decided:
            _container(file.path, settings, list, "permissions", "allow").append(client.permission)
    return settings


def without_entries(
    client: AgentClient, file: SettingsFile, ours: Registration, before: Settings
) -> Settings:
    """`before` is the file before it was connected, as far as that is known. What it had stays."""
    if isinstance(file, PluginFile):
        return {} if our_plugin(client, file.settings, ours) else file.settings
    settings = copy.deepcopy(file.settings)
    if file.path == client.server_file() and our_server(client, settings, ours):
        del settings[client.servers_key][SERVER_NAME]
        # TOML has no braces of ours to take out: a table that still stands there is the person's.
        if not file.is_toml:
            _prune(settings, before, client.servers_key)
    handlers = our_handlers(client, settings, ours) if file.path == client.hooks_file() else []
    for handler in handlers:
        if not handler.invocation.is_shared:
            _remove(settings, before, handler)
    if handlers and client.hooks_file_version and settings.keys() - before.keys() == {"version"}:
        del settings["version"]
    # In a file that had no hook of ours, the rule is for another server of the same name.
    if handlers and has_permission(client, settings) and not has_permission(client, before):
        settings["permissions"]["allow"].remove(client.permission)
        _prune(settings, before, "permissions", "allow")
    return settings


def _set_server(
    client: AgentClient, path: str, settings: Settings, ours: Registration, old: Version | None
) -> None:
    servers = _container(path, settings, dict, client.servers_key)
    if server := our_server(client, settings, ours):
        server.entry.update(server.invocation.updated(ours, client))
        _merge(server.entry, old.server_options if old else {}, client.server_options())
    elif SERVER_NAME in servers:
        raise ConnectError(SERVER_NAME_TAKEN(path=path, name=SERVER_NAME))
    else:
        servers[SERVER_NAME] = ours.server(as_list=client.server_command_is_list) | client.server_options()


def _set_hooks(
    client: AgentClient, path: str, settings: Settings, ours: Registration, old: Version | None
) -> None:
    """Ours keep their places: Codex files its trust in a hook under the hook's position."""
    wanted = {hook.key: hook for hook in client.hooks}
    written = {hook.key: hook for hook in old.hooks} if old else {}
    handlers = our_handlers(client, settings, ours)
    for handler in handlers:
        was, now = written.get(handler.key), wanted.get(handler.key)
        handler.entry.update(handler.invocation.updated(ours, client))
        if was and now:
            _upgrade(handler, was, now)
        elif was and not handler.invocation.is_shared:
            _remove(settings, {}, handler)
    for handler in our_handlers(client, settings, ours):
        if handler.entry.get("async") is True and handler.key in wanted and wanted[handler.key].is_async:
            handler.entry.update(handler.invocation.made_async(client))
    if uses_exec_form(client, sys.platform):
        for handler in our_handlers(client, settings, ours):
            if handler.invocation.is_as_written and "shell" not in handler.entry:
                handler.entry.update(handler.invocation.in_exec_form(ours))
    present = {handler.key for handler in handlers}
    for hook in client.hooks:
        if hook.key not in present:
            entry = {"type": "command", **ours.hook_entry(client, hook, sys.platform), **hook.options}
            _container(path, settings, list, "hooks", hook.event).append(
                in_group(client, _matcher(hook), entry)
            )


def _upgrade(handler: Handler, was: Hook, now: Hook) -> None:
    # Options and matchers also govern whatever shares the line or the group.
    if handler.invocation.is_shared:
        return
    _merge(handler.entry, was.options, now.options)
    if handler.group is handler.entry or len(handler.group["hooks"]) == 1:
        _merge(handler.group, _matcher(was), _matcher(now))
    if sys.platform == "win32" or "args" in handler.entry:
        return
    if was.ignores_sigterm != now.ignores_sigterm:
        command = handler.entry["command"].removeprefix(IGNORE_SIGTERM)
        handler.entry["command"] = IGNORE_SIGTERM + command if now.ignores_sigterm else command
    if now.ending and handler.invocation.is_as_written:
        handler.entry["command"] = handler.entry["command"].rstrip().removesuffix(now.ending) + now.ending


def _merge(entry: dict[str, Any], was: Mapping[str, object], now: Mapping[str, object]) -> None:
    """Only what is still as the board wrote it follows the new version."""
    for name in {**was, **now}:
        if entry.get(name) == was.get(name):
            if name in now:
                entry[name] = now[name]
            else:
                del entry[name]


def _matcher(hook: Hook) -> dict[str, Any]:
    return {"matcher": hook.matcher} if hook.matcher else {}


def _remove(settings: Settings, before: Settings, handler: Handler) -> None:
    if handler.group is not handler.entry:
        handler.group["hooks"].remove(handler.entry)
    if handler.group is handler.entry or not handler.group["hooks"]:
        groups = settings["hooks"][handler.event]
        groups[:] = [group for group in groups if group is not handler.group]
        _prune(settings, before, "hooks", handler.event)


def _container(path: str, settings: Settings, kind: type, *keys: str) -> Any:
    value: Any = settings
    for depth, key in enumerate(keys, 1):
        expected = kind if depth == len(keys) else dict
        if value.get(key) is None:
            value[key] = expected()
        value = value[key]
        if not isinstance(value, expected):
            shape = A_LIST() if expected is list else AN_OBJECT()
            raise ConnectError(CONFIG_WRONG_SHAPE(key=".".join(keys[:depth]), path=path, shape=shape))
    return value


def _prune(settings: Settings, before: Settings, *keys: str) -> None:
    """Drop the containers that were made for our entry and are empty again."""
    while keys and not nested(settings, *keys) and nested(before, *keys) is None:
        del nested(settings, *keys[:-1])[keys[-1]]
        keys = keys[:-1]
