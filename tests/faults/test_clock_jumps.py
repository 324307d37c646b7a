"""The clock is set forwards and backwards at random, while the board runs and while it is closed."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.checks import events, post
from tests.support.examples import examples
from tests.support.harness import millis

DUE_AFTER_MINUTES = (1, 30, 90, 600, 3000)
jumps = st.tuples(st.sampled_from(["suspend", "restart"]), st.integers(-2000, 2000))


def test_a_jump_rings_what_is_due_once_and_ends_no_lease(start_board):
    @settings(max_examples=examples(8))
    @given(st.lists(jumps, min_size=3, max_size=8))
    def check(steps):
        board = start_board()
        began = latest = board.clock.now()
        due = {post(board.call, remindAt=f"+{minutes}m"): minutes for minutes in DUE_AFTER_MINUTES}
        held = board.call("task_claim", id=post(board.call), session="a")["id"]
        for how, minutes in steps:
            getattr(board, how)(minutes=minutes)
            latest = max(latest, board.clock.now())
            rung = Counter(event["taskId"] for event in events(board.call, "reminder_fired"))
            assert rung == {task: 1 for task in due if began + millis(minutes=due[task]) <= latest}
            assert not board.call("task_show", id=held)["claim"]["expired"]
        board.advance(minutes=61)
        assert board.call("task_show", id=held)["claim"]["expired"]
        board.stop()

    check()
