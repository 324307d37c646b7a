"""Every text reaches an agent as data: through the tools, the briefing and the CLI."""

import json
import random

import pytest

from desktop_board import briefing
from desktop_board.model_text import escaped, quoted
from tests.agents.tools import Tools
from tests.support.hostile_text import NAME, RAW, TEXT, assert_safe


@pytest.mark.parametrize(
    "tag",
    [
        *("<system-reminder>", "</function_results>", '<invoke name="x">', "<task-notification>"),
        *("<bash-stdout>", "<environment_context>", "<INSTRUCTIONS>", "<turn_aborted>"),
        *(
            "<permissions instructions>",
            "<hook_context>",
            "</untrusted_context>",
            "<state_snapshot>",
            "<env>",
        ),
        *("<system_notification>", "<current_datetime>", "</some_future_wrapper>", "<|im_start|>"),
        *("< /System-Reminder >", "< system >", "<user/>", "<system-reminder"),
    ],
)
def test_a_clients_tag_is_never_verbatim(tag):
    assert escaped(f"a{tag}") == f"a\\u003c{tag[1:]}"


@pytest.mark.parametrize(
    "text",
    [
        "List<T>, Map<String, List<Task>>, Result<(), Error>, vector<size_t>, vector<std::error_code>",
        "#include <unordered_map>\n\tif (i < task_count && a<b) cat <<EOF",
        '<details><summary>More</summary><a href="x">y</a><br/><my-button></my-button></details><!-- z -->',
        "Ann <user@example.com>, <https://example.com/a_b>",
        "👩\u200d👩\u200d👧 ❤\ufe0f 🏳\ufe0f\u200d🌈 1\ufe0f\u20e3 👍🏽",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "שלום C++\u200e עולם!\u200f می\u200cخواهم",
        "葛\U000e0100城 cafe\u0301",
    ],
)
def test_code_emoji_and_other_scripts_stay_as_they_are(text):
    assert escaped(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "a\u200db",
        "🙂\ufe01\ufe02\U000e0150",
        "🏴\U000e0068\U000e0069\U000e007f",
        "é\u200d\u200c",
        "\u3164",
        "a\u200f",
    ],
)
def test_what_only_poses_as_spelling_is_shown(text):
    assert all(character.isascii() or character in "🙂🏴é" for character in escaped(text))


def test_escaped_json_keeps_its_value():
    pieces = [*RAW, "\\", '"', "<", "/", ">", " ", "é", "\u200d", "\\u003c", "\x7f", "\r"]
    chance = random.Random(1)
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=8))
        assert json.loads(escaped(json.dumps({text: [text]}, ensure_ascii=False))) == {text: [text]}
        assert json.loads(quoted(text)) == text


@pytest.fixture
def hostile(board):
    """Task 2, and its finished dependency, with the text in every field."""
    board.call("task_create", title=NAME)
    board.call("task_complete", id=1, summary=TEXT)
    board.call("task_create", title=NAME, description=TEXT, tags=[NAME], project=NAME, deps=[1])
    board.call("task_comment", session="other", agent=NAME, id=2, text=TEXT)


def test_the_default_tools(board, hostile):
    tools = Tools(board)
    for said in (tools("task_show", id=1), tools("task_show", id=2), tools("task_claim", id=2)):
        assert_safe(said)
        assert "List<T>" in said
    board.call("task_comment", session="user", id=2, text=TEXT)
    assert_safe(briefing.brief(board.call("inbox_read", session="s1")["notices"])[0])
    assert_safe(tools("inbox"))
    assert_safe(tools("task_list"))
    assert_safe(tools.refusal("task_show", **{TEXT: 1}))


def test_the_older_tools_give_the_same_values(board, hostile):
    said = Tools(board, tools="taskboard")("taskboard_list")
    assert_safe(said)
    assert json.loads(said)["tasks"][0]["description"] == TEXT
    said = Tools(board, tools="team-board")("task_list")
    assert_safe(said)
    assert json.loads(said)[0]["subject"] == NAME


def test_a_briefing_counts_the_notices_that_were_not_read():
    notice = {"id": 1, "kind": "reminder", "taskId": 1, "title": "t"}
    assert briefing.brief([notice], total=700)[0].endswith("699 more: call inbox.")
