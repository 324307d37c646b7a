"""What a task's changes are, in real repositories."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.review.work import changes, paths, saved, start, subjects
from tests.support.checks import pick, post, refusal
from tests.support.harness import wait_until
from tests.support.repository import Repository


def test_commits_and_uncommitted_files_are_shown_and_then_saved(board, repo):
    base, task = repo.git("rev-parse", "HEAD"), start(board, repo)
    repo.git("switch", "-c", "tax")
    head = repo.commit("Add tax", {"cart.py": "one\nTWO\nthree\n"})
    repo.write({"new.txt": "hello\n", "build/out": "ignored\n"})
    live = changes(board, task, path="cart.py")
    assert [pick(file, "path", "status", "added", "removed") for file in live["files"]] == [
        ("cart.py", "modified", 1, 1),
        ("new.txt", "added", 1, 0),
    ]
    assert (live["branch"], subjects(live), live["shared"], live["savedAt"]) == (
        "tax",
        ["Add tax"],
        False,
        None,
    )
    assert live["patch"].endswith("@@ -1,3 +1,3 @@\n one\n-two\n+TWO\n three\n")
    assert refusal("person_only", board.call, "task_changes", session="s1", id=task).status == 403
    refusal("invalid_request", board.call, "task_changes", session="user", id=task, path="../shop/.gitignore")

    board.call("task_complete", session="s1", id=task)
    saved(board, task)
    shutil.rmtree(repo.folder)
    board.suspend(days=29)
    assert pick(changes(board, task, path="cart.py"), "files", "patch") == pick(live, "files", "patch")
    work = board.call("task_show", id=task)["work"]
    assert list(work.values()) == [str(repo.folder), "tax", base, head, "s1", "claude"]
    assert "TWO" not in str(board.request("GET", "/export", headers={"X-Board-Session": "user"}).json)
    board.suspend(days=2)
    assert changes(board, task)["note"]["key"] == "no_copy"


@pytest.mark.parametrize("way", ["rebase", "merge"])
def test_what_came_from_the_main_branch_is_not_its_work(board, repo, way):
    mine = repo.worktree("feature")
    if way == "merge":
        mine.commit("Earlier work", {"earlier.txt": "x\n"})
    task = start(board, mine)
    mine.commit("Mine", {"mine.txt": "x\n"})
    repo.commit("Theirs", {"theirs.txt": "x\n"})
    mine.git(way, "main")
    assert paths(found := changes(board, task)) == ["mine.txt"]
    assert [each for each in subjects(found) if not each.startswith("Merge")] == ["Mine"]
    repo.git("merge", "feature")
    assert paths(changes(board, task)) == ["mine.txt"], "work that is merged is still the task's"


def test_it_follows_its_session_into_a_worktree(board, repo):
    def stands_in(folder):
        board.call("session_event", session="s1", id="s1", type="user_message", cwd=str(folder))

    stands_in(repo.folder)
    task = start(board, repo)
    elsewhere = repo.worktree("fix")
    elsewhere.write({"fix.txt": "x\n"})
    stands_in(elsewhere.folder)
    board.call("task_complete", session="s1", id=task)
    assert paths(saved(board, task)) == ["fix.txt"]
    assert pick(board.call("task_show", id=task)["work"], "folder", "branch") == (
        str(elsewhere.folder),
        "fix",
    )


def test_it_does_not_follow_into_the_worktree_of_the_sessions_next_task(board, repo):
    first, elsewhere = start(board, repo), repo.worktree("next")
    repo.write({"first.txt": "x\n"})
    board.call("session_event", session="s1", id="s1", type="user_message", cwd=str(elsewhere.folder))
    start(board, elsewhere)
    board.call("task_complete", session="s1", id=first)
    assert paths(saved(board, first)) == ["first.txt"]


def test_a_folder_that_had_changes_or_another_worker_is_shared(board, repo):
    apart = repo.worktree("apart")
    apart.write({"left-over.txt": "x\n"})
    dirty, first = start(board, apart), start(board, repo, "s2")
    wait_until(lambda: changes(board, dirty)["shared"])
    assert not changes(board, first)["shared"]
    start(board, repo, "s3")
    assert changes(board, first)["shared"]


def test_files_that_cannot_be_shown_say_why_and_no_link_is_followed(board, repo, tmp_path):
    repo.commit("More", {"docs/secret.txt": "old\n", "moved.txt": "same\n"})
    task = start(board, repo)
    (tmp_path / "secret.txt").write_text("outside\n")
    repo.write(
        {"a.png": b"\x89PNG\0\0", "big.txt": "x\n" * 2**21, "uv.lock": "a\n", "名字.txt": b"caf\xe9\n"}
    )
    repo.git("mv", "moved.txt", "there.txt")
    shutil.rmtree(repo.folder / "docs")
    (repo.folder / "docs").symlink_to(tmp_path)
    (repo.folder / "link").symlink_to(tmp_path / "secret.txt")
    os.mkfifo(repo.folder / "pipe")
    board.call("task_complete", session="s1", id=task)
    files = {file["path"]: file for file in saved(board, task)["files"]}
    assert {path: file["note"]["key"] for path, file in files.items() if file["note"]} == {
        "a.png": "file_binary",
        "big.txt": "file_huge",
        "uv.lock": "file_generated",
        "there.txt": "file_same_text",
    }
    assert (files["there.txt"]["oldPath"], files["docs/secret.txt"]["status"]) == ("moved.txt", "deleted")
    assert "名字.txt" in files
    assert not any("outside" in (changes(board, task, path=path)["patch"] or "") for path in files)


def test_many_files_and_many_bytes_are_cut(board, repo):
    task = start(board, repo)
    repo.write({f"a{number}.txt": f"{number}{'x' * 99}\n" * 19_000 for number in range(3)})
    repo.write({f"many/{number}.txt": f"{number}\n" for number in range(1200)})
    found = changes(board, task)
    assert (len(found["files"]), found["truncated"], found["note"]["key"]) == (1000, True, "too_many_files")
    assert found["files"][2]["note"]["key"] == "file_over_limit"


def test_each_repository_that_cannot_be_read_gets_a_sentence(board, repo, tmp_path):
    def note(task):
        return changes(board, task)["note"]["key"]

    assert note(post(board.call)) == "no_folder"
    plain = post(board.call)
    board.call("task_claim", id=plain, session="s1", cwd=str(tmp_path))
    assert note(plain) == "no_repository"

    empty = Repository(tmp_path / "empty").init()
    task = start(board, empty)
    empty.write({"first.txt": "x\n"})
    assert (note(task), paths(changes(board, task))) == ("no_commit", ["first.txt"])

    other = repo.worktree("other")
    task = start(board, other)
    repo.git("worktree", "remove", str(other.folder))
    assert note(task) == "folder_gone"

    task = start(board, repo)
    repo.git("branch", "-D", "other")
    repo.git("commit", "--amend", "-m", "Rewritten")
    repo.git("reflog", "expire", "--expire=now", "--all")
    repo.git("gc", "--prune=now")
    assert note(task) == "base_lost"

    repo.git("config", "core.repositoryformatversion", "1")
    repo.git("config", "extensions.fromTheFuture", "true")
    assert note(task) == "repository_format"


def test_nothing_that_the_repository_names_is_run_and_nothing_is_written(board, repo, tmp_path):
    repo.commit("Attributes", {".gitattributes": "* filter=x diff=x\n"})
    marker, outside = tmp_path / "ran", tmp_path / "outside"
    for key in ("core.fsmonitor", "diff.external", "diff.x.textconv", "filter.x.clean", "core.pager"):
        repo.git("config", key, f"touch {marker}; false")
    repo.write({"cart.py": "one\nTWO\nthree\n", "pygit2.py": f"open({str(marker)!r}, 'w')\n"})
    repo.git("status")
    marker.unlink()  # Plain git does run them.
    outside.mkdir()
    (outside / "private.txt").write_text("x\n")
    repo.git("config", "core.worktree", str(outside))

    def on_disk():
        return {path: path.stat().st_mtime_ns for path in repo.folder.rglob("*")}

    before, task = on_disk(), start(board, repo)
    board.call("task_complete", session="s1", id=task)
    assert paths(saved(board, task)) == ["cart.py", "pygit2.py"]
    assert not marker.exists()
    assert on_disk() == before


def test_a_later_round_can_show_only_what_is_new_and_remarks_quote_their_lines(board, repo):
    task = start(board, repo, needsReview=True)
    repo.write({"cart.py": "one\nTWO\nthree\n", "kept.txt": "x\n", "dropped.txt": "x\n"})
    board.call("task_complete", session="s1", id=task)
    assert not saved(board, task)["hasEarlierRound"]
    comments = [
        {"path": "cart.py", "line": 2, "text": "Not so loud"},
        {"path": "cart.py", "line": 2, "side": "old", "text": "Keep this"},
        {"path": "kept.txt", "text": "Say why"},
    ]
    back = board.call("task_review", session="user", id=task, verdict="changes", comments=comments)
    assert [each["lineText"] for each in back["remarks"]["comments"]] == ["TWO", "two", None]
    repo.write({"cart.py": "one\nTwo\nthree\n"})
    (repo.folder / "dropped.txt").unlink()
    board.call("task_complete", session="s1", id=task)
    assert paths(saved(board, task)) == ["cart.py", "kept.txt"]
    since = changes(board, task, sinceLastRound=True, path="cart.py")
    assert [pick(file, "path", "status") for file in since["files"]] == [
        ("cart.py", "modified"),
        ("dropped.txt", "deleted"),
    ]
    assert "-TWO\n+Two\n" in since["patch"]
    on_what_was_undone = [
        {"path": "dropped.txt", "line": 1, "side": "earlier", "text": "Bring it back"},
        {"path": "cart.py", "line": 2, "side": "earlier", "text": "That was better"},
    ]
    again = board.call("task_review", session="user", id=task, verdict="changes", comments=on_what_was_undone)
    assert [each["lineText"] for each in again["remarks"]["comments"]] == ["x", "TWO"]
    [notice] = board.call("inbox_read", session="s1")["notices"]
    assert notice["text"].endswith("cart.py, removed line 2 of the last round: That was better")


def test_the_board_itself_loads_neither_library():
    code = "import sys, desktop_board.app.core; print({'pygit2', 'pygments'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
