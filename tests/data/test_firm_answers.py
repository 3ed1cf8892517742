import asyncio
import json
from pathlib import Path

import pytest

from adapters.library.importing import Audience, RuleImport
from adapters.library.shelf import Shelf
from core.asking.firm_sheets import same_question
from core.asking.query import Query
from core.errors import BadInput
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
        row = await same_question(Query("where can we park", "en", None), await shelf.firm("us", site), None)
        assert row.pair.answer == expected
    assert await shelf.firm("kr", None) is None
    assert database.revision("us", "rules") == ""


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
