"""`tailgate run`: the channels, the scheduler, a worker, and Redis if none is set."""

import asyncio
import logging
import sys
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web

from adapters.catalogues import load_voices
from adapters.progress import quiet
from adapters.redis.connection import connect, reaching_redis
from adapters.redis.job_client import JobClient
from adapters.redis.jobs import WANTED_MODELS, Streams
from adapters.redis.lanes import INBOX, Lanes, outbox
from adapters.redis.model_jobs import RemoteModels
from adapters.redis.server import local_server
from adapters.redis.store import RedisStore
from adapters.speech.clips import SPEECH, ClipClient
from adapters.terminal.chat import TerminalChat
from bot.channels import Channels, Listener
from bot.chores import Scheduler, keep_worker_running, refresh_library, repeat
from bot.first_fetch import fetch_at_first_start
from bot.local_worker import local_worker
from bot.metrics import BATCH, CountingMemory
from bot.post_office import PostOffice
from bot.pump import Pump
from bot.settings import Settings
from bot.status import status_routes
from bot.tasks import Tasks
from bot.wiring import build_advisor, open_shelf
from core.advisor import Advisor
from core.chat.desk import Desk
from core.chat.turn import Services
from core.errors import BadInput
from core.locale import Region

log = logging.getLogger(__name__)

_WORKER_START_SECONDS = 15
_DRAIN_SECONDS = 8
_LARGEST_REQUEST = 2**20


async def _listen_on_port(settings: Settings, routes: list[web.RouteDef], stack: AsyncExitStack) -> None:
    app = web.Application(client_max_size=_LARGEST_REQUEST)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, settings.http_host, settings.http_port).start()
    except OSError as error:
        raise BadInput(f"TAILGATE_HTTP_PORT: {error.strerror}") from error


async def _warm_up(advisor: Advisor, region: Region) -> None:
    await advisor.asker(region)
    await advisor.library.cases(region)
    await asyncio.to_thread(lambda: (advisor.field_reader(), advisor.vocabulary()))
    log.info("Ready")


async def _send_when_ready(listener: Listener | None, pump: Pump) -> None:
    if listener:
        await listener.ready.wait()
    await pump.run()


async def serve(settings: Settings) -> None:
    async with AsyncExitStack() as stack:
        quiet.set(not sys.stderr.isatty())
        tasks = Tasks()
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        if settings.redis_url:
            url = settings.redis_url.get_secret_value()
        else:
            server = await stack.enter_async_context(local_server(settings.redis_dir, durable=True))
            tasks.start(repeat(0.5, server.ensure_running))
            tasks.start(repeat(3600, server.compact))
            url = server.url
        if settings.local_worker:
            tasks.start(keep_worker_running(stack.enter_context(local_worker(settings, url))))
        redis = await stack.enter_async_context(connect(url))
        for_lanes = await stack.enter_async_context(connect(url))  # so that recording a send waits behind no lookups
        jobs, speech = [
            await stack.enter_async_context(JobClient(redis, streams, _WORKER_START_SECONDS).listening())
            for streams in (Streams(settings.models.signature()), SPEECH)
        ]
        session = await stack.enter_async_context(
            aiohttp.ClientSession(
                trust_env=True, timeout=aiohttp.ClientTimeout(total=10), connector=aiohttp.TCPConnector(limit=0)
            )
        )
        stack.push_async_callback(tasks.cancel)
        with reaching_redis():
            await redis.set(WANTED_MODELS, settings.models.signature())

        models = RemoteModels(jobs, BATCH.observe)
        shelf, channels, lanes = open_shelf(settings, models, hurried=True), Channels(), Lanes(for_lanes)
        services = Services(
            build_advisor(shelf, models, settings.fields_model),
            CountingMemory(RedisStore(redis)),
            load_voices(),
            channels.messengers,
            settings.region,
            settings.push_time,
            settings.messages_per_minute,
            transcribe=ClipClient(speech, channels.downloads).transcribe,
        )
        desk = Desk(services)
        office = PostOffice(lanes, desk, services)
        warm = tasks.start(_warm_up(services.advisor, settings.region))
        if settings.telegram_token:
            channels.add_telegram(settings, session, office.receive, services.voices)
        if settings.slack_bot_token:
            channels.add_slack(settings, session, office.receive, desk.form)
        intake = [tasks.start(listener.run()) for listener in channels.listeners.values()]
        if not channels.listeners:
            channels.messengers["terminal"] = terminal = TerminalChat(office.receive)

            async def chat() -> None:
                await warm
                await terminal.run()
                if not settings.http_port:
                    tasks.stop()

            intake.append(tasks.start(chat()))

        inbox = Pump(lanes, INBOX, office.handle)
        rates = {"telegram": settings.telegram_sends_per_second}
        outboxes = {name: Pump(lanes, outbox(name), office.send, rates.get(name, 0)) for name in channels.messengers}
        intake.append(tasks.start(inbox.run()))
        sending = [tasks.start(_send_when_ready(channels.listeners.get(name), pump)) for name, pump in outboxes.items()]
        intake.append(
            tasks.start(repeat(5, Scheduler(services.memory, office.receive, channels.messengers).queue_due_pushes))
        )
        tasks.start(repeat(2, lambda: refresh_library(shelf, jobs)))
        tasks.start(fetch_at_first_start(settings))
        if settings.http_port:
            await _listen_on_port(settings, [*channels.routes, *status_routes(jobs, lanes, channels)], stack)

        await tasks.stopped
        await tasks.cancel(*intake)
        await inbox.finish_what_is_in_hand(_DRAIN_SECONDS)
        await asyncio.sleep(0.1)  # lets the outboxes take those last replies
        await tasks.cancel(*sending)
        await asyncio.gather(*(pump.finish_what_is_in_hand(_DRAIN_SECONDS) for pump in outboxes.values()))
