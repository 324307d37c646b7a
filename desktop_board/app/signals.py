"""SIGTERM and Ctrl+C as a Qt signal."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier, QTimer


class QuitSignals(QObject):
    """One that comes during the start is kept until there is something to quit."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._received = False
        self._quit: Callable[[], object] | None = None
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            # An ignored SIGHUP is `nohup` at work.
            if (number := getattr(signal, name, None)) and (
                name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN
            ):
                signal.signal(number, self._receive)
        # Python handles a signal only when it next runs; a byte on this socket makes Qt call it.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(lambda: self._reader.recv(64))

    def on_quit(self, callback: Callable[[], object]) -> None:
        self._quit = callback
        self._pass_on()

    def close(self) -> None:
        self._quit = None
        self._notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        self._reader.close()
        self._writer.close()

    def _receive(self, *_: object) -> None:
        self._received = True
        self._pass_on()

    def _pass_on(self) -> None:
        if self._received and self._quit:
            QTimer.singleShot(0, self, self._quit)
