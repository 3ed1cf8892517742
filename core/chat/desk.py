"""Every message comes here: who sent it is looked up, and a failure is turned into words."""

import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from core.advisor import LONGEST_TEXT, TooLong
from core.catalogue import Voice
from core.chat import emergencies, pushes
from core.chat.courier import note_echo
from core.chat.forms import open_form
from core.chat.memory import site_id
from core.chat.messages import Effects, Form, Incoming, Later, Outgoing, Reply
from core.chat.records import Person
from core.chat.routing import expects_reply, intent_of, route
from core.chat.sites import retire, revive
from core.chat.turn import Services, Turn, outgoing_for
from core.errors import BadInput, Overloaded, Unavailable
from core.language import language_of
from core.locale import LAW_LANGUAGE, Language, Region
from core.report.weekly import weekly_report

_LONGEST_WAIT = 6 * 3600


class Desk:
    def __init__(self, services: Services, clock: Callable[[], float] = time.time) -> None:
        self._services, self._clock = services, clock
        self._whereabouts: dict[str, tuple[Region, str]] = {}
        """Each chat's region and address when last seen, for an emergency while the store is down."""

    def is_emergency(self, incoming: Incoming) -> bool:
        intent = intent_of(incoming, self._services.advisor)
        return intent is not None and intent.kind == "emergency"

    async def handle(self, incoming: Incoming, *, heard: bool = False) -> Effects:
        """`heard` is for a voice message's words. Raises `Unavailable` when it should be tried again shortly."""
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
            return await route(turn, partial(self.handle, heard=True), counted=not (heard or incoming.waiting))
        except TooLong as error:
            limit = f"{error.limit:,}"
            refusal = say("That is too long for me. Please keep it under {limit} characters.", limit=limit)
            return turn.tell(refusal) if incoming.addressed or error.limit == LONGEST_TEXT else []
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
        say, intent = self._voice(incoming), intent_of(incoming, self._services.advisor)
        if intent and intent.kind == "emergency":
            region, address = self._whereabouts.get(incoming.chat.key, (self._services.region, ""))
            return emergencies.first_steps(incoming, intent.trouble or "general", region, say, address)
        if not expects_reply(incoming, intent):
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
        told = expects_reply(incoming, intent_of(incoming, self._services.advisor))
        return [turn.outgoing(Reply.of(notice), "notice"), later] if told else [later]


def _written_in(incoming: Incoming) -> Language | None:
    return language_of(incoming.text) if incoming.kind in ("text", "edit") else None


def _delayed(say: Voice) -> str:
    return say("I can't look things up just now, and will answer when I'm back. If it can't wait, ask your foreman.")
