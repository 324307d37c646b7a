"""Checks each link between the agent clients and the board, and says how to fix a broken one."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from typing import Literal, NamedTuple

from desktop_board import __version__, program
from desktop_board.agents import gemini_trust
from desktop_board.agents.agent_client import AgentClient, hooks_are_off
from desktop_board.agents.clients import CLIENTS, client_named
from desktop_board.agents.config.entries import Server, our_server
from desktop_board.agents.config.invocation import HIDDEN, Registration
from desktop_board.agents.config.settings_file import ConnectError, Settings
from desktop_board.agents.connection import files_of, status
from desktop_board.agents.gemini import Gemini
from desktop_board.client import BoardError, Client, Session
from desktop_board.client._connection import find_address
from desktop_board.paths import Home

_UNHEARD = "Until then the hooks report nothing, with no error, and tool calls fail."


class Check(NamedTuple):
    subject: str
    level: Literal["ok", "note", "problem"]
    finding: str
    remedy: str = ""


def diagnose(home: Home) -> list[Check]:
    board, sessions = _check_board(home)
    checks = [board]
    if hooks_are_off():
        checks.append(Check("Hooks", "problem", "DESKTOP_BOARD_HOOKS is off here.", "Unset it."))
    for name in CLIENTS:
        checks += _check_client(client_named(name), home, sessions)
    return checks


def _check_board(home: Home) -> tuple[Check, list[Session] | None]:
    board = Client(home=home.folder, timeout=10)
    try:
        sessions = board.session_list(all=True)["sessions"]
        version, url = board.health()["version"], find_address(home.folder).url
    except BoardError as error:
        loss = f" {_UNHEARD}" if error.details.get("earlierRelease") else ""
        return Check("Board", "problem", error.message + loss), None
    if version != __version__:
        finding = f"Version {version} is running, and may refuse the hooks of the installed {__version__}."
        return Check("Board", "problem", finding, "Quit the board and start it again."), sessions
    return Check("Board", "ok", f"Running at {url}."), sessions


def _check_client(client: AgentClient, home: Home, sessions: list[Session] | None) -> Iterator[Check]:
    found, remedy = status(client.name, home), f"Run `desktop-board connect {client.name}`."
    if found.state == "disconnected":
        finding = "Not connected." if found.installed else "Not installed."
        yield Check(client.label, "note", finding, remedy if found.installed else "")
        return
    if found.state not in ("connected", "earlier"):
        yield Check(client.label, "problem", found.problem, remedy if found.state == "outdated" else "")
        return
    if found.state == "earlier":
        finding = "The entries of an earlier version work, but the new ones would tell the board more."
        yield Check(client.label, "note", finding, remedy)
    else:
        yield Check(client.label, "ok", "The MCP server and the hooks are registered.")
    files = files_of(client)
    server_settings = files[0].settings
    if server := our_server(client, server_settings, Registration(program.command(), home.folder)):
        yield _check_relay(f"{client.label} tools", server, remedy)
    if isinstance(client, Gemini):
        yield from _check_trust(f"{client.label} folder", server_settings)
    subject = f"{client.label} hooks"
    if obstacle := client.hook_obstacle(server_settings, files[-1].settings):
        yield Check(subject, "problem", *obstacle)
    elif sessions is not None:
        yield _check_reports(subject, client, sessions)


def _check_trust(subject: str, settings: Settings) -> Iterator[Check]:
    """For the folder that `doctor` runs in."""
    try:
        rules, folder = gemini_trust.read_rules(settings), os.getcwd()
    except (ConnectError, OSError) as error:
        yield Check(subject, "problem", str(error))
        return
    if rules is None:
        return
    remedy = "Start it there and trust the folder, when it asks or with /permissions trust."
    if not (trusted := gemini_trust.is_trusted(folder, rules)):
        finding = f"It does not trust {folder}, so there it runs no hooks and has no tools of the board."
        # Where nothing is decided yet, Gemini asks as it starts.
        yield Check(subject, "note" if trusted is None else "problem", finding, remedy)
    elif others := gemini_trust.distrusted(rules):
        finding = f"It trusts {folder}, but not {', '.join(others)}, and has no board tools there."
        yield Check(subject, "note", finding, remedy)
    else:
        yield Check(subject, "ok", f"It trusts {folder}.")


def _check_reports(subject: str, client: AgentClient, sessions: list[Session]) -> Check:
    # Tool calls make sessions too, but only a hook names a turn, or a session where the calls do not.
    seen = [
        session["lastSeenAt"]
        for session in sessions
        if session["agent"] == client.name
        and (session["turnId"] if client.turn_key else not session["id"].startswith("mcp-"))
    ]
    if seen:
        return Check(subject, "ok", f"A session was last heard from at {max(seen)}.")
    remedy = " ".join((f"Restart {client.label} and send it a message.", *client.after_connecting))
    return Check(subject, "note", "No session has reported yet.", remedy)


def _check_relay(subject: str, server: Server, remedy: str) -> Check:
    """Runs the registered command as the client would. What the person added to it is never shown."""
    entry, command = server.entry, server.invocation.shown()["command"]
    name = command[0] if isinstance(command, list) else command
    given = entry.get("env") or entry.get("environment")
    variables = {key: str(value) for key, value in given.items()} if isinstance(given, dict) else {}
    if entry.get("enabled") is False or entry.get("disabled") is True:
        return Check(subject, "problem", "The server is switched off.", "Switch it on in the client.")
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"}).encode()
    try:
        relay = subprocess.run(
            server.invocation.words,
            input=request + b"\n",
            capture_output=True,
            timeout=60,
            env=os.environ | variables,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.TimeoutExpired:
        return Check(subject, "problem", f"{name} does not answer.", remedy)
    except (OSError, ValueError) as error:
        return Check(subject, "problem", f"{name} does not run: {getattr(error, 'strerror', error)}", remedy)
    try:
        return Check(subject, "ok", f"{len(json.loads(relay.stdout)['result']['tools'])} tools are offered.")
    except (ValueError, LookupError, TypeError):
        said = (relay.stderr or relay.stdout).decode("utf-8", "replace").strip()
        for word in sorted(
            {*server.invocation.foreign_words(), *variables.values()} - {""}, key=len, reverse=True
        ):
            said = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", HIDDEN, said)
        said = said[-300:]
        return Check(subject, "problem", f"The server lists no tools. It said: {said or 'nothing'}", remedy)
