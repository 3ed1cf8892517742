"""What /metrics shows."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

RECEIVED = Counter("tailgate_received", "Messages stored in the inbox.", ["platform", "kind"], registry=REGISTRY)
LATENCY = Histogram(
    "tailgate_reply_seconds", "From arrival to a reply in the outbox.", buckets=_SECONDS, registry=REGISTRY
)
SENDS = Counter("tailgate_sends", "Attempts to send.", ["platform", "urgency", "outcome"], registry=REGISTRY)
BACKLOG = Gauge("tailgate_backlog", "Chats, or model jobs, that are waiting.", ["queue"], registry=REGISTRY)
WORKERS = Gauge("tailgate_workers", "Model workers that are alive.", registry=REGISTRY)
