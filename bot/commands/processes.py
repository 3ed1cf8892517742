"""`run` and `worker`."""

import typer

from bot.commands.common import start
from core.errors import BadInput

app = typer.Typer()


@app.command()
def run() -> None:
    """Run the bot, with Redis and a worker. Without chat tokens it opens a chat in the terminal."""
    import uvloop

    from bot.server import serve

    uvloop.run(serve(start()))


@app.command()
def worker() -> None:
    """Run one more model worker, on any machine that reaches Redis."""
    from threading import Event

    from bot.known_redis import known_redis
    from bot.worker import refuse_other_models, serve

    settings = start()
    url = known_redis(settings)
    if url is None:
        raise BadInput("A worker needs the bot's Redis: set TAILGATE_REDIS_URL, or start `tailgate run` first.")
    refuse_other_models(settings, url)
    serve(settings, url, Event())
