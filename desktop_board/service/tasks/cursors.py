"""Where a page ended, as the text that the caller sends back for the next."""

import base64
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from desktop_board.domain.errors import invalid
from desktop_board.service.schemas.inputs import fields
from desktop_board.store.orders import Key


class Cursor(NamedTuple):
    sort: str
    status_id: str
    value: float
    id: fields.Serial


_CURSOR = TypeAdapter(Cursor)


def write_cursor(sort: str, status_id: str, key: Key) -> str:
    return base64.urlsafe_b64encode(to_json([sort, status_id, *key])).decode().rstrip("=")


def read_cursor(text: str | None, *sorts: str) -> Cursor | None:
    if not text:
        return None
    try:
        cursor = _CURSOR.validate_json(base64.urlsafe_b64decode(text + "=="))
    except ValueError:
        cursor = None
    if cursor is None or cursor.sort not in sorts:
        raise invalid("cursor", "give the nextCursor of the page before, with the same sort.")
    return cursor
