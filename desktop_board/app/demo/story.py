"""What happened on the demo board, told through the operations that people and agents use."""

from typing import Any, Protocol

from desktop_board.app.demo.repository import DemoRepository
from desktop_board.domain.caller import USER
from desktop_board.domain.clock import DAY, HOUR, MINUTE, SECOND, Millis

PROJECT = "storefront"
# Each session's client, folder and project.
SESSIONS = {
    "earlier": ("claude", "login-loop", PROJECT),
    "silent": ("gemini", "cold-start", PROJECT),
    "working": ("opencode", "sqlite", PROJECT),
    "asking": ("claude", "rate-limits", PROJECT),
    "waiting": ("claude", "payments", "billing"),
    "failed": ("copilot", "release", PROJECT),
    "cardless": ("gemini", "docs", PROJECT),
    "reviewed": ("codex", "cart-total", PROJECT),
    "idle": ("codex", "checkout", "billing"),
}


class Stage(Protocol):
    def go_to(self, ago: Millis) -> None: ...

    def call(self, operation: str, session: str = USER, agent: str | None = None, **params: Any) -> Any: ...


class Story:
    def __init__(self, stage: Stage, folder: str) -> None:
        self._stage = stage
        self._repository = DemoRepository(folder)

    def tell(self) -> None:
        self._stage.go_to(7 * DAY)
        for name, color in ((PROJECT, "#4f86f0"), ("billing", "#9470e8")):
            self._stage.call("project_set", name=name, color=color)
        self._stage.call("project_set", name="home", color="#2f9e62", personal=True)
        self._last_week()
        self._today()
        self._stage.go_to(0)
        # The first thing seen should be the board, not a pile of toasts.
        for notice in self._stage.call("inbox_read")["notices"]:
            self._stage.call("notice_outcome", id=notice["id"], outcome="shown")

    def _last_week(self) -> None:
        finished = (
            (6, "Add a health check to the API", "Added /healthz; the load balancer now uses it."),
            (6, "Remove the legacy cart cookie", "Unused since 2.1. Removed it and its migration."),
            (4, "Speed up product search", "A trigram index on titles took the slowest query off the list."),
            (3, "Translate the checkout emails", "German and French are in; Japanese awaits review."),
        )
        for days, title, summary in finished:
            self._stage.go_to(days * DAY)
            task = self._post(title)
            self._take("earlier", task)
            self._as("earlier", "task_complete", id=task, summary=summary)
        self._stage.go_to(2 * DAY)
        self._stage.call("task_delete", id=self._post("Try a second CDN"))
        self._post("Send last month's invoice", project="billing", personal=True, dueOn="today")

    def _today(self) -> None:
        go_to, call = self._stage.go_to, self._stage.call
        go_to(4 * HOUR)
        images = self._post("Compress the hero images", assignee=USER)
        call("task_cancel", id=self._post("Rewrite the cart in Elm"), reason="Not this quarter.")
        login = self._post("Fix the login redirect loop")
        go_to(3 * HOUR)
        call("task_complete", id=images)
        go_to(2 * HOUR)
        release = self._post("Publish the 2.4 release", tags=["release"], priority="high")
        profile = self._post("Profile cold start")
        limits = self._post(
            "Add rate limits to the public API",
            tags=["api"],
            deps=[login],
            description="Unauthenticated clients can exhaust the search workers. "
            "Reply with `429` and a `Retry-After` header.",
        )
        storage = self._post("Move session storage to SQLite", tags=["api"], plannedOn="today")
        flaky = self._post("Fix the flaky checkout test", tags=["tests"], project="billing")
        payments = self._post("Upgrade the payment SDK", project="billing")
        self._take("earlier", login)
        go_to(75 * MINUTE)
        # The clock jumps here, which renews every lease, so this one has to run out first.
        self._take("silent", profile, leaseMinutes=0.01)
        go_to(75 * MINUTE - SECOND)
        self._as("earlier", "task_complete", id=login, summary="Cookie path was wrong; added a test.")
        self._event("earlier", "session_ended")

        go_to(38 * MINUTE)
        started = {
            "working": storage,
            "asking": limits,
            "waiting": payments,
            "failed": release,
            "idle": flaky,
        }
        for session, task in started.items():
            self._take(session, task)
        call("task_status_set", id=profile, statusId="in_progress", after=flaky, force=True)
        retries = self._post("Retry uploads with backoff on flaky networks", tags=["net"], priority="high")
        self._post("Document the retry policy", tags=["docs"], deps=[retries])
        self._post("Renew the staging certificate", priority="high", personal=True, remindAt="+33m")
        self._still_to_do()
        go_to(26 * MINUTE)
        self._event("failed", "turn_failed", error="The signing key has expired.")
        self._hand_in()
        go_to(9 * MINUTE)
        self._as("asking", "task_comment", id=limits, text="The middleware and its tests are in place.")
        self._event("idle", "turn_completed")
        go_to(5 * MINUTE)
        go_to(4 * MINUTE)
        question = {"text": "Limit per API key or per IP address?", "options": ["Per key", "Per IP"]}
        self._as("asking", "task_ask", id=limits, **question)
        self._event("asking", "turn_completed", wakeable=True)
        go_to(2 * MINUTE)
        self._event(
            "cardless", "turn_started", cwd="~/code/docs", project=PROJECT, title="Explain the retry policy"
        )
        go_to(MINUTE)
        self._event("waiting", "user_input_requested")
        go_to(12 * SECOND)
        self._as("working", "task_update", id=storage, progress=60)

    def _hand_in(self) -> None:
        task = self._post("Add tax to the cart total", needsReview=True)
        self._take("reviewed", task, cwd=self._repository.begin())
        self._stage.go_to(14 * MINUTE)
        self._repository.finish()
        summary = "The total was read before tax had loaded. It now waits for the tax, and has a test."
        links = ["https://git.example.com/shop/storefront/pull/1423"]
        self._as("reviewed", "task_complete", id=task, summary=summary, links=links)
        self._event("reviewed", "turn_completed", wakeable=True)

    def _still_to_do(self) -> None:
        self._post("整理第三季度发票", tags=["财务"], project=None, personal=True, remindAt="tomorrow 09:00")
        self._post("Drop the old thumbnail cache", tags=["cleanup", "perf"])
        self._post("Weekly dependency review", personal=True, remindAt="monday 10:00", repeat="weekly")
        self._own_day()
        self._plan()

    def _own_day(self) -> None:
        self._post("Write the 2.4 announcement", personal=True, plannedOn="today", dueOn="in 2 days")
        home = {"project": "home", "personal": True}
        self._post("Take out the bins", **home, recurrence="every week 19:00", plannedOn="today")
        self._stage.call("task_complete", id=self._post("Water the ferns", **home, recurrence="every 3 days"))

    def _plan(self) -> None:
        boxes = (
            "Before it goes live:\n\n- [x] Agree the wording\n- [ ] Tell support\n- [ ] Update the help page"
        )
        whole = self._post("Add gift cards", description=boxes, plannedOn="today")
        for title in ("Design the gift card page", "Store balances"):
            self._stage.call("task_complete", id=self._post(title, parent=whole, assignee=USER))
        redeem = self._post("Redeem a card at checkout", parent=whole)
        self._stage.call("task_claim", id=redeem)
        self._post("Email the card to its recipient", parent=whole, deps=[redeem])

    def _post(self, title: str, **fields: Any) -> int:
        fields = {"project": PROJECT, "personal": False, **fields}
        return int(self._stage.call("task_create", title=title, **fields)["id"])

    def _take(self, session: str, task: int, **fields: Any) -> None:
        agent, folder, project = SESSIONS[session]
        self._event(session, "turn_started", cwd=f"~/code/{folder}", project=project)
        self._as(session, "task_claim", id=task, assignee=agent, **fields)

    def _event(self, session: str, kind: str, **fields: Any) -> None:
        self._as(session, "session_event", id=f"demo-{session}", type=kind, **fields)

    def _as(self, session: str, operation: str, **params: Any) -> None:
        self._stage.call(operation, f"demo-{session}", SESSIONS[session][0], **params)
