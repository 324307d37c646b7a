"""The list view: sorted, grouped, folded, and long."""

import pytest
from PySide6.QtCore import Qt


@pytest.fixture
async def view(board, person, settle):
    tasks = [
        {"title": "b", "project": "Web"},
        {"title": "c", "priority": "high"},
        {"title": "a", "project": "Api"},
    ]
    board.call("task_create_many", tasks=tasks)
    board.call("task_create", title="inner", parent=1)
    board.call("task_complete", id=3)
    await settle()
    person.window.surfaces.show_view("list")
    await settle()
    return person.window.surfaces.views["list"]


def lines(view):
    view.table.repaint()
    return [
        view.table.painter.spoken(view.outline.lines[line]).split(",")[0] for line in view.table.in_view()
    ]


def point(view, key):
    rect = view.table.line_rect(view.outline.place[key])
    return view.table.viewport().mapTo(view.window(), rect.center())


async def test_it_groups_and_sorts_by_a_click(person, view, until):
    await until(lambda: lines(view) == ["To do", "b", "c", "Done", "a"])
    await person.click(person.centre(view.groupings["project"]))
    assert lines(view) == ["Api", "a", "Web", "b", "No project", "c"]
    await person.click(person.centre(view.groupings[""]))
    for order in ("abc", "cba"):
        await person.click(person.centre(view.header.buttons["title"]))
        assert lines(view) == list(order)


async def test_a_tooltip_tells_of_the_part_under_the_pointer(person, view, until):
    await until(lambda: 1 in view.outline.rows)
    row = view.table.line_rect(view.outline.place[1])
    assert person.tooltips_along(view.table.viewport(), row) == ["To do", "0 of 1 subtasks done"]


async def test_a_past_day_is_not_named_like_a_coming_one(board, view, until):
    board.call("task_update", id=2, plannedOn="2027-01-18", dueOn="2027-01-11")
    task = await until(lambda: view.outline.rows.get(2, {}).get("dueOn") and view.outline.rows[2])
    cells = view.table.painter.cells(task)
    assert (cells["planned"].text, cells["due"].text) == ("Monday", "2 days ago")


async def test_subtasks_and_groups_fold_by_key(person, view, until):
    await person.press("Down", "Down", "Right")
    await until(lambda: lines(view) == ["To do", "b", "inner", "c", "Done", "a"])
    await person.press("Up", "Left")
    assert lines(view) == ["To do", "Done", "a"]


async def test_a_card_s_keys_act_and_the_keyboard_goes_on_to_the_next_row(board, person, view, until):
    board.call("task_create", title="d")
    await until(lambda: lines(view) == ["To do", "b", "c", "d", "Done", "a"])
    await person.press("Down", "Down", "Down", "D")
    await until(lambda: lines(view) == ["To do", "b", "d", "Done", "c", "a"])
    await person.press("Return")
    assert person.window.surfaces.open_task_id == 5


async def test_selected_rows_are_dragged_to_another_group(board, person, view):
    await person.click(person.centre(view.groupings["project"]))
    await person.click(point(view, 1), Qt.KeyboardModifier.ControlModifier)
    await person.click(point(view, 2), Qt.KeyboardModifier.ShiftModifier)
    await person.grab(point(view, 2))
    await person.hover(point(view, 3))
    await person.let_go(point(view, 3))
    assert [task["project"] for task in board.call("task_list")["tasks"][:3]] == ["Api"] * 3


async def test_a_long_list_loads_only_what_is_near_and_keeps_its_place(board, person, view, until):
    board.call("task_create_many", tasks=[{"title": f"Task {number}"} for number in range(400)])
    await until(lambda: view.outline.total == 404)
    await person.press("End")
    await until(lambda: lines(view)[-3:] == ["Task 399", "Done", "a"])
    assert len(view.outline.rows) < 200
    await person.press("PgUp", "PgUp", "PgUp")
    shown = await until(lambda: not any(line.startswith("#") for line in lines(view)) and lines(view))
    board.call("task_delete", id=2)
    await until(lambda: view.outline.total == 403)
    assert lines(view) == shown


async def test_an_agents_row_follows_its_state_and_has_its_actions(
    board, ctx, person, view, until, monkeypatch
):
    board.call("session_event", session="s", agent="claude", id="s", type="turn_started")
    board.call("task_claim", session="s", id=2)
    await until(lambda: lines(view)[3] == "c")
    await person.right_click(point(view, 2))
    assert "Reply to the agent…" in person.entries()
    person.menu.close()
    view.table.repaint()
    painted = []
    monkeypatch.setattr(view.table.painter, "paint_task", lambda *given: painted.append(given[1]))
    ctx.state.sessions_changed.emit()
    await until(lambda: 2 in painted)


async def test_archiving_the_open_task_does_not_open_its_neighbour_on_the_board(person, view):
    await person.click(point(view, 2))
    assert person.window.surfaces.open_task_id == 2
    await person.press("A")
    assert person.window.surfaces.open_task_id is None
