import pytest


def test_a_script_holds_a_task_by_its_claim_id(cli):
    cli("add one -d 'Start here'")
    lines = cli("claim").out.splitlines()
    assert (lines[0], lines[-1]) == ("Claimed #1: one", "> Start here")
    claim = lines[1].removeprefix("claimId: ")
    assert "[task_not_holder]\nA script passes its claim with --claim-id." in cli("done 1", status=1).err
    assert cli(f"heartbeat 1 --claim-id {claim}").out == "#1 is held until Wed 2027-01-13 11:00 EST.\n"
    assert cli(f"done 1 --claim-id {claim} --summary Fixed").out == "Completed #1: one\n"
    assert cli("show 1 --json").json["summary"] == "Fixed"


def test_a_script_that_claims_by_moving_gets_the_claim_id_too(cli):
    cli("add one")
    claim = cli("move 1 'In Progress'").out.splitlines()[1].removeprefix("claimId: ")
    assert cli(f"release 1 --claim-id {claim} --json").json["statusId"] == "todo"


def test_nothing_to_claim_is_status_4(cli):
    assert cli("claim", status=4)[1:] == (
        "",
        "Nothing to claim for this folder; --any-project looks in all.\n",
    )
    assert cli("claim --wait 0.05 --json", status=4).json is None


def test_only_the_holder_or_force_moves_a_held_task(cli):
    cli("add one")
    assert "claimId" not in cli("claim 1 --session a").out
    assert cli("claim 1 --session b --json", status=1).json["error"]["code"] == "task_already_claimed"
    for line in ("done 1", "cancel 1", "release 1", "rm 1", "archive 1", "move 1 blocked"):
        assert cli(f"{line} --session b --json", status=1).json["error"]["code"] == "task_not_holder"
    cancelled = cli("cancel 1 --session b --force --reason 'Not needed' --json").json
    assert (cancelled["statusId"], cancelled["reason"]) == ("cancelled", "Not needed")
    assert "cancelled by force: Not needed" in cli("history 1").out


def test_move_orders_a_column(cli):
    for title in "abc":
        cli(f"add {title}")
    cli("move 3 todo --before 1")
    cli("move 1 todo --after 2")
    assert [row[3] for row in cli("list --sort board").rows] == ["c", "b", "a"]


def test_reorder_orders_today(cli, client):
    client.task_create_many(tasks=[{"title": title, "planned_on": "today"} for title in "ab"])
    cli("reorder 2 --before 1 --today", terminal=True)
    assert [task["id"] for task in client.task_list(today=True)["tasks"]] == [2, 1]


@pytest.mark.parametrize(
    ("option", "variables", "terminal", "session"),
    [
        ("--session flag", {"DESKTOP_BOARD_SESSION": "ours", "CODEX_SESSION_ID": "x"}, True, "flag"),
        ("", {"DESKTOP_BOARD_SESSION": "ours", "CLAUDE_CODE_SESSION_ID": "c"}, True, "ours"),
        ("", {"CLAUDE_CODE_SESSION_ID": "c"}, True, "c"),
        ("", {"CODEX_SESSION_ID": "x"}, False, "x"),
        ("", {"DSH_SESSION_ID": "d"}, False, "d"),
        ("", {"DESKTOP_BOARD_SESSION": ""}, True, "user"),
        ("", {"GEMINI_CLI": "1"}, True, None),
        ("", {}, False, None),
        ("--session '会话 100%'", {}, False, "会话 100%"),
    ],
)
def test_identity(cli, monkeypatch, option, variables, terminal, session):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert cli(f"add one --json {option}", terminal=terminal).json["createdBy"] == session


def test_only_the_person_sees_a_personal_task(cli):
    cli("add secret --personal", terminal=True)
    assert (len(cli("list", terminal=True).rows), len(cli("list").rows)) == (1, 0)


def test_a_question_goes_to_the_person_and_its_answer_to_the_agent(cli):
    cli("add one")
    cli("claim --session a")
    cli("ask 'Which one?' -o 'this, surely' -o that --session a")
    assert cli("inbox", terminal=True).rows[0][1:4] == [
        "question",
        "#1",
        "one: Which one? [this, surely | that]",
    ]
    cli("answer 1 that", terminal=True)
    assert cli("inbox --session a").out == cli("inbox --wait 30 --ack --session a").out != ""
    assert cli("inbox --session a").out == ""


def test_a_session_with_no_task_asks_on_a_card_of_its_own(cli):
    card = cli("ask 'May I?' --session a --json").json
    assert (card["type"], card["statusId"], card["question"]["text"]) == ("session", "waiting_user", "May I?")


def test_notices_are_acknowledged_one_by_one(cli):
    for session in "ab":
        cli(f"ask 'May I?' --session {session}")
    first, second = (row[0] for row in cli("inbox", terminal=True).rows)
    cli(f"inbox --ack {first}", terminal=True)
    assert [row[0] for row in cli("inbox", terminal=True).rows] == [second]


def test_report_and_status(cli, board):
    cli("add one")
    cli("add two")
    cli("claim --session a --agent claude")
    reported = cli("report --status blocked --reason 'No access' --progress 40 --session a")
    assert reported.out == "Reported on #1 (blocked): one\n"
    overview = cli("status", terminal=True).out
    assert overview.splitlines()[:2] == [
        f"Running at {board.url}. You are the person.",
        "1 todo, 0 in_progress, 0 waiting_user, 1 blocked, 0 done, 0 cancelled",
    ]
    assert "Under way:\n1\tblocked\tnormal\tone\t" in overview
    assert "one: No access" in overview.partition("Needs you:")[2]


def test_tracking_is_switched_by_a_session_s_name(cli):
    cli("list --session a --agent claude")
    assert cli("sessions").rows[0][:2] == ["claude", "working"]
    assert "not tracked" in cli("sessions claude --no-tracking").out
    assert cli("report --progress 5 --session a", status=1).err.endswith("[task_tracking_disabled]\n")
    assert cli("sessions --tracking --session a --json").json["tracking"]["enabled"]
