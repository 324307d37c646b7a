"""When two spellings are one tag, project or assignee, and the order of names."""

import re

from desktop_board.domain.folding import fold_accents, fold_case

_NUMBER = re.compile(r"(\d{1,100})")
COMMA = re.compile("[,，、]")


def name_key(name: str | None) -> str:
    """The same for every letter case and Unicode form of a name. It is empty only for no name."""
    return (fold_case(name) or name) if name else ""


def sort_key(name: str) -> tuple[tuple[str | int, ...], str]:
    """Sorts numbers by their value, and letters without regard to case or accents."""
    parts = _NUMBER.split(fold_accents(name))
    return tuple(int(part) if index % 2 else part for index, part in enumerate(parts)), name


def split_tags(text: str) -> list[str]:
    """The tags in `shop, home`, `#shop,#home` or `#shop #home`. A number such as `#12` keeps its mark."""
    tags: list[str] = []
    for part in map(str.strip, COMMA.split(text)):
        tags += re.split(r"\s(?=[#＃])", part) if part.startswith(("#", "＃")) else [part]
    return [re.sub(r"^[#＃](?=[^\W\d])", "", tag.strip()) for tag in tags if tag]
