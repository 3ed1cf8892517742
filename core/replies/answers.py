"""An answer as it reads on a phone: the first line answers, then comes the rule and its citation."""

from core.asking.answer import Answer, Source
from core.catalogue import Voice
from core.chat.messages import Block
from core.locale import Region
from core.replies.emergencies import call_if_hurt, emergency_blocks


def source_blocks(source: Source, say: Voice) -> list[Block]:
    citation = source.citation
    if source.dated:
        citation = say("{citation} (text of {date})", citation=citation, date=source.dated.isoformat())
    return [*([Block("quote", source.quote)] if source.quote else []), Block("link", citation, source.url)]


def _firm_blocks(answer: Answer, source: Source, say: Voice) -> list[Block]:
    span = answer.firm_span if answer.firm_span != source.quote else None
    heading = say("Our firm's own rule: {answer}", answer=span) if span else say("Our firm's own rule")
    if answer.via == "firm":
        note = say("This is from our firm's documents, not the law. Check that it fits your case:")
    else:
        note = say("Where the firm and the law differ, follow the stricter.")
    return [Block("heading", heading), Block("note", note), *source_blocks(source, say)]


def _found(answer: Answer, say: Voice) -> list[Block]:
    blocks = []
    if answer.summary:
        blocks.append(Block("heading", answer.summary))
        if answer.sources[0].quote:
            blocks.append(Block("note", say("That is our summary. The rule says:")))
        else:
            blocks.append(Block("note", say("That is our summary; the rule's own text has not been loaded here yet.")))
    elif answer.via == "citation":
        blocks.append(Block("heading", answer.topic))
    else:
        blocks += [Block("heading", answer.span)] if answer.span else []
        blocks.append(
            Block("note", say("From the passage on “{topic}”. Check that it fits your case:", topic=answer.topic))
        )
    blocks += [block for source in answer.sources if not source.firm for block in source_blocks(source, say)]
    if (today := answer.for_today) and today.summary:
        blocks.append(Block("heading", say("For today's work: {summary}", summary=today.summary)))
        blocks += source_blocks(today.sources[0], say)
    return blocks


def _not_found(answer: Answer, region: Region, say: Voice) -> list[Block]:
    blocks = [
        Block("heading", say("I don't know. I found no rule that clearly answers that.")),
        Block("text", say("Ask your foreman or safety manager before you go ahead, or try other words.")),
        call_if_hurt(region, say),
    ]
    if answer.offers:
        blocks.append(Block("note", say("These topics are near, but may not be your answer.")))
    return blocks


def answer_blocks(answer: Answer, region: Region, say: Voice) -> list[Block]:
    match answer.kind:
        case "answer":
            own = [block for source in answer.sources if source.firm for block in _firm_blocks(answer, source, say)]
            return own if answer.via == "firm" else _found(answer, say) + own
        case "emergency":
            return emergency_blocks(answer.topic, region, say)
        case "greeting":
            return [Block("text", say("Hello! Ask me about a safety rule, or tell me what you're working on today."))]
        case "thanks":
            return [Block("text", say("You're welcome. Stay safe out there."))]
        case "noted":
            return [Block("text", "👍")]
        case "no_answer":
            return _not_found(answer, region, say)
