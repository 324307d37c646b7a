"""Tells the board where a caller works. Reads .git, since running git would slow every hook."""

import os
import re
from urllib.parse import quote

from desktop_board.git_files import find_worktree, first_line


def working_folder() -> str | None:
    """None once it has been removed, as a finished worktree is."""
    try:
        return os.getcwd()
    except FileNotFoundError:
        return None


def place_headers(folder: "str | os.PathLike[str] | None") -> dict[str, str]:
    """The repository is the same in every subfolder and worktree of it."""
    if not folder:
        return {}
    here = os.path.realpath(folder)
    place = {"X-Board-Cwd": here}
    shared = worktree[2] if (worktree := find_worktree(here)) else None
    # A home folder whose dotfiles are in git does not make all that is below it one project.
    if shared and shared != os.path.join(os.path.realpath(os.path.expanduser("~")), ".git"):
        parent, name = os.path.split(shared)
        place["X-Board-Repository"] = parent if name in (".git", ".bare") else shared.removesuffix(".git")
        place["X-Board-Remote"] = _remote(shared)
    return {name: quote(value, errors="replace") for name, value in place.items() if value}


def branch_at(folder: str) -> str:
    """Empty where no branch is checked out."""
    head = first_line(worktree[1], "HEAD") if (worktree := find_worktree(folder)) else ""
    # With reftable, HEAD names the branch ".invalid".
    found = re.fullmatch(r"ref: refs/heads/([^.].{0,199})", head)
    return found[1] if found and found[1].isprintable() else ""


def _remote(git_folder: str) -> str:
    """The host and path of `origin`: alike over HTTPS and SSH, and without a password."""
    try:
        with open(os.path.join(git_folder, "config"), encoding="utf-8", errors="replace") as file:
            section = file.read(2**16).partition('[remote "origin"]')[2].partition("\n[")[0]
    except OSError:
        return ""
    url = re.search(r"\burl\s*=\s*(\S+)", section)
    address = url[1].rpartition("://")[2].rpartition("@")[2] if url else ""
    return address.replace(":", "/").rstrip("/").removesuffix(".git")
