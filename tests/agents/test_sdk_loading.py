"""The board loads only a part of the MCP SDK. Each test needs a process that has not imported the rest."""

import subprocess
import sys

import pytest

from tests.agents.test_protocol import REVISIONS, over_http

LOADING = """
import sys
from desktop_board.bridge.mcp_loading import import_servers

def unused():
    return sorted({"cryptography", "mcp.client", "mcp.server.mcpserver"} & sys.modules.keys())

import_servers()
print(unused())
from mcp import Client
from mcp.server import MCPServer
print(len(unused()), Client.__name__, MCPServer.__name__)
"""


@pytest.mark.parametrize("beside", ["asyncio", "PySide6.QtCore"])
def test_the_rest_of_the_sdk_is_loaded_only_when_it_is_asked_for(beside):
    pytest.importorskip(beside, exc_type=ImportError)
    script = f"import {beside}\n{LOADING}"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines() == ["[]", "3 Client MCPServer"]


@pytest.mark.parametrize("mode", REVISIONS)
async def test_the_part_loaded_serves_each_revision(serve, mode):
    async with over_http(serve(), mode) as client:
        assert client.protocol_version == REVISIONS[mode]
        assert (await client.call_tool("task_list", {})).content[0].text == "No tasks match."
        assert (await client.call_tool("task_complete", {"id": 1})).is_error
