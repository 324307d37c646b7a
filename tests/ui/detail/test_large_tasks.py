"""What the panel makes and asks for does not grow with a task's links or comments."""

import json

from desktop_board.ui.detail.open_task import HISTORY_PAGE
from desktop_board.ui.detail.rows.related import LINKS_AT_FIRST, LINKS_PER_CLICK


async def test_many_dependents_are_shown_a_few_at_a_time(board, show, caught_up, click):
    task = board.call("task_create", title="Base")
    board.call("task_create_many", tasks=[{"title": f"T{n}", "deps": [task["id"]]} for n in range(120)])
    page = await show(task)
    links = page.fields.rows["dependents"].links
    assert len(links.buttons) == len(page.source.linked) == LINKS_AT_FIRST
    assert (links.buttons[2].plain_text(), links.more.plain_text()) == ("#2 T0", "112 more…")
    click(links.more)
    await caught_up()
    assert len(links.buttons) == len(page.source.linked) == LINKS_AT_FIRST + LINKS_PER_CLICK
    assert len(page.source.task["dependents"]) == 100
    for _ in range(4):
        click(links.more)
        await caught_up()
    assert (len(links.buttons), links.more.plain_text()) == (108, "12 more…")


async def test_imported_comments_are_shown_a_page_at_a_time(board, show, caught_up, click):
    notes = [{"entry": f"20260101T00{n:02}00Z", "description": f"Note {n}"} for n in range(50)]
    task = {"description": "Old", "status": "pending", "uuid": "1", "entry": "20260101T000000Z"}
    board.call("board_import", session="user", content=json.dumps([{**task, "annotations": notes}]))
    history = (await show({"id": 1})).history
    assert history.timeline.toPlainText().count("Note ") == HISTORY_PAGE
    for _ in range(2):
        click(history.earlier)
        await caught_up()
    assert history.timeline.toPlainText().count("Note ") == 50
    assert not history.earlier.isVisible()
