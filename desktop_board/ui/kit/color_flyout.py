"""Asks for the colour of a column or a project."""

import re
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.inputs import LineInput
from desktop_board.ui.kit.labels import ErrorLabel
from desktop_board.ui.kit.layouts import FlowLayout, row, stack
from desktop_board.ui.kit.skin import Skin


class ColorFlyout(Flyout):
    picked = Signal(str)
    """`#rrggbb`, or "" for the theme's own colour."""

    def __init__(self, skin: Skin, anchor: QWidget, icon: str, present: str | None) -> None:
        super().__init__(skin, anchor)
        names = {
            "red": self.tr("Red"),
            "orange": self.tr("Orange"),
            "yellow": self.tr("Yellow"),
            "green": self.tr("Green"),
            "teal": self.tr("Teal"),
            "blue": self.tr("Blue"),
            "violet": self.tr("Violet"),
            "pink": self.tr("Pink"),
        }
        self.swatches: dict[str, IconButton] = {}
        flow = FlowLayout(skin, "space.sm")
        for key, name in names.items():
            color = skin.color(f"swatch.{key}")
            self.swatches[key] = swatch = IconButton(skin, icon, name)
            swatch.set_icon(icon, color)
            swatch.setCheckable(True)
            swatch.setChecked(color.name() == present)
            swatch.clicked.connect(partial(self._pick, color.name()))
            flow.addWidget(swatch)
        self.custom = LineInput(skin, "#rrggbb")
        self.custom.setAccessibleName(self.tr("Another colour"))
        self.custom.setText(present or "")
        self.default_button = Button(skin, self.tr("Theme's colour"))
        self.refusal = ErrorLabel()
        self.setLayout(
            stack(skin, flow, row(skin, self.custom, self.default_button), self.refusal, pad="space.md")
        )
        self.custom.returnPressed.connect(self._pick_custom)
        self.default_button.clicked.connect(partial(self._pick, ""))

    def _pick(self, color: str) -> None:
        self.picked.emit(color)
        self.dismiss()

    def _pick_custom(self) -> None:
        if match := re.fullmatch(r"#?([0-9a-f]{6})", self.custom.text().strip().lower()):
            self._pick(f"#{match[1]}")
        else:
            self.refusal.say(self.tr("Enter six hexadecimal digits, as in #rrggbb."))
