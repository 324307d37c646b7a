"""Qt's palette, for whatever the style sheet does not reach."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPalette

Role = QPalette.ColorRole

TOKENS_BY_ROLE = {
    Role.Window: "color.window",
    Role.WindowText: "color.text.primary",
    Role.Base: "input.background",
    Role.AlternateBase: "color.hover",
    Role.Text: "color.text.primary",
    Role.PlaceholderText: "input.placeholder",
    Role.BrightText: "color.text.primary",
    Role.Button: "button.background",
    Role.ButtonText: "button.text",
    Role.ToolTipBase: "tooltip.background",
    Role.ToolTipText: "tooltip.text",
    Role.Highlight: "color.accent",
    Role.HighlightedText: "color.on-accent",
    Role.Accent: "color.accent",
    Role.Link: "color.accent",
    Role.LinkVisited: "color.accent",
    Role.Light: "color.hover",
    Role.Midlight: "color.hover",
    Role.Mid: "color.border",
    Role.Dark: "color.border-strong",
    Role.Shadow: "color.shadow",
}


def build_palette(color: Callable[[str], QColor]) -> QPalette:
    palette = QPalette()
    for role, token in TOKENS_BY_ROLE.items():
        palette.setColor(role, color(token))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, color("color.text.muted"))
    return palette
