"""What /metrics shows."""

from collections import deque
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from core.chat.memory import Memory
from core.chat.ports import Store
from core.chat.records import Briefing, Event

REGISTRY = CollectorRegistry()
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

RECEIVED = Counter("tailgate_received", "Messages stored in the inbox.", ["platform", "kind"], registry=REGISTRY)
LATENCY = Histogram(
    "tailgate_reply_seconds", "From arrival to a reply in the outbox.", buckets=_SECONDS, registry=REGISTRY
)
SENDS = Counter("tailgate_sends", "Attempts to send.", ["platform", "urgency", "outcome"], registry=REGISTRY)
BACKLOG = Gauge("tailgate_backlog", "Chats, or model jobs, that are waiting.", ["queue"], registry=REGISTRY)
WORKERS = Gauge("tailgate_workers", "Model workers that are alive.", registry=REGISTRY)
BATCH = Histogram(
    "tailgate_batch_size", "Texts that a worker ran together.", buckets=[2**n for n in range(10)], registry=REGISTRY
)
EVENTS = Counter(
    "tailgate_events", "Questions by outcome, feedback, hazards, emergencies.", ["kind"], registry=REGISTRY
)
PUSHES = Counter("tailgate_pushes", "Morning cases made, one for each site and day.", registry=REGISTRY)
UNANSWERED = Gauge("tailgate_unanswered_ratio", "The share unanswered of the latest 200 questions.", registry=REGISTRY)


class CountingMemory(Memory):
    """Counts what is recorded for the report, so that the two agree."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._unanswered: deque[bool] = deque(maxlen=200)
        for kind in get_args(Event.__annotations__["kind"]):
            EVENTS.labels(kind)

    async def log(self, site: str | None, id: str, person: str, event: Event) -> None:
        await super().log(site, id, person, event)
        EVENTS.labels(event.kind).inc()
        if event.kind in ("answered", "unanswered"):
            self._unanswered.append(event.kind == "unanswered")
            UNANSWERED.set(sum(self._unanswered) / len(self._unanswered))

    async def save_briefing(self, site: str, briefing: Briefing) -> None:
        await super().save_briefing(site, briefing)
        PUSHES.inc()
