"""Days and repeats in the quick-add bar, what it offers, and the bar alone. It is Wednesday 13 January."""

import pytest
from PySide6.QtGui import QGuiApplication


@pytest.fixture
def form(window):
    return window.overlays.quick_add_bar.form


def tasks(board):
    return board.call("task_list", session="user")["tasks"]


def offered(form):
    return [offer.text for offer in form.offers.offers]


async def enter(person, line, *keys):
    await person.press("C")
    await person.type(line)
    await person.press(*keys)


@pytest.mark.parametrize(
    ("phrase", "planned", "due", "rings", "recurs"),
    [
        ("~today", "2027-01-13", None, None, False),
        ("~friday", "2027-01-15", None, "2027-01-15T14:00", False),
        ("~friday 5pm ^monday", None, "2027-01-18", "2027-01-15T22:00", False),
        ("~every monday", "2027-01-18", None, "2027-01-18T14:00", True),
        ("~every friday 5pm", "2027-01-15", None, "2027-01-15T22:00", True),
    ],
)
async def test_a_phrase_sets_the_right_fields(board, person, until, phrase, planned, due, rings, recurs):
    await enter(person, f"Bins {phrase}", "Return")
    await until(lambda: tasks(board))
    [task] = tasks(board)
    assert (task["plannedOn"], task["dueOn"], bool(task.get("recurrence"))) == (planned, due, recurs)
    assert (task["reminder"] and task["reminder"]["nextAt"][:16]) == rings


async def test_a_repeat_finer_than_daily_stays_a_reminder(board, person, until):
    await enter(person, "Stretch ~every 2 hours", "Return")
    await until(lambda: tasks(board))
    [task] = tasks(board)
    assert (task["plannedOn"], task["reminder"]["repeatMinutes"]) == (None, 120)


async def test_tab_takes_an_offered_time_and_a_completion(board, person, form, add, until):
    await add("Old", tags=["money"])
    await enter(person, "Pay rent tomorrow 9am", "Tab")
    await person.type(" #mo")
    await person.press("Tab")
    assert form.line.toPlainText() == "Pay rent ~tomorrow 9am #money "


@pytest.mark.parametrize("phrase", ["tomorrow at 5", "every day at 5"])
async def test_an_ambiguous_time_offers_its_readings(board, person, form, until, phrase):
    await enter(person, f"Run ~{phrase}", "Return")
    await until(lambda: len(offered(form)) == 2)
    assert form.refusal.text() == ""
    [evening] = [index for index, text in enumerate(offered(form)) if "17:00" in text]
    await person.press(*["Down"] * evening, "Tab", "Return")
    await until(lambda: tasks(board))
    assert tasks(board)[0]["reminder"]["nextAt"][11:16] == "22:00"


async def test_pasted_lines_become_tasks_in_their_order(board, person, until):
    await person.press("C")
    QGuiApplication.clipboard().setText("- [ ] Milk ~friday\n- [ ] Eggs #shop\n")
    await person.press("Ctrl+V", "Tab")
    await until(lambda: len(tasks(board)) == 2)
    assert [(task["title"], task["tags"]) for task in tasks(board)] == [("Milk", []), ("Eggs", ["shop"])]
    await person.press("Ctrl+Z")
    assert tasks(board) == []
    await person.press("Ctrl+Shift+Z")
    assert [task["title"] for task in tasks(board)] == ["Milk", "Eggs"]


async def test_the_bar_alone_leaves_the_window_hidden_and_its_project_aside(board, ctx, window, until):
    ctx.state.set_filters(project="shop")
    window.hide()
    bar = window.overlays.standalone_quick_add
    board.call("window_show", quickAdd=True)
    await until(bar.isVisible)
    bar.form.line.setPlainText("Dentist")
    bar.form.line.entered.emit(False)
    await until(lambda: tasks(board))
    assert (tasks(board)[0]["project"], bar.isVisible(), window.isVisible()) == (None, False, False)
