"""`changes` and `review`."""

from tests.support.harness import wait_until
from tests.support.repository import Repository


def test_the_person_reads_the_changes_and_sends_them_back(board, cli, tmp_path):
    repo = Repository(tmp_path / "shop").init()
    repo.commit("Start", {"cart.py": "one\n"})
    repo.git("switch", "-c", "tax")
    cli("add Tax --needs-review --session s1")
    cli("add Release --deps 1 --session s1")
    board.call("task_claim", session="s1", id=1, cwd=str(repo.folder))
    wait_until(lambda: board.call("task_show", id=1)["work"]["baseCommit"])
    repo.commit("Add tax", {"cart.py": "one\n\ttax = 0\x1b[2J\n"})
    assert "Handed in" in cli("done 1 --link https://example.com/pull/7 --session s1").out
    wait_until(lambda: board.call("task_show", id=1)["work"]["headCommit"])

    printed = cli("changes 1 --session user").out
    assert all(words in printed for words in ("Branch: tax", "Add tax", "cart.py +1 -0", "+    tax = 0"))
    assert "\x1b" not in printed
    assert "@@" not in cli("changes 1 --stat --session user").out
    for place, why in (("crat.py:1", "crat.py is not one of the changed"), ("cart.py:3", "has no line 3")):
        assert why in cli(f"review 1 changes -c {place} 'Not this' --session user", status=1).err
    assert "has it again" in cli("review 1 changes Nearly -c cart.py:1 'Not this' --session user").out
    assert "Tax: Nearly; cart.py, line 1: Not this (`show 1`" in cli("inbox --session s1").out
    assert "To change in cart.py, line 1 (one):\n> Not this" in cli("show 1 --session s1").out
    cli("done 1 --session s1")
    assert "Accepted" in cli("review 1 accept --round 2 --session user").out
    assert "#1 was done on the branch tax." in cli("claim 2 --session s2").out
