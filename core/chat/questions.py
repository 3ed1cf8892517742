"""Questions, their follow-ups, and the buttons under an answer."""

from typing import Literal

from core.asking.answer import Answer
from core.asking.asker import Context
from core.chat.messages import Block, Button, Effects, Reply
from core.chat.records import Event, Exchange
from core.chat.schedule import local_day
from core.chat.turn import Turn
from core.chat.work import todays_work
from core.intents.marks import asks
from core.replies.answers import answer_blocks
from core.replies.emergencies import call_if_hurt
from core.text import digest


def _conversations(turn: Turn) -> list[str]:
    """A thread is one conversation for all who write in it; elsewhere each person has their own."""
    incoming = turn.incoming
    own = f"{incoming.chat.key}:{incoming.sender}"
    if incoming.chat.platform != "slack":
        return [own]
    thread = f"{incoming.chat.key}:thread:{incoming.thread or incoming.message}"
    return [thread] if incoming.thread else [own, thread]


async def _context(turn: Turn) -> Context:
    last = await turn.memory.last_exchange(_conversations(turn)[0])
    site = turn.site
    work = todays_work(await turn.memory.posts(site.id), local_day(site, turn.incoming.at)) if site else ""
    return Context(last.subject if last else "", last.topic if last else "", work, site.id if site else None)


async def remember_exchange(turn: Turn, text: str, answer: Answer | None = None) -> Exchange:
    """Without an answer, the conversation stays on its last subject."""
    exchange = Exchange(
        id=digest(turn.incoming.id),
        person=turn.person.id,
        site=turn.site.id if turn.site else None,
        text=text,
        subject=answer.subject if answer else "",
        topic=answer.topic if answer else "",
        at=turn.incoming.at,
        chat=turn.incoming.chat.key,
        photo=turn.incoming.photo,
    )
    await turn.memory.save_exchange(exchange, _conversations(turn) if answer else [])
    return exchange


async def _reply(turn: Turn, text: str, answer: Answer, *, hazard: bool = False) -> Effects:
    say, blocks = turn.say, answer_blocks(answer, turn.region, turn.say)
    if answer.kind not in ("answer", "no_answer"):
        return [turn.outgoing(Reply(tuple(blocks)))]
    exchange, answered = await remember_exchange(turn, text, answer), answer.kind == "answer"
    if answered:
        await turn.memory.log(exchange.site, exchange.id, turn.person.id, Event("answered", exchange.at, answer.topic))
    elif not hazard:
        await turn.memory.log(exchange.site, exchange.id, turn.person.id, Event("unanswered", exchange.at, text=text))
    rows: list[tuple[Button, ...]] = [
        (Button(offer.label, f"topic:{offer.id}"),) for offer in answer.offers if answered or not hazard
    ]
    if turn.crew_site and hazard:
        rows.insert(0, (Button(say("⚠️ Report this to my foreman"), f"hazard:{exchange.id}"),))
    elif turn.crew_site and not answered:
        rows.append((Button(say("Ask my foreman"), f"pass:{exchange.id}"),))
    if answered:
        helpful, not_helpful = say("👍 Helpful"), say("👎 Not helpful")
        rows.append((Button(helpful, f"helpful:{exchange.id}"), Button(not_helpful, f"not_helpful:{exchange.id}")))
    if hazard and not (answered and asks(text)):
        warning = Block("heading", say("That sounds like a hazard. Get everyone clear of it, and tell your foreman."))
        blocks = [warning, *blocks] if answered else [warning, call_if_hurt(turn.region, say)]
    return [turn.outgoing(Reply(tuple(blocks), tuple(rows)))]


async def answer_question(turn: Turn, text: str, *, hazard: bool = False, calm: bool = False) -> Effects:
    context = await _context(turn)
    answer = await turn.advisor.ask(text, turn.region, turn.say.language, context, calm=calm)
    near_a_rule = answer.kind == "answer" or (answer.offers and turn.incoming.chat.room == "channel")
    if not (turn.incoming.addressed or turn.incoming.waiting or near_a_rule):
        return []  # people were asking each other
    follows_up = answer.in_full not in ("", text)  # alone it would mean nothing to a foreman or a manager
    return await _reply(turn, f"{context.subject} – {text}" if follows_up else text, answer, hazard=hazard)


async def show_topic(turn: Turn, id: str) -> Effects:
    answer = (await turn.advisor.asker(turn.region)).offered(id, turn.say.language)
    if answer.subject:
        context = Context(site=turn.site.id if turn.site else None)
        answer = await turn.advisor.with_firm(answer, answer.subject, turn.region, turn.say.language, context)
    return await _reply(turn, answer.subject, answer)


async def _feedback(turn: Turn, id: str, kind: Literal["helpful", "not_helpful"]) -> Exchange | None:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    text = exchange.text if exchange and kind == "not_helpful" else ""
    event = Event(kind, turn.incoming.at, exchange.topic if exchange else "", text)
    asker = exchange.person if exchange else turn.person.id
    await turn.memory.log(turn.site.id if turn.site else None, digest(f"{id}:{turn.person.id}"), asker, event)
    return exchange


async def helpful(turn: Turn, id: str) -> Effects:
    await _feedback(turn, id, "helpful")
    return turn.tell(turn.say("Thanks for telling me."))


async def not_helpful(turn: Turn, id: str) -> Effects:
    exchange, say = await _feedback(turn, id, "not_helpful"), turn.say
    passing_on = (Button(say("Ask my foreman"), f"pass:{id}"),) if exchange and turn.crew_site else ()
    return [turn.outgoing(Reply.of(say("Sorry, I've noted that. Try other words, or ask your foreman."), passing_on))]
