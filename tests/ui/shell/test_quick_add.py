"""A new task from one line."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel


@pytest.fixture
def bar(window):
    return window.overlays.quick_add_bar


def understood(bar):
    return [label.text() for label in bar.understood.findChildren(QLabel) if label.isVisible()]


def only_task(board):
    (task,) = board.call("task_list", session="user")["tasks"]
    return task


async def test_it_shows_what_it_understood_and_adds_that(board, person, bar, until):
    await person.press("C")
    await person.type("Review #41 with a@b.c #api !high +shop ~friday 5pm")
    await until(lambda: understood(bar) == ["shop", "api", "High", "Fri 17:00"])
    assert bar.audience.plain_text() == "Agents may take this"

    await person.press("Return")
    task = only_task(board)
    assert (task["title"], task["tags"], task["priority"]) == ("Review #41 with a@b.c", ["api"], "high")
    assert (task["project"], task["personal"]) == ("shop", False)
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
