"""Finds the board's entries in a client's settings, and shows them without anything of the person's."""

from typing import Any, NamedTuple

from desktop_board.agents.agent_client import SERVER_NAME, AgentClient
from desktop_board.agents.config.invocation import Invocation, Registration
from desktop_board.agents.config.settings_file import Settings
from desktop_board.agents.payloads import nested


class Server(NamedTuple):
    entry: dict[str, Any]
    invocation: Invocation


class Handler(NamedTuple):
    """A hook that runs the board. Its group holds the matcher, and may hold other hooks too.

    Where a client has no groups, the entry is its own.
    """

    event: str
    group: dict[str, Any]
    entry: dict[str, Any]
    invocation: Invocation

    @property
    def key(self) -> tuple[str, bool]:
        return self.event, self.invocation.wakes


def our_server(client: AgentClient, settings: Settings, ours: Registration) -> Server | None:
    entry = nested(settings, client.servers_key, SERVER_NAME)
    has_words = nested(entry, "args") or isinstance(nested(entry, "command"), list)
    invocation = Invocation.find(entry, ["mcp"], ours) if has_words else None
    return Server(entry, invocation) if invocation else None


def our_handlers(client: AgentClient, settings: Settings, ours: Registration) -> list[Handler]:
    events = settings.get("hooks")
    return [
        Handler(event, group, entry, invocation)
        for event, groups in (events.items() if isinstance(events, dict) else ())
        for group in _items(groups)
        for entry in (_items(nested(group, "hooks")) if client.groups_hooks else [group])
        if (invocation := Invocation.find(entry, ["hook", client.name], ours))
        # The manual's entry for a client that borrows this one's format. `connect` always names a home.
        and (invocation.option("--home") or not invocation.option("--agent"))
    ]


def our_plugin(client: AgentClient, settings: Settings, ours: Registration) -> Server | None:
    entry = settings.get("plugin") if client.plugin else None
    invocation = Invocation.find(entry, ["hook", client.name], ours)
    return Server(entry, invocation) if entry and invocation else None


def in_group(client: AgentClient, matcher: dict[str, Any], entry: dict[str, Any]) -> dict[str, Any]:
    return matcher | ({"hooks": [entry]} if client.groups_hooks else entry)


def has_permission(client: AgentClient, settings: Settings, kind: str = "allow") -> bool:
    return client.permission is not None and client.permission in _items(
        nested(settings, "permissions", kind)
    )


def shown(client: AgentClient, settings: Settings, ours: Registration) -> Settings:
    """Only what the board writes. Keys are picked, never filtered out, so that no secret slips through."""
    view: Settings = {}
    if server := our_server(client, settings, ours):
        names = [name for version in client.versions() for name in version.server_options]
        view[client.servers_key] = {SERVER_NAME: server.invocation.shown() | _picked(server.entry, names)}
    names = [name for version in client.versions() for hook in version.hooks for name in hook.options]
    for handler in our_handlers(client, settings, ours):
        entry = _picked(handler.entry, ["type"]) | handler.invocation.shown() | _picked(handler.entry, names)
        group = in_group(client, _picked(handler.group, ["matcher"]), entry)
        view.setdefault("hooks", {}).setdefault(handler.event, []).append(group)
    if plugin := our_plugin(client, settings, ours):
        view["plugin"] = plugin.entry | plugin.invocation.shown()
    if "hooks" in view and client.hooks_file_version:
        view |= _picked(settings, ["version"])
    if has_permission(client, settings):
        view["permissions"] = {"allow": [client.permission]}
    return view


def _picked(entry: dict[str, Any], names: list[str]) -> dict[str, Any]:
    return {name: value for name, value in entry.items() if name in names}


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
