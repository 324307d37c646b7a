import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop_board.ui.kit.focus import focusable

Key = Qt.Key


async def test_status_priority_length_and_visibility_are_picked_from_menus(
    board, show, caught_up, click, keys, stored
):
    task = board.call("task_create", session="user", title="Task", personal=False)
    page = await show(task)
    click(page.fields.more)
    for name, step in [
        ("priority", Key.Key_Up),
        ("type", Key.Key_Down),
        ("personal", Key.Key_Up),
        ("status", Key.Key_Down),
    ]:
        click(page.fields.rows[name].button)
        keys(step, Key.Key_Return)
        await caught_up()
    fields = ("priority", "type", "personal", "statusId")
    assert [stored(task)[field] for field in fields] == ["high", "long", True, "in_progress"]
    assert page.fields.rows["holder"].holder.text() == "You"


async def test_a_link_is_added_and_removed(board, show, caught_up, click, keys, stored):
    task = board.call("task_create", title="Task")
    page = await show(task)
    page.edit("links")
    keys("https://a.example/pull/7", Key.Key_Return)
    await caught_up()
    assert stored(task)["links"] == ["https://a.example/pull/7"]
    click(page.fields.rows["links"].more)
    QApplication.activePopupWidget().actions()[-1].trigger()
    await caught_up()
    assert not stored(task).get("links")


async def test_a_project_is_found_or_named_and_can_be_taken_off(board, show, caught_up, keys, stored):
    board.call("task_create", title="Other", project="storefront")
    task = board.call("task_create", title="Task")
    page = await show(task)
    for strokes, expected in [(["store"], "storefront"), (["billing"], "billing"), ([Key.Key_Up], None)]:
        page.edit("project")
        await caught_up()
        keys(*strokes, Key.Key_Return)
        await caught_up()
        assert stored(task)["project"] == expected
        assert page.fields.rows["project"].editor is None


async def test_tags_typed_in_quick_succession_are_all_kept(board, show, caught_up, keys, stored):
    task = board.call("task_create", title="Task", tags=["old"])
    page = await show(task)
    page.edit("tags")
    keys("one", Key.Key_Return, "#two", Key.Key_Return, "old", Key.Key_Return)
    await caught_up()
    assert stored(task)["tags"] == ["one", "two"]

    board.call("task_update", session="a", id=task["id"], tags=["theirs"])
    await caught_up()
    keys("mine", Key.Key_Return, Key.Key_Return)
    await caught_up()
    assert stored(task)["tags"] == ["theirs", "mine"]
    assert page.fields.rows["tags"].editor is None

    page.edit("tags")
    keys("unsaid", Key.Key_Escape)
    assert (page.fields.rows["tags"].editor, page.isVisible()) == (None, True)


async def test_a_picker_finds_names_in_any_case_or_accent_and_splits_tags(
    board, show, caught_up, keys, stored
):
    board.call("task_create", title="Other", tags=["Café"])
    task = board.call("task_create", title="Task")
    (await show(task)).edit("tags")
    await caught_up()
    keys("cafe", Key.Key_Return, "#shop,#home", Key.Key_Return)
    await caught_up()
    assert stored(task)["tags"] == ["Café", "shop", "home"]


async def test_a_dependency_is_picked_by_words_or_number_and_a_cycle_is_refused(
    board, show, caught_up, keys, stored
):
    login, docs = (board.call("task_create", title=title) for title in ("Fix the login", "Write docs"))
    task = board.call("task_create", title="Ship")
    later = board.call("task_create", title="Announce", deps=[task["id"]])
    page = await show(task)
    row = page.fields.rows["deps"]
    page.edit("deps")
    for typed in ("login", f"#{docs['id']}", "Announce"):
        keys(typed, Key.Key_Return)
        await caught_up()
    assert stored(task)["deps"] == [login["id"], docs["id"]]
    assert "wait for each other" in row.editor.refusal.text()
    assert row.links.buttons[login["id"]].plain_text() == "#1 Fix the login"

    page.fields.rows["dependents"].links.buttons[later["id"]].click()
    assert (await caught_up()).title.toPlainText() == "Announce"
    assert row.editor is None


async def test_progress_reason_and_summary_are_typed_and_emptied(board, show, caught_up, keys, stored):
    task = board.call("task_create", title="Task")
    page = await show(task)
    for field, typed in [("progress", "40%"), ("reason", "No key"), ("summary", "Half")]:
        page.edit(field)
        keys(typed, Key.Key_Return)
    await caught_up()
    assert [stored(task)[field] for field in ("progress", "reason", "summary")] == [40, "No key", "Half"]

    page.edit("progress")
    keys((Key.Key_A, Qt.KeyboardModifier.ControlModifier), "140", Key.Key_Return)
    assert "0 to 100" in page.fields.rows["progress"].refusal.text()
    keys((Key.Key_A, Qt.KeyboardModifier.ControlModifier), Key.Key_Delete, Key.Key_Return)
    await caught_up()
    assert stored(task)["progress"] is None


async def test_a_reminder_shows_its_time_while_typed_then_is_set_snoozed_and_cleared(
    board, show, caught_up, keys, click, stored, until
):
    task = board.call("task_create", title="Task")
    page = await show(task)
    row = page.fields.rows["reminder"]
    click(row.button)
    keys("friday 5pm")
    await until(lambda: row.editor.resolved.text() == "Fri 15 Jan, 17:00")
    row.editor.repeat.choose("weekly")
    assert "Fri 22 Jan, 17:00" in await until(row.editor.following.text)
    keys(Key.Key_Return)
    await caught_up()
    assert stored(task)["reminder"]["nextAt"] == "2027-01-15T22:00:00.000Z"
    assert row.button.plain_text() == "Fri 17:00 · Every week"

    click(row.snooze_button)
    QApplication.activePopupWidget().actions()[1].trigger()
    QApplication.activePopupWidget().close()
    await caught_up()
    assert stored(task)["reminder"]["snoozedUntil"] == "2027-01-13T16:00:00.000Z"

    click(row.button)
    click(row.editor.clear_button)
    await caught_up()
    assert (stored(task)["reminder"], row.editor) == (None, None)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("every weekday 9am", "Tomorrow 09:00 · Every weekday"),
        ("every 30 minutes", "Today 10:30 · Every 30 min"),
    ],
)
async def test_a_repeat_can_be_typed_with_the_time(board, show, caught_up, keys, typed, words):
    page = await show(board.call("task_create", title="Task"))
    page.edit("reminder")
    keys(typed, Key.Key_Return)
    await caught_up()
    assert page.fields.rows["reminder"].button.plain_text() == words


async def test_a_time_that_is_not_understood_is_explained_and_an_ambiguous_one_offers_its_readings(
    board, show, caught_up, keys, stored, until
):
    task = board.call("task_create", title="Task")
    page = await show(task)
    page.edit("reminder")
    editor = page.fields.rows["reminder"].editor
    keys("25:99", Key.Key_Return)
    assert "There is no such time of day." in await until(editor.refusal.text)

    editor.phrase.setText("tomorrow at 3")
    await until(lambda: editor.resolved.text() == "Which do you mean?")
    keys(Key.Key_Tab, Key.Key_Tab, Key.Key_Return)
    await caught_up()
    assert stored(task)["reminder"]["nextAt"] == "2027-01-14T20:00:00.000Z"


async def test_a_click_elsewhere_closes_an_editor(board, show, click):
    page = await show(board.call("task_create", title="Task"))
    row = page.fields.rows["tags"]
    click(row.button)
    assert row.editor.isVisible()
    click(page.header.place)
    assert row.editor is None


@pytest.mark.parametrize("backwards", [False, True])
async def test_tab_visits_every_control_in_reading_order(board, window, show, keys, backwards):
    first = board.call("task_create", title="First")
    task = board.call("task_create", title="Task", deps=[first["id"]], remindAt="+1h")
    board.call("task_claim", session="a", agent="claude", id=task["id"], force=True, cwd="/src/shop")
    board.call("task_ask", session="a", id=task["id"], text="Which?", options=["A", "B"])
    page = await show(task)
    controls = focusable(page)[:: -1 if backwards else 1]
    controls[0].setFocus()
    visited = [controls[0]]
    for _ in controls[1:]:
        keys(Key.Key_Backtab if backwards else Key.Key_Tab)
        visited.append(window.focusWidget())
    assert visited == controls
    assert len(controls) > 15
    assert all(control.accessibleName() or control.text() for control in controls)


async def test_a_very_long_description_is_shown_in_part_at_first_and_edited_whole(
    board, show, caught_up, click, keys, stored
):
    text = "word " * 1200 + "end"
    task = board.call("task_create", title="Task", description=text)
    description = (await show(task)).description
    assert description.view.toPlainText().endswith("…")
    click(description.view.viewport())
    keys("!")
    click(description.save_button)
    await caught_up()
    assert stored(task)["description"] == f"{text}!"
    click(description.rest_button)
    assert description.view.toPlainText().endswith("end!")

    click(description.view.viewport())
    keys("?")
    click(description.cancel_button)
    await caught_up()
    assert stored(task)["description"] == f"{text}!"
