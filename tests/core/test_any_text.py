"""Whatever a parser is given, it gives a value or a coded error.

Time phrases, quick add, hook payloads, clients' settings and imports are tried beside their other tests.
"""

import csv
import difflib
import shutil
from datetime import date
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from desktop_board.client._project import branch_at, place_headers
from desktop_board.domain import checklist
from desktop_board.domain.patch import lines_of
from desktop_board.domain.search import match_spans, read_search
from desktop_board.repositories.head import branch_left, head_of, worktree_of
from tests.support.checks import post
from tests.support.examples import examples
from tests.support.harness import Refused

REPEATS = (Path(__file__).parents[1] / "time" / "repeats.tsv").read_text("utf-8").splitlines()
REPEAT_WORDS = sorted(
    {word for row in csv.DictReader(REPEATS, delimiter="\t") for word in row["text"].split()}
)
NUMBERS = ["0", "1", "-1", "5", "31", "53", "366", "999", "9" * 30]


def made_of(*pieces, most=8, gap=""):
    """Mostly the parser's own words, since it refuses random characters at once."""
    piece = st.sampled_from(pieces)
    return st.lists(st.one_of(piece, piece, piece, st.characters(codec="utf-8")), max_size=most).map(gap.join)


def reply_to(board, name, **params):
    """None for a refusal that blames the input."""
    try:
        return board.call(name, **params)
    except Refused as refused:
        if refused.code not in ("invalid_request", "time_invalid", "time_ambiguous", "time_in_past"):
            raise
        return None


DAYS = made_of(
    *(
        "today",
        "next",
        "last",
        "friday",
        "in",
        "days",
        "years",
        "ago",
        "end of",
        "month",
        "feb",
        "29th",
        "9am",
    ),
    *("2999-12-31", "0001-01-01", "13/13", "下", "周三", "年底", "号", "天后", *NUMBERS),
    most=3,
    gap=" ",
)


@settings(max_examples=examples(50))
@given(text=DAYS)
def test_a_day(board, text):
    if (task := reply_to(board, "task_create", title="t", dueOn=text)) and text.strip():
        assert 1971 <= date.fromisoformat(task["dueOn"]).year <= 2999


RULE_PARTS = st.dictionaries(
    st.sampled_from(["INTERVAL", "COUNT", "UNTIL", "BYDAY", "BYMONTH", "BYMONTHDAY", "BYSETPOS", "WKST"]),
    st.sampled_from([*NUMBERS, "2", "1,15", "MO", "-1FR", "5SU", "20270113", "29991231", "20270230", ""]),
    max_size=3,
).map(lambda parts: "".join(f";{name}={value}" for name, value in parts.items()))
RULES = st.builds("FREQ={}{}".format, st.sampled_from(["DAILY", "WEEKLY", "MONTHLY", "YEARLY"]), RULE_PARTS)
PHRASES = st.builds(
    "{} {} {}".format,
    st.sampled_from(["every", "every!", "every 2", "every 999", "每"]),
    st.sampled_from(["day", "weeks", "month on the", "years", "friday", "last", "月", "周"]),
    made_of(*REPEAT_WORDS, "after done", "until 2999-12-31", "for 1 times", *NUMBERS, most=2, gap=" "),
)


@settings(max_examples=examples(50))
@given(text=RULES | PHRASES)
@example(text="every! friday")
def test_a_repeat(board, text):
    if task := reply_to(board, "task_create", title="t", recurrence=text):
        following = board.call("task_complete", id=task["id"])["nextOn"]
        assert task["plannedOn"] >= "2027-01-13"
        assert following is None or following > task["plannedOn"]


SEARCHES = made_of(
    *"#+@\"“” *%_\\'(", " OR ", "NEAR", "é", "e\u0301", "ß", "İ", "ﬁ", "报", "1", "9" * 30, "abc"
)


def test_a_search(board):
    post(board.call, "abc é ß 报", tags="abc", project="é")

    @settings(max_examples=examples(50))
    @given(SEARCHES, SEARCHES)
    def check(search, text):
        if page := reply_to(board, "task_list", q=search):
            assert page["total"] == len(page["tasks"]) <= 1
        edges = [edge for span in match_spans(read_search(search), text + search) for edge in span]
        assert edges == sorted(set(edges))
        assert all(0 <= edge <= len(text + search) for edge in edges)

    check()


@given(
    made_of("\n- [ ] ", "\n1. [x] ", "\r", "\n", "\t", "  ", "> ", "- ", "```", "[X]", "[ ]", "a", most=20)
)
def test_a_checklist(text):
    items = checklist.items(text)
    ticked = checklist.marked(text, range(1, len(items) + 1), ())
    assert [(item.text, item.done) for item in checklist.items(ticked)] == [
        (item.text, True) for item in items
    ]
    changed = [at for at, (old, new) in enumerate(zip(text, ticked, strict=True)) if old != new]
    assert changed == [item.offset for item in items if not item.done]


@settings(max_examples=examples(40))
@given(text=made_of("http://a", "HTTPS://b", "javascript:", "file://", *'[]",/ @#\n\u202e', "a", most=4))
def test_links(board, text):
    for link in (reply_to(board, "task_create", title="t", links=text) or {"links": []})["links"]:
        assert link.lower().startswith(("http://", "https://"))
        assert (link.isprintable(), link in text) == (True, True)


FILE_LINES = st.lists(st.sampled_from(["a", "b", "", "-- a/x", "++ b/x", "@@ -9 +9 @@", "\\ x", "\f\u2028"]))


@settings(max_examples=examples(50))
@given(FILE_LINES, FILE_LINES, made_of("@@ -1 +1 @@", "@@ -", "\n", "\r", "+", "-", " ", "\\", *NUMBERS))
def test_a_diff(old, new, junk):
    patch = "".join(f"{row}\n" for row in difflib.unified_diff(old, new, n=1, lineterm=""))
    lines = list(lines_of(patch))
    assert all(line.text == old[line.old - 1] for line in lines if line.old)
    assert all(line.text == new[line.new - 1] for line in lines if line.new)
    kinds = [line.kind for line in lines]
    assert kinds.count("added") - kinds.count("removed") == len(new) - len(old)
    assert list(lines_of(patch + junk))[: len(lines)] == lines


GIT_FILES = ["HEAD", "commondir", "config", "packed-refs", "refs/heads/main", "logs/HEAD"]
GIT_LINES = made_of(
    *(
        "ref: refs/heads/",
        "main",
        "gitdir: ",
        "../repo/.git",
        "..",
        "/",
        "\0",
        "\n",
        " ",
        "a" * 40,
        "x" * 300,
    ),
    *(" refs/heads/main\n", '[remote "origin"]\nurl = ', " me 1800000000 +0000\t", "commit", "\udcff"),
    most=4,
).map(lambda text: text.encode(errors="surrogateescape"))


@settings(max_examples=examples(50))
@given(files=st.dictionaries(st.sampled_from([*GIT_FILES, "../../linked/.git"]), GIT_LINES, max_size=3))
@example(files={"commondir": b"\0" * 6, "../../linked/.git": b"gitdir: \0\0"})  # As after a power cut.
def test_gits_files(tmp_path, files):
    shutil.rmtree(top := tmp_path / "top", ignore_errors=True)
    for name, content in ({"HEAD": b"ref: refs/heads/main\n"} | files).items():
        (path := top / "repo" / ".git" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for folder in map(str, top.iterdir()):
        assert all(value.isascii() and value.isprintable() for value in place_headers(folder).values())
        assert branch_at(folder).isprintable()
        if worktree := worktree_of(folder):
            for branch, commit in (head_of(worktree), branch_left(worktree, 0)):
                assert len(branch or "") <= 200
                assert commit is None or int(commit, 16) >= 0
