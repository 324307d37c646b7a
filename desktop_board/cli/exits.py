"""How a command ends."""

DONE = 0
REFUSED = 1
USAGE = 2
NOT_RUNNING = 3
NOTHING_TO_CLAIM = 4
INTERRUPTED = 130
BROKEN_PIPE = 141


class CommandError(Exception):
    """Ends a command with a message on standard error. With `--json` it is printed like a refusal."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.message = message
        self.code = code


def usage_error(message: str) -> CommandError:
    return CommandError(message, "usage")
