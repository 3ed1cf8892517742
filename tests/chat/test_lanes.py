import asyncio

import msgspec
import pytest

from adapters.redis.connection import connect
from adapters.redis.lanes import INBOX, Lanes, Taken, outbox
from adapters.redis.server import local_server
from adapters.redis.store import RECORDS, RedisStore
from core.chat.messages import Chat, Incoming, Outgoing, Reply
from core.errors import BadInput

OUTBOX = outbox("telegram")


@pytest.fixture
async def redis(tmp_path):
    async with local_server(tmp_path, durable=False) as server, connect(server.url) as redis:
        yield redis


async def queue(lanes, *messages):
    """Each is its id, its chat and its urgency."""
    effects = [Outgoing(id=id, chat=Chat("telegram", chat), reply=Reply(()), urgency=how) for id, chat, how in messages]
    await lanes.finish(Taken(INBOX, "none", b""), effects)


async def drain(lanes, queue=OUTBOX):
    ids = []
    while taken := (await lanes.take(queue, 1, 0))[0]:
        for each in taken:
            ids.append(msgspec.json.decode(each.payload)["id"])
            await lanes.finish(each, [])
    return ids


async def test_emergencies_go_first_then_answers_then_pushes(redis):
    await queue(lanes := Lanes(redis), ("push", "1", "push"), ("answer", "2", "answer"), ("alarm", "3", "emergency"))
    assert await drain(lanes) == ["alarm", "answer", "push"]


async def test_a_chat_keeps_its_order_but_for_emergencies_and_an_id_is_taken_once(redis):
    urgencies = {"a": "push", "b": "answer", "c": "emergency", "d": "emergency", "e": "answer"}
    await queue(lanes := Lanes(redis), *[(id, "1", urgency) for id, urgency in urgencies.items()] * 2)
    assert await drain(lanes) == list("cdabe")


async def test_an_emergency_is_taken_even_with_both_hands_full(redis):
    messages = [Incoming(id=id, chat=Chat("telegram", "1"), kind="text") for id in ("question", "alarm")]
    await (lanes := Lanes(redis)).receive(messages, lambda each: each.id == "alarm")
    assert [b"alarm" in each.payload for each in (await lanes.take(INBOX, 0, 0))[0]] == [True]


async def test_two_copies_share_one_rate_and_never_hold_the_same_chat(redis):
    await queue(Lanes(redis), *((str(number), str(number % 40), "answer") for number in range(80)))
    batches = await asyncio.gather(*(Lanes(redis).take(OUTBOX, 20, 29) for _ in range(2)))
    chats = [each.lane for taken, _ in batches for each in taken]
    assert len(set(chats)) == len(chats) == 29


async def test_being_throttled_holds_that_chat_and_all_pushes(redis):
    await queue(lanes := Lanes(redis), ("throttled", "1", "answer"))
    await lanes.hold(OUTBOX, [(await lanes.take(OUTBOX, 1, 29))[0][0].lane], 60, throttled=True)
    await queue(lanes, ("behind", "1", "emergency"), ("push", "2", "push"), ("answer", "3", "answer"))
    assert [msgspec.json.decode(each.payload)["id"] for each in (await lanes.take(OUTBOX, 9, 29))[0]] == ["answer"]


async def test_a_record_from_a_later_version_is_refused_by_name(redis):
    await redis.set(f"{RECORDS}thing", '{"format": 99, "value": 1}')
    with pytest.raises(BadInput, match="format 99"):
        await RedisStore(redis).get("thing", int)
