"""Every message comes here, and is sent on to whatever deals with it."""

import logging
import time
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from core.advisor import LONGEST_TEXT, TooLong
from core.catalogue import Voice
from core.chat import posts, pushes, questions, relays, voice
from core.chat.commands import own_words, run_command
from core.chat.courier import note_echo
from core.chat.forms import open_form, submit_form
from core.chat.memory import site_id
from core.chat.messages import Effects, Form, Incoming, Later, Outgoing, Reply
from core.chat.records import Person
from core.chat.sites import retire, revive
from core.chat.turn import Services, Turn, outgoing_for
from core.errors import BadInput, Overloaded, Unavailable
from core.intents.language import language_of
from core.intents.reader import Intent
from core.locale import LAW_LANGUAGE, Language, Region
from core.report.weekly import weekly_report

log = logging.getLogger(__name__)

_LONGEST_WAIT = 6 * 3600

_BUTTONS: dict[str, Callable[[Turn, str], Awaitable[Effects]]] = {
    "topic": questions.show_topic,
    "helpful": questions.helpful,
    "not_helpful": questions.not_helpful,
    "pass": lambda turn, id: relays.pass_on_exchange(turn, id, "question"),
    "hazard": lambda turn, id: relays.pass_on_exchange(turn, id, "hazard"),
    "calm": relays.not_an_emergency,
    "more": posts.another_case,
    "got": pushes.got_it,
    "command": run_command,
}


class Desk:
    def __init__(self, services: Services, clock: Callable[[], float] = time.time) -> None:
        self._services, self._clock = services, clock
        self._whereabouts: dict[str, tuple[Region, str]] = {}
        """Each chat's region and address when last seen, for an emergency while the store is down."""

    def intent(self, incoming: Incoming) -> Intent | None:
        words = own_words(incoming.text) if incoming.kind == "command" else incoming.text
        spoken = incoming.kind in ("text", "edit", "command", "voice") and words.strip()
        return self._services.advisor.intents.read(words[:LONGEST_TEXT]) if spoken else None

    def is_emergency(self, incoming: Incoming) -> bool:
        intent = self.intent(incoming)
        return intent is not None and intent.kind == "emergency"

    async def handle(self, incoming: Incoming) -> Effects:
        """Raises `Unavailable` when the message should be tried again shortly."""
        services = self._services
        match incoming.kind:
            case "push":
                return await pushes.scheduled_push(services, incoming, self._clock())
            case "tally":
                return await pushes.show_tally(services, incoming)
            case "echo":
                await note_echo(incoming, services.memory)
                return []
            case "report":
                return await weekly_report(services, incoming)
            case "left":
                await retire(incoming.chat, services.memory)
                return []
        turn = await self._turn(incoming)
        say = turn.say
        try:
            return await self._route(turn)
        except TooLong as error:
            limit = say("That is too long for me. Please keep it under {limit} characters.", limit=f"{error.limit:,}")
            return turn.tell(limit) if incoming.addressed or error.limit == LONGEST_TEXT else []
        except BadInput as error:
            return turn.tell(str(error))
        except Unavailable as error:
            if not incoming.waiting:
                return self._ask_for_patience(turn, busy=isinstance(error, Overloaded))
            if self._clock() < incoming.at + _LONGEST_WAIT:
                raise
            return turn.tell(say("Sorry, I was never able to deal with your earlier message. Please send it again."))
        finally:
            self._whereabouts.pop(incoming.chat.key, None)
            if turn.site:
                self._whereabouts[incoming.chat.key] = turn.site.region, turn.site.address

    async def form(self, incoming: Incoming) -> Form | None:
        """Forms do not go through the inbox, because a platform allows only moments to open one."""
        return await open_form(await self._turn(incoming), incoming.text)

    def apology(self, incoming: Incoming) -> Effects:
        if not incoming.sender or not incoming.addressed:
            return []
        say = self._voice(incoming)
        return [
            outgoing_for(incoming, Reply.of(say("Sorry, something went wrong on my side. Please try again.")), "sorry")
        ]

    def without_the_store(self, incoming: Incoming) -> Outgoing | None:
        """What can be said while nothing can be read or saved."""
        say, intent = self._voice(incoming), self.intent(incoming)
        if intent and intent.kind == "emergency":
            region, address = self._whereabouts.get(incoming.chat.key, (self._services.region, ""))
            return relays.emergency_steps(incoming, intent.trouble or "general", region, say, address)
        if not _expects_reply(incoming, intent):
            return None
        comes_again = incoming.chat.platform == "telegram" or incoming.kind in ("text", "edit", "voice")
        notice = _delayed(say) if comes_again else say("I can't do that just now. Please try again in a few minutes.")
        return outgoing_for(incoming, Reply.of(notice), "direct")

    def _first_language(self, incoming: Incoming) -> Language:
        return incoming.language or LAW_LANGUAGE[self._services.region]

    def _voice(self, incoming: Incoming) -> Voice:
        return self._services.voices[_written_in(incoming) or self._first_language(incoming)]

    async def _turn(self, incoming: Incoming) -> Turn:
        memory, chat = self._services.memory, incoming.chat
        stored = await memory.person(incoming.person)
        person = stored or Person(id=incoming.person, language=self._first_language(incoming))
        own_site = person.site if chat.room == "private" else site_id(chat)
        site = await memory.site(own_site) if own_site and chat.room != "group" else None
        if site and chat.room == "private" and not site.solo and not await memory.member(site.id, person.id):
            site = person.site = None  # the foreman has removed them
        if chat.room == "group" and person.site and (elsewhere := await memory.site(person.site)):
            person.region = elsewhere.region
        if stored is None and site:
            person.language = incoming.language or site.language
        written_in = None if person.language_chosen else _written_in(incoming)
        if incoming.sender and written_in and (stored is None or written_in != person.language):
            person.language = written_in
            await memory.save_person(person)
        turn = Turn(self._services, incoming, person, site)
        await revive(turn)
        return turn

    def _ask_for_patience(self, turn: Turn, *, busy: bool) -> Effects:
        say, incoming = turn.say, turn.incoming
        notice = say("I'm very busy just now. I have your message and will answer shortly.") if busy else _delayed(say)
        later = Later(replace(incoming, id=f"{incoming.id}:waiting", waiting=True), 1)
        told = _expects_reply(incoming, self.intent(incoming))
        return [turn.outgoing(Reply.of(notice), "notice"), later] if told else [later]

    async def _route(self, turn: Turn) -> Effects:
        incoming, say, intent = turn.incoming, turn.say, self.intent(turn.incoming)
        if incoming.kind == "delete":
            return await posts.withdraw(turn) + voice.withdraw(turn)
        relay = await relays.relay_of_thread(turn) if incoming.kind == "text" and turn.site else None
        if relay:
            return await relays.pass_back(turn, relay)
        counted = _expects_reply(incoming, intent) and not incoming.waiting
        sent = await turn.memory.messages_this_minute(incoming.person) if counted else 0
        limit = self._services.messages_per_minute
        if intent and intent.kind == "emergency" and sent <= 2 * limit:
            words = own_words(incoming.text) if incoming.kind == "command" else incoming.text
            return await relays.emergency(turn, words, intent.trouble or "general")
        if sent > limit:
            first_too_many = sent == limit + 1
            return turn.tell(say("That's a lot of messages. Wait a minute, then send this one again.")) * first_too_many

        if incoming.clip:
            return await voice.listen(turn, incoming.clip, self.handle)
        if incoming.kind == "command":
            return await run_command(turn, incoming.text)
        if incoming.kind == "form":
            return await submit_form(turn)
        if incoming.kind == "button":
            action, _, argument = incoming.text.partition(":")
            return await _BUTTONS[action](turn, argument) if action in _BUTTONS else []
        if intent is None:
            return turn.tell(say("I can't read that. Please type your question or today's work.")) * incoming.addressed
        return await _converse(turn, intent)


def _written_in(incoming: Incoming) -> Language | None:
    return language_of(incoming.text) if incoming.kind in ("text", "edit") else None


def _expects_reply(incoming: Incoming, intent: Intent | None) -> bool:
    meant_for_us = incoming.addressed or (intent is not None and intent.kind in ("question", "work", "emergency"))
    return bool(incoming.sender) and (meant_for_us or incoming.clip is not None)


def _delayed(say: Voice) -> str:
    return say("I can't look things up just now, and will answer when I'm back. If it can't wait, ask your foreman.")


async def _converse(turn: Turn, intent: Intent) -> Effects:
    incoming, site = turn.incoming, None if turn.crew_site else turn.site
    if incoming.chat.platform == "slack" and await turn.memory.was_deleted(incoming.chat, incoming.message or ""):
        return []
    if site and incoming.kind == "edit" and await turn.memory.post(site.id, incoming.message or ""):
        return await posts.post_work(turn)
    post = await turn.memory.post(site.id, incoming.thread) if site and incoming.thread else None
    if site and post and (corrected := await posts.correct_in_thread(turn, site, post)):
        return corrected
    may_be_a_post = not post and (incoming.addressed or (incoming.chat.room == "channel" and not incoming.thread))
    if may_be_a_post and (intent.kind == "work" or await posts.describes_the_site(turn, intent)):
        return await posts.post_work(turn)
    asks = intent.kind == "question" or (intent.kind == "hazard" and "?" in incoming.text)
    if incoming.addressed or (asks and incoming.kind == "text"):
        return await questions.answer_question(turn, incoming.text, hazard=intent.kind == "hazard")
    return []
