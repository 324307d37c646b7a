"""The theme in force, as Qt values. It feeds the palette, the style sheet and every painter."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QPointF, QRect, QRectF, QTimer, Signal, Slot
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from desktop_board.theme.errors import ThemeError
from desktop_board.theme.library import ThemeLibrary
from desktop_board.theme.resolve import Theme
from desktop_board.theme.stylesheet import style_sheet
from desktop_board.theme.values import Color, Font
from desktop_board.theme_names import SYSTEM
from desktop_board.ui.kit.icons import draw_icon
from desktop_board.ui.kit.palette import build_palette
from desktop_board.ui.kit.system_look import SystemLook
from desktop_board.ui.wording import worded

# Editors save in several steps; this waits for the last.
SAVE_SETTLES_MS = 80
MUTED = "color.text.muted"

Bound = TypeVar("Bound", bound=QObject)


class Skin(QObject):
    changed = Signal()
    error_changed = Signal()
    files_changed = Signal()

    def __init__(
        self,
        app: QApplication,
        themes_folder: str,
        theme: str = SYSTEM,
        reduce_motion: bool = False,
        *,
        system_scheme: str | None = None,
    ) -> None:
        super().__init__()
        self.library = ThemeLibrary(themes_folder)
        self.error = ""
        self._app = app
        self._name = theme
        self._reduce_motion = reduce_motion
        self._system_scheme = system_scheme
        self._system = SystemLook(app, self)
        self._system.changed.connect(self._reload)
        self._theme: Theme | None = None
        self._colors: dict[str, QColor] = {}
        self._numbers: dict[str, float] = {}
        self._fonts: dict[str, QFont] = {}
        self._metrics: dict[str, QFontMetrics] = {}
        self._pixmaps: dict[tuple[str, int, int, float], QPixmap] = {}

        self._settle = QTimer(self, singleShot=True, interval=SAVE_SETTLES_MS)
        self._settle.timeout.connect(self._reload)
        self._settle.timeout.connect(self.files_changed)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._wait_for_save)
        self._watcher.directoryChanged.connect(self._wait_for_save)

        if not app.styleSheet():
            app.setStyle("Fusion")
        self._reload()

    @property
    def unused_tokens(self) -> tuple[str, ...]:
        return self._theme.unused if self._theme else ()

    def configure(self, theme: str, reduce_motion: bool) -> None:
        self._reduce_motion = reduce_motion
        if theme != self._name:
            self._name = theme
            self._reload()

    def bind(self, target: Bound, apply: Callable[[Bound], object]) -> None:
        """Run `apply(target)` now, and at each change of theme for as long as the target lives."""
        apply(target)
        self.changed.connect(_Binding(target, apply).run)

    def color(self, name: str | QColor) -> QColor:
        return self._colors[name] if isinstance(name, str) else name

    def px(self, name: str) -> int:
        return int(self._numbers[name])

    def number(self, name: str) -> float:
        return self._numbers[name]

    def duration(self, name: str) -> int:
        milliseconds = int(self._numbers[name])
        return 0 if self._reduce_motion or self._system.wants_less_motion() else milliseconds

    def font(self, name: str) -> QFont:
        return self._fonts[name]

    def metrics(self, name: str) -> QFontMetrics:
        if name not in self._metrics:
            self._metrics[name] = QFontMetrics(self._fonts[name])
        return self._metrics[name]

    def icon(self, name: str, color: str | QColor = "color.text.muted", size: str = "size.icon") -> QIcon:
        icon = QIcon()
        for ratio in {screen.devicePixelRatio() for screen in self._app.screens()}:
            pixmap = self._pixmap(name, self.color(color), self.px(size), ratio)
            icon.addPixmap(pixmap)
            # Otherwise Qt washes the icon of a selected row with the highlight colour.
            icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon

    def paint_icon(
        self, painter: QPainter, rect: QRect | QRectF, name: str, color: str | QColor = "color.text.muted"
    ) -> None:
        """Draw the icon in the middle of `rect`, as large as fits, on whole pixels of the screen."""
        ratio = painter.device().devicePixelRatioF()
        size = round(min(rect.width(), rect.height()))
        left = round((rect.x() + (rect.width() - size) / 2) * ratio) / ratio
        top = round((rect.y() + (rect.height() - size) / 2) * ratio) / ratio
        painter.drawPixmap(QPointF(left, top), self._pixmap(name, self.color(color), size, ratio))

    def _pixmap(self, name: str, color: QColor, size: int, ratio: float) -> QPixmap:
        key = (name, color.rgba(), size, ratio)
        if key not in self._pixmaps:
            self._pixmaps[key] = draw_icon(name, color, size, ratio)
        return self._pixmaps[key]

    @Slot()
    def _wait_for_save(self) -> None:
        self._settle.start()

    @Slot()
    def _reload(self) -> None:
        self._watch()
        scheme = self._system_scheme or self._system.scheme()
        try:
            theme, problem = self.library.load(self._name, scheme), ""
        except ThemeError as error:
            theme = self._theme or self.library.load(SYSTEM, scheme)
            problem = str(ThemeError(worded(error.problem), error.token, error.file))
        if theme != self._theme:
            self._apply(theme)
        if problem != self.error:
            self.error = problem
            self.error_changed.emit()

    def _watch(self) -> None:
        # A save that replaces the file ends the watch on it, so every reload starts afresh.
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        for path in (self.library.folder, self.library.path_of(self._name)):
            if path and os.access(path, os.R_OK):
                self._watcher.addPath(path)

    def _apply(self, theme: Theme) -> None:
        self._theme = theme
        self._metrics.clear()
        self._pixmaps.clear()
        for name, value in theme.values.items():
            if isinstance(value, Color):
                self._colors[name] = QColor(*value)
            elif isinstance(value, Font):
                self._fonts[name] = self._qt_font(value)
            elif not isinstance(value, tuple):
                self._numbers[name] = value
        sheet = style_sheet(theme, self._system.families)
        self._app.setPalette(build_palette(self.color))
        if self._app.font() != self.font("font.body"):
            self._app.setFont(self.font("font.body"))
        if sheet != self._app.styleSheet():
            # Going from one sheet straight to another, Qt polishes a widget again for each of its ancestors.
            self._app.setStyleSheet("")
            self._app.setStyleSheet(sheet)
        self.changed.emit()

    def _qt_font(self, font: Font) -> QFont:
        made = QFont([self._system.families.get(family, family) for family in font.families])
        made.setPixelSize(font.size)
        made.setWeight(min(QFont.Weight, key=lambda weight: abs(weight.value - font.weight)))
        return made


class _Binding(QObject):
    """A child of its target, so that Qt ends the connection when the target goes."""

    def __init__(self, target: QObject, apply: Callable[[Any], object]) -> None:
        super().__init__(target)
        self._apply = apply

    @Slot()
    def run(self) -> None:
        self._apply(self.parent())
