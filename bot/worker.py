"""The worker process: load the models, then serve jobs until told to stop."""

import logging
import os
import signal
import sys
from functools import cache, partial
from threading import Event, Thread

from adapters.models.catalog import Task, pick_device, prepare
from adapters.models.engine import Engine, load_engine
from adapters.redis.connection import connect_blocking, reaching_redis
from adapters.redis.job_consumer import JobConsumer
from adapters.redis.jobs import WANTED_MODELS, Streams, Work
from adapters.redis.model_jobs import Run, run_together
from adapters.speech.child import SpeechChild
from adapters.speech.clips import clip_consumer
from bot.logs import configure_logging
from bot.settings import Settings
from core.errors import BadInput, TailgateError

log = logging.getLogger(__name__)


def refuse_other_models(settings: Settings, url: str) -> None:
    with reaching_redis(), connect_blocking(url) as redis:
        wanted = redis.get(WANTED_MODELS)
    if wanted and wanted != settings.models.signature().encode():
        raise BadInput(
            "This worker's models differ from the bot's. Give both the same version of Tailgate and the same "
            "TAILGATE_EMBED_MODEL, TAILGATE_RANK_MODEL and TAILGATE_READ_MODEL."
        )


def serve(settings: Settings, url: str, stop: Event, *, brief: bool = False) -> None:
    """A `brief` worker serves one command, which may never need the reranker or the reader."""
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    models, device = settings.models, pick_device(settings.device)
    prepare(models, settings.cache_dir, device)

    @cache
    def engine(task: Task) -> Engine:
        return load_engine(models, task, settings.cache_dir, device, settings.worker_threads)

    def when_needed(task: Task) -> Run:
        return lambda items: engine(task).run(items)

    engines: dict[Work, Run] = {task: when_needed(task) if brief else engine(task).run for task in models.names}
    speech = SpeechChild(settings.speech_model, settings.cache_dir, device, settings.worker_threads)
    Thread(target=clip_consumer(connect_blocking(url), speech.transcribe).serve, args=[stop], daemon=True).start()
    log.info("Worker ready on %s", device)
    JobConsumer(connect_blocking(url), Streams(models.signature()), partial(run_together, engines)).serve(stop)


def _serve_parent() -> None:
    """Settings come on standard input, which closes when the parent ends, even by SIGKILL."""
    settings = Settings.model_validate_json(sys.stdin.readline())
    url, stop = sys.stdin.readline().strip(), Event()

    def stop_with_parent() -> None:
        sys.stdin.read()
        stop.set()

    configure_logging(settings)
    Thread(target=stop_with_parent, daemon=True).start()
    try:
        serve(settings, url, stop, brief="--brief" in sys.argv)
    except TailgateError as error:
        log.error("Until a worker starts, matching is by words alone. %s", error)
        os._exit(1)  # the thread above is blocked on standard input
    os._exit(0)  # freeing the models one by one takes a second


if __name__ == "__main__":
    _serve_parent()
