"""Settings from the file, from variables and over the bridge."""

from pathlib import Path

import pytest

from desktop_board.app.core import Core, StartError
from desktop_board.paths import Home
from tests.support.checks import post, refusal
from tests.support.harness import wait_until


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("lease_minutes = -1", ["settings.toml", "lease_minutes", "above 0"]),
        ("sweep_seconds = 0.5", ["sweep_seconds", "1 to 3600"]),
        ("port = true", ["port", "65535"]),
        ('notify_on_post = "maybe"', ["notify_on_post", "true or false"]),
        ("lease = 5", ["'lease'", "lease_minutes"]),
        ("port = ", ["settings.toml", "TOML"]),
    ],
)
def test_a_bad_setting_stops_the_start_and_says_what_is_valid(tmp_path, text, words):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(StartError) as caught:
        Core(Home(tmp_path)).start()
    assert all(word in str(caught.value) for word in words)


def test_a_variable_overrides_the_file(start_board, monkeypatch):
    monkeypatch.setenv("DESKTOP_BOARD_LEASE_MINUTES", "0.5")
    monkeypatch.setenv("DESKTOP_BOARD_ALLOWED_HOSTS", "a.test, b.test")
    settings = start_board(lease_minutes=5).call("settings_get")
    assert (settings["leaseMinutes"], settings["allowedHosts"]) == (0.5, ["a.test", "b.test"])
    monkeypatch.setenv("DESKTOP_BOARD_LEASE_MINUTES", "soon")
    with pytest.raises(StartError, match="DESKTOP_BOARD_LEASE_MINUTES"):
        start_board()


def test_changed_settings_apply_at_once_and_keep_the_files_comments(board):
    file = Path(board.home.settings)
    file.write_text("# Mine\n" + file.read_text())
    board.call("task_complete", id=post(board.call))
    board.call("settings_set", archive_after_hours="0")
    wait_until(lambda: board.call("task_show", id=1)["archivedAt"])
    refusal("invalid_request", board.call, "settings_set", pausedUntil="2027-02-31T00:00:00Z")
    board.restart()
    assert board.call("settings_get")["archiveAfterHours"] == 0
    assert file.read_text().startswith("# Mine\n")
