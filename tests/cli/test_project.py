import os
import shutil
import subprocess

import pytest

from desktop_board.client._project import project_of
from desktop_board.domain import limits

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git to make repositories")


def git(folder, *arguments):
    settings = ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "protocol.file.allow=always"]
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["git", *settings, *arguments], cwd=folder, env=env, check=True, capture_output=True)


@pytest.fixture
def shop(tmp_path):
    git(tmp_path, "init", "网店 shop")
    git(tmp_path / "网店 shop", "commit", "--allow-empty", "-m", "Start")
    return tmp_path / "网店 shop"


def test_subfolders_and_worktrees_have_the_repository_s_name(shop, tmp_path):
    git(shop, "worktree", "add", "../fix-login")
    (tmp_path / "fix-login/src").mkdir()
    (shop / "src/.git").mkdir(parents=True)
    folders = (shop, shop / "src", tmp_path / "fix-login", tmp_path / "fix-login/src")
    assert {project_of(str(folder)) for folder in folders} == {"网店 shop"}


@pytest.mark.parametrize("bare", ["site.git", "site/.bare"])
def test_worktrees_of_a_bare_clone(shop, tmp_path, bare):
    git(tmp_path, "clone", "--bare", str(shop), bare)
    git(tmp_path / bare, "worktree", "add", str(tmp_path / "feature"))
    assert project_of(str(tmp_path / "feature")) == "site"


def test_a_submodule_is_its_own_project(shop, tmp_path):
    git(tmp_path, "init", "outer")
    git(tmp_path / "outer", "submodule", "add", str(shop), "vendor/cart")
    assert project_of(str(tmp_path / "outer/vendor/cart")) == "cart"


@pytest.mark.parametrize("content", [b"", b"\xff\x00junk", b"not a pointer"])
def test_a_folder_outside_any_repository_has_no_project(tmp_path, content):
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
