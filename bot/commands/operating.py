"""`setup`, `doctor`, `healthy`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.commands.common import start

app = typer.Typer()


@app.command()
def setup() -> None:
    """Walk through the Telegram and Slack tokens, check them, and write .env."""
    from bot.setup import walk_through

    walk_through(Path(".env"))


@app.command()
def doctor() -> None:
    """Check Redis, the worker, models, data, tokens and scopes, and say how to mend each fault."""
    import asyncio

    from bot.doctor import examine

    if not asyncio.run(examine(start())):
        raise typer.Exit(1)


@app.command()
def healthy(worker: Annotated[bool, typer.Option("--worker", help="Ask about this machine's worker.")] = False) -> None:
    """Exit with 0 if the running bot is healthy. For health checks."""
    from bot.probes import probe_bot, probe_worker

    (probe_worker if worker else probe_bot)(start())


@app.command()
def backup(
    path: Path, overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace PATH if it exists.")] = False
) -> None:
    """Save sites, people, records and the library in one file. The bot may be running."""
    import asyncio

    from adapters.saving import refuse_to_replace
    from bot.backup import back_up, contents

    if not overwrite:
        refuse_to_replace(path)
    print(f"Saved {path}. {contents(asyncio.run(back_up(start(), path)))}")


@app.command()
def restore(
    path: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace what differs from the backup.")] = False,
) -> None:
    """Load a backup of up to 1 GiB unpacked. It changes nothing if the file is damaged or would replace anything."""
    import asyncio

    from bot import backup

    restored = asyncio.run(backup.restore(start(), path, overwrite=overwrite))
    print(f"Restored the backup of {restored.made:%Y-%m-%d %H:%M} UTC. {backup.contents(restored)}")
