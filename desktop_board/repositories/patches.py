"""Makes the list of changed files and their patches, within the limits."""

import os
from collections.abc import Mapping
from fnmatch import fnmatch

from pygit2 import Patch

from desktop_board.messages import Message
from desktop_board.messages.review import (
    FILE_BINARY,
    FILE_GENERATED,
    FILE_OVER_LIMIT,
    FILE_SAME_TEXT,
    TOO_MANY_FILES,
)
from desktop_board.repositories.changes import (
    MOST_BYTES,
    MOST_FILES,
    Diff,
    File,
    FileStatus,
    Listing,
    Version,
    note_of,
)
from desktop_board.repositories.files import Content, Files

# Known by their names alone: an agent could hide its work behind an attribute.
_GENERATED = ("*.lock", "package-lock.json", "pnpm-lock.yaml", "go.sum", "*.min.js", "*.min.css", "*.js.map")


def diff(files: Files, earlier: Mapping[str, Version] | None, first: str | None) -> Diff:
    """Against the start of the work, or with `earlier` against the last round."""
    paths = sorted(files.paths | set(earlier or ()), key=lambda path: (path != first, path))

    def before(path: str) -> Content:
        if earlier is None or path not in earlier:
            return files.before(path)
        then = earlier[path]
        # Where its text was not kept, all of the file's changes stand in for the latest.
        data = files.before(path).data if then["text"] is None else then["text"].encode()
        return Content(then["id"], data, files.now(path).executable)

    shown = paths[:MOST_FILES]
    renamed = _renamed({path: (before(path).id, files.now(path).id) for path in shown})
    listing, patches, room = Listing(files=[], truncated=False, note=None), {}, MOST_BYTES
    for path in (path for path in shown if path not in renamed.values()):
        old, new = before(renamed.get(path, path)), files.now(path)
        if path not in renamed and (old.id, old.executable) == (new.id, new.executable):
            continue
        status: FileStatus = "modified" if old.id and new.id else "added" if new.id else "deleted"
        file = File(path=_as_text(path), oldPath=None, status=status, added=0, removed=0, note=None)
        if path in renamed:
            file["status"], file["oldPath"] = "renamed", _as_text(renamed[path])
        patch = _patch(file, old, new)
        if not isinstance(patch, Message) and len(patch.encode()) > room:
            patch, listing["truncated"] = FILE_OVER_LIMIT(), True
        if isinstance(patch, Message):
            file["note"] = note_of(patch)
        else:
            patches[file["path"]] = patch
            room -= len(patch.encode())
        listing["files"].append(file)
    listing["files"].sort(key=lambda file: file["path"])
    if len(paths) > len(shown):
        note = TOO_MANY_FILES(count=f"{len(paths):,}", shown=f"{len(shown):,}")
        listing["truncated"], listing["note"] = True, note_of(note)
    return Diff(listing=listing, patches=patches)


def versions_of(files: Files, whole: Diff) -> dict[str, Version]:
    """What a later round is compared with."""
    versions, room = {}, MOST_BYTES
    for file in whole["listing"]["files"]:
        for path in filter(None, (file["path"], file["oldPath"])):
            content = files.now(path)
            kept = path in whole["patches"] and len(content.data) <= room
            room -= len(content.data) * kept
            versions[path] = Version(
                id=content.id, text=content.data.decode(errors="replace") if kept else None
            )
    return versions


def _renamed(ids: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """The old path of each file that has moved unchanged."""
    gone = {old: path for path, (old, new) in ids.items() if old and not new}
    return {path: gone.pop(new) for path, (old, new) in ids.items() if not old and new in gone}


def _patch(file: File, old: Content, new: Content) -> str:
    """Or the message that stands in for it. Counts the lines into `file`."""
    if problem := new.problem or old.problem:
        return problem
    if b"\0" in old.data[:8000] or b"\0" in new.data[:8000]:
        return FILE_BINARY()
    patch = Patch.create_from(old.data, new.data)
    if patch is None or not (hunks := patch.data.partition(b"\n@@ ")[2]):
        return FILE_SAME_TEXT()
    _, file["added"], file["removed"] = patch.line_stats
    if any(fnmatch(file["path"].rpartition("/")[2], pattern) for pattern in _GENERATED):
        return FILE_GENERATED()
    name = file["path"].replace("\n", "\\n")
    sides = (f"a/{name}" if old.id else "/dev/null", f"b/{name}" if new.id else "/dev/null")
    return f"--- {sides[0]}\n+++ {sides[1]}\n@@ {hunks.decode(errors='replace')}"


def _as_text(path: str) -> str:
    return os.fsencode(path).decode(errors="replace")
