"""A new task from one line."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel


@pytest.fixture
def bar(window):
    return window.overlays.quick_add_bar.form


def understood(bar):
    return [label.text() for label in bar.preview.findChildren(QLabel) if label.isVisible()]


def only_task(board):
    (task,) = board.call("task_list", session="user")["tasks"]
    return task


async def test_it_shows_what_it_understood_and_adds_that(board, person, bar, until):
    await person.press("C")
    await person.type("Review #41 with a@b.c #api !high +shop ~friday 5pm")
    await until(lambda: understood(bar) == ["shop", "api", "High", "Fri 17:00"])
    assert bar.audience.plain_text() == "Only you"

    await person.press("Return")
    task = only_task(board)
    assert (task["title"], task["tags"], task["priority"]) == ("Review #41 with a@b.c", ["api"], "high")
    assert (task["project"], task["personal"]) == ("shop", True)
    assert task["reminder"]["nextAt"] == "2027-01-15T22:00:00.000Z"
    assert not bar.isVisible()

    await person.press("Ctrl+Z")
    assert person.titles("todo") == []


async def test_a_plain_task_is_personal_until_switched(board, person, bar):
    await person.press("C")
    await person.type("Dentist")
    await person.press("Shift+Return")
    await person.type("Lint")
    await person.press("Tab", "Space", "Tab", "Return")
    assert person.titles("todo") == ["Dentist", "Lint"]
    assert [task["title"] for task in board.call("task_list", session="s1")["tasks"]] == ["Lint"]


async def test_it_adds_to_the_project_shown_and_the_column_clicked(board, ctx, person, add):
    await add("Old", project="shop")
    ctx.state.set_filters(project="shop")
    await person.click(person.centre(person.column("in_progress").heading.add))
    await person.type("Started")
    await person.press("Return")
    assert person.titles("in_progress") == ["Started"]


async def test_a_bad_time_is_explained_and_the_line_is_kept(board, person, bar, until):
    await person.press("C")
    await person.type("Call ~whenever")
    await until(lambda: bar.refusal.text().startswith("Not a time"))
    await person.press("Return")
    assert bar.isVisible()
    assert (bar.line.toPlainText(), person.titles("todo")) == ("Call ~whenever", [])
    assert bar.refusal.text().startswith("Not a time")


async def test_a_refused_line_comes_back_whole(person, bar):
    await person.press("C")
    QGuiApplication.clipboard().setText("long\n" * 200)
    await person.press("Ctrl+V", "Return")
    assert "500" in bar.refusal.text()
    assert bar.line.toPlainText().split() == ["long"] * 200


async def test_escape_keeps_the_line_for_next_time(board, person, bar):
    await person.press("C")
    await person.type("Not yet")
    await person.press("Esc", "C", "Return")
    assert only_task(board)["title"] == "Not yet"


async def test_nothing_typed_is_lost_while_the_bridge_is_away(board, ctx, person, bar, until):
    await person.press("C")
    await person.type("Keep me")
    board.stop()
    await until(lambda: not ctx.state.online)
    bar.line.entered.emit(False)
    assert bar.refusal.text() == "Not saved: the board is not running."

    board.start()
    await until(lambda: ctx.state.online)
    await person.press("Return")
    assert only_task(board)["title"] == "Keep me"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Pack +Move", "Only you"),
        ("Pack @mum", "Only you"),
        ("Lint +shop", "Agents may take this"),
        ("Lint +shop ~5pm", "Only you"),
    ],
)
async def test_the_board_says_whose_the_task_will_be(board, person, bar, line, shown):
    board.call("task_create", session="s1", agent="claude", title="Theirs", project="shop")
    await person.press("C")
    await person.type(line)
    assert bar.audience.plain_text() == shown
    await person.press("Return")
    assert person.message == f"Added #2 “{line[:4]}” · {shown}"
    assert board.call("task_show", session="user", id=2)["personal"] == (shown == "Only you")


async def test_what_was_shown_as_only_you_stays_so_when_an_agent_then_uses_the_project(board, person):
    await person.press("C")
    await person.type("Pack +Move")
    board.call("task_create", session="s1", agent="claude", title="Theirs", project="Move")
    await person.press("Return")
    assert board.call("task_show", session="user", id=2)["personal"]


async def test_a_switch_to_public_does_not_outlast_the_bar(board, person):
    await person.press("C", "Tab", "Space", "Esc", "C")
    await person.type("Dentist")
    await person.press("Return")
    assert only_task(board)["personal"]
