"""The one list of actions behind the menus, the keys, the palette and the help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import QCoreApplication, QKeyCombination, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

Group = Literal[
    "card", "edit", "move", "select", "column", "list", "tasks", "agent", "review", "find", "view", "app"
]
MenuName = Literal["card", "column", "app"]

# The keys of these groups act only while the keyboard is on the board.
BOARD_GROUPS: frozenset[Group] = frozenset({"card", "edit", "move", "select", "column"})
# Of those, these act from the card's panel too.
PANEL_GROUPS: frozenset[Group] = frozenset({"edit"})
# The keys of this one act only while the keyboard is in the Agents view.
AGENT_GROUPS: frozenset[Group] = frozenset({"agent"})
# The keys of this one act only while the keyboard is in the review view.
REVIEW_GROUPS: frozenset[Group] = frozenset({"review"})
# These act in the list, Today and Upcoming.
LIST_GROUPS: frozenset[Group] = frozenset({"card", "edit", "list"})
# These act wherever tasks can be selected.
TASK_GROUPS: frozenset[Group] = frozenset({"tasks"})
_PLACED_GROUPS = TASK_GROUPS | BOARD_GROUPS | AGENT_GROUPS | REVIEW_GROUPS | LIST_GROUPS
# A Mac's Delete key is Backspace.
DELETE_KEYS = ("Del", "Backspace")
ARROW_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True)
class Submenu:
    text: str
    icon: str


@dataclass(frozen=True)
class Action:
    group: Group
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    """As `QKeySequence` spells them. The first is the one that menus show."""
    icon: str | None = None
    color: str | QColor = "color.text.muted"
    enabled: bool = True
    checked: bool | None = None
    menu: MenuName | None = None
    section: str = ""
    """Entries of a menu are separated where this changes."""
    submenu: Submenu | None = None
    is_listed: bool = True
    """False for what only makes sense as a key: it is then in no menu, nor in the palette."""
    is_in_help: bool = True
    help_text: str = ""
    """What the list of keys says, where `text` is about one card."""

    @property
    def full_text(self) -> str:
        if self.submenu is None:
            return self.text
        text = QCoreApplication.translate("Actions", "{menu}: {entry}")
        return text.format(menu=self.submenu.text, entry=self.text)

    @property
    def shown_key(self) -> str:
        return show_key(self.keys[0]) if self.keys else ""


Source = Callable[[], Iterable[Action]]


class ActionList:
    """Sources are asked afresh each time, so an action always speaks of the board as it is now."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._sources: list[Source] = []

    def add_source(self, source: Source) -> None:
        self._sources.append(source)
        # These work in a text field too. Other keys arrive only if the focused widget has no use for them.
        for action in source():
            for key in action.keys:
                if key.startswith("Ctrl+") and action.group not in _PLACED_GROUPS:
                    shortcut = QShortcut(QKeySequence(key), self._window)
                    shortcut.activated.connect(partial(self.press, key, frozenset()))

    def all(self) -> list[Action]:
        return [action for source in self._sources for action in source()]

    def available(self) -> list[Action]:
        return [action for action in self.all() if action.enabled]

    def in_menu(self, menu: MenuName) -> list[Action]:
        return [action for action in self.available() if action.menu == menu and action.is_listed]

    def press(self, key: str, in_reach: frozenset[Group], is_repeat: bool = False) -> bool:
        """Whether an action took the key."""
        for action in self.available():
            if key in action.keys and action.group not in _PLACED_GROUPS - in_reach:
                # Delete, held a moment too long, must not go on to the next card.
                if not is_repeat or action.group in ("select", "move", "list"):
                    action.run()
                return True
        return False


def key_of(event: QKeyEvent) -> str:
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else Qt.Key(event.key())
    modifiers = event.modifiers() & ~(
        Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier
    )
    if Qt.Key.Key_Space < key <= Qt.Key.Key_AsciiTilde and not chr(key).isalpha():
        # Whether ? or / needs Shift depends on the keyboard's layout.
        # Not `&= ~`: on Windows, PySide's inverse of Shift lacks the other modifiers too.
        modifiers ^= modifiers & Qt.KeyboardModifier.ShiftModifier
    return QKeySequence(QKeyCombination(modifiers, key)).toString()


def _spell(key: str, native: bool) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) if native else key


def show_key(key: str, native: bool = True) -> str:
    shown = _spell(key, native)
    for name, sign in (("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓"), ("Return", "Enter")):
        if key.rpartition("+")[2] == name:
            # The native name of the key may be translated, or a sign already.
            return shown.removesuffix(_spell(name, native)) + sign
    return shown
