"""/healthz and /metrics."""

from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from adapters.redis.job_client import JobClient
from adapters.redis.lanes import INBOX, Lanes, outbox
from bot import metrics
from bot.channels import Channels
from core.errors import Unavailable


def status_routes(jobs: JobClient, lanes: Lanes, channels: Channels) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        parts = {str(name): listener.fault or "ok" for name, listener in channels.listeners.items()}
        try:
            parts |= {"redis": "ok", "worker": "ok" if await jobs.workers() else "none is running"}
        except Unavailable:
            parts |= {"redis": "it does not answer", "worker": "unknown"}
        return web.json_response(parts, status=200 if set(parts.values()) == {"ok"} else 503)

    async def figures(_: web.Request) -> web.Response:
        metrics.WORKERS.set(0)
        with suppress(Unavailable):
            metrics.WORKERS.set(await jobs.workers())
            metrics.BACKLOG.labels("models").set(await jobs.backlog())
            metrics.BACKLOG.labels("inbox").set(await lanes.backlog(INBOX))
            for platform in channels.messengers:
                metrics.BACKLOG.labels(platform).set(await lanes.backlog(outbox(platform)))
        return web.Response(body=generate_latest(metrics.REGISTRY), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/healthz", health), web.get("/metrics", figures)]
