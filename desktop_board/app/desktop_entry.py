"""The text of a Linux desktop entry, for the menu and for start at login."""

import re
from collections.abc import Sequence


def entry_text(command: Sequence[str], icon: str, *more_lines: str) -> str:
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Desktop Board",
        f"Icon={_string(icon)}",
        f"Exec={_string(' '.join(map(_argument, command)))}",
        f"TryExec={_string(command[0])}",  # The desktop ignores the entry once the program is removed.
        "Terminal=false",
        *more_lines,
    ]
    return "\n".join(lines) + "\n"


def _argument(word: str) -> str:
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return word if re.fullmatch(r"[\w/.-]+", word) else f'"{escaped}"'


def _string(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")
