"""A folder's project: the name of its git repository. Reads .git, since running git would slow every hook."""

import os

# The board refuses a longer name, or one with a control character, and with it the whole call.
_LONGEST_NAME = 200


def working_folder() -> str | None:
    """None once it has been removed, as a finished worktree is."""
    try:
        return os.getcwd()
    except FileNotFoundError:
        return None


def project_of(folder: str | None) -> str | None:
    """The same name in every subfolder and worktree of a repository; None outside one."""
    if not folder:
        return None
    here = os.path.realpath(folder)
    while (git_folder := _git_folder(here)) is None:
        parent = os.path.dirname(here)
        if parent == here:
            return None
        here = parent
    shared = _followed(os.path.join(git_folder, "commondir")) or git_folder
    parent, name = os.path.split(shared)
    name = os.path.basename(parent) if name in (".git", ".bare") else name.removesuffix(".git")
    text = os.fsencode(name).decode("utf-8", "replace")
    return "".join(max(character, " ") for character in text)[:_LONGEST_NAME].strip() or None


def _git_folder(folder: str) -> str | None:
    marker = os.path.join(folder, ".git")
    # Sandboxes put an empty .git in folders that they protect, and git does not count it either.
    if os.path.isfile(os.path.join(marker, "HEAD")):
        return marker
    return _followed(marker, "gitdir:")


def _followed(pointer: str, prefix: str = "") -> str | None:
    """The folder that a one-line pointer file names, which may be relative to the file."""
    try:
        with open(pointer, "rb") as file:
            line = os.fsdecode(file.readline(4096)).strip()
    except (OSError, ValueError):
        return None
    if not line or not line.startswith(prefix):
        return None
    return os.path.normpath(os.path.join(os.path.dirname(pointer), line.removeprefix(prefix).strip()))
