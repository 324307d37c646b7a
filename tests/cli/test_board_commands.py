import pytest


def test_a_custom_status_from_definition_to_removal(cli):
    defined = cli("statuses in_review --base waiting_user --label 'In review' --color '#112233' --order 2")
    assert defined.rows[2] == ["in_review", "In review", "waiting_user", "", "", "#112233"]
    cli("add one")
    cli("move 1 in_review")
    assert "Status:     in_review (waiting_user)" in cli("show 1").out
    assert cli("statuses in_review --no-color --no-enabled").rows[2][3:] == ["disabled", "", ""]
    assert "--migrate-to" in cli("statuses in_review --remove", status=1).err
    assert len(cli("statuses in_review --remove --migrate-to blocked").rows) == 6
    assert cli("list").rows[0][1] == "blocked"


def test_settings_are_shown_as_they_are_typed(cli, board):
    assert cli("settings lease-minutes 30").out == "lease_minutes is 30.\n"
    assert cli("settings allowedHosts a.test,b.test").out == "allowed_hosts is a.test,b.test.\n"
    assert cli("settings notify_on_post false").out == "notify_on_post is false.\n"
    cli("settings quiet_hours 22:00-07:00")
    assert cli("settings quiet_hours ''").out == "quiet_hours is empty.\n"
    assert cli("settings lease_minutes").out == "30\n"
    assert ["allowed_hosts", "a.test,b.test"] in cli("settings").rows
    assert board.call("settings_get")["leaseMinutes"] == 30


@pytest.mark.parametrize("typed", ["[fd00::1] , a.test ", "[[fd00::1], a.test]", '["[fd00::1]", "a.test"]'])
def test_an_ipv6_host_keeps_its_brackets(cli, typed):
    assert cli(f"settings allowed_hosts '{typed}' --json").json["allowedHosts"] == ["[fd00::1]", "a.test"]


def test_a_wrong_setting_is_refused_with_the_right_ones(cli):
    assert "lease_minutes" in cli("settings lease 3", status=2).err
    assert cli("settings lease_minutes soon", status=1).err.endswith("[invalid_request]\n")


def test_url_and_token(cli, board):
    assert (cli("url").out, cli("token").out) == (f"{board.url}\n", f"{board.token}\n")


def test_open_says_when_there_is_no_window(cli):
    assert cli("open", status=1).err.endswith("opens one. [no_window]\n")
