"""The `tailgate` command."""

import os
import sys

import typer

from bot.commands import data, jobs, learning, operating, processes, reporting
from core.errors import BadInput, TailgateError

app = typer.Typer(
    help="The safety rule that applies, and the past accident that matters today.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, which may be secrets
    rich_markup_mode=None,
)
for group in (processes, jobs, data, reporting, operating, learning):
    app.add_typer(group.app)


def main() -> None:
    # Our matrices are small, and threads that spin after each product would take the cores from the worker.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app()
    except TailgateError as error:
        print(f"tailgate: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, BadInput) else 1)
