"""Deciding: the person allows only what they can see, and only when they mean to."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from desktop_board.ui.agents.request_card import RequestCard
from tests.support.requests import COLOURS, Asking
from tests.ui.controls import unnamed_controls
from tests.ui.person import Person

ALLOWED = {"behavior": "allow", "reason": None, "answers": []}
LONG = "\n".join(f"echo {number}" for number in range(40))


def still_open(board):
    return [each["id"] for each in board.call("request_list", session="user")["requests"]]


async def test_a_request_that_has_just_appeared_takes_no_click_or_key(board, person, shown, pause):
    hook = Asking(board)
    card = await shown(hook)
    await person.click(person.centre(card.allow))
    await person.press("Ctrl+Return", "X")
    assert still_open(board) == [hook.id]
    assert not card.reason.isVisible()
    await pause()
    await person.click(person.centre(card.allow))
    assert hook.decision() == ALLOWED


async def test_one_that_moved_under_the_pointer_takes_none_either(
    board, event, person, shown, pause, until, view
):
    first, second = Asking(board, "a"), Asking(board, "b", "rm -r src")
    card = await shown(second)
    await pause()
    place = person.centre((await shown(first)).allow)
    event("a", "session_ended")
    await until(lambda: person.centre(card.allow) == place)
    await person.click(place)
    assert still_open(board) == [second.id]


async def test_the_selection_must_rest_on_it_first(board, person, shown, pause):
    first, second = Asking(board, "a"), Asking(board, "b")
    await shown(second)
    await pause()
    await person.press("Right", "Ctrl+Return")
    assert still_open(board) == [first.id, second.id]
    await pause()
    await person.press("Ctrl+Return")
    assert still_open(board) == [first.id]


async def test_a_held_key_allows_nothing(board, window, shown, pause, settle):
    hook = Asking(board)
    card = await shown(hook)
    card.allow.setFocus()
    for target in (card.allow, card):
        await pause()
        held = QKeyEvent(
            QKeyEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier, "", True
        )
        QApplication.sendEvent(target, held)
    await settle()
    assert still_open(board) == [hook.id]


async def test_a_long_command_is_allowed_only_once_every_line_was_shown(board, person, shown, pause):
    hook = Asking(board, text=LONG)
    card = await shown(hook)
    await pause()
    bar = card.text.verticalScrollBar()
    bar.setValue(bar.maximum())
    await pause()
    presses = 0
    while card.allow.plain_text() == "Show more":
        await person.press("Ctrl+Return")
        await pause()
        presses += 1
        assert presses < 6
    assert presses == 3
    assert still_open(board) == [hook.id]
    await person.press("Ctrl+Return")
    assert hook.decision() == ALLOWED


async def test_one_that_is_scrolled_out_of_sight_is_shown_first(
    board, event, window, view, person, shown, pause, until
):
    window.resize(700, 500)
    hook = Asking(board, "a")
    card = await shown(hook)
    for number in range(6):
        event(f"s{number}", "turn_started")
    bar = view._area.verticalScrollBar()
    await until(lambda: bar.maximum() >= 400)
    bar.setValue(400)
    await pause()
    assert not card.text.is_on_screen
    await person.press("Ctrl+Return")
    assert still_open(board) == [hook.id]
    assert card.text.is_on_screen


async def test_text_stays_text_and_shows_what_would_be_hidden(board, shown):
    hook = Asking(board, text="echo <b>hi</b>\u202e\nrm x")
    assert (await shown(hook)).text.toPlainText() == "echo <b>hi</b>⟨U+202E⟩↵\nrm x"


@pytest.mark.parametrize("key", ["Return", "Ctrl+Return"])
async def test_denying_with_a_reason(board, person, shown, pause, key):
    hook = Asking(board)
    await shown(hook)
    await pause()
    await person.press("X")
    await person.type("Keep the build")
    await person.press(key)
    assert hook.decision() == {"behavior": "deny", "reason": "Keep the build", "answers": []}


async def test_sending_a_reply_allows_nothing(board, person, shown, pause):
    hook = Asking(board)
    await shown(hook)
    await person.press("R")
    await pause()
    await person.press("Ctrl+Return")
    assert still_open(board) == [hook.id]


async def test_one_question_is_answered_by_one_press(board, person, shown, pause):
    hook = Asking(board, kind="question", tool="AskUserQuestion", questions=[COLOURS])
    await shown(hook)
    await pause()
    await person.press("Ctrl+Return", "Alt+2")
    assert hook.decision()["answers"] == [[1]]


async def test_several_answers_go_together(board, person, shown, pause):
    hook = Asking(board, kind="question", tool="Ask", questions=[{**COLOURS, "multiple": True}, COLOURS])
    card = await shown(hook)
    await pause()
    for button in card.choices[0].buttons:
        await person.click(person.centre(button))
    assert not card.allow.isEnabled()
    await person.click(person.centre(card.choices[1].other))
    await person.type("Green")
    await pause()
    await person.click(person.centre(card.allow))
    assert hook.decision()["answers"] == [[0, 1], "Green"]


async def test_what_cannot_be_decided_offers_only_its_terminal(board, shown):
    card = await shown(Asking(board, agent="codex", canDecide=False))
    assert [each.isVisible() for each in (card.allow, card.deny, card.terminal)] == [False, False, True]


@pytest.mark.parametrize("surface", ["needs_you", "panel"])
async def test_needs_you_and_the_panel_decide_too(board, ctx, window, person, add, pause, until, surface):
    task = await add("Clean up")
    board.call("task_claim", session="s1", agent="claude", id=task["id"])
    hook = Asking(board)
    await until(lambda: ctx.state.requests and ctx.state.notices)
    if surface == "panel":
        window.surfaces.open_task(task["id"])
    else:
        window.surfaces.show_view(surface)
    await pause()
    [card] = window.surfaces.side.findChildren(RequestCard)
    await person.click(person.centre(card.allow))
    assert hook.decision() == ALLOWED


async def test_the_small_window_leads_through_the_requests(board, ctx, window, settle, pause, until):
    first, second = Asking(board, "a"), Asking(board, "b", "rm -r src")
    await until(lambda: len(ctx.state.requests) == 2)
    ctx.requests.open_request.emit("b")
    small = window.request_window
    assert unnamed_controls() == []
    await until(small.isActiveWindow)
    person = Person(window, settle)
    person.window = small
    await pause()
    await person.press("Ctrl+Return")
    assert second.decision() == ALLOWED
    await until(lambda: small.slot.request["id"] == first.id)
    await person.press("Ctrl+Return")
    assert still_open(board) == [first.id]
    first.hang_up()
    await until(small.isHidden)


async def test_a_later_request_can_be_decided_while_a_subagents_stays_open(board, person, shown, pause, view):
    first, later = Asking(board, subagent="explorer"), Asking(board, text="ls")
    await shown(first)
    await pause()
    await person.click(person.centre(view.cards["s1"].slot.next))
    card = await shown(later)
    await pause()
    await person.click(person.centre(card.allow))
    assert (later.decision(), still_open(board)) == (ALLOWED, [first.id])
