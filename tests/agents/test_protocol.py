"""The SDK's own client against /mcp and the relay, in the old and the new protocol revisions."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from tests.agents.recorded import PROGRAM, task
from tests.support.harness import wait_until

REVISIONS = {"legacy": "2025-11-25", "auto": "2026-07-28"}


@asynccontextmanager
async def over_http(board, mode):
    headers = {"Authorization": f"Bearer {board.token}", "X-Board-Session": "s1"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{board.url}/mcp", http_client=http), mode=mode) as client,
    ):
        yield client


@asynccontextmanager
async def through_relay(board, mode):
    arguments = [*PROGRAM[1:], "mcp", "--home", board.home.folder]
    relay = StdioServerParameters(command=PROGRAM[0], args=arguments, env=dict(os.environ))
    async with Client(stdio_client(relay, errlog=sys.__stderr__), mode=mode) as client:
        yield client


each_way = pytest.mark.parametrize("connected", [over_http, through_relay])
each_revision = pytest.mark.parametrize("mode", REVISIONS)


@each_way
@each_revision
async def test_a_task_is_posted_claimed_while_waiting_and_completed(board, connected, mode):
    async with connected(board, mode) as client:
        assert client.protocol_version == REVISIONS[mode]
        assert "task_claim" in client.instructions
        assert len((await client.list_tools()).tools) == 12
        waiting = asyncio.create_task(client.call_tool("task_claim", {"wait": 60}))
        await asyncio.to_thread(wait_until, lambda: board.core.board.waiters.count)
        await client.call_tool("task_create", {"title": "Проверить 报告"})
        assert "Проверить 报告" in (await waiting).content[0].text
        assert not (await client.call_tool("task_complete", {"summary": "Done"})).is_error
        again = await client.call_tool("task_complete", {"id": 1})
        assert (again.is_error, again.content[0].text[:14]) == (True, "task_finished:")
        with pytest.raises(MCPError, match="Use one of: task_create") as unknown:
            await client.call_tool("task_fly", {})
        assert unknown.value.code == -32602
    assert task(board, 1)["summary"] == "Done"


@each_revision
async def test_the_relay_lists_its_tools_while_the_board_is_down_and_works_once_it_is_up(board, mode):
    board.stop()
    async with through_relay(board, mode) as client:
        assert client.protocol_version == REVISIONS[mode]
        assert len((await client.list_tools()).tools) == 12
        down = await client.call_tool("task_list", {})
        assert down.is_error
        assert "Start it with `desktop-board`" in down.content[0].text
        with pytest.raises(MCPError, match="no such tool"):
            await client.call_tool("task_fly", {})
        board.start()
        assert (await client.call_tool("task_list", {})).content[0].text == "No tasks match."
