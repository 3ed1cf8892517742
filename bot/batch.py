"""The three jobs for the command line: one text or a file of them, as text or JSON."""

import asyncio
import sys
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from adapters.catalogues import load_voices
from adapters.sources.files import json_lines, reading
from adapters.terminal.text import plain_text
from bot.settings import Settings
from bot.wiring import advisor_for_a_command
from core.advisor import Advisor
from core.catalogue import Voice
from core.chat.messages import Block
from core.errors import BadInput
from core.language import language_of
from core.locale import EMERGENCY_NUMBER, LAW_LANGUAGE, Region
from core.replies.answers import answer_blocks
from core.replies.talks import field_lines, talk_blocks

Verb = Literal["ask", "classify", "similar"]

_IN_FLIGHT = 64
_CASES = 5


class Request(msgspec.Struct):
    text: str
    region: Region | None = None


class _Result(NamedTuple):
    json: dict[str, Any]
    blocks: Sequence[Block]


def read_batch(path: Path, region: Region) -> list[Request]:
    with reading(path):
        lines = json_lines(path, Request, 'like {"text": "...", "region": "us"}')
        return [Request(request.text, request.region or region) for _, request in lines]


async def _ask(advisor: Advisor, text: str, region: Region, say: Voice) -> _Result:
    answer = await advisor.ask(text, region, say.language)
    blocks = answer_blocks(answer, region, say)
    reply = {
        "kind": answer.kind if answer.kind in ("answer", "emergency") else "no_answer",
        "span": answer.span,
        "summary": answer.summary,
        "sources": answer.sources,
        "via": answer.via,
        "related": [offer.label for offer in answer.offers],
        "text": plain_text(blocks),
    }
    if answer.offers:
        blocks.append(Block("note", say("Related: {topics}", topics="; ".join(each.label for each in answer.offers))))
    return _Result(reply | ({"number": EMERGENCY_NUMBER[region]} if answer.kind == "emergency" else {}), blocks)


async def _classify(advisor: Advisor, text: str, region: Region, say: Voice) -> _Result:
    fields = await advisor.classify(text, region)
    lines = field_lines(fields, advisor.taxonomy, region, say)
    return _Result({"fields": fields}, [Block("text", "\n".join(lines) or say("No site details are stated."))])


async def _similar(advisor: Advisor, text: str, region: Region, say: Voice) -> _Result:
    fields = await advisor.classify(text, region)
    cases = await advisor.similar(text, fields, region, _CASES)
    accidents = [
        {
            **{name: getattr(case.accident, name) for name in ("narrative", "id", "title", "url", "origin", "retold")},
            "date": case.accident.day,
            "similarity": round(case.match.similarity, 4),
            "close": case.match.close,
            "fields": case.match.fields,
        }
        for case in cases
    ]
    blocks = await talk_blocks(advisor, cases[0], region, say) if cases else []
    return _Result({"accidents": accidents, "fields": fields}, blocks)


_JOBS = {"ask": _ask, "classify": _classify, "similar": _similar}


def _nothing(verb: Verb, advisor: Advisor) -> dict[str, Any]:
    if verb == "ask":
        return {"kind": "no_answer", "span": None, "sources": []}
    return {"fields": dict.fromkeys(advisor.taxonomy.names)} if verb == "classify" else {"accidents": []}


async def print_replies(
    settings: Settings, verb: Verb, requests: Sequence[Request], form: Literal["text", "json", "batch"]
) -> None:
    voices = load_voices()
    async with advisor_for_a_command(settings) as advisor:

        async def reply(request: Request) -> bytes:
            region = request.region or settings.region
            say = voices[language_of(request.text) or LAW_LANGUAGE[region]]
            try:
                result = await _JOBS[verb](advisor, request.text, region, say)
            except BadInput as error:
                if form != "batch":
                    raise
                result = _Result(_nothing(verb, advisor) | {"error": str(error)}, [])
            return (plain_text(result.blocks).encode() if form == "text" else msgspec.json.encode(result.json)) + b"\n"

        pending: deque[asyncio.Task[bytes]] = deque()
        try:
            for request in requests:
                pending.append(asyncio.create_task(reply(request)))
                if len(pending) >= _IN_FLIGHT:
                    sys.stdout.buffer.write(await pending.popleft())
            while pending:
                sys.stdout.buffer.write(await pending.popleft())
        finally:
            for task in pending:
                task.cancel()
            await asyncio.gather(*pending, return_exceptions=True)
