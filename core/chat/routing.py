"""Which handler a person's message is for."""

from collections.abc import Awaitable, Callable

from core.advisor import Advisor
from core.chat import emergencies, posts, pushes, questions, relays, voice
from core.chat.commands import own_words, run_command
from core.chat.forms import submit_form
from core.chat.messages import Effects, Incoming
from core.chat.records import Site
from core.chat.turn import Turn
from core.intents.marks import asks, has_question_mark, wants_the_help_text
from core.intents.reader import Intent

_BUTTONS: dict[str, Callable[[Turn, str], Awaitable[Effects]]] = {
    "topic": questions.show_topic,
    "helpful": questions.helpful,
    "not_helpful": questions.not_helpful,
    "pass": lambda turn, id: relays.pass_on_exchange(turn, id, "question"),
    "hazard": lambda turn, id: relays.pass_on_exchange(turn, id, "hazard"),
    "calm": emergencies.call_off,
    "more": posts.another_case,
    "got": pushes.got_it,
    "command": run_command,
}


def _words(incoming: Incoming) -> str:
    if incoming.kind == "command":
        return own_words(incoming.text)
    return incoming.text if incoming.kind in ("text", "edit", "voice") else ""


def intent_of(incoming: Incoming, advisor: Advisor) -> Intent | None:
    words = _words(incoming)
    if wants_the_help_text(words):
        return Intent("greeting")
    return advisor.intents().read(words) if words.strip() else None


def expects_reply(incoming: Incoming, intent: Intent | None) -> bool:
    meant_for_us = incoming.addressed or (intent is not None and intent.kind in ("question", "work", "emergency"))
    return bool(incoming.sender) and (meant_for_us or incoming.clip is not None)


async def route(turn: Turn, handle_as_typed: voice.Handle, *, counted: bool) -> Effects:
    """A `counted` message goes towards its sender's limit for the minute."""
    incoming, say, intent = turn.incoming, turn.say, intent_of(turn.incoming, turn.advisor)
    if incoming.kind == "delete":
        return await posts.withdraw(turn) + voice.withdraw(turn)
    if incoming.kind in ("text", "edit") and (relay := await relays.relay_of_thread(turn)):
        return await relays.pass_back(turn, relay)
    sent = await turn.memory.messages_this_minute(incoming.person) if counted and expects_reply(incoming, intent) else 0
    limit = turn.services.messages_per_minute
    awaited = turn.crew_site is not None and await relays.follows_bare_hazard(turn, turn.crew_site)
    if intent and intent.kind == "emergency" and sent <= 2 * limit:
        return await emergencies.respond(turn, _words(incoming), intent.trouble or "general")
    if sent == limit + 1:
        return turn.tell(say("That's a lot of messages. Wait a minute, then send this one again."))
    if sent > limit:
        return []
    if incoming.clip:
        return await voice.listen(turn, incoming.clip, handle_as_typed)
    if incoming.kind == "command":
        return await run_command(turn, incoming.text)
    if incoming.kind == "form":
        return await submit_form(turn)
    if incoming.kind == "button":
        action, _, argument = incoming.text.partition(":")
        return await _BUTTONS[action](turn, argument) if action in _BUTTONS else []
    if turn.crew_site and (passed_on := await _for_the_foreman(turn, turn.crew_site, intent, awaited=awaited)):
        return passed_on
    if intent:
        return await _converse(turn, intent)
    return turn.tell(say("I can't read that. Please type your question or today's work.")) if incoming.addressed else []


async def _for_the_foreman(turn: Turn, site: Site, intent: Intent | None, *, awaited: bool) -> Effects:
    """Nothing, unless the message carries on something that a crew member has begun with the site's channel."""
    incoming = turn.incoming
    if incoming.kind == "edit" or not (intent or incoming.photo):
        return []
    if thread := await relays.relay_replied_to(turn, site):
        return await relays.add_to_thread(turn, site, thread)
    if intent and intent.kind in ("noted", "thanks"):
        return []
    if awaited and not (has_question_mark(incoming.text) or wants_the_help_text(incoming.text)):
        return await relays.report_hazard(turn, incoming.text)
    if not asks(incoming.text) and (alert := await emergencies.ongoing_alert(turn, site)):
        return await relays.add_to_thread(turn, site, alert)
    return [] if intent else await relays.offer_to_report_photo(turn)


async def _converse(turn: Turn, intent: Intent) -> Effects:
    incoming, site = turn.incoming, None if turn.crew_site else turn.site
    if incoming.chat.platform == "slack" and await turn.memory.was_deleted(incoming.chat, incoming.message or ""):
        return []
    if incoming.addressed and wants_the_help_text(incoming.text):
        return await run_command(turn, "help")
    if site and incoming.kind == "edit" and await turn.memory.post(site.id, incoming.message or ""):
        return await posts.post_work(turn)
    post = await turn.memory.post(site.id, incoming.thread) if site and incoming.thread else None
    if site and post and (corrected := await posts.correct_in_thread(turn, site, post)):
        return corrected
    may_be_a_post = not post and (incoming.addressed or (incoming.chat.room == "channel" and not incoming.thread))
    if may_be_a_post and (intent.kind == "work" or await posts.describes_the_site(turn, intent)):
        return await posts.post_work(turn)
    question = intent.kind == "question" or (intent.kind == "hazard" and has_question_mark(incoming.text))
    if incoming.addressed or (question and incoming.kind == "text"):
        return await questions.answer_question(turn, incoming.text, hazard=intent.kind == "hazard")
    return []
