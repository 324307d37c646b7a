"""Requests and pushes between the window and the bridge, across any number of reconnections."""

import itertools
import json
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, QTimer, Signal

from desktop_board.domain import limits
from desktop_board.paths import Home
from desktop_board.ui.connection import BridgeSocket, OwnCore
from desktop_board.ui.reads import TASK_BOARD_QUERY, TASK_CHANGES, TASK_OUTLINE, Read, Reply
from desktop_board.ui.refusals import UNREACHABLE, Refusal
from desktop_board.ui.wire import Params

Then = Callable[[Any], object]
Refused = Callable[[Refusal], object]

PATIENCE_MS = 3000


@dataclass
class _Request:
    text: str
    owner: QObject | None
    then: Then
    refused: Refused | None
    latest: str

    def is_wanted(self) -> bool:
        return self.owner is None or shiboken6.isValid(self.owner)


class Link(QObject):
    """Callbacks and signals run in the order of arrival, from a plain Qt slot and never in a coroutine."""

    opened = Signal()
    lost = Signal()
    pushed = Signal(object)

    def __init__(self, home: Home, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.connected = False
        self._connection = BridgeSocket(
            home,
            opened=lambda: self._arrive(self._open),
            received=lambda message: self._arrive(lambda: self._receive(message)),
            lost=lambda: self._arrive(self._lose),
        )
        self._ids = itertools.count(1)
        self._pending: dict[str, _Request] = {}
        self._arrivals: deque[Callable[[], None]] = deque()
        self._awaiting_idle: list[tuple[QObject, Callable[[], None]]] = []
        self._delivery = QTimer(self, singleShot=True, interval=0)
        self._delivery.timeout.connect(self._deliver)
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self.patience.timeout.connect(self._give_up)

    @property
    def url(self) -> str:
        return self._connection.url

    @property
    def token(self) -> str:
        return self._connection.token

    @property
    def idle(self) -> bool:
        return not self._pending and not self._arrivals

    def when_idle(self, owner: QObject, then: Callable[[], None]) -> None:
        """Calls `then` once everything asked has been answered, unless `owner` is gone by then."""
        self._awaiting_idle.append((owner, then))
        self._tell_if_idle()

    def belong_to(self, core: OwnCore | None) -> None:
        """Makes this the board's own window, which alone can decide requests."""
        self._connection.own_core = core

    def start(self) -> None:
        self._connection.start()

    def retry_now(self) -> None:
        self._connection.retry_now()

    async def close(self) -> None:
        await self._connection.close()
        self.connected = False
        self._arrivals.clear()
        self._pending.clear()
        self.patience.stop()

    def read(
        self,
        owner: QObject | None,
        operation: Read[Reply],
        params: Params,
        then: Callable[[Reply], object],
        refused: Refused | None = None,
        *,
        latest: str = "",
    ) -> None:
        """Nothing is called once `owner` is gone, or once it has asked again under the name `latest`."""
        if latest:
            for request_id, earlier in list(self._pending.items()):
                if earlier.owner is owner and earlier.latest == latest:
                    del self._pending[request_id]
        # Searches, outlines and repositories may be slow; a board query waits for the one before it.
        is_slow = "q" in params or operation in (TASK_BOARD_QUERY, TASK_CHANGES, TASK_OUTLINE)
        self._send({"type": operation, "params": params, "unordered": is_slow}, owner, then, refused, latest)

    def write(self, operation: str, params: Params, then: Then, refused: Refused) -> None:
        """The key makes it safe to send again when the socket drops before the reply."""
        message = {"type": operation, "params": params, "idempotencyKey": uuid.uuid4().hex}
        self._send(message, None, then, refused, "")

    def _send(
        self, message: Params, owner: QObject | None, then: Then, refused: Refused | None, latest: str
    ) -> None:
        request_id = str(next(self._ids))
        text = json.dumps({**message, "requestId": request_id})
        self._pending[request_id] = _Request(text, owner, then, refused, latest)
        if len(text) > limits.BODY_BYTES:
            # The bridge would close the socket, and this would be sent again for ever.
            self._arrive(lambda: self._refuse(request_id, Refusal("too_large")))
        elif self.connected:
            self._connection.send(text)
        elif not self.patience.isActive():
            self.patience.start()
            self.retry_now()

    def _arrive(self, step: Callable[[], None]) -> None:
        self._arrivals.append(step)
        if not self._delivery.isActive():
            self._delivery.start()

    def _deliver(self) -> None:
        # One at a time, so that input and painting get their turn within a burst.
        if self._arrivals:
            step = self._arrivals.popleft()
            if self._arrivals:
                self._delivery.start()
            step()
        self._tell_if_idle()

    def _tell_if_idle(self) -> None:
        while self._awaiting_idle and self.idle:
            owner, then = self._awaiting_idle.pop(0)
            if shiboken6.isValid(owner):
                then()

    def _open(self) -> None:
        self.connected = True
        self.patience.stop()
        for request in self._pending.values():
            self._connection.send(request.text)
        self.opened.emit()

    def _lose(self) -> None:
        self.connected = False
        if self._pending and not self.patience.isActive():
            self.patience.start()
        self.lost.emit()

    def _give_up(self) -> None:
        for request_id in list(self._pending):
            self._refuse(request_id, Refusal(UNREACHABLE))

    def _refuse(self, request_id: str, refusal: Refusal) -> None:
        request = self._pending.pop(request_id, None)
        if request and request.refused and request.is_wanted():
            request.refused(refusal)

    def _receive(self, message: dict[str, Any]) -> None:
        if "ok" not in message:
            self.pushed.emit(message)
        elif not message["ok"]:
            error = message["error"]
            self._refuse(message.get("requestId", ""), Refusal(error["code"], error["message"], error))
        elif (request := self._pending.pop(message["requestId"], None)) and request.is_wanted():
            request.then(message.get("result"))
