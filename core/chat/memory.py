"""Where each record lives in the store, and for how long."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Literal

from core.chat.messages import Chat, Reply
from core.chat.ports import Store
from core.chat.records import Briefing, Event, Exchange, Member, Person, Post, Relay, Site
from core.locale import Language
from core.text import digest

Ongoing = Literal["emergency", "hazard"]
"""What a person's next messages are about: an emergency that they reported, or a hazard that they are about to."""
DAY = 24 * 3600
_CONVERSATION = DAY
_LASTS = {"emergency": 1800, "hazard": 300}
_THREAD = 30 * DAY
_HISTORY = 400 * DAY
_NO_REPEAT = timedelta(days=366)


def site_id(chat: Chat) -> str:
    return digest(chat.key)


def _month(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m")


def _months(since: float, until: float) -> set[str]:
    return {_month(at) for at in [*range(int(since), int(until), 27 * DAY), until]}


def _log(site: str | None, month: str) -> str:
    return f"events:{site or 'none'}:{month}"


def _ongoing(what: Ongoing, site: str, person: str) -> str:
    return f"ongoing:{what}:{digest(site + person)}"


class Memory:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def person(self, id: str) -> Person | None:
        return await self._store.get(f"person:{id}", Person)

    async def save_person(self, person: Person) -> None:
        await self._store.put(f"person:{person.id}", person)

    async def messages_this_minute(self, person: str) -> int:
        return await self._store.count(f"rate:{digest(person)}", 60)

    async def _trace(self, person: str, key: str, row: str = "") -> None:
        """Notes where a person's words or name were put, so that they can be erased."""
        await self._store.put_row(f"traces:{person}", digest(key + row), (key, row), _HISTORY)

    async def forget(self, person: str) -> None:
        for key, row in (await self._store.rows(f"traces:{person}", tuple[str, str])).values():
            await (self._store.delete_rows(key, row) if row else self._store.delete(key))
        await self.forget_exchanges(person)
        await self._store.delete(*(f"{kind}:{person}" for kind in ("person", "seen", "traces")))

    async def site(self, id: str) -> Site | None:
        return await self._store.row("sites", id, Site)

    async def sites(self) -> list[Site]:
        return list((await self._store.rows("sites", Site)).values())

    async def save_site(self, site: Site) -> None:
        if site.invite:
            await self._store.put_row("invites", site.invite, site.id)
        await self._store.put_row("sites", site.id, site)

    async def invited_to(self, token: str) -> Site | None:
        site = await self.site(await self._store.row("invites", token, str) or "")
        return site if site and site.invite == token else None

    async def erase_site(self, site: Site, now: float) -> None:
        days = await self._store.rows(f"briefings:{site.id}", Briefing)
        await self._store.delete(
            *(f"{kind}:{site.id}" for kind in ("posts", "crew", "briefings", "seen")),
            *(f"confirmed:{site.id}:{day}" for day in days),
            *(_log(site.id, month) for month in _months(max(site.created, now - _HISTORY) - DAY, now)),
        )
        await self._store.delete_rows("sites", site.id)

    async def crew(self, site: str) -> dict[str, Member]:
        return await self._store.rows(f"crew:{site}", Member)

    async def member(self, site: str, person: str) -> Member | None:
        return await self._store.row(f"crew:{site}", person, Member)

    async def save_member(self, site: str, person: str, member: Member) -> None:
        await self._store.put_row(f"crew:{site}", person, member)

    async def delete_member(self, site: str, person: str) -> None:
        await self._store.delete_rows(f"crew:{site}", person)

    async def leave_crew(self, person: Person) -> None:
        if person.site:
            await self.delete_member(person.site, person.id)
            person.site = None
            await self.save_person(person)

    async def note_removed(self, site: Site, person: str) -> None:
        await self._store.put(f"removed:{digest(f'{site.invite}:{person}')}", True, _HISTORY)

    async def was_removed(self, site: Site, person: str) -> bool:
        """While the invite that they knew still stands."""
        return bool(await self._store.get(f"removed:{digest(f'{site.invite}:{person}')}", bool))

    async def post(self, site: str, id: str) -> Post | None:
        return await self._store.row(f"posts:{site}", id, Post)

    async def posts(self, site: str) -> list[Post]:
        """Oldest first."""
        return sorted((await self._store.rows(f"posts:{site}", Post)).values(), key=lambda post: post.at)

    async def save_post(self, site: str, post: Post) -> None:
        await self._store.put_row(f"posts:{site}", post.id, post)

    async def trace_post(self, person: str, site: str, id: str) -> None:
        await self._trace(person, f"posts:{site}", id)

    async def delete_posts(self, site: str, *ids: str) -> None:
        await self._store.delete_rows(f"posts:{site}", *ids)

    async def note_deleted(self, chat: Chat, message: str) -> None:
        await self._store.put(f"deleted:{digest(f'{chat.key}:{message}')}", True, 2 * DAY)

    async def was_deleted(self, chat: Chat, message: str) -> bool:
        """A deletion can overtake its message, when that is delayed or delivered again."""
        return bool(await self._store.get(f"deleted:{digest(f'{chat.key}:{message}')}", bool))

    async def last_exchange(self, conversation: str) -> Exchange | None:
        return await self._store.get(f"last:{digest(conversation)}", Exchange)

    async def exchange(self, id: str, chat: Chat) -> Exchange | None:
        """Only from its own chat, since the id comes from a button and a client can send any."""
        exchange = await self._store.get(f"exchange:{id}", Exchange)
        return exchange if exchange and exchange.chat == chat.key else None

    async def save_exchange(self, exchange: Exchange, conversations: Iterable[str]) -> None:
        for key in [f"exchange:{exchange.id}", *(f"last:{digest(each)}" for each in conversations)]:
            await self._store.put_row(f"exchanges:{exchange.person}", key, exchange.at, _CONVERSATION)
            await self._store.put(key, exchange, _CONVERSATION)

    async def forget_exchanges(self, person: str) -> None:
        await self._store.delete(f"exchanges:{person}", *await self._store.rows(f"exchanges:{person}", float))

    async def seen(self, reader: str, today: date) -> set[str]:
        """The accidents that a site or a person was shown in the past year."""
        days = await self._store.rows(f"seen:{reader}", date)
        old = {accident for accident, day in days.items() if today - day > _NO_REPEAT}
        await self._store.delete_rows(f"seen:{reader}", *old)
        return days.keys() - old

    async def mark_seen(self, reader: str, accident: str, today: date) -> None:
        await self._store.put_row(f"seen:{reader}", accident, today, _HISTORY)

    async def briefing(self, site: str, day: date) -> Briefing | None:
        return await self._store.row(f"briefings:{site}", day.isoformat(), Briefing)

    async def briefings(self, site: str) -> list[Briefing]:
        return list((await self._store.rows(f"briefings:{site}", Briefing)).values())

    async def save_briefing(self, site: str, briefing: Briefing) -> None:
        await self._store.put_row(f"briefings:{site}", briefing.day.isoformat(), briefing, _HISTORY)
        expired = [briefing.day - timedelta(seconds=_HISTORY, days=back) for back in range(14)]
        await self._store.delete_rows(f"briefings:{site}", *map(date.isoformat, expired))

    async def crew_case(self, site: str, day: date, language: Language) -> Reply | None:
        return await self._store.row(f"case:{site}:{day}", language, Reply)

    async def save_crew_case(self, site: str, day: date, language: Language, reply: Reply) -> None:
        await self._store.put_row(f"case:{site}:{day}", language, reply, 2 * DAY)

    async def confirmed(self, site: str, day: date) -> dict[str, str]:
        """The names of those who pressed "Got it", by person."""
        return await self._store.rows(f"confirmed:{site}:{day}", str)

    async def confirm(self, site: str, day: date, person: str, name: str) -> None:
        await self._trace(person, f"confirmed:{site}:{day}", person)
        await self._store.put_row(f"confirmed:{site}:{day}", person, name, _HISTORY)

    async def relay(self, ref: str) -> Relay | None:
        return await self._store.get(f"relay:{ref}", Relay)

    async def save_relay(self, ref: str, relay: Relay) -> None:
        await self._trace(relay.person, f"relay:{ref}")
        await self._store.put(f"relay:{ref}", relay, _THREAD)

    async def ongoing(self, what: Ongoing, site: str, person: str) -> str | None:
        """The digest of the message's id that it was noted with."""
        return await self._store.get(_ongoing(what, site, person), str)

    async def begin(self, what: Ongoing, site: str, person: str, message: str) -> None:
        await self._trace(person, _ongoing(what, site, person))
        await self._store.put(_ongoing(what, site, person), digest(message), _LASTS[what])

    async def end(self, what: Ongoing, site: str, person: str) -> None:
        await self._store.delete(_ongoing(what, site, person))

    async def sent_as(self, ref: str) -> str | None:
        return await self._store.get(f"sent:{ref}", str)

    async def ref_of(self, chat: Chat, message: str) -> str | None:
        return await self._store.get(f"ref:{digest(f'{chat.key}:{message}')}", str)

    async def save_sent(self, ref: str, chat: Chat, message: str) -> None:
        await self._store.put(f"ref:{digest(f'{chat.key}:{message}')}", ref, _THREAD)
        await self._store.put(f"sent:{ref}", message, _THREAD)

    async def forget_sent(self, ref: str) -> None:
        await self._store.delete(f"sent:{ref}")

    async def log(self, site: str | None, id: str, person: str, event: Event) -> None:
        table = _log(site, _month(event.at))
        if event.text:
            await self._trace(person, table, id)
        await self._store.put_row(table, id, event, _HISTORY)

    async def unlog(self, site: str | None, id: str, at: float) -> None:
        await self._store.delete_rows(_log(site, _month(at)), id)

    async def events(self, site: str | None, since: float, until: float) -> list[Event]:
        months = _months(since, until)
        tables = [await self._store.rows(_log(site, month), Event) for month in months]
        events = (event for table in tables for event in table.values() if since <= event.at < until)
        return sorted(events, key=lambda event: event.at)
