"""The fields that are typed: progress, reason and summary."""

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.in_place import InPlaceText
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow
from desktop_board.ui.kit.text_links import TextLinks
from desktop_board.ui.wire import value_of

PROSE_LINES = 200


class _TextRow(FieldRow):
    """Shown when its field is set, or when the task is in one of `usual_in`."""

    field: str
    usual_in: tuple[str, ...] = ()

    def put_box(self, box: InPlaceText) -> None:
        self.box = box
        box.setAccessibleName(self.name.text())
        box.left.connect(self.focus_released)
        self.put(box)

    def refresh(self) -> None:
        """The box follows the task by itself."""

    def edit(self) -> None:
        self.box.setFocus()

    def has_draft(self) -> bool:
        return self.box.has_draft()

    def is_relevant(self) -> bool:
        return value_of(self.task, self.field) not in (None, "") or self.task["baseStatus"] in self.usual_in

    def is_editable(self) -> bool:
        return True


class ProgressRow(_TextRow):
    field = "progress"

    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Progress"))
        hint = QCoreApplication.translate("Fields", "0 to 100")
        self.put_box(
            InPlaceText(source, self.field, self.refusal, hint, to_text="{}%".format, to_value=_percent)
        )


class ProseRow(_TextRow):
    def __init__(
        self, source: OpenTask, field: str, name: str, hint: str, usual_in: tuple[str, ...] = ()
    ) -> None:
        super().__init__(source, name)
        self.field, self.usual_in = field, usual_in
        self.put_box(
            InPlaceText(source, field, self.refusal, hint, single_line=False, most_lines=PROSE_LINES)
        )
        TextLinks(self.box, self.skin, self.task_requested.emit, self.box.has_draft)
        source.mark_matches(self.box)


def _percent(text: str) -> int | None:
    number = text.strip().rstrip("%％ ")
    if not number:
        return None
    if not (number.isdecimal() and len(number) <= len("100") and int(number) <= 100):
        raise ValueError(QCoreApplication.translate("Fields", "Progress is a whole number from 0 to 100."))
    return int(number)
