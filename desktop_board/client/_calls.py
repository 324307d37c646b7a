"""Turns a method's arguments into a request.

Arguments are named after the bridge's fields, `id` and `type` included. Replies are not validated here:
a test holds each method's annotations to its operation.
"""

from __future__ import annotations

from urllib.parse import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from desktop_board.client._connection import Connection

LARGEST_PAGE = 500


class Calls:
    _connection: Connection

    def _call(
        self,
        method: str,
        route: str,
        arguments: Mapping[str, Any],
        *,
        patience: float = 0,
        upload: bytes | None = None,
    ) -> Any:
        """`arguments` is the calling method's `locals()`, in which `more` holds its further keywords.

        `patience` is the seconds that slow work may take beyond the time-out.
        """
        named = {name: value for name, value in arguments.items() if name not in ("self", "more")}
        fields = to_wire(named | arguments.get("more", {}))
        key = fields.pop("idempotencyKey", None)
        path = "/".join(_filled(part, fields) for part in route.split("/"))
        in_query = method in ("GET", "DELETE") or upload is not None
        return self._connection.request(
            method,
            path,
            upload if in_query else fields,
            query=fields if in_query else None,
            wait=patience + _seconds_of(fields.get("wait")),
            idempotency_key=key,
        )


def to_wire(fields: Mapping[str, Any]) -> dict[str, Any]:
    """camelCase keys, times as text, and nothing for None."""
    return {
        _camel_case(name): value.isoformat() if hasattr(value, "isoformat") else value
        for name, value in fields.items()
        if value is not None
    }


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def _filled(part: str, fields: dict[str, Any]) -> str:
    if not part.startswith("{"):
        return part
    name = part[1:-1]
    if not (value := str(fields.pop(name, ""))):
        raise ValueError(f"{name} must not be empty")
    return quote(value, safe="", errors="surrogateescape")


def _seconds_of(wait: object) -> float:
    # The board refuses a wait that is out of range; the socket must last long enough to hear that.
    return min(wait, 3600) if isinstance(wait, int | float) and wait > 0 else 0
