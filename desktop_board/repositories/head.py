"""Finds a folder's worktree, branch and commit from git's plain files, which is quick enough for a claim."""

import os
import re
from typing import NamedTuple

from desktop_board.git_files import find_worktree, first_line

_COMMIT = re.compile("[0-9a-f]{40}|[0-9a-f]{64}")
# What HEAD names where the real references are in a table.
_REFTABLE = "refs/heads/.invalid"
_REFLOG_ENTRY = re.compile(r"(?m)^([0-9a-f]{40,64}) [^\t\n]* ([0-9]{1,12}) [-+][0-9]{4}\t(.*)")
_REFLOG_TAIL = 2**16


class Worktree(NamedTuple):
    root: str
    git_folder: str
    # The same for all worktrees of one repository.
    shared_folder: str

    @property
    def is_linked(self) -> bool:
        return self.git_folder != self.shared_folder


class Head(NamedTuple):
    branch: str | None = None
    commit: str | None = None


def worktree_of(folder: str | None) -> Worktree | None:
    if not folder or not os.path.isabs(folder) or not os.path.isdir(folder):
        return None
    worktree = Worktree(*found) if (found := find_worktree(folder)) else None
    if worktree is None or not os.path.isfile(os.path.join(worktree.git_folder, "HEAD")):
        return None
    # A home folder whose dotfiles are in git does not make all that is below it one repository.
    is_home = worktree.root == os.path.realpath(os.path.expanduser("~")) != os.path.realpath(folder)
    return None if is_home else worktree


def head_of(worktree: Worktree) -> Head:
    head = first_line(worktree.git_folder, "HEAD")
    name = head.removeprefix("ref: ")
    if not name.startswith("refs/heads/") or name == _REFTABLE:
        return Head(None, head if _COMMIT.fullmatch(head) else None)
    return tip_of(worktree, name.removeprefix("refs/heads/"))


def tip_of(worktree: Worktree, branch: str) -> Head:
    if ".." in branch:
        return Head()
    name = f"refs/heads/{branch}"
    commit = first_line(worktree.shared_folder, name) or _packed(worktree.shared_folder, name)
    shown = branch.encode(errors="surrogateescape").decode(errors="replace")
    return Head(shown[:200], commit if _COMMIT.fullmatch(commit) else None)


def branch_left(worktree: Worktree, since_seconds: int) -> Head:
    """The last branch that was committed to and then left, as it was left."""
    if not first_line(worktree.git_folder, "logs/HEAD"):
        return Head()
    with open(os.path.join(worktree.git_folder, "logs/HEAD"), "rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _REFLOG_TAIL))
        entries = _REFLOG_ENTRY.findall(file.read(_REFLOG_TAIL).decode(errors="replace"))
    left, has_committed = Head(), False
    for before, at, message in entries:
        if moved := re.match(r"checkout: moving from (\S+) to ", message):
            left, has_committed = Head(moved[1][:200], before) if has_committed else left, False
        elif message.startswith("commit") and int(at) >= since_seconds:
            has_committed = True
    return left


def _packed(folder: str, name: str) -> str:
    if not first_line(folder, "packed-refs"):
        return ""
    with open(os.path.join(folder, "packed-refs"), encoding="utf-8", errors="replace") as file:
        return next((line.split()[0] for line in file if line.endswith(f" {name}\n")), "")
