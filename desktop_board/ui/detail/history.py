"""What has happened to the task, comments included, oldest first."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import Context
from desktop_board.ui.detail.events import describe
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import ElidedLabel, IconLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.paragraph import Paragraph
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.wire import Event, Json

# Making widgets is slow; the rest follow once input and painting have had their turn.
ENTRIES_AT_ONCE = 3
_EVENT_OF_COMMENT = {"comment": "task_commented", "question": "question_asked", "answer": "question_answered"}


class Entry(QWidget):
    def __init__(self, ctx: Context, event: Event) -> None:
        super().__init__()
        self._ctx, self._at = ctx, event["at"]
        skin = ctx.skin
        self.words = words = describe(event, ctx.state.statuses)
        self._age = Label(tone="muted", style="small")
        icon = IconLabel(skin, words.icon, words.color)
        column = stack(
            skin,
            row(skin, icon, ElidedLabel(words.text, "secondary", "small"), STRETCH, self._age),
            gap="space.xs",
        )
        if words.detail:
            is_comment = event["kind"] == "task_commented"
            detail = Paragraph(words.detail, *(("primary", "body") if is_comment else ("muted", "small")))
            column.addLayout(row(skin, detail, pad=("panel.history-indent", None, None, None)))
        self.setLayout(column)
        self.show_age()

    def show_age(self) -> None:
        self._age.setText(self._ctx.times.ago(self._at))
        self._age.setToolTip(tooltip_text(self._ctx.times.moment(self._at)))


class History(QWidget):
    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source = source
        self.entries: dict[object, Entry] = {}
        skin = source.ctx.skin
        heading = Label(self.tr("Activity"), tone="", style="")
        set_part(heading, "section")
        self.earlier = Button(skin, self.tr("Show earlier"), "button-ghost", small=True)
        self.earlier.hide()
        self._column = stack(skin, gap="space.md")
        self.setLayout(stack(skin, row(skin, heading, STRETCH, self.earlier), self._column, gap="space.md"))
        self._rest = QTimer(self, singleShot=True, interval=0)
        self._rest.timeout.connect(self._follow)
        self.earlier.clicked.connect(source.load_earlier)
        source.switched.connect(self._empty)
        source.history_changed.connect(self._follow)

    @property
    def is_complete(self) -> bool:
        return not self._rest.isActive()

    def show_ages(self) -> None:
        for entry in self.entries.values():
            entry.show_age()

    def _empty(self) -> None:
        self._show_events([])

    def _follow(self) -> None:
        self._show_events(self._events())

    def _show_events(self, events: list[Event]) -> None:
        """Entries that stay are left alone, and with them any text selected in them."""
        keys = [event["seq"] for event in events]
        for gone in self.entries.keys() - set(keys):
            entry = self.entries.pop(gone)
            self._column.removeWidget(entry)
            entry.hide()
            entry.deleteLater()
        missing = [event for event in events if event["seq"] not in self.entries]
        made = {event["seq"]: Entry(self._source.ctx, event) for event in missing[:ENTRIES_AT_ONCE]}
        known = self.entries | made
        self.entries = {key: known[key] for key in keys if key in known}
        for index, (key, entry) in enumerate(self.entries.items()):
            if key in made:
                self._column.insertWidget(index, entry)
        if len(missing) > len(made):
            self._rest.start()
        self.earlier.setVisible(self._source.has_earlier)

    def _events(self) -> list[Event]:
        """The journal, and the comments that it lacks: imported ones, or older than it keeps."""
        source = self._source
        said = {(event["at"], event["data"].get("text")) for event in source.events}
        since = source.events[0]["at"] if source.has_earlier else ""
        missing = [
            _as_event(comment)
            for comment in source.task["comments"]
            if comment["createdAt"] > since and (comment["createdAt"], comment["text"]) not in said
        ]
        return sorted([*source.events, *missing], key=lambda event: event["at"]) if missing else source.events


def _as_event(comment: Json) -> Event:
    return {
        "seq": ("comment", comment["id"]),
        "at": comment["createdAt"],
        "kind": _EVENT_OF_COMMENT[comment["kind"]],
        "actor": comment["author"],
        "actorName": comment["authorName"],
        "data": {"text": comment["text"]},
    }
