"""The fields that are typed: progress, reason and summary."""

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.field_row import FieldRow
from desktop_board.ui.detail.in_place import InPlaceText
from desktop_board.ui.detail.open_task import OpenTask


class TextRow(FieldRow):
    """Shown when its field is set, or when the task is in one of `bases`, where it usually is."""

    def __init__(
        self, source: OpenTask, name: str, field: str, placeholder: str, bases: tuple[str, ...]
    ) -> None:
        super().__init__(source, name)
        self._field, self._bases = field, bases
        if field == "progress":
            self.box = InPlaceText(
                source, field, self.refusal, placeholder, to_text="{}%".format, to_value=_percent
            )
        else:
            self.box = InPlaceText(
                source, field, self.refusal, placeholder, single_line=False, most_lines=200
            )
        self.box.setAccessibleName(name)
        self.put(self.box)

    def refresh(self) -> None:
        """The box follows the task by itself."""

    def edit(self) -> None:
        self.box.setFocus()

    def has_draft(self) -> bool:
        return self.box.has_draft()

    def is_relevant(self) -> bool:
        return self.task[self._field] not in (None, "") or self.task["baseStatus"] in self._bases

    def is_editable(self) -> bool:
        return True


def text_rows(source: OpenTask) -> dict[str, TextRow]:
    return {
        "progress": TextRow(
            source,
            QCoreApplication.translate("Fields", "Progress"),
            "progress",
            QCoreApplication.translate("Fields", "0 to 100"),
            (),
        ),
        "reason": TextRow(
            source,
            QCoreApplication.translate("Fields", "Reason"),
            "reason",
            QCoreApplication.translate("Fields", "Why is it here?"),
            ("blocked", "cancelled"),
        ),
        "summary": TextRow(
            source,
            QCoreApplication.translate("Fields", "Summary"),
            "summary",
            QCoreApplication.translate("Fields", "What was done?"),
            ("done",),
        ),
    }


def _percent(text: str) -> int | None:
    number = text.strip().rstrip("%％ ")
    if not number:
        return None
    if not (number.isdecimal() and len(number) <= len("100") and int(number) <= 100):
        raise ValueError(QCoreApplication.translate("Fields", "Progress is a whole number from 0 to 100."))
    return int(number)
