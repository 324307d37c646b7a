"""What can be wrong with a theme."""


class ThemeError(Exception):
    """A theme that cannot be used. Its text names the file and the token at fault."""

    def __init__(self, problem: str, token: str = "", file: str = "") -> None:
        super().__init__(": ".join(part for part in (file, token, problem) if part))
        self.problem = problem
        self.token = token
        self.file = file
