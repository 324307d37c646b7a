import configparser
import json
import os
import plistlib
import shutil
import subprocess
import sys

import pytest

from desktop_board.app.shortcut import LauncherBundle, StartMenuLink
from tests.support.systems import IS_WINE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is Linux's")


@pytest.fixture
def shortcut(tmp_path):
    def run(*words, status=0):
        command = [sys.executable, "-m", "desktop_board", "shortcut", "--home", tmp_path / "my board", *words]
        env = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "share")}
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done

    return run


def files_in(folder):
    return sorted(str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file())


@linux_only
def test_the_menu_entry_starts_this_copy_on_this_home(shortcut, tmp_path):
    path = json.loads(shortcut("--json").stdout)["path"]
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert os.path.isabs(entry["TryExec"])
    assert os.access(entry["TryExec"], os.X_OK)
    assert entry["Exec"].endswith(f' --home "{tmp_path}/my board"')
    assert files_in(tmp_path) == [
        "share/applications/desktop-board.desktop",
        f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg",
    ]


@linux_only
@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_menu_entry_is_valid(shortcut):
    path = json.loads(shortcut("--json").stdout)["path"]
    verdict = subprocess.run(["desktop-file-validate", path], capture_output=True, text=True)
    assert (verdict.returncode, verdict.stdout) == (0, "")


@linux_only
def test_removing_leaves_nothing_and_can_be_repeated(shortcut, tmp_path):
    shortcut()
    assert shortcut("--remove").stdout.startswith("Removed ")
    assert files_in(tmp_path) == []
    assert shortcut("--remove").stdout == "There is no shortcut.\n"


@linux_only
def test_a_folder_that_cannot_be_written_is_named(shortcut, tmp_path):
    (tmp_path / "share").write_text("a file")
    said = shortcut(status=1).stderr
    assert str(tmp_path / "share") in said
    assert "Traceback" not in said


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_the_macos_launcher_passes_odd_words_unchanged(tmp_path):
    bundle, odd = LauncherBundle(tmp_path), "it's $HOME `x` 看板"
    for _ in range(2):
        bundle.add([sys.executable, "-c", "import sys; print(ascii(sys.argv[1]))", odd])
    about = plistlib.loads((bundle.path / "Contents/Info.plist").read_bytes())
    launcher = bundle.path / "Contents/MacOS" / about["CFBundleExecutable"]
    assert subprocess.check_output([launcher], text=True).strip() == ascii(odd)
    assert (bundle.path / "Contents/Resources" / about["CFBundleIconFile"]).is_file()
    bundle.remove()
    assert not bundle.path.exists()


def test_the_macos_launcher_never_replaces_the_installed_app(tmp_path):
    bundle = LauncherBundle(tmp_path)
    (bundle.path / "Contents/MacOS").mkdir(parents=True)
    (bundle.path / "Contents/MacOS/desktop-boardw").write_text("the app")
    before = files_in(tmp_path)
    for change in (lambda: bundle.add(["desktop-board"]), bundle.remove):
        with pytest.raises(OSError, match="the app itself"):
            change()
    assert files_in(tmp_path) == before


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
@pytest.mark.skipif(IS_WINE, reason="Wine has no PowerShell")
def test_the_start_menu_link_comes_and_goes(tmp_path):
    link = StartMenuLink(tmp_path)
    link.add([sys.executable, "--home", str(tmp_path / "my board")])
    assert "my board".encode("utf-16-le") in link.path.read_bytes()
    link.remove()
    assert files_in(tmp_path) == []
