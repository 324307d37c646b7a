"""The clock starts on Wednesday 13 January 2027, at 10:00 in New York."""

import pytest
from PySide6.QtCore import QPoint

from desktop_board.ui.shell.window import MainWindow
from tests.ui.views.days import DayList

AGENT = {"session": "s1", "agent": "claude"}


@pytest.fixture
async def today(board, person, until):
    await person.press("2")
    return DayList(board, person, until)


async def test_the_four_sections(board, today):
    today.add("Invoice", dueOn="2027-01-11", priority="high", project="billing")
    today.add("Certificate", plannedOn="2027-01-11")
    today.add("Dentist", remindAt="16:30")
    today.add("Later", plannedOn="friday")
    board.call("task_claim", id=today.add("Storage", plannedOn="today", personal=False), **AGENT)
    board.call("task_complete", session="user", id=today.add("Ferns"))
    await today.shows(
        {
            "Overdue": ["Invoice"],
            "Today": ["Certificate", "Dentist"],
            "With agents": ["Storage"],
            "Done today": ["Ferns"],
        }
    )
    assert today.notes("Certificate") + today.notes("Dentist") == ["Since Monday", "16:30"]
    assert today.line("Invoice").spoken() == (
        "Overdue, Invoice, High priority, Only you see this, "
        "Overdue: the deadline was Monday 11 January, billing"
    )


async def test_a_tooltip_tells_of_the_part_under_the_pointer(today, person):
    long = "Send the <b>invoice</b>" + " again" * 30
    today.add(long, dueOn="2027-01-11", priority="high", personal=False)
    today.add("Short", plannedOn="today", personal=False)
    await today.shows({"Overdue": [long], "Today": ["Short"]})
    rows = today.view.list
    tips = person.tooltips_along(rows.viewport(), rows.place_of(today.line(long)))
    assert tips[:4] == [
        "Mark as done (D)",
        "High priority",
        long,
        "Overdue: the deadline was Monday 11 January",
    ]
    assert "Short" not in str(person.tooltips_along(rows.viewport(), rows.place_of(today.line("Short"))))


async def test_ticking_goes_on_to_the_next_line_and_can_be_taken_back(today, person):
    for title in "ABC":
        today.add(title, plannedOn="today")
    await today.shows({"Today": ["A", "B", "C"]})
    await person.press("Down", "D")
    await today.shows({"Today": ["B", "C"], "Done today": ["A"]})
    assert today.view.selected_task["title"] == "B"
    await person.press("Ctrl+Z")
    await today.shows({"Today": ["A", "B", "C"]})
    await person.double_click(today.button("B", "Mark as done"))
    await today.shows({"Today": ["A", "C"], "Done today": ["B"]})
    await person.click(today.button("B", "Reopen"))
    await today.shows({"Today": ["A", "B", "C"]})


async def test_reordering_by_key_and_by_drag(today, person):
    for title in "ABC":
        today.add(title, plannedOn="today")
    await today.shows({"Today": ["A", "B", "C"]})
    await person.press("Down", "Alt+Down", "Alt+Down", "Alt+Down")
    assert today.stored_order() == ["B", "C", "A"]
    await today.lift("C", today.centre("B") - QPoint(0, 8))
    await person.let_go(today.centre("B") - QPoint(0, 8))
    assert today.stored_order() == ["C", "B", "A"]
    await today.lift("A", today.centre("C"))
    await person.press("Esc")
    await person.let_go(today.centre("C"))
    await today.shows({"Today": ["C", "B", "A"]})
    assert person.window.surfaces.side is None
    await person.press("Ctrl+Z")
    await today.shows({"Today": ["B", "C", "A"]})


async def test_tomorrow_takes_the_reminder_along_and_one_undo_brings_both_back(today, person):
    task = today.add("Dentist", remindAt="16:30")
    before = today.task(task)
    await today.shows({"Today": ["Dentist"]})
    await person.press("Down", "Shift+T")
    await today.shows({})
    assert person.message == f"Planned #{task} “Dentist” for tomorrow"
    assert today.task(task)["reminder"]["nextAt"] == "2027-01-14T21:30:00.000Z"
    await person.press("Ctrl+Z")
    await today.shows({"Today": ["Dentist"]})
    assert (today.task(task)["plannedOn"], today.task(task)["reminder"]) == (None, before["reminder"])


async def test_it_says_why_a_task_stays(today, person):
    today.add("Invoice", dueOn="yesterday")
    await today.shows({"Overdue": ["Invoice"]})
    await person.click(today.button("Invoice", "Move to tomorrow"))
    assert person.message == "Planned #1 “Invoice” for tomorrow. Its deadline keeps it in Today."


async def test_a_line_takes_the_keys_and_the_menu_of_a_card(today, person, until):
    first, second = today.add("A", plannedOn="today"), today.add("B", plannedOn="today")
    await today.shows({"Today": ["A", "B"]})
    await person.click(today.centre("A"))
    assert person.window.surfaces.open_task_id == first
    await person.press("Down")
    assert person.window.surfaces.open_task_id == second
    await person.right_click(today.centre("B"))
    await person.choose("Priority", "High")
    assert today.task(second)["priority"] == "high"
    await person.press("Del")
    await today.shows({"Today": ["A"]})


async def test_adding_plans_the_task_for_today(today, person):
    await today.shows({})
    await person.press("Down", "Return")
    await person.type("Buy milk")
    await person.press("Return")
    await today.shows({"Today": ["Buy milk"]})


async def test_it_turns_over_after_a_suspend_and_in_another_zone(board, today):
    today.add("Due", dueOn="today")
    today.add("Next", plannedOn="tomorrow")
    board.call("task_complete", session="user", id=today.add("Done"))
    await today.shows({"Today": ["Due"], "Done today": ["Done"]})
    board.clock.zone_name = "Pacific/Auckland"
    await today.shows({"Overdue": ["Due"], "Today": ["Next"], "Done today": ["Done"]})
    board.suspend(days=2)
    await today.shows({"Overdue": ["Due"], "Today": ["Next"]})
    assert today.view.count.text() == "Saturday 16 January"


async def test_a_long_section_does_not_bury_the_next(board, today, person, until):
    board.call("task_create_many", tasks=[{"title": f"T{n}", "dueOn": "yesterday"} for n in range(60)])
    today.add("Mine", plannedOn="today")
    await until(lambda: [line.title for line in today.view.list.rows][50:52] == ["10 more…", "Mine"])
    await person.press("End", "Up", "Up", "Return")
    await until(lambda: len(today.sections()["Overdue"]) == 60)


async def test_the_window_opens_on_the_view_that_it_was_closed_on(ctx, today, person):
    await person.press("Ctrl+,")
    again = MainWindow(ctx)
    assert again.surfaces.view == "today"
    again.deleteLater()
