"""Calling MCP tools with plain JSON-RPC over the bridge."""

import json

from desktop_board.agents.mcp_exchange import Exchange
from desktop_board.client._connection import Connection


class Tools:
    def __init__(self, board, session="s1", tools="default"):
        self._board = Connection(board.home.folder, session=session, agent=session)
        self._tools = tools

    def send(self, message):
        return Exchange(self._board, self._tools).send(message)["result"]

    def listed(self):
        return self.send({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})["tools"]

    def result(self, name, /, **arguments):
        params = {"name": name, "arguments": arguments}
        return self.send({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})

    def parts(self, name, /, **arguments):
        result = self.result(name, **arguments)
        assert not result.get("isError"), result
        return [part["text"] for part in result["content"]]

    def __call__(self, name, /, **arguments):
        (text,) = self.parts(name, **arguments)
        return text

    def json(self, name, /, **arguments):
        return json.loads(self(name, **arguments))

    def refusal(self, name, /, **arguments):
        result = self.result(name, **arguments)
        assert result["isError"], result
        return result["content"][0]["text"]
