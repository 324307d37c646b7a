"""Every format that a release has written must open whole in every later one."""

import json
import shutil

import pytest

from desktop_board.store.migrate import migrations
from tests.transfer.boards import bring, check_lawful, show, sql, whole
from tests.transfer.make_fixture import FORMATS, shown_by

SCHEMA = "SELECT name, sql FROM sqlite_master WHERE name NOT LIKE 'search\\_%' ESCAPE '\\' ORDER BY name"

every_format = pytest.mark.parametrize("number", range(1, len(migrations()) + 1))


def recorded(number):
    return json.loads((FORMATS / f"{number}.json").read_text(encoding="utf-8"))


def as_then(now, then):
    """Leaves out the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def check_the_repeats_go_on(board):
    board.suspend(days=50)
    next_at = [show(board, number)["reminder"]["nextAt"] for number in (2, 11)]
    assert next_at == ["2027-03-31T21:00:00.000Z", "2027-03-04T16:31:00.000Z"]


@every_format
def test_an_earlier_database_opens_whole(board, number):
    board.stop()
    fresh, then = sql(board.home.database, SCHEMA), recorded(number)
    shutil.copyfile(FORMATS / f"{number}.db", board.home.database)
    board.clock.instant = then["now"]
    board.start()
    assert as_then(shown_by(board), then["shown"]) == then["shown"]
    assert board.call("task_list", q="looked at")["total"] == 1
    assert board.call("task_create", title="Next")["id"] == 14
    check_lawful(board)
    check_the_repeats_go_on(board)
    board.stop()
    assert sql(board.home.database, SCHEMA) == fresh, "The schema has changed without a migration"


@every_format
def test_an_earlier_export_imports_whole(board, number):
    then = recorded(number)
    board.clock.instant = then["now"]
    assert bring(board, then["export"])["mends"] == []
    # The journal and an agent's live claim do not travel.
    tasks = [
        {key: value for key, value in task.items() if key not in ("lastSeq", "claim")}
        for task in then["shown"]["tasks"]
    ]
    assert as_then(list(whole(board).values()), tasks) == tasks
    check_the_repeats_go_on(board)
