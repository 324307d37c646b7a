"""Dependency cycles."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from desktop_board.domain.errors import BoardError


def find_cycle(start: int, deps: Iterable[int], deps_of: Callable[[int], Iterable[int]]) -> list[int] | None:
    """The shortest path from `start` back to itself, if it came to depend on `deps`."""
    reached_from = dict.fromkeys(deps, start)
    queue = deque(reached_from)
    while queue and start not in reached_from:
        task_id = queue.popleft()
        for dep in deps_of(task_id):
            if dep not in reached_from:
                reached_from[dep] = task_id
                queue.append(dep)
    if start not in reached_from:
        return None
    path = [start, reached_from[start]]
    while path[-1] != start:
        path.append(reached_from[path[-1]])
    return path[::-1]


def cycle_error(path: Sequence[int | str]) -> BoardError:
    steps = " -> ".join(f"#{step}" if isinstance(step, int) else step for step in path)
    message = f"These tasks would wait for each other: {steps}. Leave one dependency out."
    return BoardError("task_deps_cycle", message, path=list(path))
