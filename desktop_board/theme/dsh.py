"""Reads a DSH skin: a CSS file whose `--dsw-alias-*` custom properties are colours."""

import re

from desktop_board.theme.errors import ThemeError
from desktop_board.theme.tokens import Token, TokenFile
from desktop_board.theme.values import read_color

PREFIX = "--dsw-alias-"
TOKENS_BY_ALIAS = {
    "bg-base": ("color.window",),
    "bg-layer-1": ("color.column",),
    "bg-layer-2": ("color.card",),
    "border-l1": ("color.border",),
    "label-primary": ("color.text.primary",),
    "label-secondary": ("color.text.secondary", "color.text.muted"),
    "label-primary-foreground": ("button-primary.text",),
    "button-primary-fill": ("button-primary.background", "button-primary.background-hover"),
    "interactive-bg-hover": ("color.hover",),
    "state-business-primary": ("color.accent", "color.accent-hover"),
    "state-success-primary": ("color.done",),
    "state-warn-primary": ("color.waiting", "color.waiting-border"),
    "state-error-primary": ("color.blocked",),
}
MOST_SUBSTITUTIONS = 50

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_DELIMITER = re.compile(r"([{};])")
_DARK = re.compile(r"dark", re.IGNORECASE)
_NEGATION = re.compile(r":not\([^()]*\)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")


def read_skin(content: bytes, *, prefer_dark: bool) -> TokenFile:
    """A skin may hold rules for both schemes; its dark ones count when the system is dark or they are all."""
    try:
        css = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ThemeError("not UTF-8 text; save it as UTF-8") from None
    common, dark = _custom_properties(css)
    has_light = any(PREFIX + alias in common for alias in TOKENS_BY_ALIAS)
    properties = common | dark if prefer_dark or not has_light else common
    tokens = {}
    for alias, names in TOKENS_BY_ALIAS.items():
        if PREFIX + alias in properties:
            color = _color_of(PREFIX + alias, properties)
            tokens.update(dict.fromkeys(names, Token(color, "color")))
    if not tokens:
        raise ThemeError(f"sets none of the colours of a DSH skin, such as {PREFIX}bg-base")
    return TokenFile(tokens)


def _custom_properties(css: str) -> tuple[dict[str, str], dict[str, str]]:
    """Those that always hold, and those inside a rule for the dark scheme."""
    common: dict[str, str] = {}
    dark: dict[str, str] = {}
    inside_dark = [False]
    pieces = _DELIMITER.split(_COMMENT.sub("", css) + ";")
    for text, delimiter in zip(pieces[::2], pieces[1::2], strict=False):
        if delimiter == "{":
            selectors = _NEGATION.sub("", text).split(",")
            inside_dark.append(inside_dark[-1] or all(_DARK.search(each) for each in selectors))
            continue
        name, _, value = text.strip().partition(":")
        if name.startswith("--"):
            (dark if inside_dark[-1] else common)[name.strip()] = value.replace("!important", "").strip()
        if delimiter == "}" and len(inside_dark) > 1:
            inside_dark.pop()
    return common, dark


def _color_of(name: str, properties: dict[str, str]) -> str:
    value = properties[name]
    for _ in range(MOST_SUBSTITUTIONS):
        variable = _VARIABLE.search(value)
        if variable is None:
            break
        replacement = properties.get(variable[1], variable[2])
        if replacement is None:
            raise ThemeError(f"{variable[1]} is not set in this file", name)
        value = value[: variable.start()] + replacement.strip() + value[variable.end() :]
    try:
        read_color(value)
    except ValueError as error:
        raise ThemeError(str(error), name) from None
    return value
