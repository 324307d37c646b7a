"""The toolbar, the footer, and the window's place on the desktop."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from desktop_board.paths import write_atomically
from desktop_board.ui.shell.session_counts import describe
from desktop_board.ui.shell.window import MainWindow
from desktop_board.ui.wire import STALLED

AGENT = {"session": "s1", "agent": "claude"}


async def test_search_narrows_the_board_and_keeps_it_live(board, person, add, until):
    await add("Fix login")
    await add("Write docs")
    await person.press("/")
    await person.type("LOGIN")
    await until(lambda: person.titles("todo") == ["Fix login"])
    await add("Test login")
    await add("Something else")
    board.call("task_update", id=1, title="Fix signup")
    await person.press("Return", "Down")
    assert (person.titles("todo"), person.selected) == (["Test login"], "Test login")

    await person.press("Esc")
    assert len(person.titles("todo")) == 4


@pytest.mark.fault(26)
async def test_projects_and_filters_are_chosen_from_menus(person, add):
    await add("A", project="R&D <b>", tags=["api"])
    await add("B", project="R&D <b>")
    await add("C", tags=["api"])
    await person.press("P")
    await person.choose("R&&D <b>")
    assert person.titles("todo") == ["A", "B"]
    assert person.words_on({"id": 2}) == ["B", "#2"]

    await person.click(person.centre(person.window.toolbar.filter))
    await person.choose("Tag", "api")
    assert person.titles("todo") == ["A"]
    (chip,) = [each for each in person.window.filter_row.findChildren(QAbstractButton) if each.isVisible()]
    await person.click(person.centre(chip))
    assert person.titles("todo") == ["A", "B"]
    assert not person.window.filter_row.isVisible()


async def test_the_toolbar_counts_what_needs_the_person(board, person, add, settle, until):
    button = person.window.toolbar.needs_you
    for title in ("One", "Two"):
        await add(title, remindAt="+1m")
    assert button.accessibleName() == "Nothing needs you"
    board.advance(minutes=2)
    await until(lambda: button.plain_text() == "2 need you")
    await person.click(person.centre(button))
    assert person.window.surfaces.needs_you.isVisible()

    person.window.surfaces.open_task(1)
    await person.press("Esc")
    assert person.window.surfaces.needs_you.isVisible()


@pytest.mark.parametrize("width", [640, 900, 1440])
async def test_the_toolbar_fits(board, ctx, window, add, settle, until, width):
    await add("Ring", remindAt="+1m", project="a project with a very long name indeed")
    board.advance(minutes=2)
    ctx.state.set_filters(project="a project with a very long name indeed")
    window.resize(width, 600)
    await settle()
    toolbar = window.toolbar
    assert window.width() == width
    for button in [*toolbar.tabs.values(), toolbar.needs_you, toolbar.new_task, toolbar.menu]:
        assert button.width() == button.sizeHint().width()
        assert toolbar.rect().contains(button.geometry())
    assert toolbar.search.width() >= 100


async def test_a_message_keeps_clear_of_the_panel(window, person, add):
    window.resize(900, 600)
    await add("One")
    await person.press("Down", "D", "Return")
    assert person.message == "Completed #1 “One”"
    assert window.overlays.message_bar.geometry().right() < window.surfaces.detail.x()


async def test_the_footer_counts_live_sessions_and_gives_one_a_card(board, person, until):
    board.call("session_event", id="s1", type="user_message", title="Why so slow?", project="shop", **AGENT)
    button = person.window.footer.sessions.buttons["working"]
    await until(lambda: button.plain_text() == "1 working")
    assert person.window.footer.address.plain_text() == board.url.removeprefix("http://")

    await person.click(person.centre(button))
    await person.choose("claude · working · Why so slow?", "Give it a card")
    assert person.titles("in_progress") == ["claude"]
    await person.click(person.centre(button))
    await person.choose("claude · working · #1", "Turn tracking off")
    assert person.titles("in_progress") == []


async def test_the_footer_leaves_out_none_of_many_sessions(board, person, until):
    for number in range(30):
        board.call("task_list", session=f"s{number}", agent=f"agent {number}")
    button = person.window.footer.sessions.buttons["working"]
    await until(lambda: button.plain_text() == "30 working")
    await person.click(person.centre(button))
    assert len(person.entries()) == 30


async def test_size_position_and_folds_are_remembered(ctx, person, add, settle):
    await add("One")
    window = person.window
    window.resize(700, 500)
    window.move(QPoint(40, 60))
    await person.press("Down", "[")
    window.remember()

    again = MainWindow(ctx)
    again.show()
    await settle()
    assert again.geometry() == window.geometry()
    assert again.board.columns.column("todo").is_folded
    again.hide()
    again.deleteLater()


async def test_closing_hides_only_when_there_is_a_tray(window):
    window.close()
    assert window.isVisible()
    assert window.isMinimized()

    window.present()
    window.has_tray = lambda: True
    window.close()
    assert not window.isVisible()


async def test_the_bridge_can_show_the_window_on_a_card(board, window, add, until):
    task = await add("Look")
    window.hide()
    assert board.call("window_show", taskId=task["id"])["shown"]
    await until(window.isVisible)
    assert window.surfaces.open_task_id == task["id"]


async def test_a_broken_theme_is_named(board, window, until):
    write_atomically(f"{board.home.themes}/mine.tokens.json", "{")
    board.call("settings_set", session="user", theme="mine")
    await until(window.banner.isVisible)
    assert "mine" in window.banner.text.text()


async def test_the_footer_does_not_show_a_finished_task_as_work_in_hand(board, ctx, add, until):
    def says(words):
        return until(lambda: [describe(session) for session in ctx.state.sessions] == [words])

    task = await add("Write it")
    board.call("task_claim", id=task["id"], session="me")
    await says("working · #1")
    board.call("task_complete", id=task["id"], session="me")
    await says("working · finished #1")
    board.call("task_status_set", id=task["id"], statusId="todo", session="user")
    await says("working")


async def test_the_keyboard_is_where_it_was_when_the_window_comes_back(person):
    window = person.window
    window.board.setFocus()
    window.hide()
    window.toolbar.search.setFocus()
    window.present()
    assert window.focusWidget() is window.board


async def test_the_usual_columns_fit_a_laptops_screen(board, window, person, add, settle):
    for status in STALLED:
        board.call("task_status_set", id=(await add(status))["id"], statusId=status, reason="Why")
    window.resize(1366 * 92 // 100, 700)  # As it first opens there.
    await settle()
    assert (len(person.columns.unfolded()), person.columns.horizontalScrollBar().maximum()) == (5, 0)
