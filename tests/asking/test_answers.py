import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.asking.asker import Context
from core.asking.citations import typed_citation
from core.asking.follow_ups import follow_up
from core.asking.spans import pattern_span

FALLS = "at what height do I need fall protection?"


def cited(answer):
    return answer.sources[0].citation.removeprefix("29 CFR ") if answer.sources else answer.kind


async def converse(advisor, *texts, language="en"):
    context = Context()
    for text in texts:
        answer = await advisor.ask(text, "us", language, context)
        context = Context(answer.subject, answer.topic)
    return answer


@pytest.mark.parametrize(
    ("text", "language", "citation", "value"),
    [
        (FALLS, "en", "1926.501(b)(1)", "6 feet"),
        ("Rebar caps?", "en", "1926.701(b)", "guarded"),
        ("how far back does the spoil pile go from the trnech", "en", "1926.651(j)(2)", "2 feet"),
        ("cuanto tiene que sobresalir la escalera del techo", "es", "1926.1053(b)(1)", "3 feet"),
    ],
)
async def test_a_listed_rule_is_quoted_with_its_short_answer(advisor, text, language, citation, value):
    answer = await advisor.ask(text, "us", language)
    assert (cited(answer), answer.via) == (citation, "list")
    assert value in answer.span
    assert answer.span in answer.sources[0].quote


async def test_an_unlisted_rule_is_found_and_read(advisor):
    answer = await advisor.ask("how much clear space around a spray booth", "us", "en")
    assert (cited(answer), answer.via, answer.summary) == ("1926.66(b)(9)", "search", None)
    assert "3 feet" in answer.span


async def test_a_listed_look_alike_gives_way_to_the_rule_that_was_named(advisor):
    assert cited(await advisor.ask("what is the action level for MDA", "us", "en")) == "1926.60(b)"


@pytest.mark.parametrize("text", ["what is the overtime rate on Sundays", "what colour must hard hats be", "👷", "?!"])
async def test_what_the_rules_do_not_say_is_not_answered(advisor, text):
    assert cited(await advisor.ask(text, "us", "en")) == "no_answer"


@pytest.mark.parametrize(
    ("texts", "citation"),
    [
        ([FALLS, "and on a scaffold?"], "1926.451(g)(1)"),
        ([FALLS, "and on a scaffold?", "what about steel erection?"], "1926.760(a)(1)"),
        (["how tall does a guardrail need to be?", "on a scaffold?"], "1926.451(g)(4)(ii)"),
        (["how tall does a guardrail need to be?", "how much force does it have to hold?"], "1926.502(b)(3)"),
        (["how often do I inspect my harness", "and slings?", "and the scaffold"], "1926.451(f)(3)"),
        (["how far apart do oxygen and acetylene go", "can I lay them down?"], "1926.350(a)(9)"),
        (["what is the silica limit", "and lead?"], "1926.62(c)(1)"),
        ([FALLS, "how far back does the spoil pile go?"], "1926.651(j)(2)"),
        ([FALLS, "and how far must a ladder extend above the landing?"], "1926.1053(b)(1)"),
        (["when do I need a respirator for silica", "where do i park"], "no_answer"),
        (["how deep before a trench needs shoring", "who inspects it?"], "1926.651(k)(1)"),
        (["Scafolding gaurdrail hieght"], "1926.451(g)(4)(ii)"),
        ([FALLS, "and on Sundays what is the pay?"], "no_answer"),
    ],
)
async def test_follow_ups_lean_on_the_last_question_and_a_new_topic_drops_it(advisor, texts, citation):
    assert cited(await converse(advisor, *texts)) == citation


async def test_a_spanish_follow_up(advisor):
    answer = await converse(
        advisor, "¿a qué altura necesito protección contra caídas?", "¿y en un andamio?", language="es"
    )
    assert cited(answer) == "1926.451(g)(1)"


async def test_the_general_rule_offers_the_others_and_adds_the_one_for_todays_work(advisor):
    answer = await advisor.ask(FALLS, "us", "en", Context(work="Laying block off the scaffold today"))
    assert (cited(answer), cited(answer.for_today)) == ("1926.501(b)(1)", "1926.451(g)(1)")
    assert cited((await advisor.asker("us")).offered(answer.offers[1].id, "en")) == "1926.760(a)(1)"


@pytest.mark.parametrize("work", ["Setting roof trusses today", "Painting the warehouse"])
async def test_work_that_only_resembles_a_situation_adds_no_rule(advisor, work):
    assert (await advisor.ask(FALLS, "us", "en", Context(work=work))).for_today is None


@pytest.mark.parametrize("text", ["1926.501(b)(13)", "29 CFR § 1926.501 (b)(13)", "what does 1926.501(B)(13) say?"])
async def test_a_citation_alone_gives_its_paragraph(advisor, text):
    assert (await advisor.ask(text, "us", "en")).sources[0].quote.startswith("(13) Residential construction.")


async def test_an_invented_citation_gives_nothing(advisor):
    assert cited(await advisor.ask("1926.501(z)(99)", "us", "en")) == "no_answer"


@pytest.mark.parametrize(
    ("region", "language", "texts", "ending"),
    [
        ("kr", "ko", ["제13조 제2호"], "제13조제2호"),
        ("kr", "ko", ["비계 작업발판 폭은 얼마 이상이어야 하나요"], "제56조제2호"),
        ("kr", "ko", ["비계 작업발판 폭은 얼마 이상이어야 하나요", "그럼 말비계는요?"], "제67조제3호"),
        ("kr", "zh", ["脚手架的作业平台至少要多宽"], "제56조제2호"),
        ("kr", "en", ["how wide must a scaffold work platform be"], "제56조제2호"),
        ("cn", "zh", ["工伤保险条例第14条"], "工伤保险条例 第十四条"),
        ("cn", "zh", ["单位多少天内要申请工伤认定"], "工伤保险条例 第十七条第一款"),
    ],
)
async def test_korean_and_chinese_even_with_no_models(by_words, region, language, texts, ending):
    context = Context()
    for text in texts:
        answer = await by_words[region].ask(text, language, context)
        context = Context(answer.subject, answer.topic)
    assert cited(answer).endswith(ending)


@pytest.mark.parametrize(
    ("question", "passage", "span"),
    [
        (
            "발판 틈은 몇 센티까지",
            "2. 폭은 40센티미터 이상으로 하고, 발판 간의 틈은 3센티미터 이하로 할 것.",
            "3센티미터 이하",
        ),
        ("多久要上报", "第九条 负责人接到报告后，应当于1小时内向有关部门报告。", "1小时内"),
    ],
)
def test_spans_by_pattern(question, passage, span):
    assert pattern_span(question, passage) == span


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            ["and ", "1926.", "5", "(", ")", "b", "제", "조", "第", "条", "呢", "?", " ", "몇 미터", "다. "]
        )
    )
)
def test_the_parsers_take_any_text_and_a_span_is_verbatim(parts):
    text = "".join(parts)
    typed_citation(text)
    follow_up(text)
    assert (pattern_span(text, text[::-1] + text) or "") in text[::-1] + text
