"""The commands that run the board in a client's settings: how they read, and which words in them are ours."""

import os
import re
import shlex
import shutil
import sys
from typing import Any, NamedTuple

from desktop_board.agents.agent_client import AgentClient, Hook
from desktop_board.agents.mcp_exchange import DEFAULT_TOOLS
from desktop_board.program import is_same_file

HIDDEN = "…"
IGNORE_SIGTERM = "trap '' TERM; "
_OUR_FILE = re.compile(r"(?i)(.*[/\\])?desktop[-_ ]?board(w?(\.exe)?|[^/\\]*\.appimage)")
_ABSOLUTE = re.compile(r"[/\\]|[A-Za-z]:[/\\]")
_QUOTED = r"""'([^']*)'|"([^"]*)\""""
_SHELL_WORD = re.compile(rf"""\d?>&\d|&?\d?>+|[;&|\n]+|(?:{_QUOTED}|\\ |[^\s'";&|>])+""")
_VARIABLE = re.compile(r"\w+=")


class Registration(NamedTuple):
    program: list[str]
    home: str
    tools: str = DEFAULT_TOOLS

    def server(self, *, as_list: bool = False) -> dict[str, Any]:
        tools = [] if self.tools == DEFAULT_TOOLS else ["--tools", self.tools]
        return _entry([*self.program, "mcp", *tools, "--home", self.home], as_list)

    def plugin_entry(self, client: AgentClient) -> dict[str, Any]:
        return _entry([*self.program, "hook", client.name, "--home", self.home], as_list=True)

    def hook_entry(self, client: AgentClient, hook: Hook, platform: str = sys.platform) -> dict[str, Any]:
        if uses_exec_form(client, platform):
            return {"command": self.program[0], "args": [*self.program[1:], *self._hook_words(client, hook)]}
        return {"command": self.hook_command(client, hook, platform)}

    def hook_command(self, client: AgentClient, hook: Hook, platform: str = sys.platform) -> str:
        words = self._hook_words(client, hook)
        trap = IGNORE_SIGTERM if hook.ignores_sigterm and platform != "win32" else ""
        call = f"{_call(self.program, client, platform)} {_quote(words, client, platform)}"
        return trap + call + hook.ending

    def _hook_words(self, client: AgentClient, hook: Hook) -> list[str]:
        mode = ["--wake"] if hook.wakes else ["--async"] if hook.is_async else []
        return ["hook", client.name, *mode, "--home", self.home]


def uses_exec_form(client: AgentClient, platform: str) -> bool:
    return platform == "win32" and client.has_exec_form


class Invocation:
    """A command that runs the board, with whatever the person has put around or into it.

    It is a line for a shell, a `command` with `args`, or a `command` that is a list of them all.
    """

    def __init__(self, entry: dict[str, Any]) -> None:
        self._is_list = isinstance(entry["command"], list)
        self._line: str = "" if self._is_list else entry["command"]
        self._spans: list[tuple[int, int]] | None = None
        if self._is_list or "args" in entry:
            self.words: list[str] = list(entry["command"]) if self._is_list else [self._line, *entry["args"]]
        else:
            found = list(_SHELL_WORD.finditer(self._line))
            self._spans = [word.span() for word in found]
            self.words = [re.sub(_QUOTED, r"\1\2", word[0]).replace("\\ ", " ") for word in found]
        self._start = self._verb = self._verb_end = 0

    @classmethod
    def find(cls, entry: Any, verb: list[str], ours: Registration) -> "Invocation | None":
        """None unless the entry runs this product with these words: `mcp`, or `hook CLIENT`."""
        arguments = entry.get("args", []) if isinstance(entry, dict) else None
        if not isinstance(arguments, list):
            return None
        command = entry.get("command")
        words = command if isinstance(command, list) else (command, *arguments)
        if not all(isinstance(word, str) for word in words):
            return None
        found = cls(entry)
        for index in range(1, len(found.words)):
            if found.words[index : index + len(verb)] == verb and found._runs_board(index, len(verb), ours):
                return found
        return None

    def _runs_board(self, verb: int, length: int, ours: Registration) -> bool:
        self._start, self._verb, self._verb_end = verb - 1, verb, verb + length
        if verb > 2 and self.words[verb - 2 : verb] == ["-m", "desktop_board"]:
            while self._start and (self._start == verb - 1 or self.words[self._start].startswith("-")):
                self._start -= 1
            return True
        program = self.words[self._start]
        if self._start and re.fullmatch(r"--?\w[-\w]*", self.words[self._start - 1]):
            return False  # The value of another program's option.
        if _OUR_FILE.fullmatch(program):
            return True
        # A link or an AppImage may have any name. Other programs take `hook` and `--home` too.
        is_this_program = len(ours.program) == 1 and _leads_to(program, ours.program[0])
        return is_this_program or bool(_ABSOLUTE.match(program) and self.option("--home") == ours.home)

    @property
    def wakes(self) -> bool:
        return "--wake" in self.words[self._verb_end : self._end]

    @property
    def is_shared(self) -> bool:
        """Whether a shell line also runs a program of the person's, which would go with it."""
        if self._spans is None:
            return False
        skipped = len(_SHELL_WORD.findall(IGNORE_SIGTERM)) if self._line.startswith(IGNORE_SIGTERM) else 0
        before = self.words[skipped : self._start]
        after = set(self.words[self._end :]) - {"&", ";", "||", "true", "exit", "0"}
        return bool(after) or not all(
            word in ("&", "env", "exec") or _VARIABLE.match(word) for word in before
        )

    @property
    def is_as_written(self) -> bool:
        """Whether it is a shell line to which the person has added no word, variable or bare name."""
        if self._spans is None or self.foreign_words():
            return False
        return all(_ABSOLUTE.match(path or "") for path in (self.words[self._start], self.option("--home")))

    def option(self, name: str) -> str | None:
        place = self._option_place(name)
        return self.words[place[-1]].removeprefix(f"{name}=") if place else None

    def updated(self, ours: Registration, client: AgentClient) -> dict[str, Any]:
        """Its command with this program, home and set of tools. Every other word stays as it is."""
        edits: list[tuple[int, int, list[str]]] = []
        program = self.words[self._start : self._verb]
        is_current = program[1:] == ours.program[1:] and _leads_to(program[0], ours.program[0])
        # After `uvx` or the like, a bare name is not a path of ours that has gone out of date.
        if not is_current and (not self._start or _ABSOLUTE.match(program[0])):
            start = self._start - (self.words[self._start - 1 : self._start] == ["&"])
            edits.append((start, self._verb, ours.program))
        if self.words[self._verb] == "mcp" and (self.option("--tools") or DEFAULT_TOOLS) != ours.tools:
            edits.append(self._option_edit("--tools", None if ours.tools == DEFAULT_TOOLS else ours.tools))
        if not _leads_to(self.option("--home") or "", ours.home):
            edits.append(self._option_edit("--home", ours.home))
        return self._edited(edits, client)

    def made_async(self, client: AgentClient) -> dict[str, Any]:
        is_told = "--async" in self.words[self._verb_end : self._end]
        return self._edited([] if is_told else [(self._verb_end, self._verb_end, ["--async"])], client)

    def in_exec_form(self, ours: Registration) -> dict[str, Any]:
        start, end, home = self._option_edit("--home", ours.home)
        words = [*ours.program, *self.words[self._verb : start], *home, *self.words[end : self._end]]
        return {"command": words[0], "args": words[1:]}

    def _edited(self, edits: list[tuple[int, int, list[str]]], client: AgentClient) -> dict[str, Any]:
        words, line = list(self.words), self._line
        for start, end, new in sorted(edits, key=lambda edit: edit[0])[::-1]:
            words[start:end] = new
            if self._spans:
                text = (_call if end == self._verb else _quote)(new, client, sys.platform)
                last = self._spans[end - 1][1]
                head = line[: self._spans[start][0]] if start < end else f"{line[:last]} "
                line = head + text + line[last:]
        return {"command": line} if self._spans else _entry(words, self._is_list)

    def foreign_words(self) -> list[str]:
        return [word for place, word in enumerate(self.words) if place not in self._own_places()]

    def shown(self) -> dict[str, Any]:
        """Its command without the words that the person added, which may be secrets."""
        words = [self._line[start:end] for start, end in self._spans] if self._spans else self.words
        words = [word if place in self._own_places() else HIDDEN for place, word in enumerate(words)]
        if self._spans:
            return {"command": " ".join(words).replace("TERM ; ", "TERM; ", 1).replace(" ; exit", "; exit")}
        return _entry(words, self._is_list)

    def _own_places(self) -> set[int]:
        places = {*range(self._start, self._verb_end), *self._option_place("--home")}
        places.update(self._option_place("--tools"))
        places.update(place for place, word in enumerate(self.words) if word in ("&", "--wake", "--async"))
        if self.words[self._end :] == [";", "exit", "0"]:
            places.update(range(self._end, len(self.words)))
        if self._line.startswith(IGNORE_SIGTERM):
            places.update(range(len(_SHELL_WORD.findall(IGNORE_SIGTERM))))
        return places

    @property
    def _end(self) -> int:
        """Where the shell's next command starts."""
        places = range(self._verb_end, len(self.words)) if self._spans else ()
        return next(
            (place for place in places if re.fullmatch("[;&|\n]+", self.words[place])), len(self.words)
        )

    def _option_place(self, name: str) -> list[int]:
        for place in range(self._verb_end, self._end):
            if self.words[place].startswith(f"{name}="):
                return [place]
            if self.words[place] == name and place + 1 < self._end:
                return [place, place + 1]
        return []

    def _option_edit(self, name: str, value: str | None) -> tuple[int, int, list[str]]:
        place = self._option_place(name)
        start, end = (place[0], place[-1] + 1) if place else (self._verb_end, self._verb_end)
        return start, end, [name, value] if value else []


def _entry(words: list[str], as_list: bool) -> dict[str, Any]:
    return {"command": words} if as_list else {"command": words[0], "args": words[1:]}


def _leads_to(written: str, path: str) -> bool:
    """A terminal and the window may reach one file by different links; a change would cost Codex's trust."""
    if written in (path, path.replace("\\", "/")):
        return True
    expanded = os.path.expanduser(os.path.expandvars(written))
    found = expanded if os.path.isabs(expanded) else shutil.which(expanded) or ""
    return found == path or is_same_file(found, path)


def _call(program: list[str], client: AgentClient, platform: str) -> str:
    # To PowerShell a quoted path is only a string, until & calls it.
    operator = "& " if platform == "win32" and client.windows_shell_is_powershell else ""
    return operator + _quote(program, client, platform)


def _quote(words: list[str], client: AgentClient, platform: str) -> str:
    if platform != "win32":
        return shlex.join(words)
    if not client.windows_shell_is_powershell:
        return shlex.join(word.replace("\\", "/") for word in words)
    # PowerShell takes curly quotes for straight.
    literals = (re.sub("(['‘’])", r"\1\1", word) for word in words)
    return " ".join(word if re.fullmatch("-*[A-Za-z]+", word) else f"'{word}'" for word in literals)
