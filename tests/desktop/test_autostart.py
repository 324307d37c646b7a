import os
import plistlib
import shutil
import subprocess
import sys

import pytest

from desktop_board.app.autostart import LaunchAgent, StartAtLogin
from desktop_board.paths import Home
from tests.desktop.x11 import wait_for

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="autostart entries are Linux's")


@pytest.fixture
def autostart(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "config" / "autostart"


def install(folder, record):
    program = folder / "desktop-board"
    folder.mkdir(parents=True)
    program.write_text(
        f'#!/bin/sh\nprintf "%s\\n" "$0" "$@" > "{record}.part"\nmv "{record}.part" "{record}"\n'
    )
    program.chmod(0o700)
    return str(program)


@on_linux
@pytest.mark.fault(24)
@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's gio to read the entry as a desktop does")
def test_the_current_version_starts_from_a_path_with_spaces(tmp_path, autostart):
    home, record = Home(tmp_path / '我的 board 100% "$HOME" `x` \\n'), tmp_path / "started"
    StartAtLogin(home, [install(tmp_path / "My Apps" / "1.0", record)]).set_enabled(True)
    shutil.rmtree(tmp_path / "My Apps")
    upgraded = install(tmp_path / "My Apps" / "2.0", record)
    StartAtLogin(home, [upgraded]).follow_upgrade()

    [entry] = autostart.iterdir()
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8"}
    subprocess.run(["gio", "launch", entry], env=env, check=True)

    wait_for(record.exists)
    assert record.read_text().splitlines() == [upgraded, "--home", home.folder, "--hidden"]


@on_linux
def test_it_is_off_until_asked_for_and_can_be_turned_off_again(tmp_path, autostart):
    login = StartAtLogin(Home(tmp_path), ["/opt/board"])
    login.follow_upgrade()
    assert not login.is_enabled()
    login.set_enabled(True)
    assert login.is_enabled()
    login.set_enabled(False)
    login.set_enabled(False)
    assert list(autostart.iterdir()) == []


@on_linux
@pytest.mark.parametrize("line", ["Hidden=true", "X-GNOME-Autostart-enabled=false"])
def test_an_entry_switched_off_in_the_desktops_settings_stays_off(tmp_path, autostart, line):
    StartAtLogin(Home(tmp_path), ["/opt/1/board"]).set_enabled(True)
    [entry] = autostart.iterdir()
    entry.write_text(f"{entry.read_text()}{line}\n")
    login = StartAtLogin(Home(tmp_path), ["/opt/2/board"])
    login.follow_upgrade()
    assert not login.is_enabled()


@on_linux
def test_another_home_leaves_the_entry_alone(tmp_path, autostart):
    StartAtLogin(Home(tmp_path / "mine"), ["/opt/board"]).set_enabled(True)
    [entry] = autostart.iterdir()
    before = entry.read_text()
    other = StartAtLogin(Home(tmp_path / "trial"), ["/tmp/board"])
    other.follow_upgrade()
    other.set_enabled(False)
    assert entry.read_text() == before


def test_a_launch_agent_keeps_each_argument_whole(tmp_path):
    command = ["/Applications/Desktop Board.app/Contents/MacOS/desktop-board", "--home", "/Users/a & <b>"]
    LaunchAgent(tmp_path / "LaunchAgents" / "board.plist").write(command)
    agent = plistlib.loads((tmp_path / "LaunchAgents" / "board.plist").read_bytes())
    assert (agent["Label"], agent["ProgramArguments"], agent["RunAtLoad"]) == ("board", command, True)
