"""As much of CSS as a skin's colours need: custom properties, `var()` and `color-mix()`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from desktop_board.theme.values import Color, read_color

MOST_STEPS = 200
LONGEST_VALUE = 2000

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_DELIMITER = re.compile(r"([{};])")
_NEGATION = re.compile(r":not\([^()]*\)")
_BRACKETED = re.compile(r"\[[^\[\]]*\]|\([^()]*\)")
_WHOLE_PAGE = re.compile(r"@.*|(?:(?:html|:root)\S*\s+)?\S*", re.DOTALL)
_SHARE = re.compile(r"(?:^|\s)([0-9.]+)%(?=\s*$)|^([0-9.]+)%\s")


class Declaration(NamedTuple):
    name: str
    value: str
    is_dark: bool
    """It stands in a rule for the dark scheme."""
    is_local: bool
    """It stands in a rule for something inside the page, not for the page."""


def custom_properties(css: str) -> list[Declaration]:
    found = []
    scopes = [(False, False)]
    pieces = _DELIMITER.split(_COMMENT.sub("", css) + ";")
    for text, delimiter in zip(pieces[::2], pieces[1::2], strict=False):
        is_dark, is_local = scopes[-1]
        if delimiter == "{":
            selectors = _NEGATION.sub("", text).lower()
            bare = _BRACKETED.sub("", selectors).split(",")
            is_dark = is_dark or all("dark" in selector for selector in selectors.split(","))
            is_local = is_local or not any(_WHOLE_PAGE.fullmatch(selector.strip()) for selector in bare)
            scopes.append((is_dark, is_local))
            continue
        name, _, value = text.strip().partition(":")
        if name.startswith("--"):
            found.append(
                Declaration(name.strip(), value.replace("!important", "").strip(), is_dark, is_local)
            )
        if delimiter == "}" and len(scopes) > 1:
            scopes.pop()
    return found


class ColorReader:
    """Works out one property's colour. Raises ValueError."""

    def __init__(self, properties: Mapping[str, str]) -> None:
        self._properties = properties
        self._steps = 0

    def read(self, value: str) -> Color:
        self._count(value)
        value = self._without_variables(value).strip()
        if value.lower().startswith("color-mix("):
            return self._mix(_arguments(value, len("color-mix("))[0])
        return read_color(value)

    def _without_variables(self, value: str) -> str:
        while (start := value.find("var(")) >= 0:
            self._count(value)
            (name, *fallback), end = _arguments(value, start + len("var("))
            if name not in self._properties and not fallback:
                raise ValueError(f"{name} is not set in this file")
            value = value[:start] + self._properties.get(name, ", ".join(fallback)) + value[end:]
        return value

    def _mix(self, arguments: list[str]) -> Color:
        import coloraide

        if len(arguments) != 3 or not arguments[0].startswith("in "):
            raise ValueError("expected color-mix(in SPACE, COLOUR, COLOUR)")
        colors, shares = [], []
        for argument in arguments[1:]:
            share = _SHARE.search(argument)
            shares.append(float(share[1] or share[2]) if share else None)
            *channels, alpha = (channel / 255 for channel in self.read(_SHARE.sub("", argument)))
            colors.append(coloraide.Color("srgb", channels, alpha))
        first, second = shares
        first = first if first is not None else 50 if second is None else 100 - second
        second = second if second is not None else 100 - first
        if not 0 < first + second < 1000:
            raise ValueError("the shares of color-mix() must add up to more than 0%")
        mixed = colors[0].mix(colors[1], second / (first + second), space=arguments[0].split()[1])
        return read_color(mixed.convert("srgb").to_string(hex=True))

    def _count(self, value: str) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS or len(value) > LONGEST_VALUE:
            raise ValueError("its variables go round in a circle, or it is too long to be a colour")


def _arguments(text: str, start: int) -> tuple[list[str], int]:
    """The arguments of the call whose "(" is just before `start`, and where the call ends."""
    arguments, depth = [], 0
    for index in range(start, len(text)):
        depth += {"(": 1, ")": -1}.get(text[index], 0)
        if depth < 0 or (depth == 0 and text[index] == ","):
            arguments.append(text[start:index].strip())
            start = index + 1
        if depth < 0:
            return arguments, start
    raise ValueError('a ")" is missing')
