"""A toolbox talk that a foreman can read aloud."""

from core.accidents.record import Accident
from core.advisor import Advisor, Case
from core.catalogue import Voice
from core.chat.messages import Block
from core.fields.taxonomy import WORK, Fields, Taxonomy
from core.locale import LAW_LANGUAGE, Region
from core.replies.answers import source_blocks


def field_lines(fields: Fields, taxonomy: Taxonomy, region: Region, say: Voice) -> list[str]:
    return [
        f"{taxonomy.title(name, say.language)}: {taxonomy.label(name, value, say.language, region)}"
        for name in taxonomy.names
        if (value := fields.get(name)) is not None and taxonomy.allows(name, value)
    ]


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
    details = [taxonomy.title(name, say.language) for name in match.same_fields if name not in implied]
    shared = [say("the task")] * match.same_task + details
    if not shared:
        return say("{percent}% similar, by the words of its report.", percent=percent)
    return say("{percent}% similar. In common: {things}.", percent=percent, things=", ".join(shared[:6]).lower())


async def talk_blocks(
    advisor: Advisor, case: Case, region: Region, say: Voice, *, brief: bool = False, morning: bool = False
) -> list[Block]:
    """`brief` is for a phone: no site details, and one rule. In the `morning` the work may be old, or unknown."""
    accident, taxonomy = case.accident, advisor.taxonomy
    told, rules = await advisor.talk(case, region, say.language)
    blocks = []
    if work := case.found.work.get(say.language):
        line = say("Latest work: {work}", work=work) if morning else say("Today's work: {work}", work=work)
        blocks.append(Block("text", line))
    day = accident.day.isoformat() if accident.day else say("date not recorded")
    title = told.title or say("A past accident")
    blocks.append(Block("heading", f"{title} ({day})"))
    if work or not morning:
        blocks.append(Block("note", _why_matched(case, taxonomy, say)))
    if accident.region != region:
        blocks.append(
            Block("note", say("This case is from the United States, as no register is loaded for your region."))
        )

    if accident.retold:
        blocks += [Block("note", say("What happened, retold in our words:")), Block("text", told.happened)]
    else:
        blocks += [Block("note", say("What happened, from the report:")), Block("quote", told.happened)]
    if told.why and not brief:
        blocks.append(Block("text", say("Why: {cause}", cause=told.why)))
    if cause := advisor.causes().name(accident):
        blocks.append(Block("note", say("Kind of accident, as our classifier reads it: {kind}", kind=say(cause))))
    if told.prevention:
        blocks.append(Block("text", say("Prevention, from the report: {text}", text=told.prevention)))
    if not brief and (details := field_lines(case.match.fields, taxonomy, accident.region, say)):
        blocks.append(Block("note", say("That site: {details}", details=" · ".join(details))))
    blocks.append(_record(accident, say))

    if lesson := told.lesson.get(say.language):
        blocks.append(Block("heading", say("Lesson: {lesson}", lesson=lesson)))
    if rules:
        blocks.append(Block("note", say("Rules that guard against this:")))
    for rule in rules[: 1 if brief else 3]:
        if rule.summary and (not rule.source.quote or say.language != LAW_LANGUAGE[region]):
            blocks.append(Block("text", say("In our words: {summary}", summary=rule.summary)))
        blocks += source_blocks(rule.source, say)
    return blocks
