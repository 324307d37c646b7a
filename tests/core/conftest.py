import pytest

from tests.support.sockets import Socket


@pytest.fixture
def connect():
    sockets = []

    def open_socket(board, session=None, agent=None):
        sockets.append(Socket(board, session, agent))
        return sockets[-1]

    yield open_socket
    for socket in sockets:
        socket.close()


@pytest.fixture(params=["http", "websocket"])
def call(request, board, connect):
    """Calls an operation. A test that takes this runs once over HTTP and once over the WebSocket."""
    if request.param == "http":
        return board.call
    sockets = {}

    def over_socket(name, /, session=None, agent=None, **params):
        identity = (board.core, session, agent)
        if identity not in sockets:
            sockets[identity] = connect(board, session, agent)
        return sockets[identity].call(name, **params)

    return over_socket
