"""Imports the part of the MCP SDK that the board uses.

The `__init__` files of `mcp` and `mcp.server` only re-export, but they pull in the SDK's client, its
high-level server and a cryptography library: 12 MB for as long as the board runs. They are put off until
something asks for one of their names. That changes the SDK's order of imports, hence its narrow pin.
"""

import gc
import sys
from importlib.util import find_spec, module_from_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from desktop_board.bridge.mcp_server import McpServers


def import_servers() -> "type[McpServers]":
    is_first = "mcp" not in sys.modules
    if is_first:
        _put_off_init("mcp")
        _put_off_init("mcp.server")
    from desktop_board.bridge.mcp_server import McpServers

    if is_first:
        gc.freeze()  # The SDK stays to the end, and a full collection through it would stall the window.
    return McpServers


def _put_off_init(package: str) -> None:
    spec = find_spec(package)
    assert spec is not None
    module = sys.modules[package] = module_from_spec(spec)

    def run_init(name: str) -> object:
        if name.startswith("__"):  # PySide probes each module that is imported.
            raise AttributeError(name)
        assert spec.loader is not None
        del vars(module)["__getattr__"]
        spec.loader.exec_module(module)
        return getattr(module, name)

    vars(module)["__getattr__"] = run_init
    parent, _, child = package.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)
