"""Late, doubled and missing events, against a session whose true state is known."""

from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board.domain.lifecycle import react, react_to_observation
from desktop_board.domain.session import Session
from desktop_board.domain.session_event import Observation, SessionEvent
from tests.support.examples import examples

NOW = 1_000_000
DEEDS = st.lists(
    st.tuples(
        st.sampled_from(["message", "ask", "tool", "spawn", "finish", "stop", "stop", "fail", "shell"]),
        st.sampled_from(["", "a", "b"]),
    ),
    min_size=1,
    max_size=25,
)


class Client:
    """Does each deed that is possible in its state, and keeps the events that it would send."""

    def __init__(self, deeds):
        self.events, self.turn, self.turns = [], "over", 0
        self.asking, self.subagents, self.shells = set(), set(), set()
        self.send("session_started")
        for deed, who in deeds:
            self.do(deed, who)

    def send(self, kind, **fields):
        turn = None if fields.get("subagent") or not self.turns else str(self.turns)
        self.events.append(SessionEvent(kind, turn, 1000 + len(self.events), **fields))

    def do(self, deed, who):
        runs = who in self.subagents if who else self.turn == "running"
        if deed == "message" and not self.asking:
            self.turn, self.turns = "running", self.turns + 1
            self.send("user_message")
        elif deed in ("ask", "tool") and runs:
            (self.asking.add if deed == "ask" else self.asking.discard)(who)
            self.send("user_input_requested" if deed == "ask" else "user_input_resolved", subagent=who)
        elif deed == "spawn" and who and not runs and self.turn == "running":
            self.subagents.add(who)
            self.send("subagent_started", subagent=who)
        elif deed == "finish" and who and runs:
            self.subagents.discard(who)
            self.asking.discard(who)
            self.send("subagent_stopped", subagent=who)
        elif deed == "shell" and self.turn == "running":
            self.shells ^= {"shell"}
        elif deed in ("stop", "fail") and self.turn == "running":
            self.turn = "over" if deed == "stop" else "failed"
            self.asking.discard("")
            kind = "turn_completed" if deed == "stop" else "turn_failed"
            self.send(kind, subagents=tuple(self.subagents), background=tuple(self.shells))

    def wind_down(self):
        for who in "ab":
            self.do("finish", who)
        self.do("tool", "")
        self.do("message", "")
        self.shells.clear()
        self.do("stop", "")

    @property
    def presence(self):
        if self.asking or self.turn == "failed":
            return "waiting" if self.asking else "failed"
        return "working" if self.turn == "running" or self.subagents or self.shells else "idle"


def after(events):
    session = Session("s", "s", 0)
    for event in events:
        reaction = react(event, session, None, NOW)
        session = reaction.session if reaction else session
    return session


def jumbled(events, random, missing=0.0):
    sent = [event for event in events if random.random() >= missing for _ in range(random.choice([1, 1, 2]))]
    random.shuffle(sent)
    return sent


@settings(max_examples=examples(200))
@given(DEEDS, st.randoms(use_true_random=True))
def test_late_and_doubled_events_give_the_true_presence(deeds, random):
    client = Client(deeds)
    assert after(client.events).presence == client.presence
    assert after(jumbled(client.events, random)).presence == client.presence


@settings(max_examples=examples(200))
@given(DEEDS, st.randoms(use_true_random=True))
def test_the_last_turns_end_makes_up_for_any_missing_events(deeds, random):
    client = Client(deeds)
    client.wind_down()
    sent = jumbled(client.events[:-1], random, missing=0.4)
    sent.insert(random.randrange(len(sent) + 1), client.events[-1])
    assert after(sent).presence == "idle"


@settings(max_examples=examples(200))
@given(DEEDS, st.randoms(use_true_random=True))
def test_a_clients_status_makes_up_for_any_missing_events(deeds, random):
    client = Client([deed for deed in deeds if deed[0] != "fail"])
    session = after(jumbled(client.events, random, missing=0.4))
    status = Observation(client.presence, 0, is_status=True)
    assert react_to_observation(status, session, None, NOW).session.presence == client.presence
