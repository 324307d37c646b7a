"""What the person has written about a task's changes and not sent yet. It outlasts the view and the app."""

import json
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop_board.ui.drafts import Drafts

_PARTS = ("review", "review-comments")


class Place(NamedTuple):
    path: str
    # None for the file as a whole.
    line: int | None = None
    side: str = "new"


class Draft(QObject):
    changed = Signal()

    def __init__(self, drafts: Drafts, parent: QObject) -> None:
        super().__init__(parent)
        self._drafts = drafts
        self._task_id = 0
        self._sent: dict[int, dict[str, str]] = {}
        self.text = ""
        self.comments: dict[Place, str] = {}

    def load(self, task_id: int) -> None:
        self._task_id = task_id
        self.text = self._drafts.get("review", task_id)
        kept = json.loads(self._drafts.get("review-comments", task_id) or "[]")
        self.comments = {Place(*place): text for *place, text in kept}
        self.changed.emit()

    def set_text(self, text: str) -> None:
        self.text = text
        self._drafts.keep("review", text, self._task_id)
        self.changed.emit()

    def set_comment(self, place: Place, text: str) -> None:
        """An empty text takes it away."""
        if text.strip():
            self.comments[place] = text
        else:
            self.comments.pop(place, None)
        kept = [[*place, text] for place, text in self.comments.items()]
        self._drafts.keep("review-comments", json.dumps(kept) if kept else "", self._task_id)
        self.changed.emit()

    def put_away(self, task_id: int) -> None:
        """Once it is sent. `bring_back` is for an Undo."""
        self._sent[task_id] = {name: self._drafts.get(name, task_id) for name in _PARTS}
        for name in _PARTS:
            self._drafts.keep(name, "", task_id)
        self.load(self._task_id)

    def bring_back(self, task_id: int) -> None:
        for name, text in self._sent.pop(task_id, {}).items():
            self._drafts.keep(name, self._drafts.get(name, task_id) or text, task_id)
        self.load(self._task_id)

    def forget_sent(self, task_id: int) -> None:
        self._sent.pop(task_id, None)

    def as_params(self) -> dict[str, object]:
        ordered = sorted(self.comments.items(), key=lambda item: (item[0].path, item[0].line or 0))
        return {"text": self.text, "comments": [{**place._asdict(), "text": text} for place, text in ordered]}
