import random

import pytest

from desktop_board.domain import limits
from desktop_board.domain.folding import fold_accents
from desktop_board.store import search, search_matches, terms
from tests.support.checks import all_pages, ids, post

INDEXED_OR_NOT = pytest.mark.parametrize("filler", ["", "z" * 40_000], ids=["not yet indexed", "indexed"])


def results(call, texts, **params):
    return {text: ids(call("task_list", q=text, **params)) for text in texts}


@INDEXED_OR_NOT
def test_accents_do_not_matter_but_marks_that_make_other_letters_do(call, filler):
    for title in ("Réserver le café", "Cafe Łódź", "がっこう", "かっこう", "йод ёж", "иод", "किला", "कला"):
        post(call, title)
    post(call, "z", description=filler)
    found = {
        "cafe": [1, 2], "CAFÉ": [1, 2], "cafe\u0301": [1, 2], "reserver": [1], "lodz": [2],
        "がっ": [3], "か\u3099っこ": [3], "か": [4], "йод": [5], "иод": [6], "еж": [5], "किला": [7],
        "कला": [8],
    }  # fmt: skip
    assert results(call, found) == found


@INDEXED_OR_NOT
def test_words_match_in_any_order_and_part_and_marks_match_names(call, filler):
    post(call, "Fix login page", tags="bug", project="Web Shop", assignee="Zoë")
    post(call, "Page the admin", description="About #1, the debug switch and chmod +x")
    call("task_comment", id=2, text="Login works")
    post(call, "Shop", tags="debug")
    post(call, "z", description=filler)
    found = {
        "page login": [1, 2], '"login page"': [1], "“login page”": [1], '"page login"': [],
        "login nothing": [],
        "shop": [1, 3], "zoe fix": [1], "#1": [1, 2], "#3": [3], '"#1"': [2], "#bug": [1], "bug": [1, 2, 3],
        "@zoe": [1], "@zo": [], '+"web shop" page': [1], "+x": [2], "#bug #2": [], "login #2": [2],
    }  # fmt: skip
    assert results(call, found) == found


def test_an_agent_finds_no_personal_task_by_id_or_name(call):
    call("task_create", title="Secret", project="Move", tags="own", personal=True, session="user")
    texts = ("#1", "move", "+move", "#own")
    assert results(call, texts, session="user") == {text: [1] for text in texts}
    assert results(call, texts, session="a") == {text: [] for text in texts}


@pytest.mark.parametrize("rare", [2000, 2], ids=["looked up", "intersected"])
def test_search_agrees_with_reading_every_task(call, monkeypatch, rare):
    monkeypatch.setattr(terms, "_COUNTED", rare)
    monkeypatch.setattr(terms, "_INTERSECTED", 60)
    monkeypatch.setattr(search, "_SAMPLED", 1)
    monkeypatch.setattr(search, "_COMMON_LETTER", rare)
    chance = random.Random(3)

    def word(longest):
        return "".join(chance.choices("ab.é", k=chance.randint(1, longest)))

    tasks = [{"title": word(12), "description": word(30), "project": word(3)} for _ in range(60)]
    call("task_create_many", tasks=[*tasks[:40], {"title": "z", "description": "z" * 40_000}])
    call("task_create_many", tasks=tasks[40:])
    texts = {n + (n >= 40) + 1: fold_accents(" ".join(task.values())) for n, task in enumerate(tasks)}
    for _ in range(60):
        words = [word(6) for _ in range(chance.randint(1, 3))]
        wanted = [n for n, text in texts.items() if all(fold_accents(word) in text for word in words)]
        assert ids(call("task_list", q=" ".join(words), limit=100)) == wanted, words


def test_a_search_says_when_it_stopped_counting_and_still_pages_through_all(call, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_COUNT", 4)
    call("task_create_many", tasks=[{"title": "common"}] * 7 + [{"title": "other"}] * 4)
    call("task_complete", id=7)
    assert "totalCapped" not in call("task_list", q="other")
    assert all_pages(call, q="other", limit=3) == [8, 9, 10, 11]
    first = call("task_list", q="common", limit=5, sort="newest")
    assert (ids(first), first["total"], first["totalCapped"]) == ([7, 6, 5, 4, 3], 4, True)
    assert ids(call("task_list", q="common", sort="newest", cursor=first["nextCursor"])) == [2, 1]
    assert ids(call("task_list", q="common", status="todo", sort="board")) == [1, 2, 3, 4, 5, 6]
    state = call("task_board_query", q="common")
    assert (state["counts"]["todo"], state["counts"]["done"], state["totalCapped"]) == (4, 1, True)
    assert [column for column, page in state["columns"].items() if page.get("totalCapped")] == ["todo"]
    assert ids(state["columns"]["done"]) == [7]


@pytest.mark.parametrize("rare", [2000, 2], ids=["looked up", "intersected"])
def test_tags_beside_a_search_narrow_it(call, monkeypatch, rare):
    monkeypatch.setattr(terms, "_COUNTED", rare)
    tags = ["a", "a, b", "b", "a, b, c", ""]
    call(
        "task_create_many",
        tasks=[{"title": title, "tags": each} for title in ("one", "two") for each in tags],
    )
    found = {"A": [1, 2, 4], "a, b": [2, 4], "b, a, c": [4], "d": []}
    assert {tag: ids(call("task_list", q="one", tag=tag)) for tag in found} == found


def test_a_trigram_that_stands_in_for_a_word_brings_no_false_match(call, monkeypatch):
    monkeypatch.setattr(terms, "_COUNTED", 2)
    monkeypatch.setattr(search, "_SAMPLED", 1)
    titles = ["review upgrade"] * 3 + ["rev evi view upgrade", "review upg pgr grad ade"]
    call("task_create_many", tasks=[{"title": title} for title in titles])
    post(call, "z", description="z" * 40_000)
    assert ids(call("task_list", q="upgrade review")) == [1, 2, 3]


@pytest.mark.parametrize("tested", [1, 100], ids=["through the index", "task by task"])
def test_a_search_past_its_count_gives_the_pages_of_one_within_it(call, monkeypatch, tested):
    chance = random.Random(5)
    tasks = [
        {
            "title": chance.choice(["needle", "needle", "hay"]) if number < 50 else "hay",
            "project": chance.choice("pq"),
            "plannedOn": chance.choice(["today", "today", "tomorrow", None]),
            "dueOn": chance.choice([None, "today", "friday"]),
            "parent": "top" if number % 4 else None,
        }
        for number in range(60)
    ]
    call("task_create_many", tasks=[tasks[0] | {"ref": "top"}, *tasks[1:]])
    for number in range(2, 40, 3):
        call("task_complete", id=number)
    lists = [
        *({"sort": sort} for sort in ("created", "newest", "board", "updated", "due")),
        *({"today": True}, {"upcoming": "planned"}, {"parent": 1}, {"project": "p", "sort": "newest"}),
        *({"offered": True}, {"today": False}),
    ]

    def pages():
        return [all_pages(call, q="needle", limit=2, **params) for params in lists]

    exact, counts = pages(), call("task_board_query", q="needle")["counts"]
    assert min(map(len, exact)) > 2
    monkeypatch.setattr(limits, "SEARCH_COUNT", 2)
    monkeypatch.setattr(search_matches, "_TESTED_FOR_EACH_ROW", (tested, 2 * tested))
    monkeypatch.setattr(search_matches, "_FEW_TO_LIST", 0)
    monkeypatch.setattr(search_matches, "_IDS_READ_FOR_A_TEST", 100 // tested)
    assert pages() == exact
    assert call("task_board_query", q="needle")["counts"] == {key: min(n, 2) for key, n in counts.items()}


def test_long_runs_of_marks_and_dots_are_found(call):
    post(call, "Marks", description="か" + "\u0301\u0316" * 25_000 + " tail")
    post(call, "Dots", description="." * 100_000)
    post(call, "Fewer", description="." * 499)
    assert results(call, ("tail", "." * 500)) == {"tail": [1], "." * 500: [2]}
