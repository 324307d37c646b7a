"""The table of hosts, with stand-ins: a process of the host's name that provides a terminal."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from desktop_board import processes
from desktop_board.terminals import host, hosts
from desktop_board.terminals.host import Desktop, Window
from tests.support.harness import Refused, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="names a process through /proc")

_HOST = """
import os, pty, sys
with open("/proc/self/comm", "w") as name:
    name.write(sys.argv[1])
pid, terminal = pty.fork()
if not pid:
    os.execvp("cat", ["cat"])
os.write(terminal, b"x\\n")
seen = b""
while seen.count(b"x") < 2:
    seen += os.read(terminal, 9)
print(pid, flush=True)
sys.stdin.read()
"""


class StandIns:
    def __init__(self, board, folder):
        self.board, self.folder = board, folder
        self.started, self.windows, self.raised = [], [], []

    def session(self, program, titles=("only",), **variables):
        command = [sys.executable, "-Sc", _HOST, program]
        owner = subprocess.Popen(command, stdin=-1, stdout=-1, env=os.environ | variables, cwd=self.folder)
        self.started.append(owner)
        self.windows += [Window(number, owner.pid, title, True) for number, title in enumerate(titles, 1)]
        process = processes.identify(int(owner.stdout.readline()))
        self.board.call("session_event", id="s", type="session_started", process=process)

    def command(self, name, then=""):
        file = self.folder / name
        file.write_text(f'#!/bin/sh\necho "$*" >> {self.folder}/ran\n{then}\n')
        file.chmod(0o700)

    @property
    def ran(self):
        file = self.folder / "ran"
        return file.read_text().splitlines() if file.exists() else []

    def go(self):
        return self.board.call("session_focus", id="s")["reached"]


@pytest.fixture
def fake(board, tmp_path, monkeypatch):
    (folder := tmp_path / "shop").mkdir()
    fake = StandIns(board, folder)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    desktop = Desktop("stand-in", lambda: True, lambda: fake.windows, fake.raised.append)
    monkeypatch.setattr(hosts, "DESKTOPS", (desktop,))
    monkeypatch.setattr(processes.system, "in_terminals", lambda name: iter(()))
    yield fake
    for process in fake.started:
        process.communicate()


KITTY = {"KITTY_LISTEN_ON": "unix:@kitty-1", "KITTY_WINDOW_ID": "7"}
WEZTERM = {"WEZTERM_UNIX_SOCKET": "/run/gui-sock", "WEZTERM_PANE": "7"}
ZELLIJ = {"ZELLIJ_SESSION_NAME": "calm-owl", "ZELLIJ_PANE_ID": "7"}
CLIENTS = "printf 'CLIENT_ID ZELLIJ_PANE_ID\\n1 terminal_2 sh\\n'"
HOSTS = [
    ("kitty", "kitty", KITTY, "@ --to unix:@kitty-1 focus-window --match id:7"),
    ("wezterm-gui", "wezterm", WEZTERM, "cli --no-auto-start activate-pane --pane-id 7"),
    ("zellij", "zellij", ZELLIJ, "--session calm-owl action focus-pane-id terminal_7"),
]


@pytest.mark.parametrize(("program", "command", "variables", "words"), HOSTS)
def test_a_pane_is_selected_by_its_hosts_command(fake, program, command, variables, words):
    fake.command(command, CLIENTS)
    fake.session(program, **variables)
    assert (fake.go(), fake.ran[-1]) == ("pane", words)


@pytest.mark.parametrize(("program", "command", "variables", "_"), HOSTS)
def test_a_malformed_variable_reaches_no_command(fake, program, command, variables, _):
    fake.command(command, CLIENTS)
    for name in variables:
        for value in ("--help", "7; touch x", "7\n", "tcp:localhost:1", ""):
            fake.session(program, **variables | {name: value})
            assert (fake.go(), fake.ran) == ("none" if program == "zellij" else "window", [])


def test_only_the_boards_own_window_goes_to_a_terminal_that_is_asking(fake, board, own_window):
    fake.session("foot")
    board.call("request_open", id="s", tool="Bash", text="rm -r build")
    process = board.core.board.requests.all[0].processes
    board.call("session_event", id="alias", type="session_started", process=next(iter(process)))
    for name in ("s", "alias"):
        assert board.call("session_focus", session="user", id=name)["reached"] == "none"
    assert fake.raised == []
    assert own_window.call("session_focus", id="s")["reached"] == "window"
    board.call("session_event", id="s", type="user_input_resolved")
    assert fake.go() == "window"


def test_inherited_variables_mean_nothing(fake):
    for command in ("kitty", "wezterm", "zellij", "tmux"):
        fake.command(command)
    fake.session("foot", **KITTY, **WEZTERM, **ZELLIJ, TMUX="/tmp/socket,1,0", TMUX_PANE="%1")
    assert (fake.go(), fake.ran) == ("window", [])


@pytest.mark.parametrize(
    ("program", "titles", "window_id", "raised"),
    [
        ("foot", (), "1", []),
        ("konsole", ("a", "b"), "2", [2]),
        ("konsole", ("a", "b"), "99", []),
        ("code", ("a.py - workshop - Visual Studio Code", "a.py - shop - Visual Studio Code"), "1", [2]),
        ("Code - Insiders", ("shop - Visual Studio Code", "shop-2 - Visual Studio Code"), "2", [1]),
        ("cursor", ("shop - Cursor", "a.py - shop - Cursor"), "1", []),
    ],
)
def test_of_several_windows_only_a_certain_one_is_raised(fake, program, titles, window_id, raised):
    fake.windows.append(Window(99, os.getpid(), "What started the terminal", False))
    fake.session(program, titles, WINDOWID=window_id)
    assert (fake.go(), fake.raised) == ("window" if raised else "none", raised)


def test_an_editors_window_in_front_does_not_say_that_its_terminal_is(fake):
    for program, expected in (("foot", True), ("code", None)):
        fake.session(program)
        assert fake.board.call("session_in_front", id="s") == {"inFront": expected}


def test_a_command_that_hangs_holds_up_nobody_and_is_given_up(fake, monkeypatch):
    monkeypatch.setattr(host, "COMMAND_SECONDS", 1)
    fake.command("kitty", "exec sleep 60")
    fake.session("kitty", **KITTY)
    with ThreadPoolExecutor() as pool:
        going = pool.submit(fake.go)
        wait_until(lambda: fake.ran)
        assert fake.board.call("task_create", title="Meanwhile")["id"]
        assert going.result() == "window"


def test_sways_windows_are_found_in_its_tree(fake, monkeypatch):
    monkeypatch.setenv("SWAYSOCK", str(fake.folder / "socket"))
    monkeypatch.setattr(hosts, "DESKTOPS", (hosts.sway.SWAY,))
    fake.session("foot")
    floating = {"id": 12, "pid": fake.started[0].pid, "name": None, "focused": False}
    tree = {"nodes": [{"nodes": [{"id": 11, "pid": 1, "focused": True}], "floating_nodes": [floating]}]}
    fake.command("swaymsg", f"echo '{json.dumps(tree)}'")
    assert (fake.go(), fake.ran[-1]) == ("window", "[con_id=12] focus")


@pytest.mark.skipif(not os.path.exists("/bin/ps"), reason="needs ps")
def test_the_way_of_macos_knows_a_terminal_that_was_opened_after_its_first_look(fake):
    from desktop_board.processes_psutil import Psutil

    system = Psutil()
    system.terminal(os.getpid())
    fake.session("foot")
    [shell] = system.children(fake.started[0].pid)
    assert system.terminal(shell) == os.readlink(f"/proc/{shell}/fd/0")


def test_a_session_without_a_process_and_an_unknown_one(board):
    board.call("session_event", id="s", type="session_started")
    assert board.call("session_focus", id="s") == {"reached": "none", "raised": False}
    assert board.call("session_in_front", id="s") == {"inFront": None}
    with pytest.raises(Refused, match="no session"):
        board.call("session_focus", id="nobody")


def test_the_manual_has_a_row_for_each_host():
    manual = (Path(__file__).parents[2] / "docs" / "terminals.md").read_text()
    rows = " ".join(line.split("|")[1] for line in manual.splitlines() if line.startswith("| "))
    names = [one.name for one in (*hosts.PANE_HOSTS, *hosts.DESKTOPS)]
    assert [name for name in names if name not in rows] == []
