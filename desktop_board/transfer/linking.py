"""Turns the file's dependencies into the board's, leaving out those that dangle or close a cycle."""

from collections.abc import Callable, Mapping, Sequence

from desktop_board.domain import limits
from desktop_board.transfer.record import MendCode, Record, quoted

# For each task, the ids that it depends on, and what the file called each.
Links = dict[int, dict[int, str]]


def link(records: Mapping[int, Record], find: Callable[[str], int | None]) -> Links:
    """`records` are the new tasks by their new ids. No task on the board depends on them yet."""
    links = {task_id: _resolved(record, find) for task_id, record in records.items() if record.deps}
    for task_id, dep in _cycle_closers(links):
        name = links[task_id].pop(dep)
        _leave_out(records[task_id], "dep_cycle", name, f"Its dependency on {quoted(name)} closes a cycle")
    return links


def _resolved(record: Record, find: Callable[[str], int | None]) -> dict[int, str]:
    deps: dict[int, str] = {}
    names = list(dict.fromkeys(record.deps))
    for name in names[: limits.DEPS]:
        if (dep := find(name)) is None:
            _leave_out(record, "dep_unknown", name, f"Its dependency {quoted(name)} is not in the file")
        else:
            deps.setdefault(dep, name)
    if surplus := ", ".join(names[limits.DEPS :]):
        _leave_out(
            record, "value_too_long", surplus, f"Each dependency after the first {limits.DEPS} is too many"
        )
    return deps


def _leave_out(record: Record, code: MendCode, name: str, problem: str) -> None:
    record.extras.append(("depended on", name))
    record.mend(code, "deps", name, f"{problem}, so it is only noted in the description.")


def _cycle_closers(links: Links) -> Sequence[tuple[int, int]]:
    """The edges that lead back into a depth-first walk. It has its own stack, since chains can be long."""
    closers = []
    on_path: dict[int, bool] = {}
    for start in links:
        if start in on_path:
            continue
        on_path[start] = True
        path = [(start, iter(links[start]))]
        while path:
            task_id, deps = path[-1]
            if (dep := next(deps, None)) is None:
                on_path[path.pop()[0]] = False
            elif on_path.get(dep):
                closers.append((task_id, dep))
            elif dep in links and dep not in on_path:
                on_path[dep] = True
                path.append((dep, iter(links[dep])))
    return closers
