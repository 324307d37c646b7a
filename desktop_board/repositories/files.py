"""The files that may have changed, each as it was and as it is."""

import os
import stat
from typing import NamedTuple

import pygit2
from pygit2 import Blob, Commit, Repository

from desktop_board.messages import Message
from desktop_board.messages.review import FILE_HUGE, FILE_SUBMODULE, FILE_UNREADABLE
from desktop_board.repositories.changes import LARGEST_FILE, Question
from desktop_board.repositories.history import Span


class Content(NamedTuple):
    # Its hash, or empty where there is no such file.
    id: str = ""
    data: bytes = b""
    executable: bool = False
    # Why `data` is not there.
    problem: Message | None = None


class Files:
    def __init__(self, repository: Repository, question: Question, span: Span) -> None:
        self._repository = repository
        self._root = question["root"]
        self._span = span
        # A folder stands for a repository inside this one, such as another agent's worktree.
        self._uncommitted = {
            path for path in (() if question["tip"] else repository.status()) if not path.endswith("/")
        }
        committed = self._differing(span.start)
        if span.main is not None:
            committed &= self._differing(span.main)
        theirs = question["foreign"]["files"]
        self.paths = {
            path
            for path in committed | self._uncommitted
            if path not in theirs or self.now(path).id != theirs[path]
        }

    def before(self, path: str) -> Content:
        span = self._span
        if span.main is not None and span.start is not None:
            fork = self._repository.merge_base(span.main.id, span.start.id)
            on_main = self._stored(span.main, path)
            if fork and on_main.id != self._stored(self._repository[fork].peel(Commit), path).id:
                return on_main
        return self._stored(span.start, path)

    def now(self, path: str) -> Content:
        committed = self._stored(self._span.head, path)
        if path not in self._uncommitted:
            return committed
        try:
            return self._on_disk(path, committed)
        except (FileNotFoundError, NotADirectoryError):
            return Content()
        except OSError:
            return Content("unreadable", problem=FILE_UNREADABLE())

    def _differing(self, commit: Commit | None) -> set[str]:
        if (head := self._span.head) is None:
            return set()
        diff = head.tree.diff_to_tree() if commit is None else commit.tree.diff_to_tree(head.tree)
        return {os.fsdecode(delta.new_file.raw_path) for delta in diff.deltas}

    def _stored(self, commit: Commit | None, path: str) -> Content:
        if commit is None or path not in commit.tree or (entry := commit.tree[path]).type_str == "tree":
            return Content()
        if not isinstance(entry, Blob):
            return Content(str(entry.id), problem=FILE_SUBMODULE())
        try:
            if entry.size > LARGEST_FILE:
                return Content(str(entry.id), problem=FILE_HUGE())
            return Content(str(entry.id), entry.data, entry.filemode == 0o100755)
        except KeyError:  # A partial clone has not fetched it.
            return Content(str(entry.id), problem=FILE_UNREADABLE())

    def _on_disk(self, path: str, committed: Content) -> Content:
        place = os.path.normpath(os.path.join(self._root, path))
        folder = os.path.dirname(place)
        # No link is followed, at any step of the path.
        if os.path.realpath(folder) != folder or os.path.commonpath([self._root, place]) != self._root:
            return Content()
        found = os.lstat(place)
        if stat.S_ISLNK(found.st_mode):
            return _content_of(os.fsencode(os.readlink(place)))
        if not stat.S_ISREG(found.st_mode):
            return Content("changed", problem=FILE_SUBMODULE()) if committed.problem else Content()
        if found.st_size > LARGEST_FILE:
            return Content(f"{found.st_size} {found.st_mtime_ns}", problem=FILE_HUGE())
        with open(place, "rb", opener=_without_following) as file:
            data = file.read(LARGEST_FILE)
        if b"\r\n" in data and b"\r\n" not in committed.data and self._converts_line_ends(path):
            data = data.replace(b"\r\n", b"\n")
        executable = committed.executable if os.name == "nt" else bool(found.st_mode & stat.S_IXUSR)
        return _content_of(data)._replace(executable=executable)

    def _converts_line_ends(self, path: str) -> bool:
        config = self._repository.config
        always = "core.autocrlf" in config and config["core.autocrlf"] in ("true", "input")
        return always or any(self._repository.get_attr(path, name) for name in ("text", "eol"))


def _content_of(data: bytes) -> Content:
    return Content(str(pygit2.hash(data)), data)


def _without_following(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0))
