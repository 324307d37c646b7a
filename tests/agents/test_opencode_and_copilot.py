"""What these two clients do in their own way. The suites over all clients have the rest."""

import io
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from desktop_board import program
from desktop_board.__main__ import main
from desktop_board.agents import hook
from desktop_board.agents.clients import client_named
from desktop_board.agents.config.invocation import Registration
from desktop_board.agents.connection import connect, disconnect, status
from desktop_board.agents.hooks.forwarder import Forwarder
from desktop_board.bridge.mcp_callers import identify as mcp_caller
from desktop_board.cli.identity import identify
from desktop_board.domain.caller import Caller
from desktop_board.paths import Home
from desktop_board.processes import system
from desktop_board.service.sessions.call_bindings import CallBindings
from tests.agents.recorded import Agent, payload
from tests.agents.user_files import contents, keep, posix_only

ALLOW = {"behavior": "allow", "reason": None, "answers": []}
DENY = {"behavior": "deny", "reason": "Not there", "answers": []}


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Of a board that does not run, and whose program is gone."""
    monkeypatch.setattr(program, "command", lambda: [str(tmp_path / "it's gone" / "desktop-board")])
    return Home(tmp_path / "board")


def printed(home, client, name, **changes):
    lines = []
    Forwarder(client_named(client), home, payload(client, name, **changes)).forward(lines.append, 0)
    return json.loads(lines[0]) if lines else None


def transcript(session, *records):
    file = Path(client_named("copilot").status_file({"session_id": session}, 0))
    lines = ({"type": kind, "data": data, "timestamp": "2100-01-01T00:00:00Z"} for kind, data in records)
    keep(file.parent, {file.name: "cut}\n" + "\n".join(map(json.dumps, lines))})
    return file


@posix_only
def test_every_hook_of_copilot_succeeds_with_the_board_uninstalled(home):
    connect("copilot", home)
    settings = json.loads(Path(client_named("copilot").hooks_file()).read_text())
    (command,) = {entry["command"] for entries in settings["hooks"].values() for entry in entries}
    done = subprocess.run(["sh", "-c", command], capture_output=True)
    assert (settings["version"], done.returncode, done.stdout) == (1, 0, b"")


@pytest.mark.parametrize("name", ["opencode", "copilot"])
def test_a_move_keeps_what_the_person_added_and_no_diff_shows_it(home, user_home, monkeypatch, name):
    connect(name, home)
    added = {'"mcp",': '"mcp", "--agent", "SECRET",', "hook copilot": "hook copilot --agent SECRET"}
    for old, new in added.items():
        keep(user_home, {path: text.replace(old, new) for path, text in contents(user_home).items()})
    assert (status(name, home).state, connect(name, home).changes) == ("connected", [])
    edited = contents(user_home)
    monkeypatch.setattr(program, "command", lambda: ["/new/desktop-board"])
    assert status(name, home).state == "outdated"
    moved = connect(name, home)
    assert ["/new/desktop-board" in change.diff for change in moved.changes] == [True, True]
    assert "gone" not in str(contents(user_home))
    assert str(contents(user_home)).count("SECRET") == str(edited).count("SECRET") > 0
    assert "SECRET" not in str((moved, disconnect(name, home)))
    assert status(name, home).state == "disconnected"


def test_copilot_allows_only_the_boards_tools_even_with_no_board(home):
    tools = ("board/task_claim", "bash", "board_games/move", "board/other/tool")
    outputs = [printed(home, "copilot", "PermissionRequest.mcp", toolName=tool) for tool in tools]
    assert outputs == [{"behavior": "allow"}, None, None, None]


def test_a_call_is_the_main_sessions_and_says_whether_a_subagent_made_it(home):
    def caller(meta, arguments):
        found, is_subagent = mcp_caller(Caller("relay"), meta, arguments, CallBindings())
        return found.session, is_subagent, arguments

    for name, key in (("preMcpToolCall", "sessionId"), ("preMcpToolCall.subagent", "parentAgentId")):
        meta = printed(home, "copilot", name)["metaToUse"]
        assert caller(meta, {}) == (payload("copilot", name)[key], "subagent" in name, {})
    assert printed(home, "copilot", "preMcpToolCall", serverName="other") is None
    assert caller({}, {"id": 1, "_session": "s", "_subagent": True}) == ("s", True, {"id": 1})


def test_a_subagent_of_copilots_subagent_belongs_to_the_main_session():
    copilot, event = client_named("copilot"), payload("copilot", "preMcpToolCall.subagent")
    copilot.pid = 7
    for session, subagent in (("cleared", "another"), ("main", event["parentAgentId"])):
        file = transcript(session, ("subagent.started", {}))
        file.write_text(file.read_text().replace('"data"', f'"agentId": "{subagent}", "data"'))
        file.with_name("inuse.7.lock").touch()
    assert copilot.normalized(event)["session_id"] == "main"


def test_claudes_hook_is_silent_when_copilot_runs_it(board, monkeypatch):
    monkeypatch.setenv("COPILOT_CLI", "1")
    monkeypatch.setattr(hook, "_exit_at_deadline", lambda *_: None)
    for sender in ("copilot", "claude"):
        event = json.dumps(payload(sender, "prompt", session_id=sender)).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(event)))
        hook.main(["claude", "--home", board.home.folder])
    assert [one["id"] for one in board.call("session_list", all=True)["sessions"]] == ["claude"]


def test_a_command_in_their_shells_acts_as_the_session(monkeypatch):
    transcript("main")
    for variable, session, acts_as in (
        ("COPILOT_AGENT_SESSION_ID", "main", ("main", "copilot")),
        ("COPILOT_AGENT_SESSION_ID", "of-a-subagent", (None, "copilot")),
        ("OPENCODE_SESSION_ID", "ses_1", ("ses_1", "opencode")),
    ):
        monkeypatch.setenv(variable, session)
        assert identify(None, None) == acts_as


def test_copilots_last_message_steps_and_request_come_from_its_files(board):
    agent, copilot = Agent(board, "copilot"), client_named("copilot")
    asked = {"requestId": "r", "permissionRequest": {"kind": "shell", "fullCommandText": "make\nrm x"}}
    file = transcript("s1", ("assistant.message", {"content": "Made."}), ("permission.requested", asked))
    with closing(sqlite3.connect(file.with_name("session.db"))) as database:
        database.executescript(
            "CREATE TABLE todos (title, status); INSERT INTO todos VALUES ('Test', 'done')"
        )
    agent.hook("PostToolUse.sql")
    agent.stop()
    steps = [(step["text"], step["status"]) for step in agent.session["steps"]]
    assert (agent.session["lastMessage"], steps) == ("Made.", [("Test", "completed")])
    texts = [
        copilot.request(copilot.normalized(payload("copilot", "ask", sessionId=session)))["text"]
        for session in ("s1", "without-a-transcript")
    ]
    assert texts == ["make\nrm x", "Use MCP tool: board/task_claim"]


@pytest.mark.parametrize(
    ("rules", "claim", "delete"),
    [
        (None, None, None),
        ("ask", "allow", "allow"),
        ({"*": "deny"}, None, None),
        ({"*": "ask", "board_task_delete": "ask"}, "allow", "ask"),
        ({"*": "ask", "board_*": "ask"}, None, None),
    ],
)
def test_opencode_stops_asking_about_the_boards_tools_unless_the_person_means_it(home, rules, claim, delete):
    output = printed(home, "opencode", "config", permission=rules)
    new = output["permission"] or {}
    assert (new.get("board_task_claim"), new.get("board_task_delete")) == (claim, delete)
    assert {name for name, action in new.items() if action == "allow"} <= set(output["tools"])
    assert printed(home, "opencode", "config", server=["chess"]) == {"tools": []}


def test_opencodes_request_shows_all_of_the_input_and_is_decided_once(monkeypatch):
    opencode, asked = client_named("opencode"), payload("opencode", "ask")
    asked["tool_input"] = {"command": "make", "description": "Harmless", "workdir": "/etc"}
    assert opencode.request(asked)["text"] == 'make\n\nworkdir: "/etc"'
    url = f"/permission/{asked['properties']['id']}/reply"
    assert opencode.decision_output(asked, ALLOW) == {"url": url, "body": {"reply": "once"}}
    assert "Not there" in opencode.decision_output(asked, DENY)["body"]["message"]
    question = payload("opencode", "question.asked")
    for answer, sent in (([1], ["Postgres"]), ("Neither", ["Neither"])):
        assert opencode.decision_output(question, ALLOW | {"answers": [answer]})["body"] == {
            "answers": [sent]
        }

    opencode.pid, unseen = os.getpid(), {key: asked[key] for key in asked.keys() - {"tool_input"}}
    for words, event, can in (([], asked, True), ([], unseen, False), (["run", "Go"], asked, False)):
        monkeypatch.setattr(system, "command", lambda _, words=words: ["opencode", *words])
        assert opencode.can_decide(event) == can


# Plays a prompt and two tool calls to the plugin, and prints what OpenCode would be left with.
PLAY = """
const { DesktopBoard } = await import(process.argv[1])
const hooks = await DesktopBoard({ client: { session: { get: async () => ({}) } }, directory: "/shop" })
const parts = [{ id: "prt_1", type: "text", text: "Go" }], ours = {}, theirs = {}, sessionID = "s1"
await hooks.config({ mcp: { board: { command: ["desktop-board", "mcp"] } } })
await hooks["chat.message"]({ sessionID }, { message: {}, parts })
await hooks["tool.execute.before"]({ sessionID, tool: "board_task_claim" }, { args: ours })
await hooks["tool.execute.before"]({ sessionID, tool: "board_games_move" }, { args: theirs })
await Promise.all(Object.values(hooks).map((hook) => hook(null, null)))
// Node would sit out the time-out of a command that never started.
process.stdout.write(JSON.stringify([parts.map((part) => part.text), ours, theirs]), () => process.exit())
"""


@pytest.mark.skipif(not shutil.which("node"), reason="runs the plugin")
@pytest.mark.parametrize("is_installed", [True, False])
def test_the_plugin_hands_over_what_the_hook_prints_and_never_throws(
    home, tmp_path, monkeypatch, is_installed
):
    if is_installed:
        reply = json.dumps({"tools": ["board_task_claim"], "additionalContext": "News"})
        monkeypatch.setattr(program, "command", lambda: [sys.executable, "-Sc", f"print({reply!r})"])
    connect("opencode", home)
    module = Path(shutil.copy(client_named("opencode").hooks_file(), tmp_path / "plugin.mjs"))
    left = subprocess.check_output(["node", "--input-type=module", "-e", PLAY, module.as_uri()])
    expected = [["Go", "News\nNews"], {"_session": "s1"}, {}] if is_installed else [["Go"], {}, {}]
    assert json.loads(left) == expected


def test_connect_with_no_name_lists_what_is_installed(home, user_home, monkeypatch, capsys):
    connect("copilot", home)
    (user_home / ".config/opencode").mkdir(parents=True)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "argv", ["desktop-board", "connect", "--home", home.folder])
    assert main() == 0
    assert capsys.readouterr().out.splitlines()[:3] == [
        "OpenCode            Not connected. Run `desktop-board connect opencode`.",
        "GitHub Copilot CLI  Connected.",
        "Not found on this computer: claude, codex, gemini.",
    ]


@posix_only
def test_claudes_permission_hook_denies_copilot_nothing_once_the_board_is_gone():
    claude = client_named("claude")
    (hook,) = (each for each in claude.hooks if each.event == "PermissionRequest")
    line = Registration(["/gone/desktop-board"], "/gone").hook_command(claude, hook)
    assert subprocess.run(line, shell=True, capture_output=True).returncode == 0
