"""Joining a site's crew by its invite, and the foreman's view of it."""

import secrets

from more_itertools import chunked

from core.catalogue import sayable
from core.chat.messages import Block, Button, Effects, Outgoing, Poster, Reply
from core.chat.records import Member, Site
from core.chat.sites import open_site, schedule_line
from core.chat.turn import Turn
from core.errors import BadInput
from core.locale import Language, Region
from core.text import digest, fold

_LISTED = 200
_BUTTONS, _BUTTONS_IN_A_ROW = 40, 20
_CREW_LANGUAGES: dict[Region, tuple[Language, ...]] = {"us": ("en", "es"), "kr": ("ko", "zh", "en"), "cn": ("zh",)}
_POSTER_LINE = sayable("Scan to open Telegram. Ask safety questions, and get each morning's case.")


async def join(turn: Turn, token: str) -> Effects:
    say, person, memory = turn.say, turn.person, turn.memory
    site = await memory.invited_to(token) if turn.incoming.chat.room == "private" else None
    if site is None:
        return turn.tell(say("That invite is no longer valid. Ask your foreman for the current one."))
    if await memory.was_removed(site, person.id):
        return turn.tell(say("You were removed from that crew. Ask your foreman for a new invite."))
    if turn.site and turn.site.solo:
        await memory.erase_site(turn.site, turn.incoming.at)
    await memory.leave_crew(person)
    await memory.forget_exchanges(person.id)
    await memory.save_member(site.id, person.id, Member(await turn.name(), turn.incoming.chat))
    person.site, turn.site = site.id, site
    await memory.save_person(person)
    welcome = say(
        "You have joined the crew at {site}. Ask me any safety question, or report a hazard with /hazard.",
        site=site.name,
    )
    return turn.tell(f"{welcome}\n{schedule_line(site, say)}")


async def _channel_site(turn: Turn) -> Site:
    if turn.incoming.chat.room != "channel":
        raise BadInput(turn.say("Use this command in the site's Slack channel."))
    return await open_site(turn)


async def invite(turn: Turn, _: str = "") -> Effects:
    site, say, voices = await _channel_site(turn), turn.say, turn.services.voices
    site.invite = site.invite or secrets.token_urlsafe(18)
    telegram = turn.services.messengers.get("telegram")
    url = telegram.invite_url(site.invite) if telegram else None
    if url is None:
        return turn.tell(say("Crews join through Telegram, which has not been set up for this bot."))
    await turn.memory.save_site(site)
    lines = tuple(voices[each](_POSTER_LINE) for each in dict.fromkeys([site.language, *_CREW_LANGUAGES[site.region]]))
    poster = Poster(site.name, lines, url, "letter" if site.region == "us" else "A4")
    blocks = (Block("text", say("Anyone with this link can join the crew in Telegram:")), Block("link", url, url))
    return [
        turn.outgoing(Reply(blocks, ((Button(say("Revoke this link"), "command:revoke"),),))),
        turn.outgoing(Reply((), poster=poster), "poster", respond_to=None),
    ]


async def revoke(turn: Turn, _: str) -> Effects:
    site = await _channel_site(turn)
    site.invite = None
    await turn.memory.save_site(site)
    text = turn.say("The invite link and its poster no longer work. Those who have joined stay on the crew.")
    return [turn.outgoing(Reply.of(text, (Button(turn.say("Make a new invite"), "command:invite"),)))]


async def show_crew(turn: Turn, _: str) -> Effects:
    say, crew = turn.say, await turn.memory.crew((await _channel_site(turn)).id)
    if not crew:
        return [
            turn.outgoing(Reply.of(say("Nobody has joined yet."), (Button(say("Invite the crew"), "command:invite"),)))
        ]
    members = sorted(crew.items(), key=lambda each: fold(each[1].name))
    names = [
        say("{name} (not reached)", name=each.name) if each.retired or not each.pushes else each.name
        for _, each in members
    ]
    text = say("On the crew ({count}): {names}", count=len(crew), names=", ".join(names[:_LISTED]))
    buttons = [
        Button(say("Remove {name}", name=each.name), f"command:remove {digest(id)}") for id, each in members[:_BUTTONS]
    ]
    return [turn.outgoing(Reply.of(text, *map(tuple, chunked(buttons, _BUTTONS_IN_A_ROW))))]


async def remove(turn: Turn, who: str) -> Effects:
    site, say = await _channel_site(turn), turn.say
    crew = await turn.memory.crew(site.id)
    named = [id for id, member in crew.items() if who == digest(id) or fold(who) == fold(member.name)]
    if len(named) != 1:
        return turn.tell(say("{count} people on the crew have that name. Use “crew” to see them.", count=len(named)))
    effects = turn.tell(say("{name} is off the crew, and can't rejoin by the present link.", name=crew[named[0]].name))
    await turn.memory.note_removed(site, named[0])
    await turn.memory.delete_member(site.id, named[0])
    if worker := await turn.memory.person(named[0]):
        say = turn.services.voices[worker.language]
        told = say("You are no longer on the crew at {site}.", site=site.name)
        effects.append(Outgoing(id=f"{turn.incoming.id}:removed", chat=crew[worker.id].chat, reply=Reply.of(told)))
    return effects
