"""Deadlines and look-alikes in the quick-add line, and what the bar offers for it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_board.domain import quick_choices
from desktop_board.domain.quick_add import parse_quick_add

NAMES = {"tags": ["api", "rapid"], "projects": ["Big Move", "shop"], "assignees": ["claude@shop"]}


@pytest.mark.parametrize(
    ("line", "title", "when", "due"),
    [
        ("Pay rent ^friday", "Pay rent", None, "friday"),
        ("Pay rent ~tom ^march 5 #home", "Pay rent", "tom", "march 5"),
        ("交报告～明天9点", "交报告", "明天9点", None),
        ("交报告~周五下班前 ^下周三", "交报告", "周五下班前", "下周三"),
    ],
)
def test_phrases(line, title, when, due):
    parsed = parse_quick_add(line)
    assert (parsed.title, parsed.remind_at, parsed.due_on) == (title, when, due)


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Upgrade @types/node",
            "Call mum @tomorrow",
            "Dentist @Friday",
            "Bump react to ^18.2",
            "Pin ^1.2.3 here",
        ),
        *(
            "Match ^foo in the log",
            "Work out 2 ^ 10",
            "需要3～5天",
            "三～五天",
            "值班周一～周五",
            "好的～谢谢",
        ),
    ],
)
def test_what_only_looks_like_a_mark_stays_in_the_title(line):
    assert (parse_quick_add(line).title, parse_quick_add(line).spans) == (line, ())


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("Pay rent tomorrow 9am", "Pay rent ~tomorrow 9am"),
        ("Pay rent on friday #home", "Pay rent #home ~friday"),
        ("Send the invoice by Friday", "Send the invoice ^Friday"),
        ("Call mum @tomorrow", "Call mum ~tomorrow"),
        ("Bins every monday", "Bins ~every monday"),
        ("明天9点交报告", "交报告 ~明天9点"),
        *(
            (line, None)
            for line in ("Fix the Monday report", "Call Tom", "Upgrade to 3", "Tomorrow", "Go ~5pm")
        ),
    ],
)
def test_a_time_in_plain_words_is_offered_and_never_taken(line, offered):
    parsed = parse_quick_add(line)
    rewrite = quick_choices.offered_time(line, parsed)
    assert (rewrite and rewrite.line) == offered
    assert offered is None or (parsed.remind_at, parsed.due_on) == (None, None)


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("Fix #AP", ["Fix #api ", "Fix #rapid "]),
        ("Pack +", ['Pack +"Big Move" ', "Pack +shop "]),
        ("Lint @cl", ["Lint @claude@shop "]),
        *((line, []) for line in ("Fix #api", "Learn C#", "See #1", "Fix #zzz")),
    ],
)
def test_names_complete(line, lines):
    assert [each.line for each in quick_choices.completions(line, len(line), NAMES)] == lines


def test_pasted_lines_lose_their_bullets_and_boxes():
    text = "- [ ] One\r\n\r\n  * Two\n3. Three\n• Four\n[x] Five\n-5 degrees\n1.5 litres\n- [ ]"
    assert quick_choices.pasted_lines(text) == [
        "One",
        "Two",
        "Three",
        "Four",
        "Five",
        "-5 degrees",
        "1.5 litres",
    ]


PIECES = [
    *'#+@~^" \n',
    *(
        "Pay ",
        " by ",
        " on ",
        " every ",
        "friday",
        "tomorrow",
        " 9am",
        "march 5",
        "明天",
        "9点",
        "a",
        "- [ ] ",
    ),
    "9" * 40,
]


@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=8).map("".join), st.integers(0, 30))
def test_any_line_gives_choices_with_the_cursor_after_what_they_put_in(line, cursor):
    choices = quick_choices.completions(line, min(cursor, len(line)), NAMES)
    choices += filter(None, [quick_choices.offered_time(line, parse_quick_add(line))])
    assert all(each.line[: each.cursor].replace('"', "").rstrip().endswith(each.value) for each in choices)
    assert all(each and each in line for each in quick_choices.pasted_lines(line))
