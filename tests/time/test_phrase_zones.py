"""The table of phrases with known answers, in several zones and across clock changes."""

import csv
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from desktop_board.domain.clock import to_datetime, to_millis
from desktop_board.domain.errors import BoardError
from desktop_board.domain.reminder import following, schedule
from desktop_board.domain.rule_names import rule_named
from desktop_board.domain.when import read_phrase

ROWS = list(
    csv.DictReader(Path(__file__).with_name("when.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)


@pytest.mark.parametrize("row", ROWS, ids=[row["text"] for row in ROWS])
def test_phrase_gives_its_known_answer(row):
    now, zone = datetime.fromisoformat(row["now"]), ZoneInfo(row["zone"])
    if row["expected"].startswith("time_"):
        with pytest.raises(BoardError) as refused:
            read_phrase(row["text"], now, zone)
        assert refused.value.code == row["expected"]
        return
    moment = read_phrase(row["text"], now, zone)
    times = [moment.at]
    reminder = schedule(moment.at, moment.wall, zone, rule_named(row["repeat"] or None, None))
    while row["repeat"] and len(times) < 4:
        times.append(to_datetime(following(reminder, to_millis(times[-1]), zone)))
    assert times == [datetime.fromisoformat(time) for time in row["expected"].split()]
