"""Appearance, notifications, and how the board and its bridge behave."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import Login, WindowContext
from desktop_board.ui.kit.buttons import Button, ToggleSwitch
from desktop_board.ui.kit.layouts import stack
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.kit.themes import theme_labels
from desktop_board.ui.settings.rows import Group, SettingRow
from desktop_board.ui.settings.setting_rows import ChoiceSettingRow, QuietHoursRow, SwitchRow, TypedRow
from desktop_board.ui.settings.shortcut_row import ShortcutRow


class LoginRow(SettingRow):
    def __init__(self, ctx: WindowContext, login: Login, name: str, hint: str) -> None:
        self.switch = ToggleSwitch(ctx.skin, name)
        super().__init__(ctx.skin, name, hint, self.switch)
        self._login, self._commands = login, ctx.commands
        self.switch.clicked.connect(self._switch)

    def showEvent(self, event: QShowEvent) -> None:
        # The system's own settings can change it too.
        super().showEvent(event)
        self.switch.setChecked(self._login.is_enabled())

    def _switch(self) -> None:
        self.refusal.clear()
        try:
            self._login.set_enabled(self.switch.isChecked())
            self._commands.cannot_undo()
        except OSError as error:
            self.refusal.say(self.tr("That could not be changed: {error}").format(error=error))
        self.switch.setChecked(self._login.is_enabled())


class GeneralSection(QWidget):
    def __init__(self, ctx: WindowContext, login: Login | None) -> None:
        super().__init__()
        self._ctx = ctx
        skin = ctx.skin
        self.theme = ChoiceSettingRow(ctx, "theme", self.tr("Theme"), "", [])
        folder_button = Button(skin, self.tr("Open folder"), icon="folder-open")
        own_themes = SettingRow(
            skin,
            self.tr("Your own themes"),
            self.tr(
                "Put a .tokens.json file or a DSH skin in the themes folder. It reloads when you save it."
            ),
            folder_button,
        )
        self.language = ChoiceSettingRow(
            ctx,
            "language",
            self.tr("Language"),
            self.tr("Takes effect the next time the app starts."),
            # Each language is named in itself, for whoever cannot read the present one.
            [("system", self.tr("Same as the system")), ("en", "English"), ("zh_CN", "简体中文")],
        )
        self.motion = SwitchRow(
            ctx,
            "reduceMotion",
            self.tr("Reduce motion"),
            self.tr("Cards and views change without animation."),
        )
        self.quiet_hours = QuietHoursRow(
            ctx,
            self.tr("Quiet hours"),
            self.tr("No toasts at these times. Needs you still collects everything."),
        )
        self.reviews = SwitchRow(
            ctx,
            "toastReviews",
            self.tr("Toast when a task is handed in"),
            self.tr("Otherwise it waits quietly in Needs you."),
        )
        self.login = login and LoginRow(
            ctx,
            login,
            self.tr("Start at login"),
            self.tr("Starts in the background, so that reminders ring."),
        )
        self.archive = TypedRow(
            ctx,
            "archiveAfterHours",
            self.tr("Archive finished tasks after"),
            self.tr("They stay searchable, and can be brought back."),
            self.tr("Enter a number of hours, 0 or more."),
            self.tr("hours"),
        )
        self.shortcut = ShortcutRow(ctx)
        desktop = [
            self.shortcut,
            self.quiet_hours,
            self.reviews,
            *([self.login] if self.login else []),
            self.archive,
        ]
        appearance = Group(skin, self.tr("Appearance"), self.theme, own_themes, self.language, self.motion)
        self.setLayout(stack(skin, appearance, Group(skin, self.tr("Day to day"), *desktop), gap="space.xl"))
        folder_button.clicked.connect(self._open_folder)
        skin.files_changed.connect(self._list_themes)
        skin.error_changed.connect(self._show_error)
        skin.changed.connect(self._show_error)
        self._list_themes()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_error()

    def _list_themes(self) -> None:
        self.theme.set_options(
            [*theme_labels().items(), *((name, name) for name in self._ctx.skin.library.file_names())]
        )

    def _show_error(self) -> None:
        error, unused = self._ctx.skin.error, one_line(", ".join(self._ctx.skin.unused_tokens))
        self.theme.hint.setText(
            self.tr("The board has no use for these tokens: {names}").format(names=unused)
        )
        self.theme.hint.setVisible(bool(unused))
        self.theme.refusal.say(error and self.tr("The last good theme stays. {error}").format(error=error))

    def _open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._ctx.home.themes))
