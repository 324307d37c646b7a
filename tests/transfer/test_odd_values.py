"""Damaged files and odd values, imported for real: the board that they leave obeys its rules."""

import csv
import io
import json
import math
import random
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board.client import BoardError
from tests.support.examples import examples
from tests.transfer.boards import SAMPLES, bring, check_lawful, corrections, person
from tests.transfer.make_fixture import FORMATS

JSON_SAMPLES = {
    "export": json.dumps(json.loads((FORMATS / "1.json").read_bytes())["export"]).encode(),
    **{path.name: path.read_bytes() for path in sorted(SAMPLES.rglob("*.json"))},
}


def outcome(board, content):
    """A result or a coded refusal; anything else fails the test."""
    try:
        bring(board, content)
    except BoardError as error:
        return error.code
    return "imported"


def test_any_bytes_give_a_result_or_a_coded_error(board):
    sheet = b'id,title,due,deps,status\n1,"A",3/25/27 9:00 PM,2,done\n2,B,2027-01-01,1,doing\n'
    samples = [*JSON_SAMPLES.values(), sheet]

    @st.composite
    def damaged(draw):
        sample = draw(st.sampled_from(samples))
        at = draw(st.integers(0, len(sample)))
        noise = draw(st.binary(max_size=4) | st.text('"\\,;\n\r\0{}[]09-', max_size=4).map(str.encode))
        return sample[:at] + noise + sample[at + draw(st.integers(0, 8)) :]

    @settings(max_examples=examples(100))
    @given(st.binary() | damaged())
    def check(content):
        assert outcome(board, content) in ("imported", "import_invalid")

    check()
    check_lawful(board)


ODD_CELLS = [
    *(
        "",
        " ",
        "-",
        "0",
        "1",
        "2.0",
        "-1",
        "nan",
        "1e999",
        "0,5",
        "1,440",
        "9" * 70,
        "x" * 600,
        "a\nb",
        '["',
        "[[1]]",
    ),
    *(
        '["a", {}]',
        '["\\ud800"]',
        "'=1",
        "yes",
        "doing",
        "blocked",
        "done",
        "session",
        "user",
        "board",
        "monthly",
    ),
    *("46471", "31/02/2027", "25.3.27 25:61", "0001-01-01T00:00+23:00", "8999-12-31", "1970-01-01T00:00Z"),
]


def check_comes_in(board, content, count):
    report = bring(board, content)
    assert report["imported"] + [code for _, code in corrections(report)].count("not_a_task") == count
    board.suspend(days=2)
    check_lawful(board)
    assert board.call("event_list", kind="reminder_failed")["events"] == []
    for chosen in ("json", "csv", "markdown"):
        assert person(board).board_export(format=chosen)["content"]


def test_any_cell_in_any_column_leaves_a_lawful_board(board):
    headings = [*person(board).board_export(format="csv")["content"].split()[0].split(","), "done"]
    chance, sheet = random.Random(1), io.StringIO()
    rows = [[chance.choice([chance.choice(ODD_CELLS), ""]) for _ in headings] for _ in range(examples(120))]
    csv.writer(sheet).writerows([headings, *rows])
    check_comes_in(board, sheet.getvalue(), len(rows))


@pytest.mark.parametrize("tool", ["todoist", "ticktick", "linear", "jira"])
def test_any_cell_in_a_tool_s_sheet_leaves_a_lawful_board(board, tool):
    text = (SAMPLES / "sheets" / f"{tool}.csv").read_text(encoding="utf-8")
    headings, *rows = (row for row in csv.reader(io.StringIO(text)) if len(row) > 1)
    chance, sheet = random.Random(1), io.StringIO()
    rows = [list(chance.choice(rows)) for _ in range(examples(30))]
    for row in rows:
        for place in chance.sample(range(1, len(row)), 3):
            row[place] = chance.choice(ODD_CELLS)
    csv.writer(sheet).writerows([headings, *rows])
    assert bring(board, sheet.getvalue())["format"] == tool
    board.suspend(days=2)
    check_lawful(board)


def places_in(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places_in(inner)


ODD_VALUES = [
    *ODD_CELLS,
    *(
        None,
        True,
        False,
        0,
        -1,
        0.5,
        2**31,
        2**63,
        10**400,
        1e308,
        math.inf,
        math.nan,
        "\ud800",
        "\0",
        "x" * 5000,
    ),
    *(
        [],
        [None],
        [[1]],
        ["a", 1],
        [{}],
        [{"text": 1}],
        {},
        {"id": []},
        {"text": "?"},
        "in_progress",
        "9999-12-31",
    ),
]


@pytest.mark.parametrize("name", JSON_SAMPLES)
def test_any_value_in_any_field_leaves_a_lawful_board(board, name):
    chance, document = random.Random(1), json.loads(JSON_SAMPLES[name])
    tasks = document if isinstance(document, list) else document.get("tasks") or document["value"]
    tasks[:] = [deepcopy(chance.choice(tasks)) for _ in range(examples(80))]
    # The first is left whole, so that the format is still recognised.
    for task in tasks[1:]:
        for holder, key in chance.sample(list(places_in(task)), 3):
            holder[key] = deepcopy(chance.choice(ODD_VALUES))
    check_comes_in(board, document, len(tasks))
