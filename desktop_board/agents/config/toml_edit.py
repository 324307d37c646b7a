"""Changes a TOML settings file in place: what is not changed keeps its bytes, and no comment is lost.

tomlkit counts the comments after a table as part of it, so here it is given one statement at a time.
"""

import difflib
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

import tomlkit

Route = tuple[str, ...]

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"''' + r"""|'''.*?'{3,5}|'[^']*'"""
_TOKEN = re.compile(rf"{_STRING}|#[^\r\n]*|[][{{}}=\n]", re.DOTALL)


class _Statement(NamedTuple):
    """A table's header, a key with its value, or a line that holds neither."""

    text: str
    table: Route = ()
    key: Route = ()
    is_header: bool = False

    def is_under(self, route: Route) -> bool:
        return bool(self.key or self.is_header) and (self.table + self.key)[: len(route)] == route


def rewrite(text: str, wanted: dict[str, Any]) -> str:
    """The text with the fewest edits that make it parse to `wanted`."""
    is_open = bool(text) and not text.endswith("\n")
    result = text + "\n" if is_open else text
    for route, value in _differences((), tomllib.loads(text), wanted):
        result = "".join(_changed(list(_statements(result)), route, value))
    return result.removesuffix("\n") if is_open else result


def _differences(route: Route, old: dict[str, Any], new: dict[str, Any]) -> Iterator[tuple[Route, Any]]:
    """TOML has no null, so None stands for a removal."""
    for key in old | new:
        if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
            yield from _differences((*route, key), old[key], new[key])
        elif old.get(key) != new.get(key):
            yield (*route, key), new.get(key)


def _changed(statements: list[_Statement], route: Route, value: Any) -> list[str]:
    texts = [statement.text for statement in statements]
    for place, statement in enumerate(statements):
        own = statement.table + statement.key
        if statement.key and route[: len(own)] == own and (value is not None or route != own):
            texts[place] = _with_value(statement.text, route[len(statement.table) :], value)
            return texts
    if value is None:
        for place, statement in enumerate(statements):
            if statement.is_under(route):
                texts[place] = _comments(statement.text)
                if statement.is_header and place and texts[place - 1] == "\n":
                    texts[place - 1] = ""
    elif isinstance(value, dict):
        for key in reversed(route):
            value = {key: value}
        texts.append(("\n" if texts else "") + tomlkit.dumps(value))
    else:
        place, table = max(
            (place, statement.table)
            for place, statement in enumerate(statements)
            if statement.is_under(route[:-1]) and len(statement.table) < len(route)
        )
        key_text = tomlkit.key(route[len(table) :]).as_string()
        texts.insert(place + 1, f"{key_text} = {tomlkit.item(value).as_string()}\n")
    return texts


def _with_value(text: str, route: Route, value: Any) -> str:
    document = tomlkit.parse(text)
    table: Any = document
    for key in route[:-1]:
        table = table[key]
    old = table.get(route[-1])
    if value is None:
        del table[route[-1]]
    elif isinstance(value, dict):
        table[route[-1]] = tomlkit.inline_table()
        table[route[-1]].update(value)
    elif isinstance(value, list) and isinstance(old, list):
        _change_items(old, value)
    else:
        table[route[-1]] = value
    return tomlkit.dumps(document)


def _change_items(items: list[Any], new: list[Any]) -> None:
    matcher = difflib.SequenceMatcher(None, list(map(str, items)), list(map(str, new)))
    for kind, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        if kind == "equal":
            continue
        for place in reversed(range(start + new_end - new_start, end)):
            del items[place]
        for place, item in enumerate(new[new_start:new_end], start):
            if place < end:
                items[place] = item
            else:
                items.insert(place, item)


def _comments(text: str) -> str:
    return "".join(f"{token}\n" for token in _TOKEN.findall(text) if token.startswith("#"))


def _statements(text: str) -> Iterator[_Statement]:
    """The text must be valid TOML, and end in a line break."""
    table: Route = ()
    key: Route = ()
    start = depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "=" and not key:
            key = _route(text[start : token.end()] + "0")
        elif token[0] == "\n" and not depth:
            line = text[start : token.end()]
            if is_header := line.lstrip().startswith("["):
                table = _route(line)
            yield _Statement(line, table, key, is_header)
            start, key = token.end(), ()


def _route(statement: str) -> Route:
    route: Route = ()
    value: Any = tomllib.loads(statement)
    while isinstance(value, dict) and value:
        ((key, value),) = value.items()
        route += (key,)
    return route
