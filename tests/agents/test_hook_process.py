"""`desktop-board hook` as a process: whatever happens, it exits 0 and says nothing."""

import json
import socket
import subprocess
from pathlib import Path

import pytest

from desktop_board.paths import Home
from tests.agents.recorded import PATIENT, PROGRAM, payload

PROMPT = json.dumps(
    payload("claude", "UserPromptSubmit", session_id="s1", prompt="修复 \ud800 login")
).encode()


def hook(home, *words, given=PROMPT, program=PROGRAM):
    done = subprocess.run([*program, "hook", "--home", home.folder, *words], input=given, capture_output=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("words", "given"),
    [
        ((), PROMPT),
        (("nobody",), PROMPT),
        (("claude", "--home"), PROMPT),
        (("claude",), b""),
        (("claude",), b"\xff\xfe[1"),
        (("claude",), b"[" * 200_000),
        (("codex",), b'{"session_id": {}, "hook_event_name": []}'),
        (("claude",), PROMPT.replace(b'"s1"', b'"user"')),
        (("claude", "--wake"), b"null"),
    ],
    ids=range(9),
)
def test_bad_arguments_and_input_pass_in_silence(board, words, given):
    assert hook(board.home, *words, given=given) == (0, b"", b"")
    assert board.call("session_list", session="user", all=True)["sessions"] == []


@pytest.mark.parametrize("words", [("claude",), ("claude", "--wake")])
def test_a_board_that_is_down_passes_in_silence(tmp_path, words):
    assert hook(Home(tmp_path / "none"), *words) == (0, b"", b"")
    assert not (tmp_path / "none").exists()


def test_it_gives_up_on_a_board_that_never_answers_and_on_input_that_never_ends(tmp_path):
    home = Home(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = {"url": f"http://127.0.0.1:{mute.getsockname()[1]}", "token": "t"}
        Path(home.bridge).write_text(json.dumps(address))
        command = [*PROGRAM, "hook", "claude", "--home", home.folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE) as never_fed:
            assert subprocess.run(command, input=PROMPT, timeout=20).returncode == 0
            assert never_fed.wait(20) == 0


def test_it_can_be_switched_off(board, monkeypatch):
    monkeypatch.setenv("DESKTOP_BOARD_HOOKS", "off")
    assert hook(board.home, "claude", program=PATIENT) == (0, b"", b"")
    assert board.call("session_list", session="user", all=True)["sessions"] == []


@pytest.mark.fault(30)
def test_it_finds_a_board_that_restarted_on_another_port_and_loads_nothing_heavy(board):
    assert hook(board.home, "claude", program=PATIENT) == (0, b"", b"")
    assert board.call("session_show", session="user", id="s1")["title"] == "修复 ? login"
    port = board.port
    board.stop()
    with socket.create_server(("127.0.0.1", port)):
        board.start()
        board.call("task_create", session="user", title="浇花", personal=False)
        status, printed, complaint = hook(board.home, "claude", program=PATIENT)
    assert (status, complaint) == (0, b"")
    assert "浇花" in json.loads(printed)["hookSpecificOutput"]["additionalContext"]
