import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop_board.domain.status import BASES
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.settings.columns import new_id


def definitions(board):
    return {status["id"]: status for status in board.call("task_status_definitions")["statuses"]}


@pytest.fixture
async def editor(board, section, settle, until):
    board.call(
        "task_status_definition_upsert", id="review", label="Review", baseStatus="waiting_user", order=3
    )
    await settle()
    editor = section("columns")
    await until(lambda: "review" in editor.rows)
    return editor


def flyout_of(row):
    return next(each for each in row.window().findChildren(Flyout) if each.isVisible())


async def test_a_new_column_goes_after_the_others_of_its_kind(board, editor, enter):
    await enter(editor.name, "Waiting for deploy")
    assert list(definitions(board))[2:6] == ["waiting_user", "review", "waiting_for_deploy", "blocked"]
    assert editor.rows["waiting_for_deploy"].label.text() == "Waiting for deploy"
    await enter(editor.name, "review")
    assert "already" in editor.refusal.text()
    assert len(definitions(board)) == 8


@pytest.mark.parametrize(
    ("label", "expected"),
    [("Pending", "pending_2"), ("To do!", "to_do_2"), ("待审核", "column_2"), ("2nd QA", "qa")],
)
def test_a_new_id_never_means_another_column(label, expected):
    assert new_id(label, [*BASES, "column"]) == expected


async def test_relabel_describe_recolour_and_disable(board, skin, editor, enter, settle):
    row = editor.rows["review"]
    await enter(row.label, "In review")
    await enter(row.description, "Someone must read the diff")
    row.color_button.click()
    flyout_of(row).swatches["violet"].click()
    row.base.choose("blocked")
    row.switch.click()
    await settle()
    assert definitions(board)["review"] == {
        "id": "review",
        "label": "In review",
        "description": "Someone must read the diff",
        "color": skin.color("swatch.violet").name(),
        "baseStatus": "blocked",
        "enabled": False,
        "order": 3,
        "system": False,
    }
    row.color_button.click()
    flyout_of(row).default_button.click()
    await enter(row.description, "")
    assert (definitions(board)["review"]["color"], definitions(board)["review"]["description"]) == (None, "")


async def test_a_column_moves_by_keyboard_and_keeps_the_focus_and_a_draft(board, window, editor, settle):
    box = editor.rows["review"].description
    box.setFocus()
    QTest.keyClicks(box, "half")
    for _ in range(2):
        QTest.keyClick(box, Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier)
        await settle()
    assert list(definitions(board))[:3] == ["todo", "review", "in_progress"]
    assert (window.focusWidget(), box.text()) == (box, "half")


async def test_an_empty_column_is_removed_at_once_and_undo_brings_it_back(board, ctx, editor, settle):
    before, said = definitions(board), []
    ctx.commands.said.connect(said.append)
    editor.rows["review"].remove_button.click()
    await settle()
    assert "review" not in definitions(board)
    said[0].action()
    await settle()
    assert definitions(board) == before


async def test_removing_a_column_with_cards_asks_where_they_go(board, editor, settle):
    task = board.call("task_create", title="Task")
    board.call("task_status_set", id=task["id"], statusId="review")
    row = editor.rows["review"]
    row.base.choose("done")
    await settle()
    assert (row.base.value(), row.refusal.isVisible()) == ("waiting_user", True)

    row.remove_button.click()
    await settle()
    assert "review" in definitions(board)
    flyout_of(row).target.choose("blocked")
    flyout_of(row).remove_button.click()
    await settle()
    assert board.call("task_show", id=task["id"])["statusId"] == "blocked"
    assert "review" not in editor.rows


async def test_a_built_in_column_offers_only_what_can_change(editor):
    row = editor.rows["done"]
    assert row.label.isVisible()
    assert not any(control.isVisible() for control in (row.base, row.switch, row.remove_button))
