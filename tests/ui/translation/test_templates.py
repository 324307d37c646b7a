"""Every error that can reach the window is declared, and is given the values that its words need."""

import ast
from collections import Counter
from functools import cache
from string import Formatter
from typing import get_args

import pytest

from desktop_board.domain.errors import ErrorCode
from desktop_board.messages.catalog import by_key, declared
from tests.generate.translations import ROOT

PACKAGE = ROOT / "desktop_board"
TEMPLATES = dict(declared())

# What takes a message that the window shows, and which argument that is.
TAKES_MESSAGE = {
    **dict.fromkeys(("AlreadyRunning", "ConnectError", "NotShown", "SettingsError", "StartError"), 0),
    **dict.fromkeys(("ThemeError", "Unreadable", "UnusableDatabase", "unreadable", "_invalid"), 0),
    **dict.fromkeys(("BoardError", "_BoardDamaged", "invalid"), 1),
    "correct": 3,
}
# The window sends no request that these could refuse.
PROGRAMS_FOLDERS = ("bridge/", "toolsets/", "cli/", "agents/mcp_", "service/tasks/batch.py")
PROGRAMS_CODES = {
    *("invalid_json", "host_not_allowed", "origin_not_allowed", "route_not_found", "method_not_allowed"),
    *("too_many_waiters", "request_timeout", "idempotency_conflict"),
}
PROGRAMS_FIELDS = ("X-Board-Session", "after", "answers", "baseStatus", "clear", "cursor", "tag", ".ref")
# The words of such a code are too general to stand in for a message.
BROAD_CODES = {"invalid_request"}
KEYED_CODES = {
    *("import_invalid", "storage_failed", "task_deps_open", "task_not_claimable"),
    *("time_ambiguous", "time_in_past", "time_invalid"),
}


def placeholders(text):
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def sources():
    yield {
        file.relative_to(PACKAGE).as_posix(): ast.parse(file.read_text(encoding="utf-8"))
        for file in PACKAGE.rglob("*.py")
    }
    nodes.cache_clear()  # Every later collection of garbage would walk them.


@cache
def nodes(tree):
    return list(ast.walk(tree))


def calls(tree):
    for node in nodes(tree):
        if isinstance(node, ast.Call):
            yield getattr(node.func, "id", None) or getattr(node.func, "attr", ""), node


def is_plain(argument, tree):
    """Whether it is a string written on the spot, or a variable that was last given one."""
    if isinstance(argument, ast.Name):
        function = [
            each
            for each in nodes(tree)
            if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)
            and each.lineno <= argument.lineno <= each.end_lineno
        ]
        given = [
            each
            for each in nodes(function[0] if function else tree)
            if isinstance(each, ast.Assign)
            and ast.unparse(each.targets[0]) == argument.id
            and each.end_lineno < argument.lineno
        ]
        return bool(given) and is_plain(max(given, key=lambda each: each.lineno).value, tree)
    if isinstance(argument, ast.IfExp):
        return is_plain(argument.body, tree) or is_plain(argument.orelse, tree)
    return isinstance(argument, ast.Constant | ast.JoinedStr | ast.BinOp)


def needs_key(file, name, call):
    first = ast.unparse(call.args[0]).strip("'")
    if name == "invalid":
        return not (first.endswith(PROGRAMS_FIELDS) or isinstance(call.args[0], ast.Name))
    if name == "BoardError":
        asks_for_option = "'option'" in ast.unparse(call)  # The window offers the choices instead.
        return first in KEYED_CODES | BROAD_CODES and not asks_for_option
    return name != "ValueError" or file.startswith("theme/")


def undeclared(file, tree):
    return [
        f"{file}:{call.lineno}"
        for name, call in calls(tree)
        if (index := (TAKES_MESSAGE | {"ValueError": 0}).get(name)) is not None
        and len(call.args) > index
        and needs_key(file, name, call)
        and is_plain(call.args[index], tree)
    ]


def test_no_error_reaches_the_window_as_plain_english(sources):
    found = [
        place
        for file, tree in sources.items()
        if not file.startswith(PROGRAMS_FOLDERS)
        for place in undeclared(file, tree)
    ]
    assert found == [], "Declare these in desktop_board/messages/; see docs/contributing.md."


@pytest.mark.parametrize(
    "body",
    [
        "raise unreadable('Odd.')",
        "raise invalid('title', f'{x} is odd.')",
        "message = 'Odd.'\n raise BoardError('storage_failed', message)",
    ],
)
def test_plain_english_is_noticed(body):
    assert undeclared("transfer/new.py", ast.parse(f"def read():\n {body}"))


def test_every_code_has_words_or_always_has_a_key():
    assert set(get_args(ErrorCode)) - PROGRAMS_CODES - KEYED_CODES - by_key().keys() == set()


def test_each_key_is_its_name_and_is_declared_once():
    assert [name for name, template in declared() if template.key != name.lower()] == []
    assert [name for name, count in Counter(name for name, _ in declared()).items() if count > 1] == []


def test_each_use_gives_the_values_that_its_words_need(sources):
    wrong = [
        f"{file}:{call.lineno}"
        for file, tree in sources.items()
        for name, call in calls(tree)
        if (template := TEMPLATES.get(name))
        and {each.arg for each in call.keywords} != placeholders(template.text + template.window)
    ]
    assert wrong == []


def test_the_windows_words_have_only_plain_placeholders():
    """A translator could not be asked to keep `!r` or `:,`."""
    assert [
        name
        for name, template in declared()
        if any(spec or conversion for _, _, spec, conversion in Formatter().parse(template.window))
    ] == []


def test_no_template_is_unused(sources):
    used = {node.id for file, tree in sources.items() for node in nodes(tree) if is_read(node)}
    codes = {*get_args(ErrorCode), "unreachable", "timeout", "connection_lost"}
    assert [name for name, template in declared() if name not in used and template.key not in codes] == []


def is_read(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
