"""The server on 127.0.0.1: its routes, each behind the guards."""

import asyncio
import socket
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from desktop_board.bridge import guards, openapi
from desktop_board.bridge.challenge import answer_challenge
from desktop_board.bridge.errors import as_refusal, error_response, json_response
from desktop_board.bridge.guards import API
from desktop_board.bridge.http import serve_operation
from desktop_board.bridge.mcp import McpEndpoint
from desktop_board.bridge.websocket import Socket
from desktop_board.domain import limits
from desktop_board.domain.errors import BoardError
from desktop_board.service.operations import OPERATIONS
from desktop_board.service.runtime.board import Board

_IDLE_CONNECTION_SECONDS = 75
_TURNS_TO_SET_UP = 4


class Bridge:
    def __init__(self, board: Board, token: str, window_secret: str, listener: socket.socket) -> None:
        self._board = board
        self._token = token
        self._window_secret = window_secret
        self._listener = listener
        self._port: int = listener.getsockname()[1]
        self._sockets: set[Socket] = set()
        self._mcp = McpEndpoint(board)
        self._openapi: openapi.Schema | None = None
        self._runner = web.AppRunner(
            self._application(),
            access_log=None,
            # A caller that has hung up stops waiting, and so takes nothing.
            handler_cancellation=True,
            auto_decompress=False,
            max_line_size=limits.URL_BYTES,
            keepalive_timeout=_IDLE_CONNECTION_SECONDS,
            shutdown_timeout=1,
        )

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    async def start(self) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener, backlog=1024).start()

    async def stop(self) -> None:
        self._board.waiters.close()
        self._board.requests.close()
        await self._stop_accepting()
        await self._runner.cleanup()
        await self._mcp.close()

    async def _stop_accepting(self) -> None:
        """asyncio leaves a connection open if its server closes in the turns that it takes to set it up."""
        with suppress(NotImplementedError):  # The loop on Windows has no readers.
            asyncio.get_running_loop().remove_reader(self._listener)
        for _ in range(_TURNS_TO_SET_UP):
            await asyncio.sleep(0)

    def _application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard], client_max_size=limits.BODY_BYTES)
        for operation in OPERATIONS.values():
            handler = partial(serve_operation, self._board, operation)
            # Left to itself the router would not match an id that has a brace in it.
            path = operation.path.replace("}", ":[^/]+}")
            application.router.add_route(operation.method, API + path, handler)
        application.router.add_route("GET", f"{API}/ws", self._serve_socket)
        application.router.add_route("GET", f"{API}/openapi.json", self._serve_openapi)
        application.router.add_post("/mcp", self._serve_mcp)
        application.router.add_post("/mcp/{toolset}", self._serve_mcp)
        application.on_response_prepare.append(partial(answer_challenge, self._token))
        application.on_shutdown.append(self._close_sockets)
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            guards.check_request(request, self._token, self._port, self._board.settings.allowed_hosts)
            return await handler(request)
        except web.HTTPMethodNotAllowed as error:
            allowed = sorted(error.allowed_methods)
            message = f"This route takes {', '.join(allowed)}, not {error.method}."
            return error_response(BoardError("method_not_allowed", message, allowed=allowed))
        except web.HTTPNotFound:
            message = f"There is no such route. GET {API}/openapi.json lists them."
            return error_response(BoardError("route_not_found", message))
        except Exception as error:
            return error_response(as_refusal(error))

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        connection = Socket(self._board, request, guards.socket_caller(request, self._window_secret))
        self._sockets.add(connection)
        try:
            return await connection.serve()
        finally:
            self._sockets.discard(connection)

    async def _serve_openapi(self, _: web.Request) -> web.Response:
        self._openapi = self._openapi or await asyncio.to_thread(openapi.document)
        return json_response(self._openapi | {"servers": [{"url": self.url}]})

    async def _serve_mcp(self, request: web.Request) -> web.StreamResponse:
        caller = guards.caller_of(request)
        return await self._mcp.handle(request, caller, await guards.read_body(request, limits.BODY_BYTES))

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(
            *(each.close(WSCloseCode.GOING_AWAY, "The board is stopping.") for each in self._sockets)
        )
