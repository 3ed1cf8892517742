import asyncio
import signal
from collections.abc import Coroutine
from typing import Any

from adapters.background import cancel_and_wait


class Tasks:
    """Background tasks. The first to fail stops the bot, as does SIGTERM or Ctrl-C."""

    def __init__(self) -> None:
        self._tasks: list[asyncio.Task[None]] = []
        self.stopped: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self.stop)

    def stop(self, error: BaseException | None = None) -> None:
        if self.stopped.done():
            return
        if error:
            self.stopped.set_exception(error)
        else:
            self.stopped.set_result(None)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def stop_if_failed(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and task.exception():
                self.stop(task.exception())

        self._tasks.append(task := asyncio.create_task(work))
        task.add_done_callback(stop_if_failed)
        return task

    async def cancel(self, *tasks: asyncio.Task[None]) -> None:
        await cancel_and_wait(*(tasks or self._tasks))
