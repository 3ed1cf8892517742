"""Posts about today's work, the toolbox talk that answers each, and corrections."""

from core.advisor import LONGEST_TEXT, check_text
from core.chat.messages import OPENS_FORM, Block, Button, Effects, Outgoing, Reply
from core.chat.questions import remember_exchange
from core.chat.records import Amendment, Post, Site
from core.chat.schedule import local_day
from core.chat.sites import open_site, region_names
from core.chat.turn import Turn
from core.chat.work import folded, site_fields, work_text
from core.fields.taxonomy import WORK, Fields, stated
from core.intents.marks import asks, has_question_mark, tells_who_is_missing
from core.intents.reader import Intent
from core.replies.talks import field_lines, in_brief, talk_blocks
from core.text import digest


def _ref(site: Site, post: str, nth_case: int = 1) -> str:
    return f"talk:{site.id}:{post}" + (f":{nth_case}" if nth_case > 1 else "")


async def fields_as_of(turn: Turn, site: Site, post: Post) -> Fields:
    earlier = [each for each in await turn.memory.posts(site.id) if each.at <= post.at and each.id != post.id]
    return site_fields([*earlier, post], post.day, turn.advisor.taxonomy)


async def _talk(turn: Turn, site: Site, post: Post, *, another: bool = False) -> Outgoing:
    """Saves the post with the case that it was given."""
    say, advisor = turn.say, turn.advisor
    fields = await fields_as_of(turn, site, post)
    cases = await advisor.similar(work_text(post), fields, site.region, 1, post.shown if another else ())
    details = " · ".join(field_lines(in_brief(fields), advisor.taxonomy, site.region, say))
    blocks = [] if another else [Block("text", say("As I understood it: {details}", details=details))]
    buttons = []
    if cases:
        blocks += await talk_blocks(advisor, cases[0], site.region, say, brief=site.solo)
        buttons.append(Button(say("Another case"), f"more:{post.id}"))
        post.shown = (*post.shown, cases[0].accident.id) if another else (cases[0].accident.id, *post.shown[1:])
        await turn.memory.mark_seen(site.reader, cases[0].accident.id, post.day)
    else:
        blocks.append(Block("text", say("I have no more cases to show.")))
    if site.chat.platform == "slack" and not another:
        buttons.append(Button(say("Correct the details"), f"{OPENS_FORM}fields:{post.id}"))
        if not site.address:
            unset = say(
                "Law: {region}. No address is set for emergency calls. Change either with /tailgate.",
                region=region_names(say)[site.region],
            )
            blocks.append(Block("note", unset))
    if site.solo and not site.pushes:
        buttons.append(Button(say("Send me one each morning"), "command:subscribe"))
    await turn.memory.save_post(site.id, post)
    reply = Reply(tuple(blocks), tuple((button,) for button in buttons) if site.solo else (tuple(buttons),))
    ref = _ref(site, post.id, len(post.shown) if another else 1) if cases or not another else None
    under = None if site.solo and site.chat.platform != "slack" else post.id
    return turn.outgoing(reply, "talk", chat=site.chat, under=under, ref=ref, respond_to=None)


async def describes_the_site(turn: Turn, intent: Intent) -> bool:
    """In a site's channel, a statement with several of the site's details is a post, however it is worded."""
    text = turn.incoming.text[:LONGEST_TEXT]
    if turn.incoming.chat.room != "channel" or has_question_mark(text):
        return False
    fields = stated(await turn.advisor.field_reader().read(text, turn.region, None))
    details = {name.rstrip("123") for name in fields if name != "work_process"}
    return len(details) >= (2 if intent.nearly_work else 4)


async def post_work(turn: Turn) -> Effects:
    """An edited post comes here again, and its talk replaces the first."""
    incoming = turn.incoming
    if incoming.chat.room == "group" or turn.crew_site:
        return await _talk_in_passing(turn, (await remember_exchange(turn, incoming.text)).id, incoming.text)
    check_text(incoming.text, LONGEST_TEXT)
    site, id = await open_site(turn), incoming.message or digest(incoming.id)
    fields = stated(await turn.advisor.classify(incoming.text, site.region))
    post = await turn.memory.post(site.id, id) or Post(
        id=id, author=incoming.sender, text="", at=incoming.at, day=local_day(site, incoming.at), fields={}
    )
    edited = incoming.at if incoming.kind == "edit" else 0
    if edited < post.edited:
        return []  # a later version has overtaken this one
    post.text, post.fields, post.edited = incoming.text, fields, edited
    await turn.memory.trace_post(turn.person.id, site.id, post.id)
    talk = await _talk(turn, site, post)
    if fold := folded(await turn.memory.posts(site.id), turn.advisor.taxonomy):
        await turn.memory.save_post(site.id, fold[0])
        await turn.memory.delete_posts(site.id, *fold[1])
    return [talk]


async def _talk_in_passing(turn: Turn, id: str, text: str) -> Effects:
    """For work that is no site's: a crew member's own, or a group's."""
    say, today = turn.say, local_day(turn.site, turn.incoming.at)
    fields = await turn.advisor.classify(text, turn.region)
    cases = await turn.advisor.similar(text, fields, turn.region, 1, await turn.memory.seen(turn.person.id, today))
    if not cases:
        return turn.tell(say("I have no more cases to show."))
    await turn.memory.mark_seen(turn.person.id, cases[0].accident.id, today)
    blocks = await talk_blocks(turn.advisor, cases[0], turn.region, say, brief=True)
    return [turn.outgoing(Reply(tuple(blocks), ((Button(say("Another case"), f"more:{id}"),),)))]


async def another_case(turn: Turn, id: str) -> Effects:
    if turn.site and not turn.crew_site and (post := await turn.memory.post(turn.site.id, id)):
        return [await _talk(turn, turn.site, post, another=True)]
    if exchange := await turn.memory.exchange(id, turn.incoming.chat):
        return await _talk_in_passing(turn, id, exchange.text)
    return turn.too_old()


async def amend(turn: Turn, site: Site, post: Post, id: str, amendment: Amendment) -> Effects:
    post.amendments[id] = amendment
    taxonomy, say = turn.advisor.taxonomy, turn.say
    cleared = [f"{taxonomy.title(name, say.language)}: –" for name, value in amendment.fields.items() if value is None]
    changes = " · ".join([*field_lines(amendment.fields, taxonomy, site.region, say), *cleared])
    noted = Reply.of(say("Noted: {details}. I have redone the match above.", details=changes))
    return [await _talk(turn, site, post), turn.outgoing(noted, "noted", chat=site.chat, under=post.id)]


async def correct_in_thread(turn: Turn, site: Site, post: Post) -> Effects | None:
    """None when the reply asks something, or changes no field."""
    incoming = turn.incoming
    if asks(incoming.text):
        return None
    said = stated(await turn.advisor.classify(incoming.text, site.region))
    if "workers" in said and tells_who_is_missing(incoming.text):  # "two carpenters short" names no new trade
        said = {name: value for name, value in said.items() if name not in (*WORK, "work_process")}
    current = await fields_as_of(turn, site, post)
    id = incoming.message or incoming.id
    if id not in post.amendments and all(current.get(name) == value for name, value in said.items()):
        return None
    names_other_work = any(name in said and said[name] != post.fields.get(name) for name in WORK)
    return await amend(turn, site, post, id, Amendment(said, incoming.text if names_other_work else ""))


async def withdraw(turn: Turn) -> Effects:
    site, message = turn.site, turn.incoming.message
    if message:
        await turn.memory.note_deleted(turn.incoming.chat, message)
    if site is None or message is None or turn.crew_site:
        return []
    for post in await turn.memory.posts(site.id):
        if post.amendments.pop(message, None):
            return [await _talk(turn, site, post)]
    deleted = await turn.memory.post(site.id, message)
    await turn.memory.delete_posts(site.id, message)
    cases = range(1, max(len(deleted.shown) if deleted else 0, 1) + 1)
    return [turn.outgoing(None, f"withdrawn:{nth}", ref=_ref(site, message, nth)) for nth in cases]
