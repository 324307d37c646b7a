"""Turns the file's parents into the board's, leaving out those that dangle, loop or pass a limit."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from desktop_board.domain import limits
from desktop_board.domain.subtasks import start_waits_for
from desktop_board.store.store import Store

Graph = dict[int, list[int]]


def valid_parents(
    store: Store, wanted: Mapping[int, int], deps: Mapping[int, Collection[int]], last_id: int
) -> dict[int, int]:
    """`wanted` and `deps` are by the new tasks' ids, which are those above `last_id`."""
    looping = _in_loops(_graph(store, wanted, deps, last_id)) if wanted else set()
    parents = {
        child: parent
        for child, parent in wanted.items()
        if not ({child, parent} <= looping or {-child, -parent} <= looping)
    }
    levels: dict[int, int] = {}
    sizes: Counter[int] = Counter()
    for task_id in list(parents):
        path = [task_id]
        while path[-1] in parents and path[-1] not in levels:
            path.append(parents[path[-1]])
        parent = path.pop()
        if parent not in levels:
            on_board = parent <= last_id
            levels[parent] = 1 + len(store.subtasks.above(store.tasks[parent])) if on_board else 1
            sizes[parent] = store.subtasks.count(parent) if on_board else 0
        for child in reversed(path):
            if levels[parent] < limits.LEVELS and sizes[parent] < limits.SUBTASKS:
                levels[child] = levels[parent] + 1
                sizes[parent] += 1
            else:
                levels[child] = 1
                del parents[child]
            parent = child
    return parents


def _graph(
    store: Store, parents: Mapping[int, int], deps: Mapping[int, Collection[int]], last_id: int
) -> Graph:
    """The steps of domain/subtasks.py that the new subtasks lead to."""
    children = defaultdict(list)
    for child, parent in parents.items():
        children[parent].append(child)
    graph: Graph = {}
    steps = list(children)
    while steps:
        if (step := steps.pop()) in graph:
            continue
        if abs(step) <= last_id:
            own = store.subtasks.waited_for(step)
        else:
            own = [-step] if step > 0 else start_waits_for(deps.get(-step, ()), parents.get(-step))
        graph[step] = own + children.get(step, [])
        steps += graph[step]
    return graph


def _in_loops(graph: Graph) -> set[int]:
    """The steps in loops or between them: what is left once loose ends are cut off, from both sides."""
    for _ in range(2):
        waiting = Counter(other for others in graph.values() for other in others)
        loose = [step for step in graph if not waiting[step]]
        while loose:
            for other in graph.pop(loose.pop()):
                waiting[other] -= 1
                if not waiting[other]:
                    loose.append(other)
        turned: Graph = {step: [] for step in graph}
        for step, others in graph.items():
            for other in others:
                turned[other].append(step)
        graph = turned
    return set(graph)
