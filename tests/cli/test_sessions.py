"""Commands name sessions, say what they are doing and what changed, and list what `claim` would take."""

ID = "3f2b8c1e-77aa-4c1d-9e0f-0123456789ab"
NEXT = "9d1c0a55-1b2c-4d3e-8f40-ba9876543210"


def event(board, kind, session=ID, **fields):
    board.call(
        "session_event", id=session, type=kind, cwd="/work/shop", session=session, agent="claude", **fields
    )


def test_no_command_prints_the_id_of_a_session_that_has_a_name(cli, board):
    event(board, "user_message")
    board.call("task_create", title="One", remindAt="in 1 minute", session=ID)
    board.call("task_claim", id=1, session=ID)
    board.call("task_create", title="Two", assignee=ID)
    board.advance(minutes=2)
    for line in ("show 1", "show 2", "list", "history", f"status --session {ID}"):
        out = cli(line).out
        assert "claude@shop" in out, line
        assert ID not in out, line


def test_show_names_a_creator_that_the_board_has_forgotten(cli, board):
    event(board, "user_message")
    board.call("task_create", title="One", session=ID)
    event(board, "session_ended")
    board.suspend(days=35)
    board.sweep()
    assert board.call("session_list", all=True)["sessions"] == []
    assert "by claude@shop" in cli("show 1").out


def test_the_history_says_what_changed(cli, board):
    board.call("task_create", title="One")
    event(board, "user_message")
    board.call("task_claim", id=1, session=ID)
    event(board, "turn_completed")
    event(board, "user_message")
    event(board, "session_started", NEXT, continues=ID)
    assert [row[4] for row in cli("history").rows][2:] == [
        "ended its turn without a report",
        "carried on working",
        "carried on in a new conversation",
    ]


def test_status_and_sessions_do_not_say_working_of_an_agent_that_asks(cli, board):
    board.call("task_create", title="One")
    event(board, "user_message")
    board.call("task_claim", id=1, session=ID)
    board.call("task_ask", id=1, text="Which?", session=ID)
    assert cli("sessions").rows[0][:2] == ["claude@shop", "asks"]
    assert "claude@shop\tasks" in cli("status").out


def test_list_offered_takes_in_an_expired_claim_and_leaves_out_anothers_task(cli, board):
    cli("add Lapsed")
    cli("add Theirs --assignee codex")
    cli("add Elsewhere --project blog -p high")
    cli("claim 1 --session gone --lease-minutes 1")
    board.advance(minutes=2)
    assert [row[0] for row in cli("list --offered").rows] == ["1"]
    assert [row[0] for row in cli("list --offered --any-project --all").rows] == ["3", "1"]
