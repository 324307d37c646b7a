"""The properties that style templates select on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def set_part(widget: QWidget, part: str) -> None:
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    restyle(widget, part=part)


def restyle(widget: QWidget, **properties: object) -> None:
    """Set properties and have the style sheet look at them again, which Qt does not do by itself."""
    changed = {name: value for name, value in properties.items() if widget.property(name) != value}
    for name, value in changed.items():
        widget.setProperty(name, value)
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        style = widget.style()
        style.unpolish(widget)
        style.polish(widget)
        widget.update()
