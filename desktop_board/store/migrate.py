"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files

from desktop_board import __version__
from desktop_board.domain import checklist, rules
from desktop_board.domain.names import name_key
from desktop_board.domain.rule_names import rule_named
from desktop_board.store.progress import UpgradeProgress
from desktop_board.store.search import refold
from desktop_board.store.task_rows import dump_json, load_json

_INSTRUCTIONS_BETWEEN_LOOKS = 20_000


@cache
def migrations() -> list[list[str]]:
    """The scripts that lead to each format. Those that share a number run in the order of their names."""
    formats: dict[str, list[str]] = {}
    for script in sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name):
        if script.name.endswith(".sql"):
            number = script.name.partition("_")[0]
            formats.setdefault(number, []).append(script.read_text(encoding="utf-8"))
    return list(formats.values())


def format_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def missing_scripts(connection: sqlite3.Connection) -> list[str]:
    return [script for scripts in migrations()[format_version(connection) :] for script in scripts]


def migrate(connection: sqlite3.Connection, progress: UpgradeProgress | None = None) -> None:
    """All the missing scripts commit together, so a crash or a failure leaves the format that was there.

    Each script is a step of `progress`, and so is the commit.
    """
    if not (scripts := missing_scripts(connection)):
        return
    progress = progress or UpgradeProgress()
    # Names are few, and each is on many tasks.
    connection.create_function("name_key", 1, lru_cache(4096)(name_key), deterministic=True)
    connection.create_function("checklist_of", 1, _checklist_of, deterministic=True)
    connection.create_function("refold", 1, refold, deterministic=True)
    connection.create_function("with_rule", 1, _with_rule, deterministic=True)
    # The scripts run as one, since `executescript` commits what came before it.
    connection.create_function("next_step", 0, progress.next_step)
    steps = "".join(f"SELECT next_step();\n{script}\n" for script in scripts)
    connection.set_progress_handler(lambda: progress.is_cancelled, _INSTRUCTIONS_BETWEEN_LOOKS)
    try:
        connection.executescript(f"BEGIN IMMEDIATE;\n{steps}PRAGMA user_version = {len(migrations())};")
    finally:
        connection.set_progress_handler(None, 0)
    # An older release that meets this file can then say which one it needs.
    connection.execute("INSERT OR REPLACE INTO facts VALUES ('release', ?)", (__version__,))
    progress.next_step()
    connection.execute("COMMIT")


def _with_rule(stored: str) -> str:
    """A reminder of format 1, as later formats have it."""
    reminder = load_json(stored)
    first = reminder.get("first_wall")
    rule = rule_named(reminder.pop("repeat", None), reminder.pop("repeat_minutes", None), elapsed=not first)
    if rule and first:
        rule = rules.starting(rule, datetime.fromisoformat(first).date())
    return dump_json(reminder | {"rule": rule})


def _checklist_of(description: str) -> str | None:
    tally = checklist.tally(description)
    return tally and dump_json(tally._asdict())
