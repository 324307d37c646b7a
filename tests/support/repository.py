"""A real git repository, changed as an agent would change it."""

import os
import shutil
import subprocess

import pytest

_ENV = {
    **{name: value for name, value in os.environ.items() if not name.startswith("GIT_")},
    **{f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")},
    "GIT_COMMITTER_DATE": "2030-01-01T00:00:00Z",  # After any claim by the tests' clock.
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
}


class Repository:
    def __init__(self, folder):
        self.folder = folder

    def init(self, *options):
        if not shutil.which("git"):
            pytest.skip("needs git")
        self.folder.mkdir()
        self.git("init", "-b", "main", *options)
        return self

    def git(self, *words):
        done = subprocess.run(["git", *words], cwd=self.folder, env=_ENV, check=True, capture_output=True)
        return done.stdout.decode().strip()

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def commit(self, subject, files):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-m", subject)
        return self.git("rev-parse", "HEAD")

    def worktree(self, branch):
        self.git("worktree", "add", "-b", branch, str(self.folder.parent / branch))
        return Repository(self.folder.parent / branch)
