import pytest
from PySide6.QtWidgets import QApplication

from desktop_board.ui.agents.click_guard import ClickGuard


@pytest.fixture(autouse=True)
def _held_time(monkeypatch):
    """The guard's moment ends only when a test lets it pass."""
    monkeypatch.setattr("desktop_board.ui.agents.click_guard.MOMENT_MS", 3_600_000)
    monkeypatch.setattr("desktop_board.ui.views.agents.view.CALM_MS", 3_600_000)


@pytest.fixture
def pause(settle):
    """`await pause()`: all is laid out and drawn, and the person has looked at it for a moment."""

    async def paused():
        for _ in range(3):
            await settle()
            windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
            for window in windows:
                window.repaint()
        await settle()
        for window in windows:
            for guard in window.findChildren(ClickGuard):
                guard._moment.stop()

    return paused


@pytest.fixture
def event(board):
    def sent(session, kind, **fields):
        board.call("session_event", session=session, agent="claude", id=session, type=kind, **fields)

    return sent


@pytest.fixture
async def view(window, settle):
    window.surfaces.show_view("agents")
    await settle()
    return window.surfaces.views["agents"]


@pytest.fixture
def shown(view, until):
    """`await shown(hook)`: the card of that request, in the view."""

    def card_of(hook):
        slots = (card.slot for card in view.cards.values())
        return next((slot.card for slot in slots if slot.request and slot.request["id"] == hook.id), None)

    return lambda hook: until(lambda: card_of(hook))
