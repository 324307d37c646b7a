"""What an agent is said to be doing. The card, the panel, the footer, the tray and commands all ask here."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from desktop_board.domain.session import Presence

# The most pressing first. `waiting` is in its terminal, and `waiting_user` is its card's status.
State = Literal[
    "asks",
    "failed",
    "waiting",
    "waiting_user",
    "blocked",
    "needs_prompt",
    "working",
    "in_review",
    "idle",
    "quiet",
    "ended",
]
# What sessions are counted by, in the order in which the counts are shown.
StateGroup = Literal["waiting", "blocked", "failed", "working", "idle", "quiet", "ended"]

_PRESSING_FIRST = get_args(State)


def card_state(presence: Presence, needs_prompt: bool, *, asks: bool, base_status: str | None) -> State:
    """What a session is doing about one open card."""
    states: list[State] = ["needs_prompt" if needs_prompt and presence != "failed" else presence]
    if asks:
        states.append("asks")
    if base_status == "waiting_user":
        states.append("waiting_user")
    if base_status == "blocked":
        states.append("blocked")
    return _most_pressing(states)


def session_state(
    presence: Presence, needs_prompt: bool, cards: Sequence[tuple[bool, str]], *, has_handed_in: bool
) -> State:
    """The most pressing thing that any of its open cards says. A card is whether it asks, and its base."""
    if presence == "ended":
        return "ended"
    if has_handed_in and presence == "idle" and not (needs_prompt or cards):
        return "in_review"
    return _most_pressing(
        card_state(presence, needs_prompt, asks=asks, base_status=base)
        for asks, base in ((False, None), *cards)
    )


def group_of(state: State) -> StateGroup:
    match state:
        case "asks" | "waiting_user" | "needs_prompt" | "in_review":
            return "waiting"
        case _:
            return state


def is_listed(state: State) -> bool:
    """A session that has fallen silent still counts while its card waits."""
    return state not in ("quiet", "ended")


def count_states(states: Iterable[State]) -> dict[StateGroup, int]:
    groups = [group_of(state) for state in states if is_listed(state)]
    return {group: groups.count(group) for group in get_args(StateGroup) if group in groups}


def _most_pressing(states: Iterable[State]) -> State:
    return min(states, key=_PRESSING_FIRST.index)
