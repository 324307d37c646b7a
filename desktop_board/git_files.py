"""Finds a folder's repository from git's plain files. Light to import: hooks load it."""

import os


def find_worktree(folder: str) -> tuple[str, str, str] | None:
    """Its root, its git folder, and the one that all the repository's worktrees share."""
    root = os.path.realpath(folder)
    while (git_folder := _git_folder(root)) is None:
        if root == (root := os.path.dirname(root)):
            return None
    return root, git_folder, os.path.realpath(os.path.join(git_folder, first_line(git_folder, "commondir")))


def first_line(folder: str, name: str) -> str:
    """Empty if the file cannot be read."""
    path = os.path.join(folder, name)
    if not os.path.isfile(path):  # Opening a named pipe would wait for ever.
        return ""
    try:
        with open(path, "rb") as file:
            # A power cut can leave zeros.
            return file.readline(4096).partition(b"\0")[0].decode(errors="surrogateescape").strip()
    except OSError:
        return ""


def _git_folder(root: str) -> str | None:
    # Sandboxes put an empty .git in folders that they protect, and git does not count it either.
    if os.path.isfile(os.path.join(root, ".git", "HEAD")):
        return os.path.realpath(os.path.join(root, ".git"))
    kind, _, target = first_line(root, ".git").partition(":")
    return os.path.realpath(os.path.join(root, target.strip())) if kind == "gitdir" and target else None
