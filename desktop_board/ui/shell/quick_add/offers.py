"""The row of things that the quick-add bar offers. Tab takes the marked one, and the arrows mark another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_board.ui.kit.actions import ARROW_STEPS
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import FlowLayout, clear
from desktop_board.ui.kit.skin import Skin


class Offer(NamedTuple):
    text: str
    icon: str | None
    take: Callable[[], object]


class OfferRow(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self._flow = FlowLayout(skin, "space.sm")
        self.setLayout(self._flow)
        self.setAccessibleName(self.tr("Suggestions"))
        self.offers: Sequence[Offer] = ()
        self._buttons: list[Button] = []
        self._marked = 0
        self.hide()

    def show_offers(self, offers: Sequence[Offer], question: str = "") -> None:
        if not (offers or self.offers):
            return
        clear(self._flow)
        self.offers, self._buttons = offers, []
        if question:
            label = Label(question, "secondary", "small")
            label.setMinimumHeight(self._skin.px("size.control-sm"))
            self._flow.addWidget(label)
        for offer in offers:
            button = Button(self._skin, offer.text, icon=offer.icon, small=True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(lambda _=False, take=offer.take: take())
            self._flow.addWidget(button)
            self._buttons.append(button)
        self._mark(0)
        self.setVisible(bool(offers))

    def take_key(self, key: int) -> bool:
        """Whether the key was for the offers."""
        if self.offers and key == Qt.Key.Key_Tab:
            self.offers[self._marked].take()
            return True
        if len(self.offers) > 1 and key in ARROW_STEPS:
            self._mark((self._marked + ARROW_STEPS[key]) % len(self.offers))
            return True
        return False

    def _mark(self, marked: int) -> None:
        self._marked = marked
        for index, button in enumerate(self._buttons):
            button.set_look("color.accent" if index == marked else None)
            button.setAccessibleDescription(self.tr("Tab takes this") if index == marked else "")
