from desktop_board.app.demo.home import fill
from desktop_board.app.demo.live import bring_to_life
from tests.support.harness import wait_until


def test_the_demo_shows_every_state_and_raises_no_toast(board):
    board.stop()
    fill(board.home, board.clock)
    board.start()

    state = board.call("task_board_query", session="user")
    assert [bool(count) for count in state["counts"].values()] == [True] * 6
    for section in ({"overdue": True}, {"today": True, "withAgents": True}, {"doneOn": "today"}):
        assert board.call("task_list", session="user", **section)["total"]
    presences = {session["presence"] for session in state["sessions"]}
    assert presences == {"working", "waiting", "failed", "idle", "quiet"}
    claims = [task["claim"] for task in state["columns"]["in_progress"]["tasks"] if task["claim"]]
    assert {claim["expired"] for claim in claims} == {False, True}
    assert {notice["kind"] for notice in state["notices"]} == {"question", "attention", "reminder", "review"}
    assert {notice["outcome"] for notice in state["notices"]} == {"shown"}
    assert board.call("task_list", session="user", archived=True)["total"] == 4


def test_its_agents_have_a_request_steps_and_a_last_message(board):
    board.stop()
    fill(board.home, board.clock)
    board.start()

    bring_to_life(board.core)
    [request] = wait_until(lambda: board.call("request_list", session="user")["requests"], 10)
    assert request["session"] == "demo-waiting"
    sessions = {each["id"]: each for each in board.call("session_list", session="user")["sessions"]}
    assert sessions["demo-working"]["steps"]
    assert sessions["demo-idle"]["lastMessage"]
