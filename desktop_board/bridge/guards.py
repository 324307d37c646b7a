"""What every request passes first: its host, origin and token. Then who calls, and what they sent."""

import asyncio
import codecs
import hmac
import re
from typing import Any
from urllib.parse import unquote_to_bytes

from aiohttp import web
from pydantic_core import from_json

from desktop_board.characters import has_control
from desktop_board.domain import limits
from desktop_board.domain.caller import BOARD, USER, Caller
from desktop_board.domain.errors import BoardError, invalid
from desktop_board.domain.place import Place

API = "/api/v1"

_OWN_HOSTS = ("127.0.0.1", "localhost", "[::1]")
_HOST = re.compile(r"(\[[0-9a-f:]+\]|[^:]+)(:[0-9]{1,5})?")
BODY_SECONDS = 30


def check_request(request: web.Request, token: str, port: int, allowed_hosts: list[str]) -> None:
    """A web page can reach localhost too; the host and origin checks keep it out."""
    host = request.headers.get("Host", "").lower()
    parts = _HOST.fullmatch(host)
    allowed = {*_OWN_HOSTS, *(name.lower() for name in allowed_hosts)}
    if parts is None or allowed.isdisjoint((parts[1], host)):
        message = (
            f"Host {host[:100]!a} is not allowed. Use 127.0.0.1, or add it to the setting allowed_hosts."
        )
        raise BoardError("host_not_allowed", message)
    origins = request.headers.getall("Origin", ())
    if origins and not {origin.lower() for origin in origins} <= {f"http://{n}:{port}" for n in _OWN_HOSTS}:
        message = (
            "Web pages may not call the board. Send no Origin header; "
            "the setting allowed_hosts admits further Host names, never origins."
        )
        raise BoardError("origin_not_allowed", message)
    if request.method == "GET" and request.path == f"{API}/health":
        return
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(_raw(given.strip()), token.encode()):
        message = "Send the header 'Authorization: Bearer TOKEN'. 'desktop-board token' prints the token."
        raise BoardError("unauthorized", message)


def caller_of(request: web.Request) -> Caller:
    session = header_text(request, "X-Board-Session")
    if session == BOARD:
        raise invalid("X-Board-Session", f"{BOARD} stands for the board itself. Choose another name.")
    agent = header_text(request, "X-Board-Agent")
    # A caller that names an agent is never the person.
    folder = folder_header(request, "X-Board-Cwd")
    return Caller(None if agent and session == USER else session, agent, _place_of(request), folder=folder)


def socket_caller(request: web.Request, window_secret: str) -> Caller:
    caller, given = caller_of(request), _raw(request.headers.get("X-Board-Window", ""))
    is_own_window = caller.is_person and hmac.compare_digest(given, window_secret.encode())
    return caller._replace(is_own_window=is_own_window)


def _place_of(request: web.Request) -> Place | None:
    if repository := folder_header(request, "X-Board-Repository"):
        return Place(repository, is_repository=True, remote=folder_header(request, "X-Board-Remote"))
    folder = folder_header(request, "X-Board-Cwd")
    return Place(folder) if folder else None


def folder_header(request: web.Request, name: str) -> str | None:
    """A folder's odd name must not stop a call."""
    given = request.headers.get(name)
    return unquote_to_bytes(_raw(given)).decode(errors="replace")[: limits.PATH] if given else None


def header_text(request: web.Request, name: str) -> str | None:
    if not (given := request.headers.get(name)):
        return None
    try:
        text = unquote_to_bytes(_raw(given)).decode()
    except UnicodeDecodeError:
        raise invalid(name, "send percent-encoded UTF-8.") from None
    return checked_name(name, text)


def checked_name(field: str, text: object) -> str | None:
    if not isinstance(text, str) or len(text) > limits.NAME or has_control(text):
        raise invalid(field, f"give one line of text, of at most {limits.NAME} characters.")
    return text.strip() or None


async def read_body(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise _too_large(limit)
    limited = request if limit == request.client_max_size else request.clone(client_max_size=limit)
    try:
        async with asyncio.timeout(None if request.content.is_eof() else BODY_SECONDS):
            return await limited.read()
    except web.HTTPRequestEntityTooLarge:
        raise _too_large(limit) from None
    except TimeoutError:
        raise BoardError(
            "request_timeout", f"The body did not arrive in {BODY_SECONDS} seconds. Send it again."
        ) from None
    except (web.RequestPayloadError, ConnectionError):
        raise BoardError("invalid_json", "The body could not be read to its end. Send it again.") from None


def parse_json(text: bytes) -> Any:
    try:
        return from_json(text.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False, cache_strings="keys")
    except ValueError as error:
        raise BoardError("invalid_json", f"Send JSON in UTF-8. This is not: {error}.") from None


def _too_large(limit: int) -> BoardError:
    return BoardError("too_large", f"A body may have at most {limit // 2**20} MiB. Send less at a time.")


def _raw(header: str) -> bytes:
    return header.encode(errors="surrogateescape")
