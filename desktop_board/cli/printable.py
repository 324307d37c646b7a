"""Makes other people's text harmless in a terminal."""

# C0, DEL and C1 start escape sequences; the bidi controls make text read as something else.
_CONTROLS = (
    *range(0x20),
    *range(0x7F, 0xA0),
    0x061C,
    0x200E,
    0x200F,
    *range(0x2028, 0x202F),
    *range(0x2066, 0x206A),
)
_AS_SPACE = dict.fromkeys(map(ord, "\t\n\r\u2028\u2029"), " ")
_ON_ONE_LINE = dict.fromkeys(_CONTROLS, "\ufffd") | _AS_SPACE
_IN_JSON = {code: f"\\u{code:04x}" for code in _CONTROLS}


def one_line(text: str) -> str:
    """Line breaks and tabs become spaces, and other controls the replacement character."""
    return text.translate(_ON_ONE_LINE)


def lines_of(text: str) -> list[str]:
    return [one_line(line.expandtabs(4)) for line in text.replace("\r\n", "\n").split("\n")]


def escaped_json(compact_json: str) -> str:
    """The same JSON value: `json.dumps` escapes C0 but leaves the other controls raw."""
    return compact_json.translate(_IN_JSON)
