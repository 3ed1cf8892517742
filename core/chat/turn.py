"""One incoming message, with who sent it and where they work."""

from dataclasses import dataclass
from datetime import time
from typing import Any

from core.advisor import Advisor
from core.catalogue import Voice, Voices
from core.chat.memory import Memory
from core.chat.messages import Effects, Incoming, Outgoing, Reply
from core.chat.ports import Messengers, Transcribe
from core.chat.records import Person, Site
from core.locale import Region


@dataclass(frozen=True)
class Services:
    advisor: Advisor
    memory: Memory
    voices: Voices
    messengers: Messengers
    region: Region
    """For anyone without a site."""
    push_time: time
    messages_per_minute: int
    transcribe: Transcribe | None = None


@dataclass
class Turn:
    services: Services
    incoming: Incoming
    person: Person
    site: Site | None
    """The channel's own site, or in private the sender's. A group has none, as strangers may read it."""

    @property
    def memory(self) -> Memory:
        return self.services.memory

    @property
    def advisor(self) -> Advisor:
        return self.services.advisor

    @property
    def say(self) -> Voice:
        return self.services.voices[self.person.language]

    @property
    def region(self) -> Region:
        return self.site.region if self.site else self.person.region or self.services.region

    @property
    def crew_site(self) -> Site | None:
        """The site whose foreman can be reached from this private chat."""
        return self.site if self.site and not self.site.solo and self.site.chat != self.incoming.chat else None

    async def name(self) -> str:
        incoming = self.incoming
        messenger = self.services.messengers[incoming.chat.platform]
        return incoming.name or (await messenger.profile(incoming.chat, incoming.sender)).name or incoming.sender

    def outgoing(self, reply: Reply | None, part: str = "reply", **options: Any) -> Outgoing:
        return outgoing_for(self.incoming, reply, part, **options)

    def tell(self, text: str) -> Effects:
        return [self.outgoing(Reply.of(text))]

    def too_old(self) -> Effects:
        """For a button whose message is no longer remembered."""
        return self.tell(self.say("That message is too old. Please send it again."))


def outgoing_for(incoming: Incoming, reply: Reply | None, part: str, **options: Any) -> Outgoing:
    """Named after what it answers, so that handling a message twice sends it once."""
    under = incoming.thread or (None if incoming.chat.room == "private" else incoming.message)
    address: dict[str, Any] = {"chat": incoming.chat, "under": under, "respond_to": incoming.respond_to} | options
    return Outgoing(id=f"{incoming.id}:{part}", reply=reply, **address)
