"""Gathers a request's fields, and refuses one that is given twice with different values."""

import json
from collections.abc import Iterable
from typing import Any

from desktop_board.domain import limits
from desktop_board.domain.errors import invalid


def check_keys(text: bytes) -> None:
    """For JSON that `parse_json` has taken, which keeps only the last of a repeated key."""
    # A longer text is a file, and a second reading of it would hold everyone up.
    if len(text) <= limits.BODY_BYTES:
        _STRICT.decode(text.decode("utf-8-sig"))


def merged(fields: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Null is a value not given."""
    found: dict[str, Any] = {}
    for key, value in fields:
        if found.get(key) is None:
            found[key] = value
        elif value is not None and _as_text(value) != _as_text(found[key]):
            raise invalid(key[:100], "it is given twice, with different values. Give it once.")
    return found


def _as_text(value: Any) -> Any:
    """A number or a boolean as an address spells it."""
    return json.dumps(value) if isinstance(value, int | float) else value


_STRICT = json.JSONDecoder(object_pairs_hook=merged, parse_int=str)
