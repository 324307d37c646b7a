"""Showing and changing the settings."""

from __future__ import annotations

import json
import re
from argparse import ArgumentParser, Namespace

from desktop_board.cli import exits
from desktop_board.cli.context import CommandContext
from desktop_board.cli.options import examples, text
from desktop_board.cli.times import full_time, own_zone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._replies import Settings


def configure_settings(parser: ArgumentParser) -> None:
    parser.description = "A change is saved and applies at once; a new port or language, at the next start."
    parser.add_argument("name", metavar="NAME", nargs="?", help="show only this setting")
    parser.add_argument("value", metavar="VALUE", nargs="?", type=text, help="set it to this")
    parser.epilog = examples(
        "settings",
        "settings quiet_hours 22:00-07:00",
        "settings paused_until +2h",
        'settings paused_until ""',
    )


def run_settings(args: Namespace, context: CommandContext) -> int:
    settings = context.client.settings_get()
    values = _as_typed(settings)
    if args.name is None:
        context.out.listing(settings, ("Setting", "Value"), list(values.items()), "")
        return exits.DONE
    name = _snake_case(args.name)
    if name not in values:
        raise exits.usage_error(f"There is no setting `{args.name}`. They are: {', '.join(values)}.")
    if args.value is None:
        context.out.reply(settings, values[name])
    elif name == "paused_until" and args.value:
        settings = context.client.settings_set(
            paused_until=context.client.time_preview(text=args.value, zone=own_zone())["at"]
        )
        context.out.reply(settings, f"Toasts are paused until {full_time(settings['pausedUntil'])}.")
    else:
        settings = context.client.settings_set(**{name: args.value})
        context.out.reply(settings, f"{name} is {_as_typed(settings)[name] or 'empty'}.")
    return exits.DONE


def _as_typed(settings: Settings) -> dict[str, str]:
    """Names as in settings.toml, and values as this command takes them."""
    return {_snake_case(name): _value_text(value) for name, value in settings.items()}


def _value_text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(value)
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def _snake_case(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|-", "_", name).lower()
