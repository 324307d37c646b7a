"""connect and disconnect on settings files as people keep them."""

import json
import os
import re
import shlex
import shutil
import stat
import subprocess
import sys
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board import program
from desktop_board.agents.clients import CLIENTS, client_named
from desktop_board.agents.config import json_edit
from desktop_board.agents.config.invocation import Registration
from desktop_board.agents.connection import ConnectError, connect, disconnect, status
from desktop_board.paths import Home
from tests.agents.recorded import Agent
from tests.agents.user_files import THEIR_HOOKS, THEIRS, contents, keep, posix_only, read, run
from tests.support.examples import examples

AS_SAVED = {
    "plain": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
    "empty": lambda text: "",
}


@pytest.fixture
def home(tmp_path):
    """Connecting needs no running board."""
    return Home(tmp_path / "home")


def test_claude_gets_the_server_the_hooks_and_the_permission(home, user_home):
    connect("claude", home)
    server = read(user_home / ".claude.json")["mcpServers"]["board"]
    assert os.path.isabs(server["command"])
    assert server["args"][-3:] == ["mcp", "--home", home.folder]
    settings = read(user_home / ".claude/settings.json")
    assert settings["permissions"] == {"allow": ["mcp__board"]}
    assert [group["hooks"][0].get("asyncRewake") for group in settings["hooks"]["Stop"]] == [None, True]


def test_codex_and_gemini_get_their_own_ways_to_allow_tools_and_their_own_time_units(home, user_home):
    connect("codex", home)
    connect("gemini", home)
    assert (
        read(user_home / ".codex/config.toml")["mcp_servers"]["board"]["default_tools_approval_mode"]
        == "approve"
    )
    assert read(user_home / ".codex/hooks.json")["hooks"]["Stop"][0]["hooks"][0]["timeout"] == 10
    gemini = read(user_home / ".gemini/settings.json")
    assert gemini["mcpServers"]["board"]["trust"] is True
    assert gemini["hooks"]["AfterAgent"][0]["hooks"][0]["timeout"] == 10_000


@pytest.mark.parametrize("name", CLIENTS)
@pytest.mark.parametrize("saved", AS_SAVED)
def test_connecting_keeps_all_else_changes_nothing_twice_and_can_be_undone(home, user_home, name, saved):
    theirs = {path: AS_SAVED[saved](text) for path, text in THEIRS[name].items()}
    keep(user_home, theirs)
    assert status(name, home).state == "disconnected"
    changes = connect(name, home).changes
    connected = contents(user_home)
    for path, text in theirs.items():
        remaining = iter(connected[path])
        assert all(character in remaining for character in text), "only insertions"
        assert (user_home / f"{path}.desktop-board.bak").read_bytes().decode() == text
        assert saved != "windows" or "\r" not in text or "\n" not in connected[path].replace("\r\n", "")
    assert len(changes) == len(connected)
    assert status(name, home).state == "connected"
    assert connect(name, home).changes == []
    assert contents(user_home) == connected
    disconnect(name, home)
    assert contents(user_home) == theirs
    assert disconnect(name, home).changes == []


@pytest.mark.parametrize("name", CLIENTS)
def test_disconnecting_keeps_what_was_edited_since(home, user_home, name):
    def edited(files):
        return {path: text.replace('"x"', '"y"') for path, text in files.items()}

    keep(user_home, THEIRS[name])
    connect(name, home)
    keep(user_home, edited(contents(user_home)))
    disconnect(name, home)
    assert contents(user_home) == edited(THEIRS[name])


@pytest.mark.parametrize("name", CLIENTS)
def test_files_that_connect_made_go_again(home, user_home, name):
    connect(name, home)
    disconnect(name, home)
    assert contents(user_home) == {}


def test_another_server_named_board_keeps_its_permission(tmp_path, user_home):
    theirs = {
        ".claude.json": '{"mcpServers": {"board": {"command": "chess"}}}',
        ".claude/settings.json": '{"permissions": {"allow": ["mcp__board"]}}',
    }
    keep(user_home, theirs)
    assert status("claude", Home(tmp_path)).state == "disconnected"
    disconnect("claude", Home(tmp_path))
    assert contents(user_home) == theirs


def test_a_dry_run_shows_the_change_without_others_secrets_and_writes_nothing(tmp_path, user_home):
    keep(user_home, {".gemini/settings.json": json.dumps(json_edit.parse(THEIR_HOOKS), indent=2)})
    before = sorted(tmp_path.rglob("*")), contents(user_home)
    (change,) = connect("gemini", Home(tmp_path / "board"), dry_run=True).changes
    assert '+    "board": {' in change.diff
    assert "secret" not in change.diff
    assert (sorted(tmp_path.rglob("*")), contents(user_home)) == before


@pytest.mark.parametrize(
    ("name", "path", "text", "cause"),
    [
        ("claude", ".claude/settings.json", '{\n"a": 1,\n}', "not valid JSON.*line [23]"),
        ("claude", ".claude/settings.json", "[]", "an object"),
        ("claude", ".claude/settings.json", '{"hooks": []}', "hooks in .* must be an object"),
        ("claude", ".claude/settings.json", '{"permissions": {"allow": "*"}}', "allow in .* must be a list"),
        ("claude", ".claude/settings.json", "{}".encode("utf-16"), "not UTF-8"),
        ("claude", ".claude.json", '{"mcpServers": {"board": {"command": "miro"}}}', "another MCP server"),
        ("codex", ".codex/config.toml", "model = \n", "not valid TOML.*line 1"),
        ("codex", ".codex/hooks.json", "{" * 100_000, "not valid JSON"),
        ("gemini", ".gemini/settings.json", '{"a": 1 /* open', "not valid JSON"),
        ("opencode", ".config/opencode/plugins/desktop-board.js", "// Mine", "not the board's plugin"),
        (
            "opencode",
            ".config/opencode/opencode.jsonc",
            '{"mcp": {"board": {"command": ["a"]}}}',
            "another MCP",
        ),
    ],
    ids=range(11),
)
def test_what_cannot_be_understood_is_refused_and_no_file_changes(
    tmp_path, user_home, name, path, text, cause
):
    keep(user_home, THEIRS[name] | {path: text})
    before = contents(user_home)
    with pytest.raises(ConnectError, match=cause):
        connect(name, Home(tmp_path / "board"))
    assert contents(user_home) == before


DAMAGE = ["", *'{}[]",.:=#\\\n\0', "//", "/*", '"""', "null", "1", "board", "hooks", "mcp_servers", "command"]


@pytest.mark.parametrize("name", CLIENTS)
@settings(max_examples=examples(20))
@given(dice=st.randoms(use_true_random=True))
def test_any_damage_to_the_settings_is_got_round_or_refused(home, user_home, name, dice):
    shutil.rmtree(user_home)
    keep(user_home, THEIRS[name])
    connect(name, home)
    path = dice.choice(list(THEIRS[name]))
    pieces = re.split(r"(\W)", contents(user_home)[path])
    pieces[dice.randrange(len(pieces))] = dice.choice(DAMAGE)
    keep(user_home, {path: "".join(pieces)})
    for change in (connect, disconnect):
        before = contents(user_home)
        try:
            change(name, home)
        except ConnectError:
            assert contents(user_home) == before


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers = { docs = { command = "d" } }\n',
        'mcp_servers.docs.command = "d"\nmodel = "x"\n',
        '[mcp_servers.docs]\ncommand = "d"\n[tui]\na = 1\n[mcp_servers.more]\ncommand = "m"\n',
        '[mcp_servers]\ndocs = { command = "d" }\n[tui]\na = 1\n',
    ],
)
def test_each_way_of_writing_a_toml_table_takes_the_entry(home, user_home, text):
    keep(user_home, {".codex/config.toml": text})
    connect("codex", home)
    settings = read(user_home / ".codex/config.toml")
    assert "mcp" in settings["mcp_servers"].pop("board")["args"]
    assert settings == tomllib.loads(text)
    (user_home / ".codex/config.toml.desktop-board.bak").unlink()
    disconnect("codex", home)
    assert read(user_home / ".codex/config.toml") == tomllib.loads(text)


@posix_only
def test_a_linked_file_stays_a_link_with_its_mode(home, user_home, tmp_path):
    keep(tmp_path, {"dotfiles/gemini.json": THEIR_HOOKS})
    real, link = tmp_path / "dotfiles/gemini.json", user_home / ".gemini/settings.json"
    real.chmod(0o640)
    link.parent.mkdir()
    link.symlink_to(real)
    (change,) = connect("gemini", home).changes
    assert link.is_symlink()
    assert "board" in read(real)["mcpServers"]
    assert [stat.S_IMODE(os.stat(path).st_mode) for path in (real, change.backup)] == [0o640, 0o600]
    assert os.listdir(real.parent) == ["gemini.json"]


def test_a_read_only_file_stops_the_whole_change(home, user_home):
    keep(user_home, THEIRS["claude"])
    (user_home / ".claude/settings.json").chmod(0o444)
    with pytest.raises(ConnectError, match="read-only"):
        connect("claude", home)
    assert contents(user_home) == THEIRS["claude"]


def test_a_failure_at_the_second_file_puts_the_first_back(home, user_home):
    keep(user_home, THEIRS["claude"])
    (user_home / ".claude/settings.json.desktop-board.bak").mkdir()
    with pytest.raises(ConnectError, match="cannot be written"):
        connect("claude", home)
    assert contents(user_home) == THEIRS["claude"]


def test_an_old_registration_is_replaced_in_its_place_and_keeps_the_users_options(home, user_home):
    old = {"hooks": [{"type": "command", "command": "/old/desktop-board hook gemini --home /old"}]}
    theirs = {"hooks": [{"type": "command", "command": "other-tool hook gemini"}]}
    server = {"command": "/old/desktop-board", "args": ["mcp", "--tools", "ccweb"], "trust": False}
    settings = {"hooks": {"AfterAgent": [old, theirs], "PreCompress": [old]}, "mcpServers": {"board": server}}
    keep(user_home, {".gemini/settings.json": json.dumps(settings)})
    assert status("gemini", home).state == "outdated"
    connect("gemini", home)
    settings = read(user_home / ".gemini/settings.json")
    assert "/old" not in json.dumps(settings)
    assert settings["hooks"]["AfterAgent"][1:] == [theirs]
    assert settings["mcpServers"]["board"]["trust"] is False
    assert "ccweb" in settings["mcpServers"]["board"]["args"]


@pytest.mark.parametrize(
    ("name", "variable", "files"),
    [
        ("claude", "CLAUDE_CONFIG_DIR", {".claude.json", "settings.json"}),
        ("codex", "CODEX_HOME", {"config.toml", "hooks.json"}),
        ("gemini", "GEMINI_CLI_HOME", {".gemini/settings.json"}),
        ("opencode", "XDG_CONFIG_HOME", {"opencode/opencode.json", "opencode/plugins/desktop-board.js"}),
        ("copilot", "COPILOT_HOME", {"mcp-config.json", "hooks/desktop-board.json"}),
    ],
)
def test_a_clients_own_folder_variable_is_honoured(
    home, user_home, tmp_path, monkeypatch, name, variable, files
):
    monkeypatch.setenv(variable, str(tmp_path / "elsewhere"))
    connect(name, home)
    assert (contents(tmp_path / "elsewhere").keys(), contents(user_home)) == (files, {})


def test_paths_are_quoted_for_the_shell_that_each_client_uses():
    def command(name, program_path, platform):
        client = client_named(name)
        return Registration([program_path], "C:\\O'Neil $x").hook_command(client, client.hooks[0], platform)

    assert shlex.split(command("codex", "/a b/it's", "linux"))[::4] == ["/a b/it's", "C:\\O'Neil $x"]
    assert (
        command("codex", "C:\\A B\\d.exe", "win32") == "& 'C:\\A B\\d.exe' hook codex --home 'C:\\O''Neil $x'"
    )
    assert shlex.split(command("claude", "C:\\A B\\d.exe", "win32"))[0] == "C:/A B/d.exe"


@posix_only
def test_claudes_failure_hook_outlives_the_signal_that_a_headless_run_sends_it():
    claude = client_named("claude")
    (hook,) = (hook for hook in claude.hooks if hook.event == "StopFailure")
    stand_in = ["sh", "-c", "kill -TERM $$; echo delivered"]
    command = Registration(stand_in, "/home").hook_command(claude, hook)
    assert subprocess.run(["sh", "-c", command], capture_output=True).stdout == b"delivered\n"


@posix_only
def test_a_frozen_build_is_named_by_the_path_that_outlives_an_upgrade(tmp_path, monkeypatch):
    keep(tmp_path, {"1.0/desktop-board": "", "1.0/desktop-boardw": "", "bin/other": ""})
    console, windowed, link = (
        tmp_path / n for n in ("1.0/desktop-board", "1.0/desktop-boardw", "bin/desktop-board")
    )
    console.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(windowed))
    monkeypatch.setenv("PATH", str(link.parent))
    monkeypatch.setenv("APPIMAGE", "/apps/Editor.AppImage")
    monkeypatch.setenv("APPDIR", "/mounted/editor")
    assert (program.command(), program.command(windowed=True)) == ([str(console)], [str(windowed)])
    link.symlink_to(console)
    assert program.command() == [str(link)]
    monkeypatch.setenv("APPDIR", str(tmp_path / "1.0"))
    assert program.command() == ["/apps/Editor.AppImage"]


def test_the_commands_show_the_change_and_doctor_follows_each_link(board, user_home):
    assert "+[mcp_servers.board]" in run(board.home, "connect", "codex").stdout
    connect("claude", board.home)
    connect("opencode", board.home)
    Agent(board, "claude").prompt()
    Agent(board, "codex", "without-hooks").take()
    keep(user_home, {".gemini/settings.json": "{"})
    doctor = run(board.home, "doctor", "--json")
    levels = {check["subject"]: check["level"] for check in json.loads(doctor.stdout)["checks"]}
    assert doctor.returncode == 1
    assert levels == {
        "Board": "ok",
        "Claude Code": "ok",
        "Claude Code tools": "ok",
        "Claude Code hooks": "ok",
        "Codex": "ok",
        "Codex tools": "ok",
        "Codex hooks": "note",
        "Gemini CLI": "problem",
        "OpenCode": "ok",
        "OpenCode tools": "ok",
        "OpenCode hooks": "note",
        "GitHub Copilot CLI": "note",
    }
    refused = run(board.home, "disconnect", "gemini")
    assert (refused.returncode, "not valid JSON" in refused.stderr) == (1, True)
    assert "mcp" in json.loads(run(board.home, "connect", "--print").stdout)["mcpServers"]["board"]["args"]
