"""Connecting an agent client to the board and taking it off again, for the command line and the window."""

import difflib
import json
import os
import shutil
from contextlib import suppress
from typing import Literal, NamedTuple

from desktop_board import program
from desktop_board.agents.agent_client import SERVER_NAME, AgentClient
from desktop_board.agents.catalog import Catalog
from desktop_board.agents.clients import client_named
from desktop_board.agents.entries import Registration, our_server, with_entries
from desktop_board.agents.mcp_exchange import DEFAULT_TOOLS, TOOL_SETS
from desktop_board.agents.settings_file import ConnectError, SettingsFile
from desktop_board.client import BoardError
from desktop_board.paths import Home

__all__ = ["Change", "ConnectError", "Outcome", "Status", "connect", "disconnect", "snippet", "status"]

State = Literal["connected", "disconnected", "outdated", "unreadable"]


class Change(NamedTuple):
    path: str
    diff: str
    backup: str | None


class Outcome(NamedTuple):
    changes: list[Change]
    notes: list[str]


class Status(NamedTuple):
    name: str
    label: str
    installed: bool
    state: State
    problem: str = ""


class _Edit(NamedTuple):
    file: SettingsFile
    text: str | None  # None removes the file.


def connect(name: str, home: Home, dry_run: bool = False, tools: str | None = None) -> Outcome:
    """Register the MCP server, the hooks and the permission. Without `tools`, the set in use stays."""
    client = client_named(name)
    files = _files(client)
    registration = _registration(client, files[0], home, tools)
    edits = [_Edit(file, _text_with(client, file, registration)) for file in files]
    changes = _apply(edits, dry_run)
    if dry_run:
        return Outcome(changes, [])
    notes = [f"Restart {client.label} to load the board.", *client.after_connecting] if changes else []
    try:
        Catalog(home, registration.tools).fill()
    except (BoardError, OSError) as error:
        notes.append(
            f"The list of tools could not be saved, so start the board before {client.label}: {error}"
        )
    return Outcome(changes, notes)


def disconnect(name: str, home: Home, dry_run: bool = False) -> Outcome:
    client = client_named(name)
    files = _files(client)
    registration = _registration(client, files[0], home, None)
    changes = _apply([_Edit(file, _text_without(client, file, registration)) for file in files], dry_run)
    notes = [f"Restart {client.label} to unload the board."] if changes and not dry_run else []
    return Outcome(changes, notes)


def status(name: str, home: Home) -> Status:
    client = client_named(name)
    installed = bool(shutil.which(name)) or os.path.isdir(client.folder())
    try:
        state, problem = _state(client, home)
    except ConnectError as error:
        state, problem = "unreadable", str(error)
    return Status(name, client.label, installed, state, problem)


def snippet(home: Home, tools: str | None = None) -> str:
    """The entry in the form that most MCP clients take."""
    server = Registration(program.command(), home.folder, tools or DEFAULT_TOOLS).server()
    return json.dumps({"mcpServers": {SERVER_NAME: server}}, indent=2, ensure_ascii=False)


def _state(client: AgentClient, home: Home) -> tuple[State, str]:
    files = _files(client)
    if all(with_entries(client, file.path, file.settings, None) == file.settings for file in files):
        return "disconnected", ""
    registration = _registration(client, files[0], home, None)
    for file in files:
        if with_entries(client, file.path, file.settings, registration) != file.settings:
            return "outdated", f"The entries in {file.path} are incomplete, or name another program or home."
    return "connected", ""


def _files(client: AgentClient) -> list[SettingsFile]:
    """The one with the MCP server comes first."""
    return [SettingsFile(path) for path in dict.fromkeys((client.server_file(), client.hooks_file()))]


def _registration(client: AgentClient, file: SettingsFile, home: Home, tools: str | None) -> Registration:
    command = program.command()
    present = our_server(client, file.settings) or {"command": "", "args": []}
    # A terminal and the window may reach one program by different links; a change would cost Codex's trust.
    registered = str(present.get("command"))
    if len(command) == 1 and os.path.isabs(registered) and program.is_same_file(registered, command[0]):
        command = [registered]
    tools = tools or next((word for word in present["args"] if word in TOOL_SETS), DEFAULT_TOOLS)
    return Registration(command, home.folder, tools)


def _text_with(client: AgentClient, file: SettingsFile, registration: Registration | None) -> str:
    return file.text_with(with_entries(client, file.path, file.settings, registration))


def _text_without(client: AgentClient, file: SettingsFile, registration: Registration) -> str | None:
    text = _text_with(client, file, None)
    if text == file.text:
        return text
    if not os.path.exists(file.backup):
        made_by_us = text.strip() in ("", "{}") and not os.path.islink(file.path)
        return None if made_by_us else text
    # If connecting is all that has happened to it since, it goes back to the very bytes that it had.
    with suppress(ConnectError):
        before = SettingsFile(file.path, read_from=file.backup)
        was_free = _text_with(client, before, None) == before.text
        if was_free and _text_with(client, before, registration) == file.text:
            return before.text
    return text


def _apply(edits: list[_Edit], dry_run: bool) -> list[Change]:
    edits = [edit for edit in edits if edit.text != edit.file.text]
    if not dry_run:
        _write_all_or_none(edits)
    return [
        Change(file.path, _diff(file, text or ""), file.backup if file.exists and text is not None else None)
        for file, text in edits
    ]


def _write_all_or_none(edits: list[_Edit]) -> None:
    for edit in edits:
        edit.file.check_writable()
    written: list[SettingsFile] = []
    for file, text in edits:
        try:
            if text is None:
                os.remove(file.path)
            else:
                file.replace(text)
        except (OSError, ConnectError) as error:
            for earlier in written:
                with suppress(OSError):
                    earlier.put_back()
            if isinstance(error, ConnectError):
                raise
            raise ConnectError(f"{file.path} cannot be written: {error.strerror}.") from error
        written.append(file)


def _diff(file: SettingsFile, text: str) -> str:
    # No lines of context: the entries around ours hold other servers' keys.
    lines = difflib.unified_diff(
        file.text.splitlines(), text.splitlines(), file.path, file.path, n=0, lineterm=""
    )
    return "\n".join(lines)
