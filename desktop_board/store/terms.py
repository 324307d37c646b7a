"""The tasks that a search's terms match: found through an index, or tested one by one."""

import sqlite3
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from desktop_board.domain.folding import fold_accents
from desktop_board.domain.search import NameKind, Term, read_search
from desktop_board.store import search
from desktop_board.store.filters import EVERY, Clause
from desktop_board.store.names import groups_with
from desktop_board.store.task_rows import dump_json, load_json

# The rarest term is looked up. It is chosen among this many of the longest, each counted this far.
_TERMS_COMPARED = 4
_TAGS_COMPARED = 2
_COUNTED = 2000
# If none is rare, their ids are intersected: reading an id costs a twentieth of testing a task.
_INTERSECTED = 150_000
_NONE = Clause("SELECT NULL AS id WHERE 0")
_AMONG = "IN (SELECT value FROM json_each(?))"


class _Term(NamedTuple):
    text: str
    task_id: int | None
    # For each kind that has any, the keys of the names that match, as JSON.
    keys: dict[NameKind, str]
    is_indexed: bool

    def ids(self) -> Clause:
        """An id may come more than once."""
        sql, values = search.containing(self.text, by_index=self.is_indexed) if self.text else _NONE
        for kind, keys in self.keys.items():
            groups = f"SELECT g.id FROM {groups_with(kind)} AND g.{kind}_key {_AMONG}"
            sql += f" UNION ALL SELECT task_id FROM members WHERE group_id IN ({groups})"
            values += (keys,)
        if self.task_id is not None:
            sql, values = f"{sql} UNION ALL SELECT ?", (*values, self.task_id)
        return Clause(sql, values)

    def test(self) -> Clause:
        sql, values = search.contains(self.text)
        for kind, keys in self.keys.items():
            has = f"t.{kind}_key {_AMONG}"
            if kind == "tag":
                has = f"EXISTS (SELECT 1 FROM json_each(t.tag_keys) WHERE value {_AMONG})"
            sql, values = f"{has} OR {sql}", (keys, *values)
        return Clause(f"(t.id IS ? OR {sql})", (self.task_id, *values))


class Terms:
    def __init__(self, connection: sqlite3.Connection, text: str, tag_keys: Sequence[str] = ()) -> None:
        """The tags of a filter only narrow the candidates, since testing a task for one is slow."""
        self._tags = [_Term("", None, {"tag": dump_json([key])}, True) for key in tag_keys[:_TAGS_COMPARED]]
        self._sql = connection
        self._folded: dict[NameKind, list[tuple[str, str]]] = {}
        self._terms = [self._resolve(term) for term in read_search(text)]

    def __bool__(self) -> bool:
        return bool(self._terms)

    @property
    def are_indexed(self) -> bool:
        """If none is, finding the candidates reads every text."""
        return any(term.is_indexed for term in self._terms)

    @cached_property
    def test(self) -> Clause:
        """Whether the task `t` matches."""
        return _all_of(self._terms)

    @cached_property
    def candidates(self) -> tuple[Clause, Clause]:
        """A query for the `id` of each task that matches some terms, and the test of `t` for the others."""
        compared = [term for term in self._terms if term.is_indexed][:_TERMS_COMPARED] + self._tags
        rarest = (compared or self._terms)[0]
        if compared[1:]:
            counts = [self._count(term) for term in compared]
            rarest = compared[counts.index(min(counts))]
            if min(counts) == _COUNTED and (shared := self._intersected(compared)):
                return shared
        ids = rarest.ids()
        return Clause(f"SELECT DISTINCT id FROM ({ids.sql})", ids.values), self._all_but([rarest])

    def _intersected(self, terms: list[_Term]) -> tuple[Clause, Clause] | None:
        """A term with too many tasks, or that has a stand-in, is left to be tested."""
        read: list[_Term] = []
        shared: set[int] = set()
        for whole in terms:
            term = whole._replace(text=search.stand_in(self._sql, whole.text))
            ids = term.ids()
            query = f"SELECT json_group_array(id) FROM ({ids.sql} LIMIT {_INTERSECTED})"
            found = load_json(self._sql.execute(query, ids.values).fetchone()[0])
            if len(found) < _INTERSECTED:
                shared = shared.intersection(found) if read else set(found)
                read.append(term)
                if len(shared) < _COUNTED:
                    break
        if not read:
            return None
        ids = Clause("SELECT value AS id FROM json_each(?)", (dump_json(sorted(shared)),))
        return ids, self._all_but(read)

    def _all_but(self, terms: list[_Term]) -> Clause:
        return _all_of([term for term in self._terms if term not in terms])

    def _count(self, term: _Term) -> int:
        ids = term.ids()
        query = f"SELECT count(*) FROM ({ids.sql} LIMIT {_COUNTED})"
        return int(self._sql.execute(query, ids.values).fetchone()[0])

    def _resolve(self, term: Term) -> _Term:
        """Projects and assignees are not in the index, so that a claim rewrites none of it."""
        kinds: tuple[NameKind, ...] = ("project", "assignee")
        keys = {kind: [key for key, name in self._names(kind) if term.text in name] for kind in kinds}
        if term.kind is not None:
            named = [key for key, name in self._names(term.kind) if name == term.name]
            keys[term.kind] = keys.get(term.kind, []) + named
        found = {kind: dump_json(some) for kind, some in keys.items() if some}
        return _Term(term.text, term.task_id, found, search.is_indexed(self._sql, term.text))

    def _names(self, kind: NameKind) -> list[tuple[str, str]]:
        if kind not in self._folded:
            query = f"SELECT json_group_array(DISTINCT g.{kind}_key) FROM {groups_with(kind)}"
            keys = load_json(self._sql.execute(query).fetchone()[0])
            self._folded[kind] = [(key, fold_accents(key)) for key in keys]
        return self._folded[kind]


def _all_of(terms: list[_Term]) -> Clause:
    clause = EVERY
    for sql, values in map(_Term.test, terms):
        clause = clause.also(sql, *values)
    return clause
