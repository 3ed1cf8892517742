import asyncio
from contextlib import suppress

from adapters.background import cancel_and_wait


async def test_a_task_that_swallows_one_cancellation_still_stops():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(60)
        await asyncio.sleep(60)

    task = asyncio.create_task(stubborn())
    await asyncio.sleep(0)
    await asyncio.wait_for(cancel_and_wait(task), 10)
    assert task.cancelled()
