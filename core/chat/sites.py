"""How a site begins, what it looks like, and how it ends."""

from core.catalogue import Voice, sayable
from core.chat.memory import Memory, site_id
from core.chat.messages import Chat
from core.chat.records import Site
from core.chat.turn import Turn
from core.locale import USUAL_TIME_ZONE, USUAL_WORKING_DAYS, Language, Region

WEEKDAYS = [
    sayable("Mon"),
    sayable("Tue"),
    sayable("Wed"),
    sayable("Thu"),
    sayable("Fri"),
    sayable("Sat"),
    sayable("Sun"),
]
# A foreman in Seoul who writes Korean must not have his crew told to call 911, whatever the bot's own region is.
_BY_ZONE_AND_LANGUAGE: dict[tuple[str | None, Language], Region] = {
    ("Asia/Seoul", "ko"): "kr",
    ("Asia/Shanghai", "zh"): "cn",
    ("Asia/Chongqing", "zh"): "cn",
}


async def open_site(turn: Turn) -> Site:
    """The chat's own site, made now if it has none. A private chat's gets no pushes until they are asked for."""
    if turn.site:
        return turn.site
    incoming = turn.incoming
    profile = await turn.services.messengers[incoming.chat.platform].profile(incoming.chat, incoming.sender)
    region = _BY_ZONE_AND_LANGUAGE.get((profile.time_zone, turn.say.language), turn.region)
    turn.site = site = Site(
        id=site_id(incoming.chat),
        chat=incoming.chat,
        name=profile.chat_name or turn.say("My site"),
        region=region,
        language=turn.say.language,
        time_zone=profile.time_zone or USUAL_TIME_ZONE[region],
        push_time=turn.services.push_time,
        working_days=USUAL_WORKING_DAYS[region],
        pushes=incoming.chat.room == "channel",
        created=incoming.at,
    )
    await turn.memory.save_site(site)
    if site.solo:
        turn.person.site = site.id
        await turn.memory.save_person(turn.person)
    return site


def schedule_line(site: Site, say: Voice) -> str:
    if not site.pushes or not site.working_days:
        return say("The morning case is off.")
    names = [say(WEEKDAYS[day]) for day in site.working_days]
    in_a_row = len(names) > 2 and site.working_days[-1] - site.working_days[0] == len(names) - 1
    days = f"{names[0]}–{names[-1]}" if in_a_row else ", ".join(names)
    return say(
        "The morning case comes at {time} ({zone}) on {days}.",
        time=site.push_time.isoformat("minutes"),
        zone=site.time_zone,
        days=days,
    )


def region_names(say: Voice) -> dict[str, str]:
    return {"us": say("United States"), "kr": say("Korea"), "cn": say("China")}


def site_lines(site: Site, say: Voice) -> list[str]:
    return [
        site.name,
        *([say("Address: {address}", address=site.address)] if site.address else []),
        say("Law: {region}", region=region_names(say)[site.region]),
        schedule_line(site, say),
    ]


async def retire(chat: Chat, memory: Memory) -> None:
    """Nothing more is pushed to a chat that has blocked or removed us, until it writes again."""
    if site := await memory.site(site_id(chat)):
        site.retired = True
        await memory.save_site(site)
    person = await memory.person(chat.key)  # a private Telegram chat has its person's id
    if person and person.site and (member := await memory.member(person.site, person.id)):
        member.retired = person.retired = True
        await memory.save_member(person.site, person.id, member)
        await memory.save_person(person)


async def revive(turn: Turn) -> None:
    site, person = turn.site, turn.person
    if site and site.retired and site.chat == turn.incoming.chat:
        site.retired = False
        await turn.memory.save_site(site)
    if site and person.retired and (member := await turn.memory.member(site.id, person.id)):
        member.retired = person.retired = False
        await turn.memory.save_member(site.id, person.id, member)
        await turn.memory.save_person(person)
