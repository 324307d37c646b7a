"""connect and disconnect touch only what the board wrote, and show only that."""

import json
import random
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
import tomlkit

from desktop_board import program
from desktop_board.agents.agent_client import Hook, hooks_are_off
from desktop_board.agents.clients import client_named
from desktop_board.agents.config import entry_edit
from desktop_board.agents.config.invocation import Registration
from desktop_board.agents.connection import ConnectError, connect, disconnect, status
from desktop_board.agents.doctor import diagnose
from desktop_board.paths import Home
from tests.agents.user_files import THEIR_TOML, contents, keep, posix_only, read, run

# What version 1's `connect` wrote into empty files. It is never to be edited.
RELEASED = json.loads(Path(__file__).with_name("released_entries.json").read_text())
PROGRAM = "/new/bin/desktop-board"


@pytest.fixture
def home(tmp_path, user_home, monkeypatch):
    monkeypatch.setattr(program, "command", lambda: [PROGRAM])
    return Home(tmp_path / "board")


class Files:
    """A client's settings, to edit as the person would."""

    def __init__(self, name):
        client = client_named(name)
        self.server_path, self.hooks_path = Path(client.server_file()), Path(client.hooks_file())
        self.all = {path: read(path) for path in (self.server_path, self.hooks_path)}
        self.server = self.all[self.server_path].get(client.servers_key, {}).get("board")
        self.settings = self.all[self.hooks_path]
        self.groups = self.settings.get("hooks", {}).get("SessionStart")
        self.hook = self.groups[0]["hooks"][0] if self.groups else None

    def save(self):
        for path, settings in self.all.items():
            path.write_text(dump(path.name, settings), "utf-8")


def dump(name, settings):
    return tomlkit.dumps(settings) if name.endswith(".toml") else json.dumps(settings)


def as_released(user_home, name):
    keep(user_home, {path: dump(path, settings) for path, settings in RELEASED[name].items()})
    return Files(name)


def as_line(hook):
    """On Windows, Claude's hooks are a command with arguments until the person makes a line of one."""
    if "args" in hook:
        hook["command"] = shlex.join([hook["command"], *hook.pop("args")])
    return hook["command"]


def group_of(*commands):
    return {"hooks": [{"type": "command", "command": command} for command in commands]}


@pytest.mark.parametrize("name", RELEASED)
def test_the_released_entries_become_what_a_first_connect_writes(home, user_home, name):
    """If this fails after a change to a client's entries, its `earlier_versions` lacks the released ones."""
    connect(name, home)
    fresh = Files(name).all
    as_released(user_home, name)
    connect(name, home)
    assert Files(name).all == fresh
    hooks = client_named(name).hooks
    assert len({hook.key for hook in hooks}) == len(hooks)


@posix_only
@pytest.mark.parametrize("name", RELEASED)
def test_the_released_entries_count_as_earlier_and_not_as_broken(home, user_home, name):
    text = json.dumps(RELEASED[name]).replace("/old/bin/", "/new/bin/")
    entries = json.loads(text.replace("/old/home", json.dumps(home.folder)[1:-1]))
    keep(user_home, {path: dump(path, settings) for path, settings in entries.items()})
    assert status(name, home).state == ("earlier" if client_named(name).earlier_versions else "connected")


def test_on_windows_claudes_hooks_need_no_shell_unless_the_person_added_to_them(home, user_home, monkeypatch):
    monkeypatch.setattr(entry_edit, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(program, "command", lambda: ["C:\\O'Neil B\\desktop-board.exe"])
    connect("claude", home)
    fresh = Files("claude")
    assert (fresh.hook["command"], fresh.hook["args"]) == (
        "C:\\O'Neil B\\desktop-board.exe",
        ["hook", "claude", "--home", home.folder],
    )
    files = as_released(user_home, "claude")
    files.hook["command"] += " 2>>log"
    files.save()
    connect("claude", home)
    files = Files("claude")
    assert (files.hook["command"].endswith(" 2>>log"), "args" in files.hook) == (True, False)
    files.hook.update(fresh.hook)
    assert files.all == fresh.all
    assert status("claude", home).state == "connected"


@pytest.mark.parametrize("name", RELEASED)
def test_what_the_person_changed_in_our_entries_outlasts_a_second_connect_and_a_move(
    home, user_home, monkeypatch, name
):
    connect(name, home)
    files = Files(name)
    files.hook.update(
        timeout=42, statusMessage="Board", command=f"A=1 {as_line(files.hook)} --agent w 2>>log || true"
    )
    files.groups[0]["matcher"] = "startup"
    files.groups[0]["hooks"].append({"type": "command", "command": "echo mine"})
    del files.settings["hooks"]["SessionEnd"][0]["hooks"][0]["timeout"]
    files.settings["hooks"]["PreCompact"] = [group_of(files.hook["command"])]
    files.settings.pop("permissions", None)
    files.server.update(env={"A": "1"}, enabled=False, args=[*files.server["args"], "--agent", "w"])
    for option in client_named(name).server_options():
        del files.server[option]
    files.save()
    edited = contents(user_home)
    assert status(name, home).state == "connected"
    assert connect(name, home).changes == []
    monkeypatch.setattr(program, "command", lambda: ["/newer/bin/desktop-board"])
    connect(name, home)
    assert contents(user_home) == {path: text.replace("/new/", "/newer/") for path, text in edited.items()}
    disconnect(name, home)
    assert Files(name).settings == {
        "hooks": {"SessionStart": [{**group_of("echo mine"), "matcher": "startup"}]}
    }


def test_a_new_version_changes_only_what_is_still_as_the_old_one_wrote_it(home, user_home, monkeypatch):
    gemini = client_named("gemini")
    files = as_released(user_home, "gemini")
    files.hook["timeout"] = 42
    del files.server["trust"]
    files.save()
    hooks = [Hook(event, timeout=5, quick=True) for event in ("SessionStart", "AfterTool", "PreCompress")]
    monkeypatch.setattr(type(gemini), "earlier_versions", gemini.versions())
    monkeypatch.setattr(type(gemini), "hooks", (*hooks, Hook("BeforeTool", matcher="new")))
    monkeypatch.setattr(type(gemini), "server_options", lambda self: {"trust": True, "timeout": 9})
    assert status("gemini", home).state == "outdated"
    connect("gemini", home)
    files = Files("gemini")
    events = files.settings["hooks"]
    assert {event: groups[0]["hooks"][0].get("timeout") for event, groups in events.items()} == {
        "SessionStart": 42,
        "BeforeTool": None,
        "AfterTool": 5,
        "PreCompress": 5,
    }
    assert (files.hook["quick"], events["BeforeTool"][0]["matcher"]) == (True, "new")
    assert ("trust" in files.server, files.server["timeout"]) == (False, 9)
    # Going back to the old version's value is a change of the person's too.
    del files.hook["quick"]
    events["AfterTool"][0]["hooks"][0]["timeout"] = 10_000
    files.save()
    assert connect("gemini", home).changes == []


@posix_only
def test_a_path_that_the_person_spelled_another_way_stays(home, user_home, monkeypatch):
    connect("claude", home)
    monkeypatch.setenv("TOOLS", "/new/bin")
    files = Files("claude")
    files.hook["command"] = files.hook["command"].replace(PROGRAM, '"$TOOLS/desktop-board"')
    files.save()
    assert connect("claude", home).changes == []


def test_changing_the_tools_keeps_the_persons_arguments_and_comments(home, user_home):
    connect("codex", home)
    path = user_home / ".codex/config.toml"
    path.write_text(path.read_text().replace('["mcp", ', '[\n  "mcp", # why\n  "--agent", "w",\n  '))
    connect("codex", home, tools="ccweb")
    assert Files("codex").server["args"] == ["mcp", "--tools", "ccweb", "--agent", "w", "--home", home.folder]
    connect("codex", home, tools="default")
    assert Files("codex").server["args"] == ["mcp", "--agent", "w", "--home", home.folder]
    assert "# why" in path.read_text()


@pytest.mark.parametrize("kind", ["allow", "ask", "deny"])
def test_a_rule_that_the_person_had_for_the_tools_is_theirs(home, user_home, kind):
    keep(
        user_home,
        {".claude.json": "{}", ".claude/settings.json": f'{{"permissions": {{"{kind}": ["mcp__board"]}}}}'},
    )
    connect("claude", home)
    files = Files("claude")
    assert files.settings["permissions"] == {kind: ["mcp__board"]}
    files.settings["model"] = "x"
    files.save()
    disconnect("claude", home)
    assert Files("claude").settings == {"permissions": {kind: ["mcp__board"]}, "model": "x"}


@pytest.mark.parametrize("name", RELEASED)
def test_other_programs_hooks_are_never_taken_for_ours(home, user_home, name):
    commands = [
        "timelog hook {} --home /srv/timelog",
        "/usr/bin/timelog hook {} --wake --home /srv/desktop-board",
        "/opt/desktop-board/timelog hook {} --home /x",
        "desktop-board-sync hook {} --home /x",
        "my-desktop-board hook {}",
        "python -m timelog hook {} --home /x",
        "timelog --project desktop-board hook {} --home /x",
        "echo 'desktop-board hook {} --home /x'",
        "desktop-board hook {} --agent dsh",
        "& 'C:\\desktop-board\\timelog.exe' hook {} --home 'C:\\x'",
    ]
    theirs = [group_of(command.format(name)) for command in commands]
    path = list(RELEASED[name])[-1]
    keep(user_home, {path: json.dumps({"hooks": {"SessionStart": theirs}})})
    before = contents(user_home)
    assert (status(name, home).state, disconnect(name, home).changes) == ("disconnected", [])
    connect(name, home)
    assert Files(name).groups[: len(theirs)] == theirs
    (user_home / f"{path}.desktop-board.bak").unlink()
    disconnect(name, home)
    assert contents(user_home) == before


def test_another_programs_server_with_our_arguments_is_not_ours(home, user_home):
    theirs = {
        ".claude.json": '{"mcpServers": {"board": {"command": "/chess", "args": ["mcp", "--home", "/x"]}}}'
    }
    keep(user_home, theirs)
    with pytest.raises(ConnectError, match="another MCP server"):
        connect("claude", home)
    disconnect("claude", home)
    assert contents(user_home) == theirs


@pytest.mark.parametrize("name", RELEASED)
@pytest.mark.parametrize(
    ("words", "platform"),
    [
        (["/gone/it's here/desktop-board"], "linux"),
        (["/gone/python3.12", "-P", "-m", "desktop_board"], "linux"),
        (["/gone/Desktop_Board-1.0-x86_64.AppImage"], "linux"),
        (["/gone/renamed"], "linux"),
        (["/Applications/Desktop Board.app/Contents/MacOS/desktop-board"], "darwin"),
        (["C:\\Users\\O'Neil B\\Desktop-Board.EXE"], "win32"),
        (["C:\\A B\\python.exe", "-P", "-m", "desktop_board"], "win32"),
    ],
)
def test_every_form_of_our_command_is_recognised(home, user_home, name, words, platform):
    client = client_named(name)
    old = Registration(words, home.folder if "renamed" in words[0] else "/old home")
    connect(name, home)
    fresh, files = Files(name).all, Files(name)
    files.server.update(old.server())
    for hook in client.hooks:
        entry = files.settings["hooks"][hook.event][hook.wakes]["hooks"][0]
        entry.pop("args", None)
        entry["command"] = old.hook_command(client, hook, platform)
    files.save()
    disconnect(name, home)
    assert (status(name, home).state, "hook" in str(contents(user_home).values())) == ("disconnected", False)
    files.save()
    assert status(name, home).state == "outdated"
    connect(name, home)
    now, first = (json.dumps([*each.values()], sort_keys=True) for each in (Files(name).all, fresh))
    assert now.replace("trap '' TERM; ", "") == first.replace("trap '' TERM; ", "")


def test_a_hook_that_also_runs_the_persons_program_is_left_and_named(home, user_home):
    connect("claude", home)
    files = Files("claude")
    files.hook["command"] = as_line(files.hook) + " && notify-send started"
    files.save()
    assert connect("claude", home).changes == []
    assert "SessionStart hook" in disconnect("claude", home).notes[-1]
    assert read(files.hooks_path) == {"hooks": {"SessionStart": files.groups[:1]}}
    connect("claude", home)
    assert Files("claude").settings == files.settings


def test_disconnecting_codex_says_when_other_hooks_need_trusting_again(home, user_home):
    connect("codex", home)
    assert disconnect("codex", home, dry_run=True).notes == []
    files = Files("codex")
    files.groups.append(group_of("echo mine"))
    files.save()
    assert "trust them again" in disconnect("codex", home).notes[-1]


def test_comments_after_and_inside_the_toml_table_stay(home, user_home):
    keep(user_home, {".codex/config.toml": THEIR_TOML})
    connect("codex", home)
    path = user_home / ".codex/config.toml"
    after = '\n# Slow on Mondays\n[tui]\nnote = """\n[mcp_servers.board]\n"""\n# The end\n'
    text = path.read_text().replace("\nargs", " # pinned\n# old = 1\nargs")
    path.write_text(f'{text}[mcp_servers.board.env]\nA = "#1"\n{after}')
    disconnect("codex", home)
    assert path.read_text() == f"{THEIR_TOML}# pinned\n# old = 1\n{after}"


def test_comments_inside_json_that_connect_wrote_stay(home, user_home):
    connect("gemini", home)
    path = user_home / ".gemini/settings.json"
    text = path.read_text().replace('"hooks": {', '"hooks": { // one').replace('"trust"', '/* two */ "trust"')
    path.write_text(text)
    disconnect("gemini", home)
    assert (read(path), "// one" in path.read_text(), "/* two */" in path.read_text()) == ({}, True, True)


@pytest.mark.parametrize("name", RELEASED)
def test_no_diff_shows_what_the_board_did_not_write(home, user_home, name):
    files = as_released(user_home, name)
    files.server.update(env={"SECRET": "SECRET"}, args=[*files.server["args"], "--session", "SECRET"])
    files.hook.update(command=f"KEY=SECRET {files.hook['command']} --session=SECRET", note="SECRET")
    files.groups[0]["hooks"].append({"type": "command", "command": "curl SECRET"})
    for settings in files.all.values():
        settings["apiKey"] = "SECRET"
    files.save()
    for change in (connect, disconnect, connect):
        outcome = change(name, home)
        assert all("/new/bin/desktop-board" in each.diff for each in outcome.changes)
        assert outcome.changes
        assert "SECRET" not in str(outcome)


def test_the_commands_show_no_key_of_a_one_line_file_even_a_broken_one(board, user_home):
    line = '{"mcpServers":{"docs":{"env":{"KEY":"SECRET"}}}}'
    keep(
        user_home,
        {".gemini/settings.json": line, ".claude.json": line[:-1], ".codex/config.toml": 'k = "SECRET'},
    )
    for words in (
        ["connect", "gemini"],
        ["disconnect", "gemini", "--json"],
        ["doctor"],
        ["connect", "codex"],
    ):
        done = run(board.home, *words)
        assert done.stdout + done.stderr
        assert "SECRET" not in done.stdout + done.stderr


def test_doctor_does_not_repeat_the_persons_arguments(board, user_home):
    connect("gemini", board.home)
    files = Files("gemini")
    files.server["args"] += ["--key", "SECRET"]
    files.save()
    (check,) = (check for check in diagnose(board.home) if check.subject == "Gemini CLI tools")
    assert "unrecognized arguments" in check.finding
    assert "SECRET" not in check.finding


@pytest.mark.parametrize("word", ["off", "OFF", "0", "false", "no"])
def test_each_usual_word_switches_the_hooks_off(monkeypatch, word):
    monkeypatch.setenv("DESKTOP_BOARD_HOOKS", word)
    assert hooks_are_off()


def some(dice, *choices):
    return dice.sample(choices, dice.randint(0, len(choices)))


def handwritten_json(dice):
    hooks = {
        event: [group_of("timelog hook claude --home /t")] for event in some(dice, "SessionStart", "Stop")
    }
    members = some(
        dice,
        ("hooks", hooks),
        ("permissions", dict(some(dice, ("allow", some(dice, "Bash(ls:*)", "Read")), ("deny", [])))),
        ("mcpServers", dict(some(dice, ("docs", {"url": "https://a//b", "env": {"KEY": "é/*"}})))),
        ("cost", 1e-7),
    )
    text = json.dumps(
        dict([("model", "MODEL"), *members]),
        indent=dice.choice([None, 2, 4, "\t"]),
        separators=dice.choice([(",", ":"), (",", ": "), (", ", " : ")]),
        ensure_ascii=dice.random() < 0.5,
    )
    endings = ["", "", "", "", ' // "a", }', " /* ] */", "\n"]
    return "".join(line + dice.choice(endings) + "\n" for line in text.split("\n"))


def handwritten_toml(dice):
    inline, dotted = 'mcp_servers = { d = { command = "d" } }', 'mcp_servers.d.command = "d"'
    servers = dice.choice([inline, dotted, "", "", ""])
    top = some(
        dice, 'note = """\n[mcp_servers.board]\n# text\n"""', "list = [\n  1, # one ]\n  [2],\n]", servers
    )
    tables = some(dice, "[tui]\n  a = 'it\"s'", '[projects."/a=b #c"]\nt = 1', "[[skills]]\nn = 1")
    if not servers:
        tables += some(dice, "[mcp_servers]", '[mcp_servers.a]\ncommand = "a"', '[ mcp_servers."b" ] # b')
    dice.shuffle(tables)
    gaps = ["\n", "\n", "\n\n", "\n# it's a note\n", "\n\n# [mcp_servers.old]\n\n"]
    return "".join(part + dice.choice(gaps) for part in ['model = "MODEL"', *top, *tables])


@pytest.mark.parametrize("name", RELEASED)
def test_disconnecting_gives_back_the_same_bytes_even_after_an_edit(home, user_home, name):
    for seed in range(25):
        dice, theirs = random.Random(seed), {}
        for path in RELEASED[name]:
            text = handwritten_toml(dice) if path.endswith(".toml") else handwritten_json(dice)
            text = dice.choice([text, text.rstrip()]).replace("\n", dice.choice(["\n", "\n", "\r\n"]))
            theirs[path] = dice.choice(["", "", "\ufeff"]) + text
        keep(user_home, theirs)
        connect(name, home)
        assert status(name, home).state == "connected", seed
        # An edit in between keeps the backup from simply being put back.
        model = dice.choice(["MODEL", "other", "other"])
        keep(user_home, {path: text.replace("MODEL", model) for path, text in contents(user_home).items()})
        disconnect(name, home)
        assert contents(user_home) == {path: text.replace("MODEL", model) for path, text in theirs.items()}, (
            seed
        )
