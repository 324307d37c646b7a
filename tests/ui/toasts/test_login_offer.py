import pytest
from PySide6.QtWidgets import QWidget

from desktop_board.ui.toasts.login_offer import LoginOffer


class Login:
    enabled = False
    error = None

    def is_enabled(self):
        return self.enabled

    def set_enabled(self, enabled):
        if self.error:
            raise self.error
        self.enabled = enabled


@pytest.fixture
def frame(qtbot):
    frame = QWidget()
    qtbot.addWidget(frame)
    return frame


@pytest.mark.parametrize("accepts", [True, False])
async def test_it_is_offered_at_the_first_reminder_and_never_again(board, ctx, settle, frame, accepts):
    login = Login()
    offer = LoginOffer(ctx, login, frame)
    task = board.call("task_create", session="user", title="Pay rent")["id"]
    await settle()
    assert offer.card is None

    board.call("task_remind", session="user", id=task, remindAt="+1h")
    await settle()
    (offer.accept if accepts else offer.decline).click()
    assert (login.enabled, offer.card) == (accepts, None)

    next_run = LoginOffer(ctx, Login(), frame)
    board.advance(hours=1)
    await settle()
    assert (offer.card, next_run.card) == (None, None)


async def test_a_failure_is_shown_in_the_offer(board, ctx, settle, frame):
    login = Login()
    login.error = PermissionError("The autostart folder is read-only")
    offer = LoginOffer(ctx, login, frame)
    board.call("task_create", session="user", title="Pay rent", remindAt="+1h")
    await settle()
    offer.accept.click()
    assert offer.refusal.text() == "The autostart folder is read-only"
    assert offer.card is not None
