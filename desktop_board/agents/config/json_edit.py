"""Changes a JSON settings file in place: what is not changed keeps its bytes, comments included."""

import difflib
import json
import re
from typing import Any, NamedTuple

_STRING_OR_COMMENT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|(//[^\r\n]*|/\*.*?\*/)', re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|(,)(?=\s*[]}])')
_SPACE = re.compile(r"[ \t\r\n]*")
_INDENT = re.compile(r"[ \t]*")

Route = tuple[str | int, ...]


class _Entry(NamedTuple):
    """A member of an object or an item of an array, by its offsets in the text."""

    key: str | int
    start: int
    value_start: int
    end: int


def parse(text: str, trailing_commas: bool = False) -> Any:
    """Raises ValueError with the line and column. A file with nothing in it is an empty object."""
    plain = _without_comments(text)
    plain = _without_last_commas(plain) if trailing_commas else plain
    return json.loads(plain) if plain.strip() else {}


def rewrite(text: str, wanted: dict[str, Any]) -> str:
    """The text with the fewest edits that make it parse to `wanted`. Lines must end in a bare newline."""
    if not _without_comments(text).strip():
        text += "{}\n" if not text or text.endswith("\n") else "\n{}\n"
    editor = _Editor(text)
    editor.change((), parse(text, trailing_commas=True), wanted)
    return editor.text


def _without_comments(text: str) -> str:
    """Spaces take their place, so offsets and line numbers hold."""
    return _STRING_OR_COMMENT.sub(lambda found: re.sub(".", " ", found[1]) if found[1] else found[0], text)


def _without_last_commas(plain: str) -> str:
    return _STRING_OR_LAST_COMMA.sub(lambda found: " " if found[1] else found[0], plain)


def _most_like(item: Any, candidates: list[Any]) -> int:
    """Which of them has become this item: the one that holds the most of it."""
    if item in candidates or len(candidates) < 2:
        return candidates.index(item) if item in candidates else 0
    words = json.dumps(item).split('"')

    def shared(place: int) -> int:
        matcher = difflib.SequenceMatcher(
            None, json.dumps(candidates[place]).split('"'), words, autojunk=False
        )
        return sum(block.size for block in matcher.get_matching_blocks())

    return max(range(len(candidates)), key=shared)


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self._plain = _without_comments(text)
        indented = re.search(r'^([ \t]+)"', self._plain, re.MULTILINE)
        self._step = indented[1] if indented else "  "

    def change(self, route: Route, old: Any, new: Any) -> None:
        if old == new:
            return
        if isinstance(old, dict) and isinstance(new, dict):
            for key, value in new.items():
                if key in old:
                    self.change((*route, key), old[key], value)
                else:
                    self._append(route, key, value)
            for key in old.keys() - new.keys():
                self._remove(route, key)
        elif isinstance(old, list) and isinstance(new, list):
            self._change_items(route, list(old), new)
        else:
            entry = self._entry(route)
            self._splice(entry.value_start, entry.end, self._dump(new, self._indent_at(entry.start)))

    def _change_items(self, route: Route, old: list[Any], new: list[Any]) -> None:
        for index, item in enumerate(new):
            for _ in range(_most_like(item, old[index : index + 1 + max(len(old) - len(new), 0)])):
                self._remove(route, index)
                del old[index]
            if index < len(old):
                self.change((*route, index), old[index], item)
            else:
                self._append(route, None, item)
        for index in reversed(range(len(new), len(old))):
            self._remove(route, index)

    def _append(self, route: Route, key: str | None, value: Any) -> None:
        opening = self._entry(route).value_start
        entries, closing = self._entries(opening)
        label = "" if key is None else json.dumps(key) + ": "
        # An empty one is spread over lines only where what holds it is.
        if (entries or route) and self._is_on_one_line(route if entries else route[:-1]):
            end = entries[-1].end if entries else opening + 1
            self._splice(end, end, f"{', ' if entries else ''}{label}{json.dumps(value, ensure_ascii=False)}")
            return
        outer = self._indent_at(opening)
        indent = self._indent_at(entries[-1].start) if entries else outer + self._step
        # After any comment that follows the last entry, which belongs to it.
        end = len(self.text[:closing].rstrip())
        closing_break = "" if "\n" in self.text[end:closing] else f"\n{outer}"
        comma = "," if entries and self._has_comma(entries[-1]) else ""
        self._splice(end, end, f"\n{indent}{label}{self._dump(value, indent)}{comma}{closing_break}")
        if entries and not comma:
            self._splice(entries[-1].end, entries[-1].end, ",")

    def _has_comma(self, entry: _Entry) -> bool:
        return self._plain[self._skip(entry.end)] == ","

    def _is_on_one_line(self, route: Route) -> bool:
        opening = self._entry(route).value_start
        return "\n" not in self.text[opening : self._entries(opening)[1]]

    def _remove(self, route: Route, key: str | int) -> None:
        opening = self._entry(route).value_start
        entries, closing = self._entries(opening)
        index = max(place for place, entry in enumerate(entries) if entry.key == key)
        entry, is_last = entries[index], index == len(entries) - 1
        if has_comma := self._has_comma(entry):
            closing -= 1
            comma = self._skip(entry.end)
            self._splice(comma, comma + 1, "")
        start = len(self.text[: entry.start].rstrip())
        follows_comment = self.text[start - 1] != self._plain[start - 1]
        if follows_comment and self.text[entry.end] != "\n":
            start = entry.start  # The line break before it may be what ends that comment.
        comments = self._comments(entry)
        if comments:
            start = entry.start
            if self.text[entry.end] == "\n":
                comments = comments.rstrip()
        self._splice(start, entry.end, comments)
        if index and not has_comma:
            comma = self._skip(entries[index - 1].end)
            self._splice(comma, comma + 1, "")
        elif is_last and not index:
            closing -= entry.end - start - len(comments)
            if not self.text[opening + 1 : closing].strip():
                self._splice(opening + 1, closing, "")

    def _comments(self, entry: _Entry) -> str:
        """The comments inside an entry, one to a line. They are the person's, and outlast it."""
        found = _STRING_OR_COMMENT.findall(self.text, entry.start, entry.end)
        return "".join(f"{comment}\n{self._indent_at(entry.start)}" for comment in found if comment)

    def _entry(self, route: Route) -> _Entry:
        start = self._skip(0)
        entry = _Entry("", start, start, len(self.text))
        for key in route:
            # The last of two equal keys is the one that counts.
            entry = [found for found in self._entries(entry.value_start)[0] if found.key == key][-1]
        return entry

    def _entries(self, opening: int) -> tuple[list[_Entry], int]:
        """The entries of the object or array that opens there, and where it closes."""
        decode, strict = json.JSONDecoder().raw_decode, _without_last_commas(self._plain)
        entries: list[_Entry] = []
        position = self._skip(opening + 1)
        while self._plain[position] not in "]}":
            key: str | int = len(entries)
            value_start = position
            if self._plain[opening] == "{":
                key, key_end = decode(self._plain, position)
                value_start = self._skip(self._skip(key_end) + 1)
            end = decode(strict, value_start)[1]
            entries.append(_Entry(key, position, value_start, end))
            position = self._skip(end)
            if self._plain[position] == ",":
                position = self._skip(position + 1)
        return entries, position

    def _skip(self, position: int) -> int:
        space = _SPACE.match(self._plain, position)
        return space.end() if space else position

    def _indent_at(self, position: int) -> str:
        indent = _INDENT.match(self.text, self.text.rfind("\n", 0, position) + 1)
        return indent[0] if indent else ""

    def _dump(self, value: Any, indent: str) -> str:
        return json.dumps(value, indent=self._step, ensure_ascii=False).replace("\n", "\n" + indent)

    def _splice(self, start: int, end: int, piece: str) -> None:
        self.text = self.text[:start] + piece + self.text[end:]
        self._plain = self._plain[:start] + _without_comments(piece) + self._plain[end:]
