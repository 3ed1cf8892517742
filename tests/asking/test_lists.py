import pytest
from msgspec.structs import replace

from adapters.question_lists import load_judge, load_lists
from core.asking.asker import Asker, Context
from core.asking.rulebook import RuleBook
from core.locale import REGIONS
from core.rules.lists import fingerprint
from core.rules.tree import RuleTree
from tests.asking.list_faults import faults

LADDER = "29 CFR 1926.1053(b)(1)"
QUESTION = "How far must a ladder extend above the landing?"


@pytest.fixture(scope="module")
def lists():
    return {region: load_lists(region) for region in REGIONS}


@pytest.mark.parametrize("region", REGIONS)
def test_every_entry_is_true_to_its_paragraph(lists, trees, region):
    assert [(entry.cite, fault) for entry in lists[region].entries for fault in faults(entry, trees[region])] == []


@pytest.mark.parametrize("region", REGIONS)
def test_every_summary_was_checked_against_the_present_text(lists, trees, region):
    tree = trees[region]
    now = {entry.cite: fingerprint(tree, tree.get(entry.cite)) for entry in lists[region].entries}
    assert lists[region].fingerprints == now


@pytest.mark.parametrize("region", REGIONS)
def test_situations_name_listed_rules(lists, region):
    cites = {entry.cite for entry in lists[region].entries}
    assert {each.cite for family in lists[region].situations for each in family} <= cites


def test_a_number_that_the_rule_lacks_is_a_fault(lists, trees):
    entry = next(each for each in lists["us"].entries if each.cite == LADDER)
    wrong = replace(entry, en=replace(entry.en, summary="The rails must reach 14 feet above the landing."))
    assert list(faults(wrong, trees["us"])) == ["the en summary has numbers that the paragraph lacks: 14"]


async def ladder_book(lists, paragraphs):
    few = replace(lists["us"], entries=[each for each in lists["us"].entries if "1926.105" in each.cite])
    return await RuleBook.build("us", RuleTree(paragraphs), {}, few, None)


async def test_a_changed_rule_is_quoted_without_its_old_summary_and_reported(lists, trees):
    section = [each for each in trees["us"] if each.section == "29 CFR 1926.1053"]
    amended = [
        replace(each, text=each.text.replace("3 feet", "4 feet")) if each.key == LADDER else each for each in section
    ]
    book = await ladder_book(lists, amended)
    answer = await Asker(book, load_judge(), None).ask(QUESTION, "en", Context())
    assert book.changed == [LADDER]
    assert (answer.summary, answer.sources[0].citation) == (None, LADDER)
    assert "4 feet" in answer.sources[0].quote
    assert "3 feet" not in (answer.span or "")


async def test_with_nothing_imported_the_summary_is_cited_and_nothing_is_quoted(lists):
    answer = await Asker(await ladder_book(lists, []), load_judge(), None).ask(QUESTION, "en", Context())
    assert "3 feet" in answer.summary
    assert (answer.sources[0].citation, answer.sources[0].quote, answer.span) == (LADDER, "", None)
    assert answer.sources[0].url.endswith("/section-1926.1053#p-1926.1053(b)(1)")
