"""A task's changes stay its own while agents move between branches, folders and tasks."""

import pytest

from tests.review.work import changes, paths, saved, start, subjects
from tests.support.checks import pick
from tests.support.harness import wait_until


def hand_in(board, task, session="s1"):
    board.call("task_complete", session=session, id=task)
    found = saved(board, task)
    board.advance(seconds=5)
    return found


def send_back(board, task):
    board.call("task_review", session="user", id=task, verdict="changes", text="Not yet")


def claim(board, task, repo, session="s1"):
    board.call("task_claim", session=session, agent="claude", id=task, cwd=str(repo.folder))


def place(board, task):
    return pick(board.call("task_show", id=task)["work"], "folder", "branch")


def test_a_claim_that_starts_where_the_last_ended_goes_on_with_it(board, repo):
    base, task = repo.git("rev-parse", "HEAD"), start(board, repo)
    repo.commit("First half", {"a.txt": "a\n"})
    board.call("task_release", session="s1", id=task)
    saved(board, task)
    claim(board, task, repo)
    assert wait_until(lambda: board.call("task_show", id=task)["work"]["baseCommit"]) == base


def test_a_branch_that_was_left_is_shown_and_stays_the_tasks(board, repo):
    task = start(board, repo, needsReview=True)
    repo.git("switch", "-c", "tax")
    repo.commit("Add tax", {"tax.py": "x\n"})
    repo.git("switch", "main")
    found = hand_in(board, task)
    assert (paths(found), subjects(found)) == (["tax.py"], ["Add tax"])
    repo.git("switch", "-c", "next")
    repo.commit("Something else", {"next.py": "x\n"})
    send_back(board, task)
    assert paths(changes(board, task)) == ["tax.py"]
    assert place(board, task) == (str(repo.folder), "tax")


def test_the_next_task_in_its_folder_is_not_in_its_next_round(board, repo):
    task = start(board, repo, needsReview=True)
    repo.commit("Add tax", {"tax.py": "x\n"})
    hand_in(board, task)
    other = start(board, repo)
    repo.commit("Something else", {"other.py": "x\n", "both.py": "x\n"})
    hand_in(board, other)
    send_back(board, task)
    repo.commit("Mend tax", {"tax.py": "y\n", "both.py": "y\n"})
    found = hand_in(board, task)
    assert (paths(found), subjects(found)) == (["both.py", "tax.py"], ["Add tax", "Mend tax"])


def test_a_dependencys_branch_is_not_its_work(board, repo):
    theirs = repo.worktree("theirs")
    dependency = start(board, theirs)
    theirs.commit("Theirs", {"theirs.py": "x\n"})
    hand_in(board, dependency)
    task = start(board, repo, deps=[dependency])
    repo.git("switch", "-c", "mine", "theirs")
    repo.commit("Mine", {"mine.py": "x\n"})
    assert (paths(found := changes(board, task)), subjects(found)) == (["mine.py"], ["Mine"])


@pytest.mark.parametrize("goes_on", ["in its worktree", "in their own", "nowhere"])
def test_whoever_takes_over_what_was_sent_back_finds_the_work(board, repo, goes_on):
    first = repo.worktree("tax")
    task = start(board, first, needsReview=True)
    first.commit("Add tax", {"tax.py": "x\n"})
    hand_in(board, task)
    board.call("session_event", id="s1", type="session_ended")
    send_back(board, task)
    own = repo.worktree("own")
    claim(board, task, own, "s2")
    wait_until(lambda: place(board, task) == (str(first.folder), "tax"))
    if goes_on == "nowhere":
        repo.git("worktree", "remove", str(first.folder))
        board.call("task_release", session="s2", id=task)
        assert paths(saved(board, task)) == ["tax.py"]
        return
    where = first if goes_on == "in its worktree" else own
    where.git("merge", "tax")
    where.commit("Test tax", {"test_tax.py": "x\n"})
    assert paths(hand_in(board, task, "s2")) == ["tax.py", "test_tax.py"]
    assert place(board, task)[0] == str(where.folder)
