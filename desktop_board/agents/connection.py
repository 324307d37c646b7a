"""Connecting an agent client to the board and taking it off again, for the command line and the window."""

import difflib
import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from desktop_board import program
from desktop_board.agents.agent_client import SERVER_NAME, AgentClient, Version
from desktop_board.agents.clients import CLIENTS, client_named
from desktop_board.agents.config.entries import our_handlers, our_server, shown
from desktop_board.agents.config.entry_edit import with_entries, without_entries, written_by
from desktop_board.agents.config.invocation import Registration
from desktop_board.agents.config.plugin_file import PluginFile
from desktop_board.agents.config.settings_file import ConnectError, Settings, SettingsFile
from desktop_board.agents.mcp_exchange import DEFAULT_TOOLS, TOOL_SETS
from desktop_board.messages.connecting import (
    CONFIG_NOT_WRITTEN,
    ENTRIES_OUTDATED,
    HOOKS_MOVED,
    HOOKS_SEND,
    RESTART_TO_LOAD,
    RESTART_TO_UNLOAD,
    SHARED_HOOK_LEFT,
)
from desktop_board.paths import Home

__all__ = [
    "Change",
    "ConnectError",
    "Outcome",
    "Status",
    "connect",
    "disconnect",
    "files_of",
    "found",
    "snippet",
    "status",
]

# Entries that are `earlier` work, as the version that wrote them did. Those that are `outdated` do not.
State = Literal["connected", "earlier", "disconnected", "outdated", "unreadable"]


class Change(NamedTuple):
    path: str
    diff: str
    backup: str | None


class Outcome(NamedTuple):
    changes: list[Change]
    notes: Sequence[str]


class Status(NamedTuple):
    name: str
    label: str
    installed: bool
    state: State
    problem: str = ""


class _Edit(NamedTuple):
    file: SettingsFile
    settings: Settings
    text: str | None  # None removes the file.


def connect(name: str, home: Home, dry_run: bool = False, tools: str | None = None) -> Outcome:
    """Register the MCP server, the hooks and the permission. Without `tools`, the set in use stays."""
    client = client_named(name)
    files = files_of(client)
    registration = _registration(client, files[0], home, tools)
    is_new = all(_is_free(client, file, registration) for file in files)
    old = None if is_new else written_by(client, files[-1].settings, registration)
    wanted = [(file, with_entries(client, file, registration, old)) for file in files]
    edits = [_Edit(file, settings, file.text_with(settings)) for file, settings in wanted]
    changes = _apply(client, registration, edits, dry_run)
    if dry_run:
        return Outcome(changes, [])
    notes = (
        [RESTART_TO_LOAD(client=client.label), *client.after_connecting, HOOKS_SEND(client=client.label)]
        if changes
        else []
    )
    return Outcome(changes, notes)


def disconnect(name: str, home: Home, dry_run: bool = False) -> Outcome:
    client = client_named(name)
    files = files_of(client)
    registration = _registration(client, files[0], home, None)
    edits = [_removal(client, file, registration) for file in files]
    changes = _apply(client, registration, edits, dry_run)
    notes = [RESTART_TO_UNLOAD(client=client.label)] if changes and not dry_run else []
    if client.trusts_by_position and _moves_other_hooks(files[-1].settings, edits[-1].settings):
        notes.append(HOOKS_MOVED(client=client.label))
    notes += [
        SHARED_HOOK_LEFT(event=handler.event, path=client.hooks_file())
        for handler in our_handlers(client, edits[-1].settings, registration)
    ]
    return Outcome(changes, notes)


def status(name: str, home: Home) -> Status:
    client = client_named(name)
    installed = bool(shutil.which(name)) or os.path.isdir(client.folder())
    try:
        state, problem = _state(client, home)
    except ConnectError as error:
        state, problem = "unreadable", str(error)
    return Status(name, client.label, installed, state, problem)


def found(home: Home) -> list[Status]:
    """The clients that are on this computer."""
    return [one for name in CLIENTS if (one := status(name, home)).installed or one.state != "disconnected"]


def snippet(home: Home, tools: str | None = None) -> str:
    """The entry in the form that most MCP clients take."""
    server = Registration(program.command(), home.folder, tools or DEFAULT_TOOLS).server()
    return json.dumps({"mcpServers": {SERVER_NAME: server}}, indent=2, ensure_ascii=False)


def _state(client: AgentClient, home: Home) -> tuple[State, str]:
    files = files_of(client)
    ours = _registration(client, files[0], home, None)
    if all(_is_free(client, file, ours) for file in files):
        return "disconnected", ""
    old = written_by(client, files[-1].settings, ours)
    for file in files:
        if with_entries(client, file, ours, old) != file.settings:
            if old and old in client.earlier_versions and _are_whole(client, files, ours, old):
                return "earlier", ""
            return "outdated", ENTRIES_OUTDATED(path=file.path)
    return "connected", ""


def _are_whole(client: AgentClient, files: list[SettingsFile], ours: Registration, version: Version) -> bool:
    """Whether all that this version wrote is there, and runs this program on this home."""
    server = our_server(client, files[0].settings, ours)
    handlers = our_handlers(client, files[-1].settings, ours)
    if server is None or not {handler.key for handler in handlers} >= {hook.key for hook in version.hooks}:
        return False
    commands = [server, *((handler.entry, handler.invocation) for handler in handlers)]
    return all(entry == entry | invocation.updated(ours, client) for entry, invocation in commands)


def _is_free(client: AgentClient, file: SettingsFile, ours: Registration) -> bool:
    return without_entries(client, file, ours, {}) == file.settings


def files_of(client: AgentClient) -> list[SettingsFile]:
    """The one with the MCP server comes first, and the one with the hooks last."""
    server = SettingsFile(client.server_file(), trailing_commas=client.allows_trailing_commas)
    if client.plugin:
        return [server, PluginFile(client.hooks_file(), client.plugin)]
    return [server] if client.hooks_file() == server.path else [server, SettingsFile(client.hooks_file())]


def _registration(client: AgentClient, file: SettingsFile, home: Home, tools: str | None) -> Registration:
    ours = Registration(program.command(), home.folder)
    server = our_server(client, file.settings, ours)
    in_use = server.invocation.option("--tools") if server else None
    return ours._replace(tools=tools or (in_use if in_use and in_use in TOOL_SETS else DEFAULT_TOOLS))


def _removal(client: AgentClient, file: SettingsFile, ours: Registration) -> _Edit:
    if isinstance(file, PluginFile):
        left = without_entries(client, file, ours, {})
        return _Edit(file, left, file.text if left == file.settings else None)
    before = _before_connecting(client, file, ours)
    settings = without_entries(client, file, ours, before.settings if before else {})
    if settings == file.settings:
        return _Edit(file, settings, file.text)
    # If connecting is all that has happened to it since, it goes back to the very bytes that it had.
    with suppress(ConnectError):
        if before and before.text_with(with_entries(client, before, ours, None)) == file.text:
            was_there = before.exists or os.path.islink(file.path)
            return _Edit(file, before.settings, before.text if was_there else None)
    text = file.text_with(settings)
    is_all_ours = file.settings == shown(client, file.settings, ours) and text.strip() in ("", "{}")
    made_by_us = before and not before.exists and is_all_ours and not os.path.islink(file.path)
    return _Edit(file, settings, None if made_by_us else text)


def _moves_other_hooks(old: Settings, new: Settings) -> bool:
    events = new.get("hooks")
    return isinstance(events, dict) and any(
        isinstance(groups, list) and groups != old["hooks"][event][: len(groups)]
        for event, groups in events.items()
    )


def _before_connecting(client: AgentClient, file: SettingsFile, ours: Registration) -> SettingsFile | None:
    """Its backup, unless that was made later. A file that connecting made has none, which reads as empty."""
    with suppress(ConnectError):
        before = SettingsFile(file.path, read_from=file.backup, trailing_commas=client.allows_trailing_commas)
        if _is_free(client, before, ours):
            return before
    return None


def _apply(client: AgentClient, ours: Registration, edits: list[_Edit], dry_run: bool) -> list[Change]:
    edits = [edit for edit in edits if edit.text != edit.file.text]
    if not dry_run:
        _write_all_or_none(edits)
    return [
        Change(
            file.path,
            _diff(file, shown(client, file.settings, ours), shown(client, settings, ours)),
            file.backup if file.exists and text is not None else None,
        )
        for file, settings, text in edits
    ]


def _write_all_or_none(edits: list[_Edit]) -> None:
    for edit in edits:
        edit.file.check_writable()
    written: list[SettingsFile] = []
    for file, _, text in edits:
        try:
            if text is None:
                file.remove()
            else:
                file.replace(text)
        except (OSError, ConnectError) as error:
            for earlier in written:
                with suppress(OSError):
                    earlier.put_back()
            if isinstance(error, ConnectError):
                raise
            raise ConnectError(CONFIG_NOT_WRITTEN(path=file.path, error=error.strerror)) from error
        written.append(file)


def _diff(file: SettingsFile, old: Settings, new: Settings) -> str:
    """Of the board's entries alone: any line of the file itself may hold other servers' keys."""
    lines = difflib.unified_diff(file.lines_of(old), file.lines_of(new), file.path, file.path, lineterm="")
    # The line numbers would not be the file's.
    return "\n".join("@@" if line.startswith("@@") else line for line in lines)
