"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from importlib.resources import files


def migrations() -> list[str]:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def format_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, scripts: list[str]) -> None:
    """Each script and its new number commit together, so a crash leaves a whole format."""
    applied = format_version(connection)
    for number, script in enumerate(scripts[applied:], start=applied + 1):
        connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")
