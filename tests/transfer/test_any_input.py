"""Whatever a file holds, every reader gives tasks or an error with a code."""

import json
import re
import subprocess
import sys
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board.domain.errors import BoardError
from desktop_board.transfer import reading
from desktop_board.transfer.formats import FORMATS
from desktop_board.transfer.record import Setting
from desktop_board.transfer.truncate import truncate
from tests.bench import sheet_files, tool_files
from tests.support.examples import examples

SETTING = Setting(1_800_000_000_000, ZoneInfo("America/New_York"))
SOUND = {name: make(3) for name, make in (sheet_files.FILES | tool_files.FILES).items()}
ODD_VALUES = [
    None,
    True,
    -1,
    1e300,
    "",
    "\ud800",
    "9" * 30,
    "0001-01-01",
    "8999-12-31T23:59:59Z",
    [],
    [[]],
    [{}],
    {"id": []},
]
ODD_TEXTS = [
    *(
        "",
        "\n",
        "\r",
        "\0",
        "\t",
        " " * 9,
        '"',
        ":",
        ";",
        ",",
        "*a",
        "{",
        "- [x] ",
        "# ",
        "```",
        "---\n",
        "²",
        "\u2028",
    ),
    *("0", "9" * 30, "99991231", "END:VTODO\n", "BEGIN:VTODO\n", "/", "..", ",}"),
]


def with_odd_value(value, dice):
    if not (isinstance(value, dict | list) and value) or dice.random() < 0.1:
        return (
            with_odd_text(value, dice)
            if isinstance(value, str) and "\n" in value
            else dice.choice(ODD_VALUES)
        )
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_odd_value(value[key], dice)
    return value


def with_odd_text(text, dice):
    pieces = re.split(r"(\W)", text)
    pieces[dice.randrange(len(pieces))] = dice.choice(ODD_TEXTS)
    return "".join(pieces)


def damaged(text, dice):
    for _ in range(dice.randint(1, 4)):
        try:
            as_json = dice.random() < 0.9
            text = (
                json.dumps(with_odd_value(json.loads(text), dice)) if as_json else with_odd_text(text, dice)
            )
        except ValueError:
            text = with_odd_text(text, dice)
    return text


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=examples(30))
@given(dice=st.randoms(use_true_random=True))
def test_any_input_gives_tasks_or_a_coded_error(name, dice):
    content = damaged(SOUND[name], dice).encode(errors="replace")
    codes = set()
    for named in (None, name, dice.choice(list(FORMATS))):
        try:
            for record in reading.read(content, "utf-8", SETTING, named=named).records:
                truncate(record)
                assert record.task.title
                json.dumps([record.task, record.deps, record.status], ensure_ascii=False).encode()
        except BoardError as error:
            codes.add(error.code)
    assert codes <= {"import_invalid", "too_large"}


def test_a_library_is_loaded_only_for_its_own_format():
    code = """
import sys, datetime, desktop_board.service.data.export
from desktop_board.transfer import reading, record
list(reading.read(b"Title\\nPaint", "utf-8", record.Setting(0, datetime.UTC)).records)
print(sorted({"yaml", "markdown_it", "icalendar"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
