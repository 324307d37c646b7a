import os
import shutil

import pytest

from desktop_board.client import Client
from desktop_board.domain import limits
from tests.support.repository import Repository

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git to make repositories")


def git(folder, *words):
    Repository(folder).git("-c", "protocol.file.allow=always", *words)


@pytest.fixture
def shop(tmp_path):
    git(tmp_path, "init", "网店 shop")
    git(tmp_path / "网店 shop", "commit", "--allow-empty", "-m", "Start")
    return tmp_path / "网店 shop"


@pytest.fixture
def project_of(board):
    return lambda folder: Client(home=board.home.folder, folder=folder).task_create(title="Here")["project"]


def test_subfolders_and_worktrees_have_the_repository_s_name(project_of, shop, tmp_path):
    git(shop, "worktree", "add", "../fix-login")
    (tmp_path / "fix-login/src").mkdir()
    (shop / "src/.git").mkdir(parents=True)
    folders = (shop, shop / "src", tmp_path / "fix-login", tmp_path / "fix-login/src")
    assert {project_of(str(folder)) for folder in folders} == {"网店 shop"}


@pytest.mark.parametrize("bare", ["site.git", "site/.bare"])
def test_worktrees_of_a_bare_clone(project_of, shop, tmp_path, bare):
    git(tmp_path, "clone", "--bare", str(shop), bare)
    git(tmp_path / bare, "worktree", "add", str(tmp_path / "feature"))
    assert project_of(str(tmp_path / "feature")) == "site"


def test_a_submodule_is_its_own_project(project_of, shop, tmp_path):
    git(tmp_path, "init", "outer")
    git(tmp_path / "outer", "submodule", "add", str(shop), "vendor/cart")
    assert project_of(str(tmp_path / "outer/vendor/cart")) == "cart"


@pytest.mark.parametrize("content", [b"", b"\xff\x00junk", b"not a pointer"])
def test_a_folder_outside_any_repository_has_no_project(project_of, tmp_path, content):
    (tmp_path / ".git").write_bytes(content)
    assert project_of(str(tmp_path)) is None
    assert project_of(str(tmp_path / "missing")) is None


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such folder names")
@pytest.mark.parametrize(("name", "project"), [("a\tb", "a b"), ("x" * 250, "x" * limits.NAME)])
def test_a_repository_s_odd_name_does_not_stop_a_post(cli, tmp_path, monkeypatch, name, project):
    git(tmp_path, "init", name)
    monkeypatch.chdir(tmp_path / name)
    assert cli("add here --json").json["project"] == project


def test_add_and_claim_default_to_the_repository(cli, shop, monkeypatch):
    cli("add elsewhere --project other")
    monkeypatch.chdir(shop)
    assert cli("add here --json").json["project"] == "网店 shop"
    assert cli("add anywhere --no-project --json").json["project"] is None
    assert [cli("claim --json").json["title"] for _ in range(2)] == ["here", "anywhere"]
    assert "in project 网店 shop; --any-project" in cli("claim", status=4).err
    claimed = cli("claim --any-project --json").json
    assert (claimed["title"], claimed["claim"]["cwd"]) == ("elsewhere", str(shop))


@pytest.mark.skipif(os.name == "nt", reason="Windows does not remove a folder that is in use")
def test_commands_work_in_a_worktree_that_has_been_removed(cli, tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    assert cli("add one --json").json["project"] is None
    assert cli("claim --json").json["claim"]["cwd"] is None


def repository(path, remote=None):
    path.mkdir(parents=True)
    git(path, "init")
    if remote:
        git(path, "remote", "add", "origin", remote)
    return path


def test_two_repositories_with_one_name_are_two_projects(board, project_of, tmp_path):
    one, other = (repository(tmp_path / client / "backend") for client in ("clientA", "clientB"))
    assert [project_of(folder) for folder in (one, other, one)] == ["backend", "clientB/backend", "backend"]
    agent = Client(home=board.home.folder, session="b", folder=other)
    assert agent.task_claim_next()["project"] == "clientB/backend"
    assert agent.task_claim_next() is None
    for folder, name in ((other, "claude@clientB/backend"), (one, "claude@backend")):
        hook = Client(home=board.home.folder, agent="claude", folder=folder)
        assert hook.session_event(id=name[-9:], type="session_started", cwd=str(folder))["name"] == name


def test_clones_of_one_remote_are_one_project_and_its_password_is_not_kept(board, project_of, tmp_path):
    one = repository(tmp_path / "a/shop", "https://me:hunter2@git.example.com/team/shop.git")
    clone = repository(tmp_path / "b/shop", "git@git.example.com:team/shop")
    stranger = repository(tmp_path / "c/shop", "git@git.example.com:others/shop.git")
    assert [project_of(folder) for folder in (one, clone, stranger)] == ["shop", "shop", "c/shop"]
    with open(board.call("board_backup", session="user")["path"], "rb") as stored:
        assert b"hunter2" not in stored.read()


def test_a_moved_repository_keeps_its_project_and_a_stranger_does_not_inherit_it(project_of, tmp_path):
    assert project_of(repository(tmp_path / "old/shop", "git@example.com:team/shop")) == "shop"
    (tmp_path / "old").rename(tmp_path / "new")
    assert project_of(repository(tmp_path / "c/shop", "git@example.com:others/shop")) == "c/shop"
    assert project_of(tmp_path / "new/shop") == "shop"


def test_a_home_folder_that_is_in_git_is_no_project(board, tmp_path, monkeypatch):
    home = repository(tmp_path / "me")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    task = Client(home=board.home.folder, session="user", folder=home).task_create(title="Call the bank")
    assert (task["project"], task["personal"]) == (None, True)


def test_the_person_hands_a_task_over_by_adding_it_in_a_repository(board, shop):
    person = Client(home=board.home.folder, session="user", folder=shop)
    assert person.task_create(title="Fix the cart")["personal"] is False
    assert person.task_create(title="Call the dentist", remind_at="+1h")["personal"] is True


@pytest.mark.parametrize("told_by", ["event", "folder"])
def test_a_session_outside_a_repository_takes_only_its_folder_s_tasks(board, tmp_path, told_by):
    for project in ("shop", "notes", None):
        board.call("task_create", title="Work", project=project)
    folder = tmp_path / "notes"
    agent = Client(home=board.home.folder, session="s", folder=folder if told_by == "folder" else None)
    if told_by == "event":
        agent.session_event(id="s", type="session_started", cwd=str(folder))
    assert [agent.task_claim_next()["project"] for _ in range(2)] == ["notes", None]
    assert agent.task_claim_next() is None
    assert agent.task_claim_next(project="")["project"] == "shop"


def test_a_renamed_project_keeps_its_folder_and_a_new_clone_of_it(board, project_of, shop, tmp_path):
    clones = [tmp_path / each / "site" for each in "ab"]
    for clone in clones:
        git(tmp_path, "clone", str(shop), str(clone))
    assert project_of(str(clones[0])) == "site"
    board.call("project_set", session="user", name="site", rename="Website")
    assert [project_of(str(clone)) for clone in clones] == ["Website", "Website"]
