"""The morning case, and who has confirmed it."""

import asyncio
from datetime import date

from more_itertools import chunked
from msgspec.structs import replace

from core.advisor import Case
from core.chat.memory import DAY, site_id
from core.chat.messages import Block, Button, Effects, Incoming, Later, Outgoing, Reply
from core.chat.records import Briefing, Person, Site
from core.chat.schedule import local_day, window
from core.chat.sites import schedule_line
from core.chat.turn import Services, Turn
from core.chat.work import site_fields, work_text
from core.locale import LANGUAGES, Language
from core.replies.talks import talk_blocks
from core.text import digest

_TALLY_DELAY = 2
_NAMES_SHOWN = 100
_AT_ONCE = 16
_POSTS_LOOKED_BACK = 4
_ASKED_FOR = "asked for"
_PATIENCE = 3600


def _ref(site: Site, day: date) -> str:
    return f"push:{site.id}:{day}"


async def _reply(
    services: Services, site: Site, day: date, case: Case | None, language: Language, *, brief: bool
) -> Reply:
    say = services.voices[language]
    opening = Block("heading", say("Good morning. Today's case for {site}:", site=site.name))
    if case is None:
        return Reply(
            (opening, Block("text", say("You have seen every case that I hold. Ask your safety manager to add more.")))
        )
    blocks = await talk_blocks(services.advisor, case, site.region, say, brief=brief, morning=True)
    return Reply((opening, *blocks), ((Button(say("✅ Got it"), f"got:{site.id}:{day}"),),))


async def _unseen_case(services: Services, site: Site, day: date, readers: list[str]) -> Case | None:
    memory, advisor = services.memory, services.advisor
    seen: set[str] = set()
    for some in chunked(readers, _AT_ONCE):
        seen.update(*await asyncio.gather(*(memory.seen(reader, day) for reader in some)))
    posts = await memory.posts(site.id)
    texts = [work_text(post) for post in reversed(posts) if post.text] or [""]
    latest = next(filter(advisor.work_named, texts[:_POSTS_LOOKED_BACK]), texts[0])  # not a late change of headcount
    fields = site_fields(posts, day, advisor.taxonomy)
    cases = await advisor.similar(latest, fields, site.region, 1, seen)
    return cases[0] if cases else None


async def _morning_case(services: Services, site: Site, incoming: Incoming, expires: float) -> Effects:
    memory, day = services.memory, local_day(site, incoming.at)
    crew = {id: member for id, member in (await memory.crew(site.id)).items() if member.pushes and not member.retired}
    case = await _unseen_case(services, site, day, [site.reader, *crew])
    own = await _reply(services, site, day, case, site.language, brief=site.solo)
    effects: Effects = [
        Outgoing(id=incoming.id, chat=site.chat, reply=own, ref=_ref(site, day), urgency="push", expires=expires)
    ]

    async def reader(id: str) -> Person | None:
        if case:
            await memory.mark_seen(id, case.accident.id, day)
        return await memory.person(id)

    await reader(site.reader)
    replies: dict[Language, Reply] = {}
    for language in () if site.solo else LANGUAGES:  # all of them, for whoever joins or asks later in the day
        replies[language] = await _reply(services, site, day, case, language, brief=True)
        await memory.save_crew_case(site.id, day, language, replies[language])
    for some in chunked(crew, _AT_ONCE):
        for person in filter(None, await asyncio.gather(*map(reader, some))):
            reply, chat = replies[person.language], crew[person.id].chat
            effects.append(
                Outgoing(id=f"{incoming.id}:{person.id}", chat=chat, reply=reply, urgency="push", expires=expires)
            )
    accident = case.accident if case else None
    id, title = (accident.id, accident.title) if accident else (None, "")
    await memory.save_briefing(site.id, Briefing(day, id, title, own, len(crew), incoming.id, expires))
    return effects


async def scheduled_push(services: Services, incoming: Incoming, now: float) -> Effects:
    """A site's pushes share one lane of the inbox, so the first of a day is the only one."""
    site, asked_for = await services.memory.site(site_id(incoming.chat)), incoming.text == _ASKED_FOR
    if site is None or site.retired or not (site.pushes or asked_for):
        return []
    day = local_day(site, incoming.at)
    closes = incoming.at + _PATIENCE if asked_for else window(site, day)[1]
    briefing = await services.memory.briefing(site.id, day)
    if now >= closes or (briefing and briefing.cause != incoming.id):
        return []
    if briefing and await services.memory.sent_as(_ref(site, day)):
        return []  # after a restore, the inbox no longer knows the id
    return await _morning_case(services, site, incoming, closes)


async def push_now(turn: Turn, _: str) -> Effects:
    """Today's case on request: sent to everyone if it has not gone yet, else shown again here."""
    site = turn.site
    if site is None:
        return turn.tell(turn.say("Tell me today's work first, and I will find a case that fits it."))
    briefing = await turn.memory.briefing(site.id, local_day(site, turn.incoming.at))
    if turn.crew_site:
        reply = await turn.memory.crew_case(site.id, briefing.day, turn.person.language) if briefing else None
        if briefing and briefing.accident:
            await turn.memory.mark_seen(turn.person.id, briefing.accident, briefing.day)
        if not briefing:
            return turn.tell(turn.say("Today's case has not been sent yet.") + f" {schedule_line(site, turn.say)}")
        return [turn.outgoing(reply or briefing.reply)]
    if briefing:
        sent = Block("note", turn.say("Today's case has been sent already. Here it is again."))
        return [turn.outgoing(replace(briefing.reply, blocks=(sent, *briefing.reply.blocks)))]
    asked = Incoming(id=f"{turn.incoming.id}:push", chat=site.chat, kind="push", text=_ASKED_FOR, at=turn.incoming.at)
    return [Later(asked, 0)]


async def got_it(turn: Turn, which: str) -> Effects:
    id, _, day = which.partition(":")
    site = turn.site
    if site is None or site.id != id:
        return turn.tell(turn.say("That case is from a site that you are no longer on."))
    await turn.memory.confirm(site.id, date.fromisoformat(day), turn.person.id, await turn.name())
    if site.solo:
        return turn.tell(turn.say("Noted. Work safe today."))
    tally = Later(Incoming(id=f"{turn.incoming.id}:tally", chat=site.chat, kind="tally", text=day), _TALLY_DELAY)
    return [*(turn.tell(turn.say("Noted. Work safe today.")) if turn.crew_site else []), tally]


async def show_tally(services: Services, incoming: Incoming) -> Effects:
    memory, day = services.memory, date.fromisoformat(incoming.text)
    site = await memory.site(site_id(incoming.chat))
    briefing = await memory.briefing(site.id, day) if site else None
    if site is None or briefing is None:
        return []
    # A push that is still on its way gets its tally behind it; one that never arrived is not sent late.
    expires = incoming.at + DAY if await memory.sent_as(_ref(site, day)) else briefing.expires
    names = sorted((await memory.confirmed(site.id, day)).values())
    say = services.voices[site.language]
    line = say("Got it ({count}): {names}", count=len(names), names=", ".join(names[:_NAMES_SHOWN]))
    reply = replace(briefing.reply, blocks=(*briefing.reply.blocks, Block("text", f"✅ {line}")))
    # Presses that come together give the same id, and so one edit.
    id = f"{_ref(site, day)}:{digest(line)}"
    return [Outgoing(id=id, chat=site.chat, reply=reply, ref=_ref(site, day), urgency="push", expires=expires)]
