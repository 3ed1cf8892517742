"""Work that must never hold up a stop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from threading import Thread
from typing import Any


async def cancel_and_wait(*tasks: "asyncio.Task[Any]") -> None:
    """Python 3.11's `wait_for`, which the Redis client uses, can swallow a cancellation; so it is repeated."""
    while unfinished := [task for task in tasks if not task.done()]:
        for task in unfinished:
            task.cancel()
        await asyncio.wait(unfinished, timeout=1)


async def in_background(work: Callable[[], Any]) -> Any:
    """A thread that is not waited for at exit: half an index is simply built again."""
    done: Future[Any] = Future()

    def run() -> None:
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(work())
            except BaseException as error:
                done.set_exception(error)

    Thread(target=copy_context().run, args=[run], daemon=True).start()
    return await asyncio.wrap_future(done)
