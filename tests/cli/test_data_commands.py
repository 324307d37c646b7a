import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from desktop_board.client import BoardError, _files
from desktop_board.store.origins import Origins
from tests.transfer.boards import SAMPLES, whole


@pytest.fixture
def printed(cli):
    """What a command says: its output, or its error if it is to fail."""

    def run(*words, status=0, stdin=b""):
        ended = cli(shlex.join(map(str, words)), status=status, stdin=stdin)
        return ended.err if status else ended.out

    return run


def test_import_says_what_it_did_and_to_which_record(printed, board):
    assert printed("import", SAMPLES / "team-board", "--dry-run").startswith("Would import 8 tasks")
    assert "Personal, which only you see: 8." in printed(
        "import", SAMPLES / "team-board", "--dry-run", "--personal"
    )
    lines = printed("import", SAMPLES / "taskboard" / "tasks.json").splitlines()
    assert lines[0] == "Imported 13 tasks from dsh-agent-taskboard, 3 of them archived."
    assert lines[1] == "Public, which agents see too: 13."
    assert "(task 9, t-0e0e0e0e, now #9): It has no createdAt" in lines[4]
    assert lines[2].startswith("Noted in the descriptions, having no field here: ")
    assert "--encoding" in printed("import", "-", stdin="title\n发票".encode("gbk"), status=1)
    report = printed("import", "-", "--encoding", "gbk", "--json", stdin="title\n发票".encode("gbk"))
    assert (json.loads(report)["imported"], whole(board)[14]["title"]) == (1, "发票")


def test_a_long_import_shows_its_progress(board, monkeypatch, tmp_path):
    go_on, file = threading.Event(), tmp_path / "tasks.csv"
    monkeypatch.setattr(Origins, "add", lambda *_: go_on.wait(60))
    file.write_text("title\nA\nB\n")
    command = [sys.executable, "-m", "desktop_board", "--home", board.home.folder, "import", str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        line = next(line for line in process.stderr if line.startswith("Writing"))
        go_on.set()
        assert (line, process.communicate()[0]) == (
            "Writing 0 of 2 tasks...\n",
            "Imported 2 tasks from CSV.\nPersonal, which only you see: 2.\n",
        )


def test_export_writes_to_standard_output_or_a_file(printed, board, tmp_path):
    board.call("task_create", title="发票")
    assert json.loads(printed("export"))["tasks"][0]["title"] == "发票"
    printed("export", "-o", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().decode() == printed("export", "--format", "csv")
    assert "cannot be written" in printed("export", "-o", tmp_path / "no" / "out.json", status=1)


def test_backup_and_restore(printed, board):
    board.call("task_create", title="Saved")
    backup = Path(printed("backup").strip())
    board.call("task_create", title="Later")
    assert "desktop-board stop" in printed("restore", status=1)
    board.stop()
    assert backup.name in printed("restore", "--list")
    assert "board-replaced-" in printed("restore", backup.name)
    assert list(whole(board.start())) == [1]


def test_a_folder_s_broken_file_is_named(tmp_path):
    folder = shutil.copytree(SAMPLES / "taskboard", tmp_path / "taskboard")
    (folder / "archive" / "terminal-2026-09-21.json").write_text('{"tasks": [\n')
    with pytest.raises(BoardError, match=r"terminal-2026-09-21\.json is broken JSON.*line 2"):
        _files.read_import(str(folder))


def test_a_file_past_the_limit_is_refused_with_no_board_to_ask(printed, board, tmp_path):
    board.stop()
    (tmp_path / "large.csv").touch()
    os.truncate(tmp_path / "large.csv", _files.IMPORT_BYTES + 1)
    assert "64 MiB" in printed("import", tmp_path / "large.csv", status=1)
    assert "cannot be read" in printed("import", tmp_path / "none.csv", status=1)
