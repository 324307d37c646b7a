import shlex

import pytest

from desktop_board.agents.clients import CLIENTS
from desktop_board.agents.resume import resume_command


@pytest.fixture
def goto(board, run):
    return lambda words, status=1: run(f"goto {words} --home {shlex.quote(board.home.folder)}", status=status)


def tell(board, session, kind="session_started"):
    board.clock.instant += 1000
    board.call("session_event", session=session, agent="claude", id=session, type=kind, cwd="/src/shop")


def test_it_gives_the_folder_and_resume_command_by_id_name_or_task(board, goto):
    tell(board, "s-1")
    board.call("task_create", title="Fix")
    assert "No agent's session" in goto("1").err
    board.call("task_claim", session="s-1", id=1)
    resume = resume_command("claude", "s-1", "/src/shop")
    for target in ("s-1", "claude@shop", "1", "'#1'"):
        lines = goto(target).out.splitlines()
        assert lines == [
            "The terminal of claude@shop was not reached.",
            "Folder: /src/shop",
            f"Resume: {resume}",
        ]
    board.call("task_complete", session="s-1", id=1)
    assert goto("1 --json").json == {"reached": "none", "raised": False, "cwd": "/src/shop", "resume": resume}
    assert "no session" in goto("nobody").err


def test_a_session_without_hooks_has_the_folder_in_which_it_claimed(cli, goto, tmp_path):
    cli("add Fix --no-personal")
    cli("claim 1 --session nightly")
    assert f"Folder: {tmp_path}" in goto("nightly").out
    cli("done 1 --session nightly")
    assert goto("1 --json").json["cwd"] == str(tmp_path)


def test_a_name_is_the_open_sessions_or_else_the_latest(board, goto):
    tell(board, "old")
    tell(board, "old", "session_ended")
    tell(board, "new")
    assert "--resume new" in goto("claude@shop").out
    tell(board, "new", "session_ended")
    said = goto("claude@shop").out
    assert "has ended" in said
    assert "--resume new" in said


def test_every_client_can_be_resumed():
    assert all(resume_command(client, "s-1", "").endswith("s-1") for client in CLIENTS)
