"""Commands. In Telegram each is `/name`; in Slack, `/tailgate name`."""

from collections.abc import Awaitable, Callable

from core.chat import crews, pushes, relays
from core.chat.memory import site_id
from core.chat.messages import Block, Button, Effects, Reply
from core.chat.questions import answer_question
from core.chat.schedule import local_day
from core.chat.site_settings import change_settings, chosen_region
from core.chat.sites import open_site, region_names, schedule_line, site_lines
from core.chat.turn import Turn
from core.chat.work import site_fields, todays_work
from core.locale import LANGUAGE_NAMES
from core.replies.emergencies import call_if_hurt
from core.replies.talks import field_lines
from core.text import fold

_THE_FIRMS_BUSINESS = ("cost", "bid_ratio_pct")


async def _help(turn: Turn, _: str) -> Effects:
    say = turn.say
    if turn.incoming.chat.room == "channel" and turn.incoming.chat.platform == "slack":
        about = say(
            "Post today's work here and I reply with the closest real accident. Ask about a rule and I quote it."
        )
        commands = say(
            "/tailgate: this site's settings\n/tailgate site: what I know of this site\n"
            "/tailgate invite: a link and QR poster for the crew\n/tailgate revoke: end that link\n"
            "/tailgate crew: who has joined\n/tailgate today: send today's case now\n"
            "/tailgate stop, /tailgate subscribe: the morning case off or on\n"
            "/tailgate forget: erase what I know of you"
        )
    else:
        about = say(
            "Ask me a safety question and I quote the rule. Tell me today's work and I find a real accident like it."
        )
        commands = say(
            "/language: change language\n/site: your site and today's work\n/hazard: report a hazard to your foreman\n"
            "/today: today's case\n/stop, /subscribe: the morning case off or on\n/set: its time, time zone and days\n"
            "/region: whose law applies\n/leave: leave your crew\n/forget: erase what I know of you"
        )
        if turn.incoming.chat.platform == "slack":
            commands = commands.replace("/", "/tailgate ")
    caution = say("I don't replace your competent person.")
    return [
        turn.outgoing(Reply((Block("text", f"{about}\n\n{commands}\n\n{caution}"), call_if_hurt(turn.region, say))))
    ]


async def _start(turn: Turn, token: str) -> Effects:
    return await crews.join(turn, token) if token else await _help(turn, "")


async def _language(turn: Turn, name: str) -> Effects:
    if name == "auto":
        turn.person.language_chosen = False
        await turn.memory.save_person(turn.person)
        return turn.tell(turn.say("I will write in the language that you write in."))
    language = next((code for code, own in LANGUAGE_NAMES.items() if fold(name) in (code, fold(own))), None)
    if language is None:
        buttons = tuple(Button(own, f"command:language {code}") for code, own in LANGUAGE_NAMES.items())
        auto = Button(turn.say("The one that I write in"), "command:language auto")
        return [turn.outgoing(Reply.of(turn.say("Choose your language."), buttons, (auto,)))]
    turn.person.language, turn.person.language_chosen = language, True
    await turn.memory.save_person(turn.person)
    if turn.site and turn.site.solo:
        turn.site.language = language
        await turn.memory.save_site(turn.site)
    return turn.tell(turn.say("I will write in English. Rules are quoted in their own language."))


async def _region(turn: Turn, name: str) -> Effects:
    say = turn.say
    if not name and not turn.crew_site:
        buttons = tuple(Button(law, f"command:region {code}") for code, law in region_names(say).items())
        return [turn.outgoing(Reply.of(say("Whose law applies"), buttons))]
    if turn.site or turn.incoming.chat.room == "channel":
        return await change_settings(turn, {"region": name})
    turn.person.region = chosen_region(name, say)
    await turn.memory.save_person(turn.person)
    return turn.tell(say("Done. I will answer from that region's law."))


async def _set(turn: Turn, setting: str) -> Effects:
    name, _, value = setting.partition(" ")
    return await change_settings(turn, {name.lower(): value})


async def _site(turn: Turn, _: str) -> Effects:
    say, taxonomy = turn.say, turn.advisor.taxonomy
    site = await open_site(turn) if turn.incoming.chat.room == "channel" else turn.site
    if site is None:
        return turn.tell(
            say("You have no site yet. Scan your site's poster to join its crew, or tell me today's work.")
        )
    posts, day = await turn.memory.posts(site.id), local_day(site, turn.incoming.at)
    lines, fields = site_lines(site, say), site_fields(posts, day, taxonomy)
    if work := turn.advisor.work_named(todays_work(posts, day)):
        lines.append(say("Today's work: {work}", work=work[say.language]))
    if turn.crew_site:
        fields |= dict.fromkeys(_THE_FIRMS_BUSINESS)
    return turn.tell("\n".join([*lines, *field_lines(fields, taxonomy, site.region, say)]))


async def _switch_pushes(turn: Turn, *, on: bool) -> Effects:
    say, person = turn.say, turn.person
    site = await open_site(turn) if on else turn.site
    if site and turn.crew_site and (member := await turn.memory.member(site.id, person.id)):
        member.pushes = on
        await turn.memory.save_member(site.id, person.id, member)
    elif site:
        site.pushes = on
        await turn.memory.save_site(site)
    if not on or site is None:
        return turn.tell(say("The morning case is off. You can still ask me questions."))
    hint = say("To change that, send “/set time 6:00” or “/set timezone America/Chicago”.") if site.solo else ""
    return turn.tell(f"{schedule_line(site, say)}\n{hint}".strip())


async def _leave(turn: Turn, _: str) -> Effects:
    if (site := turn.crew_site) is None:
        return turn.tell(turn.say("You are not on a site's crew."))
    await turn.memory.leave_crew(turn.person)
    turn.site = None
    return turn.tell(turn.say("You are no longer on the crew at {site}.", site=site.name))


async def _forget(turn: Turn, _: str) -> Effects:
    own = await turn.memory.site(turn.person.site or site_id(turn.incoming.chat))
    if own and own.solo:
        await turn.memory.erase_site(own, turn.incoming.at)
    await turn.memory.leave_crew(turn.person)
    await turn.memory.forget(turn.person.id)
    turn.site = None
    return turn.tell(turn.say("I have erased your settings, your place on any crew, and what you wrote to me."))


_COMMANDS: dict[str, Callable[[Turn, str], Awaitable[Effects]]] = {
    "start": _start,
    "help": _help,
    "language": _language,
    "region": _region,
    "site": _site,
    "set": _set,
    "subscribe": lambda turn, _: _switch_pushes(turn, on=True),
    "stop": lambda turn, _: _switch_pushes(turn, on=False),
    "leave": _leave,
    "forget": _forget,
    "hazard": relays.report_hazard,
    "ask": answer_question,
    "today": pushes.push_now,
    "invite": crews.invite,
    "poster": crews.invite,
    "revoke": crews.revoke,
    "crew": crews.show_crew,
    "remove": crews.remove,
}
_NOT_IN_GROUPS = {"site", "set", "subscribe", "stop", "leave", "hazard", "today"}
_TAKE_NO_WORDS = {"help", "site", "subscribe", "stop", "leave", "forget", "today", "revoke", "crew"}


def _parsed(line: str) -> tuple[str, str]:
    name, _, rest = " ".join(line.split()).partition(" ")
    # "/tailgate stop work authority?" is a question, not an order to stop.
    if rest and (name.lower() not in _COMMANDS or name.lower() in _TAKE_NO_WORDS):
        return "ask", line
    return name.lower(), rest


def own_words(line: str) -> str:
    """What a command says in the person's own words. A name or an address is never an emergency."""
    name, rest = _parsed(line)
    return rest if name in ("ask", "hazard") else ""


async def run_command(turn: Turn, line: str) -> Effects:
    name, rest = _parsed(line)
    if turn.incoming.chat.room == "group" and name in _NOT_IN_GROUPS:
        return turn.tell(turn.say("Send me this command in a private chat."))
    if name == "ask" and not rest:
        name = "help"
    return await _COMMANDS.get(name, _help)(turn, rest)
