import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.checks import events, notices, pick, post, refusal
from tests.support.harness import wait_until

RACER = """
import http.client, sys
port, token, session = sys.argv[1:]
connection = http.client.HTTPConnection("127.0.0.1", int(port))
headers = {"Authorization": "Bearer " + token, "X-Board-Session": session}
for line in sys.stdin:
    connection.request("POST", f"/api/v1/tasks/{line.strip()}/claim", headers=headers)
    print(connection.getresponse().read().decode(), flush=True)
"""


@pytest.mark.fault(1)
def test_eight_processes_race_and_one_wins_each_round(board):
    board.call("task_create_many", tasks=[{"title": "Contested"}] * 100)
    command = [sys.executable, "-c", RACER, str(board.port), board.token]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    racers = [subprocess.Popen([*command, f"racer-{number}"], **pipes) for number in range(8)]
    try:
        for task_id in range(1, 101):
            for racer in racers:
                print(task_id, file=racer.stdin)
            replies = [json.loads(racer.stdout.readline()) for racer in racers]
            [winner] = [reply["claim"]["session"] for reply in replies if "claimId" in reply]
            errors = [reply["error"] for reply in replies if "error" in reply]
            assert [(error["code"], winner in error["message"]) for error in errors] == [
                ("task_already_claimed", True)
            ] * 7
    finally:
        for racer in racers:
            racer.communicate()


def test_a_claim_starts_the_task_and_only_its_reply_shows_the_claim_id(call):
    post(call)
    task = call("task_claim", id=1, session="a", agent="claude", cwd="/src/app")
    assert pick(task, "statusId", "assignee", "ready") == ("in_progress", "claude", False)
    assert task["claim"] == {
        "session": "a",
        "cwd": "/src/app",
        "expiresAt": "2027-01-13T16:00:00.000Z",
        "expired": False,
    }
    later = [call("task_heartbeat", id=1, session="a"), call("task_show", id=1), call("event_list")]
    assert task["claimId"] not in str(later)
    refusal("task_already_claimed", call, "task_claim", id=1, session="a")


@pytest.mark.fault(2)
def test_a_display_name_is_no_identity(call):
    post(call)
    call("task_claim", id=1, session="a", agent="claude")
    assert (
        refusal("task_already_claimed", call, "task_claim", id=1, session="b", agent="claude").error["holder"]
        == "a"
    )
    refusal("task_not_holder", call, "task_complete", id=1, session="b", agent="claude")


HOLDERS_WRITES = [
    ("task_complete", {}),
    ("task_cancel", {}),
    ("task_release", {}),
    ("task_delete", {}),
    ("task_archive_set", {"archived": True}),
    ("task_status_set", {"statusId": "todo"}),
    ("task_update", {"statusId": "done", "title": "Changed"}),
    ("task_update", {"assignee": "other"}),
]


@pytest.mark.parametrize(("name", "params"), HOLDERS_WRITES)
def test_only_the_holder_moves_a_held_task_and_force_tells_it(call, name, params):
    post(call)
    call("task_claim", id=1, session="a")
    before = call("task_show", id=1)
    for other in ("b", "user", None):
        refusal("task_not_holder", call, name, id=1, session=other, **params)
    refusal("task_not_holder", call, name, id=1, session="a", claimId="stale", **params)
    assert call("task_show", id=1) == before
    call(name, id=1, session="user", force=True, **params)
    assert call("event_list")["events"][-1]["data"]["force"] is True
    assert [notice["kind"] for notice in notices(call, "a")] == ["claim_lost"]


def test_an_anonymous_holder_proves_itself_with_the_claim_id(call):
    post(call)
    claim_id = call("task_status_set", id=1, statusId="in_progress")["claimId"]
    refusal("task_not_holder", call, "task_status_set", id=1, statusId="in_progress")
    assert call("task_update", id=1, title="Anyone may edit")["title"] == "Anyone may edit"
    task = call("task_complete", id=1, claimId=claim_id, summary="Did it")
    assert pick(task, "statusId", "summary", "claim") == ("done", "Did it", None)
    for name in ("task_complete", "task_cancel", "task_claim", "task_release"):
        refusal("task_finished", call, name, id=1)


def test_going_back_to_todo_undoes_what_the_claim_set(call):
    post(call, assignee="kim")
    call("task_claim", id=1, session="a")
    call("task_status_set", id=1, session="a", statusId="blocked", reason="No key", progress=40)
    assert call("task_status_set", id=1, session="a", statusId="in_progress")["reason"] is None
    task = call("task_release", id=1, session="a", reason="Not mine")
    assert pick(task, "assignee", "claimedAt", "progress", "reason", "ready") == (
        "kim",
        None,
        None,
        "Not mine",
        True,
    )


def test_an_unheld_task_outside_todo_is_claimed_only_by_a_move(call):
    post(call)
    call("task_status_set", id=1, statusId="blocked")
    refusal("task_not_claimable", call, "task_claim", id=1, session="a")
    refusal("task_not_holder", call, "task_heartbeat", id=1, session="a")
    assert call("task_update", id=1, status="doing", session="a")["claim"]["session"] == "a"


def test_claim_next_goes_by_priority_then_board_order(call):
    for fields in (
        {"priority": "low"},
        {"tags": "x"},
        {"type": "long"},
        {"priority": "high", "project": "p"},
    ):
        post(call, **fields)
    post(call, priority="high", assignee="someone-else"), post(call, priority="high", deps=[1])
    call("task_status_set", id=3, statusId="todo", before=2)
    assert [call("task_claim_next", session="a")["id"] for _ in range(4)] == [4, 3, 2, 1]
    assert call("task_claim_next", session="a") is None
    assert call("task_claim_next", session="b", agent="someone-else")["id"] == 5


def test_claim_next_by_project_tag_and_type(call):
    (
        post(call, project="other"),
        post(call),
        post(call, project="app"),
        post(call, tags="ui"),
        post(call, type="long"),
    )
    assert call("task_claim_next", tag="UI")["id"] == 4
    assert call("task_claim_next", type="long")["id"] == 5
    assert [call("task_claim_next", project="app")["id"] for _ in range(2)] == [2, 3]
    assert call("task_claim_next", project="app") is None


def test_a_waiting_claim_next_gets_the_task_that_becomes_ready(board):
    post(board.call), post(board.call, deps=[1])
    board.call("task_claim", id=1, session="a")
    assert board.request("POST", "/tasks/claim-next", {"wait": 0.01}).status == 204
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "task_claim_next", wait=60, session="b")
        wait_until(lambda: board.core.board.waiters.count)
        board.call("task_complete", id=1, session="a")
        assert waiting.result()["id"] == 2


def test_a_caller_that_has_hung_up_takes_nothing(board):
    with socket.create_connection(("127.0.0.1", board.port)) as caller:
        head = "POST /api/v1/tasks/claim-next?wait=60 HTTP/1.1\r\nHost: localhost"
        caller.sendall(f"{head}\r\nAuthorization: Bearer {board.token}\r\n\r\n".encode())
        wait_until(lambda: board.core.board.waiters.count)
    wait_until(lambda: not board.core.board.waiters.count)
    post(board.call)
    assert board.call("task_show", id=1)["claim"] is None


def test_any_call_keeps_a_lease_alive_and_raises_no_version(board, call):
    post(call)
    version = call("task_claim", id=1, session="a")["version"]
    for _ in range(3):
        board.advance(minutes=59)
        call("task_list", session="a")
    assert pick(call("task_show", id=1)["claim"], "expired", "expiresAt") == (
        False,
        "2027-01-13T18:57:00.000Z",
    )
    board.advance(minutes=60)
    assert call("task_show", id=1)["claim"]["expired"]
    assert len(events(call, "claim_expired")) == 1
    renewed = call("task_heartbeat", id=1, session="a")
    assert (renewed["claim"]["expired"], renewed["version"]) == (False, version)
    assert call("task_claim_next", session="b") is None


def test_a_waiting_call_is_a_sign_of_life(board):
    post(board.call)
    board.call("task_claim", id=1, session="a", leaseMinutes=1)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "task_claim_next", wait=60, session="a")
        wait_until(lambda: board.core.board.waiters.count)
        board.advance(minutes=4)
        assert not board.call("task_show", id=1)["claim"]["expired"]
        post(board.call)
        assert waiting.result()["id"] == 2


def test_an_expiry_wakes_a_waiting_caller(board):
    post(board.call)
    board.call("task_claim", id=1, session="a", leaseMinutes=0.5)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(board.call, "task_claim_next", wait=60, session="b")
        wait_until(lambda: board.core.board.waiters.count)
        board.advance(seconds=30)
        assert waiting.result()["claim"]["session"] == "b"


@pytest.mark.fault(3)
def test_the_former_holder_cannot_finish_what_another_has_taken(board, call):
    post(call)
    old = call("task_claim", id=1, session="a")["claimId"]
    board.advance(minutes=60)
    call("task_claim", id=1, session="b")
    refusal("task_not_holder", call, "task_complete", id=1, session="a", claimId=old)
    refusal("task_not_holder", call, "task_complete", id=1, session="a")
    assert pick(call("task_show", id=1), "assignee", "statusId") == ("b", "in_progress")
    assert [notice["kind"] for notice in notices(call, "a")] == ["claim_lost"]
    call("task_release", id=1, session="b")
    refusal("task_not_holder", call, "task_complete", id=1, claimId=old)


def test_an_expired_claim_is_only_an_offer(board, call):
    post(call)
    call("task_claim", id=1, session="a")
    board.advance(hours=2)
    refusal("task_not_holder", call, "task_complete", id=1, session="b")
    assert call("task_complete", id=1, session="a")["statusId"] == "done"


@pytest.mark.fault(4)
@pytest.mark.parametrize(("how", "hours"), [("suspend", 8), ("restart", 8), ("suspend", 72), ("suspend", -8)])
def test_a_live_lease_gets_a_fresh_term_after_a_break_in_time(board, how, hours):
    post(board.call)
    board.call("task_claim", id=1, session="a")
    board.advance(minutes=50)
    getattr(board, how)(hours=hours)
    board.advance(minutes=59)
    assert not board.call("task_show", id=1)["claim"]["expired"]
    board.advance(minutes=1)
    assert board.call("task_show", id=1)["claim"]["expired"]


def test_the_lease_stands_still_for_the_person_outside_progress_and_while_idle(board):
    for session in ("user", "blocked", "idle"):
        board.call("task_claim", id=post(board.call), session=session)
    board.call("task_status_set", id=2, session="blocked", statusId="blocked")
    board.call("session_event", id="idle", type="turn_completed")
    board.advance(hours=5)
    claims = [pick(task["claim"], "expired", "expiresAt") for task in board.call("task_list")["tasks"]]
    assert claims == [(False, None)] * 3


def test_a_shorter_lease_setting_applies_to_running_claims(board):
    board.call("task_claim", id=post(board.call), session="a")
    board.call("settings_set", leaseMinutes=5)
    board.advance(minutes=5)
    assert board.call("task_show", id=1)["claim"]["expired"]


def test_a_task_abandoned_three_times_goes_to_the_person(board, call):
    post(call)
    for session in "abc":
        assert call("task_claim_next", session=session)["id"] == 1
        board.advance(minutes=60)
    assert call("task_claim_next", session="d") is None
    assert [notice["cause"] for notice in notices(call, "user")] == ["abandoned"]
    call("task_release", id=1, session="user", force=True)
    assert notices(call, "user") == []
    assert call("task_claim_next", session="d")["id"] == 1


@pytest.mark.parametrize("name", ["task_cancel", "task_release"])
def test_a_former_holder_moves_nothing_until_it_has_heard_the_news(call, name):
    call("task_claim", id=post(call), session="a")
    before = call(name, id=1, force=True, reason="Stop", session="user")
    refused = refusal(
        "task_not_holder", call, "task_status_set", id=1, statusId="doing", progress=60, session="a"
    )
    assert "no longer hold #1" in refused.message
    assert call("task_show", id=1)["version"] == before["version"]
    call("inbox_ack", ids=notices(call, "a", "claim_lost")[0]["id"], session="a")
    assert "claimId" in call("task_status_set", id=1, statusId="doing", session="a")


@pytest.mark.parametrize(("status", "holder"), [("blocked", None), ("in_progress", "user")])
def test_a_forced_reassignment_keeps_the_status_that_it_names(call, status, holder):
    call("task_claim", id=post(call), session="a")
    task = call("task_update", id=1, assignee="bob", statusId=status, force=True, session="user")
    assert (task["statusId"], task["assignee"], (task["claim"] or {}).get("session")) == (
        status,
        "bob",
        holder,
    )
    assert len(notices(call, "a", "claim_lost")) == 1


def test_the_holder_hears_why_its_task_was_moved(call):
    call("task_claim", id=post(call, session="a"), session="a")
    call("task_status_set", id=1, statusId="blocked", reason="Wait for legal", force=True, session="user")
    call("task_comment", id=1, text="Later", session="b")
    assert [notice["text"] for notice in notices(call, "a")] == [
        "The person moved it to blocked: Wait for legal",
        "Later",
    ]


def test_an_assignee_chosen_after_the_claim_has_ended_stays(call):
    call("task_claim", id=post(call), session="a")
    call("task_complete", id=1, session="a")
    call("task_update", id=1, statusId="blocked", assignee="bob")
    assert call("task_status_set", id=1, statusId="todo")["assignee"] == "bob"


def test_anonymous_callers_with_different_names_do_not_share_retries(call):
    post(call), post(call)
    assert [call("task_claim_next", agent=name, key="1")["id"] for name in "aab"] == [1, 1, 2]
