"""What the person is typing survives whatever else happens."""

import pytest
from PySide6.QtCore import Qt

Key = Qt.Key
SAVE = (Key.Key_Return, Qt.KeyboardModifier.ControlModifier)


@pytest.mark.fault(27)
async def test_completing_a_task_while_its_title_is_edited_keeps_the_draft_and_it_stays_done(
    board, window, show, caught_up, keys, stored
):
    task = board.call("task_create", title="Old")
    board.call("task_claim", session="a", id=task["id"])
    page = await show(task)
    page.edit("title")
    keys("New ti")

    board.call("task_complete", session="a", id=task["id"], summary="Shipped")
    await caught_up()
    assert page.fields.rows["status"].button.plain_text() == "Done"
    assert window.focusWidget() is page.title
    keys("tle", Key.Key_Return)
    await caught_up()

    assert [stored(task)[field] for field in ("title", "statusId", "summary")] == [
        "New title",
        "done",
        "Shipped",
    ]
    assert board.call("event_list", limit=1)["events"][0]["data"]["new"] == {"title": "New title"}
    assert not page.has_draft()


async def test_another_change_to_the_same_field_is_pointed_out_and_escape_shows_it(
    board, show, caught_up, keys
):
    task = board.call("task_create", title="Old")
    page = await show(task)
    page.edit("title")
    keys("Mine")
    board.call("task_update", session="a", id=task["id"], title="Theirs")
    await caught_up()
    assert page.title.toPlainText() == "Mine"
    assert "Someone else" in page.title_refusal.text()
    keys(Key.Key_Escape)
    assert page.title.toPlainText() == "Theirs"
    assert page.isVisible()


async def test_looking_at_a_field_saves_nothing(board, show, caught_up, stored):
    task = board.call("task_create", title="a\N{NO-BREAK SPACE}b", description="one\r\ntwo")
    page = await show(task)
    for field in ("title", "description", "comment"):
        page.edit(field)
    await caught_up()
    assert stored(task)["version"] == task["version"]


async def test_going_to_another_task_saves_the_edit_and_keeps_the_comment_for_later(
    board, show, keys, stored
):
    first, second = (board.call("task_create", title=title) for title in ("First", "Second"))
    page = await show(first)
    page.edit("comment")
    keys("half a thought")
    page.edit("title")
    keys("Renamed")

    page = await show(second)
    assert (page.title.toPlainText(), page.comment.box.toPlainText()) == ("Second", "")
    assert (stored(first)["title"], stored(second)["title"]) == ("Renamed", "Second")

    page = await show(first)
    assert (page.title.toPlainText(), page.comment.box.toPlainText()) == ("Renamed", "half a thought")


@pytest.mark.parametrize(
    ("typed", "words"), [(" ", "needs a title"), ("x" * 501, "500")], ids=["empty", "long"]
)
async def test_a_refused_title_stays_with_the_reason_beside_it(
    board, window, show, caught_up, keys, stored, typed, words
):
    task = board.call("task_create", title="Old")
    page = await show(task)
    page.edit("title")
    page.title.insertPlainText(typed)
    keys(Key.Key_Return)
    await caught_up()
    assert words in page.title_refusal.text()
    assert window.focusWidget() is page.title
    assert (page.title.toPlainText(), stored(task)["title"]) == (typed, "Old")


async def test_text_typed_while_the_board_is_away_is_kept_and_can_be_sent_later(
    board, ctx, show, caught_up, keys, stored, until
):
    task = board.call("task_create", title="Task")
    page = await show(task)
    ctx.link.patience.setInterval(1)
    board.stop()
    await until(lambda: not ctx.state.online)
    page.edit("comment")
    keys("Do not lose me", Key.Key_Return)
    assert "not running" in await until(page.comment.refusal.text)

    board.start()
    ctx.link.retry_now()
    await caught_up()
    keys(Key.Key_Return)
    await caught_up()
    assert [comment["text"] for comment in stored(task)["comments"]] == ["Do not lose me"]
    assert page.comment.box.toPlainText() == ""


async def test_an_agent_deleting_the_task_leaves_the_draft_and_a_way_back(
    board, show, caught_up, keys, click, stored
):
    task = board.call("task_create", title="Task")
    page = await show(task)
    page.edit("description")
    keys("A long text")
    board.call("task_delete", session="a", id=task["id"])
    await caught_up()
    assert page.description.editor.toPlainText() == "A long text"

    click(page.header.back_button)
    await caught_up()
    page.edit("description")
    keys(SAVE)
    await caught_up()
    assert stored(task)["description"] == "A long text"


async def test_a_discarded_description_can_be_saved_after_all(board, ctx, show, caught_up, keys, stored):
    task = board.call("task_create", title="Task", description="Old")
    page, said = await show(task), []
    ctx.commands.said.connect(said.append)
    page.edit("description")
    keys(" and new", Key.Key_Escape)
    await caught_up()
    assert (stored(task)["description"], page.description.view.toPlainText()) == ("Old", "Old")
    said[0].action()
    await caught_up()
    assert page.description.view.toPlainText() == "Old and new"


async def test_a_question_that_closes_leaves_the_half_written_answer_as_a_comment(
    board, window, show, caught_up, keys, stored
):
    task = board.call("task_create", title="Task")
    board.call("task_claim", session="a", id=task["id"])
    board.call("task_ask", session="a", id=task["id"], text="Which?")
    page = await show(task)
    page.edit("answer")
    keys("The second")
    board.call("task_complete", session="a", id=task["id"])
    await caught_up()
    assert window.focusWidget() is page.question.answer.box
    keys(Key.Key_Return)
    await caught_up()
    assert stored(task)["comments"][-1]["text"] == "The second"
    assert not page.question.isVisible()


async def test_an_agents_writes_move_neither_the_scroll_position_nor_the_focus(
    board, window, show, caught_up, until
):
    task = board.call("task_create", title="Task", description="\n\n".join(["A paragraph."] * 80))
    page = await show(task)
    bar = page.area.verticalScrollBar()
    await until(lambda: bar.maximum() > 300)
    bar.setValue(300)
    focused = window.focusWidget()
    assert not page.isAncestorOf(focused)
    board.call("task_claim", session="a", id=task["id"])
    board.call("task_comment", session="a", id=task["id"], text="On it")
    board.call("task_ask", session="a", id=task["id"], text="Which?", options=["A", "B"])
    await caught_up()
    assert (bar.value(), window.focusWidget()) == (300, focused)


async def test_text_typed_while_the_next_task_loads_stays_with_its_own_task(
    board, ctx, show, caught_up, keys, stored
):
    first, second = (board.call("task_create", title=title) for title in ("First", "Second"))
    page = await show(first)
    ctx.requests.open_task.emit(second["id"])
    page.edit("title")
    keys("Late")
    assert (await caught_up()).title.toPlainText() == "Second"
    assert (stored(first)["title"], stored(second)["title"]) == ("Late", "Second")


async def test_enter_leaves_the_field_so_the_next_key_is_a_shortcut(
    board, window, show, caught_up, keys, stored
):
    task = board.call("task_create", title="Old")
    page = await show(task)
    edits = [("title", "", "Old"), ("title", "New", "New"), ("progress", "40", 40), ("summary", "Did", "Did")]
    for field, typed, value in edits:
        page.edit(field)
        keys(typed, Key.Key_Return)
        assert window.focusWidget() is window.surfaces.detail, field
        keys("m")
        await caught_up()
        assert window.focusWidget() is page.comment.box, field
        assert stored(task)[field] == value
        assert not page.has_draft()
