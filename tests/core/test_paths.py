"""Where the home is, who can read it, and how its files are replaced."""

import os
import stat
import sys
import time

import platformdirs
import pytest

from desktop_board.paths import Home, write_atomically


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_write_waits_for_a_reader(tmp_path, monkeypatch):
    path = tmp_path / "bridge.json"
    path.write_text("old")
    with path.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        write_atomically(str(path), "new")
    assert (path.read_text(), os.listdir(tmp_path)) == ("new", ["bridge.json"])


def test_the_default_home_is_the_platforms_data_folder(monkeypatch, tmp_path):
    assert Home().folder == platformdirs.user_data_dir("desktop-board", appauthor=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert Home().folder == platformdirs.user_data_dir("desktop-board", appauthor=False)
    monkeypatch.setenv("DESKTOP_BOARD_HOME", str(tmp_path))
    assert Home().folder == str(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_home(board):
    modes = [
        stat.S_IMODE(os.stat(path).st_mode)
        for path in (board.home.folder, board.home.token, board.home.bridge)
    ]
    assert modes == [0o700, 0o600, 0o600]
