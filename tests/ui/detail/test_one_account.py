"""The card, the panel, the footer, the tray and the session's reply say the same of an agent."""

import pytest

from desktop_board.ui.shell.session_counts import describe
from desktop_board.ui.tray.tray import Tray

AGENT = {"session": "s1", "agent": "gemini"}
ASK = ("task_ask", {"id": 1, "text": "Which?"} | AGENT)
TELL = ("session_message", {"id": "s1", "text": "Try again", "session": "user"})
ANSWER = ("task_answer", {"id": 1, "text": "That", "session": "user"})


def event(kind):
    return "session_event", {"id": "s1", "type": kind, "wakeable": False} | AGENT


def status(status_id):
    return "task_status_set", {"id": 1, "statusId": status_id} | AGENT


@pytest.mark.parametrize(
    ("steps", "state", "words", "count"),
    [
        ([], "working", "working", "1 working"),
        ([ASK], "asks", "asks", "1 waiting"),
        ([status("blocked")], "blocked", "is blocked", "1 blocked"),
        ([status("waiting_user")], "waiting_user", "waits for you", "1 waiting"),
        ([event("user_input_requested")], "waiting", "needs your input", "1 waiting"),
        ([event("turn_failed")], "failed", "turn failed", "1 failed"),
        ([event("turn_failed"), TELL], "failed", "turn failed", "1 failed"),
        ([event("turn_completed")], "idle", "idle", "1 idle"),
        ([ASK, event("turn_completed"), ANSWER], "needs_prompt", "needs a prompt", "1 waiting"),
        ([ASK, event("turn_completed"), ANSWER, event("user_message")], "working", "working", "1 working"),
    ],
)
@pytest.mark.qt_log_ignore(".*systemTrayWindowChanged", extend=True)
async def test_every_surface_agrees(board, ctx, person, show, until, steps, state, words, count):
    task = board.call("task_create", title="Task")
    for name, params in [event("user_message"), ("task_claim", {"id": 1} | AGENT), *steps]:
        board.call(name, **params)
    held_by = (await show(task)).fields.rows["holder"]
    await until(lambda: ctx.state.session("s1")["state"] == state)

    assert [each["state"] for each in board.call("session_list")["sessions"]] == [state]
    assert held_by.state.text() == words
    await until(lambda: held_by.holder.shown_text() == held_by.holder.text())
    assert person.layout(task).content.holder.state.startswith(words)
    assert describe(ctx.state.session("s1")) == f"{words} · #1"
    buttons = person.window.footer.sessions.buttons.values()
    await until(lambda: [button.plain_text() for button in buttons if button.isVisible()] == [count])
    tray = Tray(ctx, lambda: True)
    assert tray.icon.toolTip().endswith(f"Agents: {count}")
    tray.close()


def test_a_question_on_an_earlier_card_counts_even_after_a_long_silence(board):
    for number in (1, 2):
        board.call("task_create", title="Task")
        board.call("task_claim", id=number, **AGENT)
    board.call(ASK[0], **ASK[1])
    board.advance(minutes=20)
    [session] = board.call("session_list")["sessions"]
    assert (session["state"], session["presence"]) == ("asks", "quiet")


async def test_the_window_learns_that_a_wake_did_not_work(board, ctx, settle, until):
    board.call("task_create", title="Task")
    board.call("session_event", id="s1", type="user_message", **AGENT)
    board.call("task_claim", id=1, **AGENT)
    board.call(ASK[0], **ASK[1])
    board.call("session_event", id="s1", type="turn_completed", wakeable=True, **AGENT)
    board.call(ANSWER[0], **ANSWER[1])
    await settle()
    assert ctx.state.session("s1")["state"] == "idle"
    board.advance(seconds=11)
    await until(lambda: ctx.state.session("s1")["state"] == "needs_prompt")
