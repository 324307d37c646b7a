"""Substring search in any script and case, on a trigram index of folded text."""

import sqlite3
import unicodedata

from desktop_board.domain.task import Comment, Task
from desktop_board.store.filters import Clause

# A row's id is its task's id, shifted, plus the part: 0 its own words, 1 its summary, then its comments.
# That leaves room for 4,094 comments; limits.COMMENTS, which imports obey too, must stay below it.
_PART_BITS = 12
# So that the last letters of a text also start a trigram, and one or two letters can be found by prefix.
_PADDING = "\n\n"
_MOST_UNWRITTEN = 500


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("\0", " ").split())


class Search:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        # Kept until the commit: any other write in between would make the index flush a segment.
        self._unwritten: dict[int, str] = {}

    def index_task(self, before: Task | None, after: Task) -> None:
        words = (after.title, *after.tags, after.description)
        if before is None or words != (before.title, *before.tags, before.description):
            self._put(after.id, 0, *words)
        if after.summary != (before.summary if before else None):
            self._put(after.id, 1, after.summary or "")

    def index_comment(self, task_id: int, comment: Comment) -> None:
        self._put(task_id, 1 + comment.id, comment.text)

    def write(self) -> None:
        if self._unwritten:
            rows, self._unwritten = sorted(self._unwritten.items()), {}
            self._sql.executemany("INSERT OR REPLACE INTO search (rowid, text) VALUES (?, ?)", rows)

    def discard_unwritten(self) -> None:
        self._unwritten = {}

    def forget(self, task_id: int) -> None:
        self.write()
        span = (task_id << _PART_BITS, (task_id + 1) << _PART_BITS)
        self._sql.execute("DELETE FROM search WHERE rowid >= ? AND rowid < ?", span)

    def matching(self, text: str) -> Clause:
        """A query for the ids of the tasks that contain the text. An id may come more than once."""
        self.write()
        needle = _fold(text)
        task_id = f"SELECT rowid >> {_PART_BITS} FROM search"
        if len(needle) >= 3:
            return Clause(f"{task_id} WHERE search MATCH ?", ('"' + needle.replace('"', '""') + '"',))
        # Most texts have any Latin letter or pair many times over, so the index would be slower than reading.
        if needle.isascii():
            return Clause(f"{task_id} WHERE instr(text, ?)", (needle,))
        by_prefix = f"SELECT doc >> {_PART_BITS} FROM search_terms WHERE term >= ? AND term <= ?"
        return Clause(by_prefix, (needle, needle + "\U0010ffff" * 2))

    def _put(self, task_id: int, part: int, *texts: str) -> None:
        self._unwritten[(task_id << _PART_BITS) + part] = "\n".join(map(_fold, texts)) + _PADDING
        if len(self._unwritten) >= _MOST_UNWRITTEN:
            self.write()
