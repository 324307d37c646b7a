"""Colours that must go with another, for a theme that sets the one and not its companion."""

from collections.abc import Container

from desktop_board.theme.resolve import Theme
from desktop_board.theme.tokens import Token
from desktop_board.theme.values import BLACK, WHITE

# Each companion: the colour that it goes with, the one that this is tinted towards, and how far.
TINTS = {
    "color.accent-hover": ("color.accent", "color.text.primary", 0.2),
    "button-primary.background-hover": ("button-primary.background", "color.text.primary", 0.2),
    "color.border-strong": ("color.border", "color.text.primary", 0.2),
    "color.waiting-border": ("color.waiting", "color.card", 0.5),
}
TEXTS_ON = {"color.on-accent": "color.accent", "button-primary.text": "button-primary.background"}


def companions(own: Container[str], theme: Theme) -> dict[str, Token]:
    """`own` names the tokens that the theme sets."""
    color = theme.color
    found = {
        name: color(towards)._replace(alpha=round(share * 255)).over(color(lead))
        for name, (lead, towards, share) in TINTS.items()
        if lead in own and name not in own
    }
    for name, surface in TEXTS_ON.items():
        if surface in own and name not in own and color(name).is_dark == color(surface).is_dark:
            found[name] = WHITE if color(surface).is_dark else BLACK
    return {name: Token(value.hex, "color") for name, value in found.items()}
