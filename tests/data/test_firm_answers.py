import asyncio
import json
from pathlib import Path

import pytest

from adapters.library.database import Database
from adapters.library.importing import Audience, RuleImport
from adapters.library.shelf import Shelf
from bot.settings import Settings
from bot.wiring import advisor_for_a_command
from core.asking.asker import Context
from core.asking.firm_sheets import same_words
from core.asking.query import Query
from core.errors import BadInput
from core.language import language_of
from tests.fakes.running_bot import copy_library
from tests.operating.sample import tailgate

MANUAL = Path(__file__).with_name("manual.md")
SITES = {"Yard": Audience("us", "slack:C1", "Yard"), "Dock": Audience("us", "slack:C2", "Dock")}


def _import(database, path, audience=None):
    return RuleImport(database, audience or Audience("us"), find_site=SITES.get).run([path])


def _answers(database, site=""):
    return [pair.answer for document in database.documents("us", site) for pair in document.pairs]


def test_exports_add_up_and_each_answer_stays_with_its_site(database, write):
    header = "question,answer,site,times asked\n"
    rows = "Where is the key?,Hook,Yard,2\nWho has it?,,Yard,1\nWhen is lunch?,Noon,,1\nIs it dry?,Yes,Gone,1\n"
    tally = _import(database, write("open.csv", header + rows, "utf-8-sig"))
    assert (tally.read, tally.skipped["it has no answer"], tally.skipped.total()) == ({"answers": 2}, 1, 2)
    _import(database, write("open.csv", header + "Who has it?,Ann,Yard,1\n"))
    assert _answers(database, "slack:C1") == ["Hook", "Ann", "Noon"]
    assert _answers(database, "slack:C2") == _answers(database) == ["Noon"]


def test_an_edited_sheet_replaces_itself(database, write):
    _import(database, write("faq.csv", "질문;답변;현장\n열쇠는?;사무실;Yard\n점심은?;12시;\n", "cp949"))
    _import(database, write("faq.csv", "질문;답변;현장\n점심은?;1시;\n", "cp949"))
    assert _answers(database, "slack:C1") == ["1시"]


def test_the_law_is_never_one_sites(database, write):
    line = json.dumps({"citation": "29 CFR 1926.1", "title": "Scope", "text": "(a) Wear gloves."})
    with pytest.raises(BadInput, match="without --site"):
        _import(database, write("law.jsonl", line), SITES["Yard"])


async def test_a_sites_own_answer_comes_first_and_the_laws_index_is_left_alone(database, write, tmp_path):
    _import(database, write("all.csv", "question,answer\nWhere do I park?,On the street\n"))
    _import(database, write("yard.csv", "question,answer\nWhere do I park?,By gate 2\n"), SITES["Yard"])
    shelf = Shelf(database, tmp_path / "indexes", None)
    for site, expected in [("slack:C1", "By gate 2"), ("slack:C2", "On the street"), (None, "On the street")]:
        row = same_words(Query("where can we park", "en", None), await shelf.firm("us", site))
        assert row.pair.answer == expected
    assert await shelf.firm("kr", None) is None
    assert database.revision("us", "rules") == ""


SHORT_MANUAL = """# Elm Builders handbook
## Gloves
Everyone wears cut level A2 gloves all day.
## Devices
Earbuds are banned. Phones stay in the break room.
## Lightning
Stop outdoor work when you hear thunder, and wait 30 minutes.
## Ladders
Only fiberglass ladders may be used.
## Heights
Fall protection is required at 4 feet or more above a lower level.
## Heat
Above 90 F, crews rest in the shade every hour.
"""
SHORT_KOREAN_MANUAL = """현장 수칙

1. 안전대
높이 1.5미터 이상에서는 안전대를 착용한다.

2. 흡연
흡연은 정문 옆 지정 장소에서만 한다.

3. 음주
조회 전에 음주 측정을 하며, 적발되면 그날은 작업하지 못한다.

4. 사다리
사다리 작업은 반드시 2인 1조로 한다.

5. 한파
체감온도가 영하 12도 이하이면 매시간 10분씩 휴식한다.
"""
FILES = {
    "us": ("short.md", SHORT_MANUAL, Audience("us")),
    "kr": ("수칙.txt", SHORT_KOREAN_MANUAL, Audience("kr")),
    "dock": ("faq.csv", "question,answer\nwhere is the bathroom,By gate B.\nwhen is payday,Friday.\n", SITES["Dock"]),
    "yard": ("yard.md", "## Headphones\nNo earbuds or headphones in the yard.\n", SITES["Yard"]),
}


@pytest.fixture(scope="module")
async def cited(library_dir, tmp_path_factory):
    """What of the firm's is shown for a question, beside the law if that answers too."""
    folder = copy_library(library_dir, tmp_path_factory.mktemp("firm"))
    settings = Settings(_env_file=None, data_dir=folder)
    for name, text, audience in FILES.values():
        (folder / name).write_text(text)
        _import(Database(settings.library_file), folder / name, audience)
    async with advisor_for_a_command(settings) as advisor:

        async def cited(reader, question):
            audience = FILES[reader][2]
            context = Context(site=audience.site)
            answer = await advisor.ask(question, audience.region, language_of(question), context, calm=True)
            return [source.citation for source in answer.sources if source.firm]

        yield cited


@pytest.mark.parametrize(
    ("reader", "question", "citation"),
    [
        ("us", "can i wear earbuds", "short.md, Devices"),
        ("us", "can i use my phone", "short.md, Devices"),
        ("us", "puedo usar audifonos", "short.md, Devices"),
        ("us", "how high can I work before I have to tie off?", "short.md, Heights"),
        ("us", "what gloves do i need", "short.md, Gloves"),
        ("kr", "담배 어디서 피워요", "수칙.txt, 2. 흡연"),
        ("kr", "어제 술먹었는데 일해도 되나요", "수칙.txt, 3. 음주"),
        ("kr", "사다리 혼자 타도 돼요?", "수칙.txt, 4. 사다리"),
        ("kr", "너무 추운데 쉬는시간 없나요", "수칙.txt, 5. 한파"),
        ("dock", "where are the toilets", "faq, “where is the bathroom”"),
        ("dock", "donde esta el baño", "faq, “where is the bathroom”"),
        ("dock", "can i wear earbuds", "short.md, Devices"),
    ],
)
async def test_a_short_document_answers_in_a_workers_own_words(cited, reader, question, citation):
    assert await cited(reader, question) == [citation]


@pytest.mark.parametrize(
    ("reader", "question"),
    [
        ("kr", "How wide must a scaffold platform be?"),
        ("kr", "바람 몇이면 타워크레인 멈춰요"),
        ("kr", "风大塔吊还能吊吗"),
        ("kr", "폭염 휴식시간"),
        ("kr", "너무 더운데 쉬는시간 없나요"),
        ("us", "la zanja tiene una grieta y hay gente adentro"),
        ("us", "how cold is too cold to work"),
        ("us", "how far apart are ladder rungs"),
        ("us", "do i need ear plugs"),
        ("dock", "where is the first aid kit"),
    ],
)
async def test_a_rule_on_something_else_is_not_shown(cited, reader, question):
    assert await cited(reader, question) == []


async def test_two_documents_with_the_same_rule_do_not_silence_each_other(cited):
    assert await cited("yard", "can i wear earbuds") in (["yard.md, Headphones"], ["short.md, Devices"])


async def test_a_running_bot_shows_the_firms_rule_beside_the_law_until_it_is_removed(bot, tmp_path, write):
    async def run(*arguments):
        done = await tailgate(tmp_path, *arguments, **bot.settings)
        assert done.returncode == 0, done.stderr
        return done.stdout

    async def hears(person, question, words, *, present=True):
        for _ in range(15):
            if (words in (text := (await person.asks(question, mention=True)).text)) == present:
                return text
            await asyncio.sleep(2)
        pytest.fail(text)

    quay, pier = (bot.slack.user(channel=bot.slack.channel(name)) for name in ("quay", "pier"))
    for foreman in (quay, pier):
        await foreman.asks("Setting roof trusses today, crew of 6")
    sheet = write("faq.csv", "Question,Answer\nDoes the company pay for boots?,Up to $150 a year.\n")
    await run("import", "rules", "--site", "Quay", MANUAL)
    await run("import", "rules", "--site", "pier", sheet)

    trench = "how deep can a trench be before it needs a box"
    both = await hears(quay, trench, "manual.md, Excavations")
    assert both.index("1926.652") < both.index("Our firm's own rule: 4 feet") < both.index("follow the stricter")
    assert "not the law" in (await quay.asks("what's the speed limit", mention=True)).text
    await hears(pier, "will the company pay for my boots", "$150")
    assert "$150" not in (await pier.asks("does the company pay for gloves", mention=True)).text
    assert "manual.md" not in (await pier.asks(trench, mention=True)).text
    assert not any(source["firm"] for source in json.loads(await run("ask", "--json", trench))["sources"])

    [listed] = [line.split() for line in (await run("library")).splitlines() if line.startswith("manual.md")]
    assert (listed[1:4], listed[-1]) == (["us", "own", "documents"], "quay")
    await run("library", "remove", "manual.md")
    await hears(quay, trench, "manual.md", present=False)
