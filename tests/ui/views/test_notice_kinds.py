"""Every kind of notice, and every cause, has words wherever it can arrive."""

from typing import get_args

import pytest

from desktop_board import briefing
from desktop_board.cli import notice_text
from desktop_board.domain.notice_kinds import CAUSES, KINDS, Cause, NoticeKind
from desktop_board.ui.views.notices import describe

FOR_THE_PERSON = [
    *((kind, None) for kind, rules in KINDS.items() if rules.to_person and kind != "attention"),
    *(("attention", cause) for cause in CAUSES),
]


def sample(kind, cause=None):
    return {
        **dict.fromkeys(("session", "reason", "dueAt", "via", "outcome")),
        **dict.fromkeys(("wake", "repeats", "late"), False),
        "id": 1,
        "kind": kind,
        "cause": cause,
        "taskId": 7,
        "title": "Ship it",
        "text": "Some words",
        "count": 1,
        "options": [],
        "createdAt": "2026-01-05T09:00:00.000Z",
    }


def test_the_tables_have_every_kind_and_cause():
    assert set(KINDS) == set(get_args(NoticeKind))
    assert set(CAUSES) == set(get_args(Cause))
    assert all(rules.to_person or rules.to_agents for rules in KINDS.values())


async def test_the_window_has_words_for_all_that_the_person_gets(ctx):
    assert describe(ctx, sample("unheard_of")).line == "unheard_of"
    lines = {cause or kind: describe(ctx, sample(kind, cause)).line for kind, cause in FOR_THE_PERSON}
    assert [name for name, line in lines.items() if line == name] == [], "word it in ui/views/notices.py"
    assert len(set(lines.values())) == len(lines)


def test_the_command_line_has_words_for_every_kind_and_cause():
    assert set(notice_text.WORDS) == set(KINDS), "word it in cli/notice_text.py"
    for cause, rules in CAUSES.items():
        row = notice_text.notice_row(sample("attention", cause) | {"text": rules.text})
        assert rules.text in row[3]


@pytest.mark.parametrize("kind", [kind for kind, rules in KINDS.items() if rules.to_agents])
def test_a_briefing_has_words_for_all_that_an_agent_gets(kind):
    unworded = briefing.brief([sample("unheard_of")])[0].replace("unheard_of", kind)
    assert briefing.brief([sample(kind)])[0] != unworded, "word it in briefing.py"


async def test_a_comment_on_the_persons_task_is_not_called_waiting(ctx, board, settle):
    task = board.call("task_create", title="Ship it")
    board.call("task_claim", id=task["id"], session="user")
    board.call("task_comment", id=task["id"], text="The build is red", session="s1", agent="claude")
    await settle()
    [words] = [describe(ctx, notice) for notice in ctx.state.notices]
    assert (words.line, words.detail) == ("claude commented", "The build is red")


async def test_an_agent_that_finishes_a_task_is_said_to_have_ended_its_reminder(ctx, board, settle):
    task = board.call("task_create", session="user", title="Ship it", remindAt="+1h", personal=False)
    board.call("task_complete", id=task["id"], session="s1", agent="claude")
    await settle()
    [words] = [describe(ctx, notice) for notice in ctx.state.notices]
    assert (words.line, words.detail) == ("claude finished it", "Your reminder will not ring.")
