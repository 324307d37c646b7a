"""Where Windows and macOS differ from Linux."""

import os
import plistlib
import sys
import time

import pytest

from desktop_board.app.clock import system_languages
from desktop_board.paths import write_atomically


def test_a_macos_app_has_a_language_without_the_variables(tmp_path, monkeypatch):
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLocale": "de_CH"}, fmt=plistlib.FMT_BINARY))
    with monkeypatch.context() as patch:
        for name in ("LC_ALL", "LC_TIME", "LANG"):
            patch.delenv(name, raising=False)
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(tmp_path))
        patch.setattr(sys, "platform", "darwin")
        assert system_languages() == ["de"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_write_waits_for_a_reader(tmp_path, monkeypatch):
    path = tmp_path / "bridge.json"
    path.write_text("old")
    with path.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        write_atomically(str(path), "new")
    assert (path.read_text(), os.listdir(tmp_path)) == ("new", ["bridge.json"])
