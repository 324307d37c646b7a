"""Substring search in any script, whatever the case and accents, on a trigram index of folded text."""

import sqlite3
from functools import cached_property

from desktop_board.domain.folding import fold_accents
from desktop_board.domain.task import Comment, Task
from desktop_board.store.filters import Clause

# A row's id is its task's id, shifted, plus the part: 0 its own words, 1 its summary, then its comments.
# That leaves room for 4,094 comments; limits.COMMENTS, which imports obey too, must stay below it.
_PART_BITS = 12
_TASK_IDS = f"SELECT rowid >> {_PART_BITS} FROM search"
# So that the last letters of a text also start a trigram, and one or two letters can be found by prefix.
_PADDING = "\n\n"
# Indexing one text rewrites about as many pages as indexing a hundred, so texts wait for company.
_CHARACTERS_LEFT_AT_COMMIT = 32_000
_CHARACTERS_INDEXED_AT_ONCE = 500_000
# The later the task in which a text occurs for this many times, the rarer it is.
_SAMPLED = 500
_TRIGRAMS_TRIED = 16
# A letter is common if the board has it this many times.
_COMMON_LETTER = 20_000


class Search:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    @cached_property
    def _waiting(self) -> int:
        """Only says when to index, so a rollback may leave it wrong."""
        return int(self._sql.execute("SELECT total(length(text)) FROM unindexed").fetchone()[0])

    def index_task(self, before: Task | None, after: Task) -> None:
        for part, (old, new) in enumerate(zip(_parts(before), _parts(after), strict=True)):
            if old != new:
                if old:
                    self._remove(_row_id(after.id, part), _row_id(after.id, part))
                if new:
                    self._add(_row_id(after.id, part), *new)

    def index_comment(self, task_id: int, comment: Comment) -> None:
        self._add(_row_id(task_id, 1 + comment.id), comment.text)

    def forget(self, task_id: int) -> None:
        self._remove(_row_id(task_id, 0), _row_id(task_id + 1, 0) - 1)

    def catch_up(self, most_left: int = _CHARACTERS_LEFT_AT_COMMIT) -> None:
        if self._waiting > most_left:
            self._waiting = 0
            self._sql.execute("INSERT INTO search (rowid, text) SELECT id, text FROM unindexed ORDER BY id")
            self._sql.execute("DELETE FROM unindexed")

    def _add(self, row_id: int, *texts: str) -> None:
        text = "\n".join(map(fold_accents, texts)) + _PADDING
        self._waiting += len(text)
        self._sql.execute("INSERT INTO unindexed VALUES (?, ?)", (row_id, text))
        self.catch_up(_CHARACTERS_INDEXED_AT_ONCE)

    def _remove(self, first: int, last: int) -> None:
        for table in ("unindexed", "search"):
            self._sql.execute(f"DELETE FROM {table} WHERE rowid BETWEEN ? AND ?", (first, last))


def _row_id(task_id: int, part: int) -> int:
    return (task_id << _PART_BITS) + part


def _parts(task: Task | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if task is None:
        return (), ()
    return (task.title, *task.tags, task.description), (task.summary,) if task.summary else ()


def refold(indexed: str) -> str:
    """An indexed text as it would be folded today, for a migration."""
    return indexed if indexed.isascii() else "\n".join(map(fold_accents, indexed.split("\n")))


def is_indexed(connection: sqlite3.Connection, needle: str) -> bool:
    """Most texts have a common Latin letter many times over, so for one the index is slower than reading."""
    if len(needle) > 1 or not needle.isascii():
        return True
    return _nth_match(connection, needle, _COMMON_LETTER) is None


def containing(needle: str, *, by_index: bool) -> Clause:
    """A query for the `id` of the tasks that contain the folded text. An id may come more than once."""
    older = _indexed(needle) if by_index else Clause(f"{_TASK_IDS} WHERE instr(text, ?)", (needle,))
    latest = f"SELECT id >> {_PART_BITS} AS id FROM unindexed WHERE instr(text, ?)"
    return Clause(f"{latest} UNION ALL {older.sql}", (needle, *older.values))


def stand_in(connection: sqlite3.Connection, needle: str) -> str:
    """One of its trigrams that few tasks have without the whole, as that is read far faster. Else itself."""

    def rarity(text: str) -> int:
        return _nth_match(connection, text, _SAMPLED) or 0

    if len(needle) <= 3:
        return needle
    rarities = {each: rarity(each) for each in _trigrams(needle)[:_TRIGRAMS_TRIED]}
    trigram = max(rarities, key=rarities.__getitem__)
    return trigram if rarities[trigram] > 0.8 * rarity(needle) > 0 else needle


def contains(needle: str) -> Clause:
    """Whether the task `t` contains the folded text. FTS5 keeps its texts in `search_content`."""
    parts = f"s.id BETWEEN t.id << {_PART_BITS} AND ((t.id + 1) << {_PART_BITS}) - 1"
    return Clause(
        f"EXISTS (SELECT 1 FROM search_content s WHERE {parts} AND instr(s.c0, ?))"
        f" OR EXISTS (SELECT 1 FROM unindexed s WHERE {parts} AND instr(s.text, ?))",
        (needle, needle),
    )


def _nth_match(connection: sqlite3.Connection, needle: str, number: int) -> int | None:
    ids = _indexed(needle)
    row = connection.execute(f"{ids.sql} LIMIT 1 OFFSET ?", (*ids.values, number)).fetchone()
    return row[0] if row else None


def _indexed(needle: str) -> Clause:
    if len(needle) < 3:
        by_prefix = f"SELECT doc >> {_PART_BITS} FROM search_terms WHERE term >= ? AND term <= ?"
        return Clause(by_prefix, (needle, needle + "\U0010ffff" * 2))
    trigrams = _trigrams(needle)
    if len(trigrams) == len(needle) - 2:
        return Clause(f"{_TASK_IDS} WHERE search MATCH ?", (_quoted(needle),))
    # A phrase walks a trigram's positions again for each time that it has it: 500 dots would take seconds.
    each_once = " AND ".join(map(_quoted, trigrams))
    return Clause(f"{_TASK_IDS} WHERE search MATCH ? AND instr(text, ?)", (each_once, needle))


def _trigrams(needle: str) -> list[str]:
    return list(dict.fromkeys(needle[start : start + 3] for start in range(len(needle) - 2)))


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
