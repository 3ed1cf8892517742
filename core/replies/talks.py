"""A toolbox talk that a foreman can read aloud."""

from core.accidents.prose import shortened
from core.accidents.record import Accident
from core.accidents.talk import Talk
from core.advisor import Advisor, Case
from core.catalogue import Voice
from core.chat.messages import Block
from core.fields.taxonomy import PARENT, PROJECT, WORK, Fields, Taxonomy
from core.locale import LAW_LANGUAGE, Region
from core.replies.answers import source_blocks

_SITE_SHOWN = (*PROJECT, *WORK, "work_process", "weather", "temperature_c", "workers", "cost", "progress_pct")
_LONGEST_ON_A_PHONE = 700


def field_lines(fields: Fields, taxonomy: Taxonomy, region: Region, say: Voice) -> list[str]:
    return [
        f"{taxonomy.title(name, say.language)}: {taxonomy.label(name, value, say.language, region)}"
        for name in taxonomy.names
        if (value := fields.get(name)) is not None and taxonomy.allows(name, value)
    ]


def in_brief(fields: Fields) -> Fields:
    """Without a parent that its child implies."""
    implied = {parent for child, parent in PARENT.items() if fields.get(child)}
    return {name: value for name, value in fields.items() if name not in implied}


def _record(accident: Accident, say: Voice) -> Block:
    if accident.origin == "firm":
        return Block("link", say("From our firm's own incident log"))
    if accident.origin == "csi":
        return Block("link", say("From Korea's construction accident register (CSI)"))
    return Block("link", say("OSHA report {id}, United States", id=accident.id), accident.url)


def _why_matched(case: Case, taxonomy: Taxonomy, say: Voice) -> str:
    match = case.match
    percent = round(100 * match.similarity)
    if not match.close:
        return say("No past accident is close to this work. This is the nearest, {percent}% similar.", percent=percent)
    implied = (*WORK, "work_process") if match.same_task else ()
    details = [
        taxonomy.title(name, say.language)
        for name in in_brief(dict.fromkeys(match.same_fields, 1))
        if name not in implied
    ]
    shared = [say("the task")] * match.same_task + details
    if not shared:
        return say("{percent}% similar, by the words of its report.", percent=percent)
    return say("{percent}% similar. In common: {things}.", percent=percent, things=", ".join(shared[:6]).lower())


def _work_line(work: str, say: Voice, *, planned: bool, morning: bool) -> str:
    if morning:
        return say("Latest work: {work}", work=work)
    return say("Coming work: {work}", work=work) if planned else say("Today's work: {work}", work=work)


def _story(accident: Accident, told: Talk, kind: str | None, say: Voice, *, brief: bool) -> list[Block]:
    happened = shortened(told.happened, _LONGEST_ON_A_PHONE) if brief else told.happened
    if accident.retold:
        blocks = [Block("note", say("What happened, retold in our words:")), Block("text", happened)]
    else:
        blocks = [Block("note", say("What happened, from the report:")), Block("quote", happened)]
    if told.why and (told.why not in happened if brief else told.why != happened):
        blocks.append(Block("text", say("Why: {cause}", cause=told.why)))
    if kind:
        blocks.append(Block("note", say("Likely kind of accident: {kind}", kind=say(kind))))
    if any(map(str.isalpha, told.prevention)):
        blocks.append(Block("text", say("Prevention, from the report: {text}", text=told.prevention)))
    return blocks


async def talk_blocks(
    advisor: Advisor, case: Case, region: Region, say: Voice, *, brief: bool = False, morning: bool = False
) -> list[Block]:
    """`brief` is for a phone: no site details, and one rule. In the `morning` the work may be old, or unknown."""
    accident, taxonomy = case.accident, advisor.taxonomy
    told, rules = await advisor.talk(case, region, say.language)
    blocks = []
    if work := case.found.work.get(say.language):
        blocks.append(Block("text", _work_line(work, say, planned=case.found.planned, morning=morning)))
    day = accident.day.isoformat() if accident.day else say("date not recorded")
    blocks.append(Block("heading", f"{told.title or say('A past accident')} ({day})"))
    if work or not morning:
        blocks.append(Block("note", _why_matched(case, taxonomy, say)))
    if accident.region != region:
        blocks.append(
            Block("note", say("This case is from the United States, as no register is loaded for your region."))
        )
    story = _story(accident, told, advisor.causes().name(accident), say, brief=brief)
    site = in_brief({name: case.match.fields.get(name) for name in _SITE_SHOWN})
    if not brief and (details := field_lines(site, taxonomy, accident.region, say)):
        story.append(Block("note", say("That site: {details}", details=" · ".join(details))))
    story.append(_record(accident, say))
    lesson = Block("heading", say("Lesson: {lesson}", lesson=told.lesson[say.language]))
    blocks += [lesson, *story] if brief else [*story, lesson]  # on a phone, what is in the reader's language leads
    if rules:
        blocks.append(Block("note", say("Rules that guard against this:")))
    for rule in rules[: 1 if brief else 3]:
        if rule.summary and (not rule.source.quote or say.language != LAW_LANGUAGE[region]):
            blocks.append(Block("text", say("In our words: {summary}", summary=rule.summary)))
        blocks += source_blocks(rule.source, say)
    return blocks
