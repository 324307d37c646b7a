"""Argument types and options that several commands share."""

import argparse
import os


def text(argument: str) -> str:
    """Arguments are UTF-8 whatever the locale says, like the output."""
    try:
        return os.fsencode(argument).decode("utf-8")
    except UnicodeError:
        raise argparse.ArgumentTypeError("it is not UTF-8 text") from None


def examples(*commands: str) -> str:
    return "examples:\n" + "\n".join(f"  desktop-board {command}" for command in commands)
