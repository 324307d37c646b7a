"""The short movements in a column. Nothing runs unless something has just changed."""

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QVariantAnimation, Signal

from desktop_board.ui.kit.skin import Skin

# A card that has just arrived is there at once, and only gains strength.
FIRST_OPACITY = 0.35


class Fade(QVariantAnimation):
    """A share that runs from 0 to 1, and is 1 at rest."""

    def __init__(self, skin: Skin, duration: str, parent: QObject) -> None:
        super().__init__(parent)
        self._skin = skin
        self._duration = duration
        self.share = 1.0
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._take)

    def run(self) -> None:
        self.finish()
        if milliseconds := self._skin.duration(self._duration):
            self.setDuration(milliseconds)
            self.start()
            self.share = 0.0

    def finish(self) -> None:
        self.stop()
        self.share = 1.0

    def _take(self, share: float) -> None:
        self.share = share


class Motion(QObject):
    stepped = Signal()

    def __init__(self, skin: Skin, parent: QObject) -> None:
        super().__init__(parent)
        self._skin = skin
        self._slide = Fade(skin, "duration.move", self)
        self._hover = Fade(skin, "duration.hover", self)
        self._calm = QElapsedTimer()
        self._distances: dict[int, int] = {}
        self._arrived: set[int] = set()
        self.hovered: int | None = None
        self._left: int | None = None
        self._slide.valueChanged.connect(self.stepped)
        self._hover.valueChanged.connect(self.stepped)

    def slide(self, before: dict[int, int], after: dict[int, int]) -> None:
        """Both map the cards in view to their tops. In a burst of changes cards just jump."""
        if before == after:
            return
        is_burst = self._calm.isValid() and self._calm.elapsed() < 2 * self._skin.duration("duration.move")
        self._calm.start()
        self._distances = {card: before[card] - top for card, top in after.items() if card in before}
        self._arrived = after.keys() - before.keys()
        if is_burst:
            self._slide.finish()
        else:
            self._slide.run()

    def hover(self, task_id: int | None) -> None:
        if task_id != self.hovered:
            self._left, self.hovered = self.hovered, task_id
            self._hover.run()
            self.stepped.emit()

    def offset(self, task_id: int) -> int:
        return round(self._distances.get(task_id, 0) * (1 - self._slide.share))

    def opacity(self, task_id: int) -> float:
        return FIRST_OPACITY + (1 - FIRST_OPACITY) * self._slide.share if task_id in self._arrived else 1.0

    def hover_share(self, task_id: int) -> float:
        if task_id == self.hovered:
            return self._hover.share
        return 1 - self._hover.share if task_id == self._left else 0.0
