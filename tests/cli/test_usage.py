import errno
import re
import shlex
import socket
import types

import pytest

import desktop_board.agents
import desktop_board.app
from desktop_board import __version__
from desktop_board.__main__ import split_command
from desktop_board.cli.commands import COMMANDS
from desktop_board.cli.parsers import command_parser
from tests.generate import client_reference

PARSED = [name for name, (module, _) in COMMANDS.items() if module]


def test_version_and_the_list_of_commands(run):
    assert run("--version").out == f"desktop-board {__version__}\n"
    listing = run("--help").out
    assert all(f"\n  {name} " in listing for name in COMMANDS)
    assert run("help").out == listing
    for name in ("add", "hook", "mcp"):
        assert run(f"help {name}").out.startswith(f"usage: desktop-board {name} ")


@pytest.mark.parametrize("name", PARSED)
def test_help_has_examples_that_parse(run, name):
    page = run(f"{name} --help").out
    examples = page.partition("\nexamples:\n")[2]
    assert examples
    for example in examples.splitlines():
        if example.startswith("  desktop-board "):
            words = shlex.split(re.split(" [<>|] ", example)[0])
            command, arguments = split_command(words[1:])
            command_parser(command).parse_args(arguments)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("lsit", "Did you mean `list`?"),
        ("--frobnicate", "unrecognized arguments"),
        ("add", "Give a TITLE"),
        ("add two words", "Put quotes around"),
        ("show", "required: ID"),
        ("show ''", "it is empty"),
        ("add one --idempotency-key ''", "it is empty"),
        ("edit 1", "Give something to change"),
        ("import tasks.csv --personal --no-personal", "cannot go with --personal"),
        ("list --all --limit 3", "--all cannot go with"),
        ("claim 1 --wait 3", "--wait chooses the next task"),
        ("claim --force", "--force needs the ID"),
        ("claim --wait nan", "give a number"),
        ("remind 1 --repeat daily", "Give the first time too"),
        ("remind 1 +1h --clear", "--clear cannot go with"),
        ("remind --at +1h", "Give the ID"),
        ("ask 7", "Give the question"),
        ("report --progress 1", "needs a session"),
        ("inbox", "needs a session"),
        ("statuses --remove", "Give a STATUS"),
        ("connect claude --print", "Name a client"),
    ],
)
def test_wrong_usage_is_status_2_before_any_call(run, line, hint):
    result = run(line, status=2)
    assert hint in result.err
    assert result.out == ""


@pytest.mark.parametrize("line", ["add one", "list", "claim", "status", "url", "token", "stop"])
def test_no_board_is_status_3(run, line, tmp_path):
    assert "desktop-board serve" in run(line, status=3).err
    assert run(f"{line} --json", status=3).json["error"]["code"] == "not_running"
    assert not (tmp_path / "no-board").exists()


def test_a_sandbox_is_pointed_to_mcp(cli, monkeypatch):
    def denied(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    with monkeypatch.context() as sandbox:
        sandbox.setattr(socket.socket, "connect", denied)
        assert "MCP tools" in cli("list", status=3).err


def test_home_goes_before_or_after_the_command(run, board):
    home = shlex.quote(board.home.folder)
    for line in (f"--home {home} url", f"--home={home} url", f"url --home {home}"):
        assert run(line).out == f"{board.url}\n"


@pytest.mark.parametrize(("command", "module"), [("hook", "hook"), ("mcp", "relay")])
def test_hook_and_mcp_get_their_arguments_unparsed(run, monkeypatch, command, module):
    seen = []
    entry = types.SimpleNamespace(main=lambda argv: seen.append(argv) or 0)
    monkeypatch.setattr(desktop_board.agents, module, entry, raising=False)
    run(f"--home list {command} --no-such-option --home")
    assert seen == [["--home", "list", "--no-such-option", "--home"]]


def test_no_command_opens_the_app(run, monkeypatch, tmp_path):
    seen = []
    app = types.SimpleNamespace(run=lambda home, **flags: seen.append((home.folder, flags)) or 0)
    monkeypatch.setattr(desktop_board.app, "desktop", app, raising=False)
    run("--hidden --home here")
    assert seen == [(str(tmp_path / "here"), {"hidden": True, "demo": False})]


def test_generated_files_are_current():
    for name, content in client_reference.generated_files().items():
        written = (client_reference.ROOT / name).read_text(encoding="utf-8")
        assert written == content, f"{name} is stale: run `python -m tests.generate references`"
