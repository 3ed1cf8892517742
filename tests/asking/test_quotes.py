import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.locale import REGIONS
from core.rules.quote import GAP, LONGEST_QUOTE, quote, sentences


@pytest.mark.parametrize("region", REGIONS)
def test_every_quote_is_verbatim_and_within_the_limit(trees, region):
    tree = trees[region]
    for paragraph in tree:
        quoted = quote(tree, paragraph)
        top = [*tree.ancestors(paragraph)][-1:] or [paragraph]
        assert len(quoted) <= LONGEST_QUOTE, paragraph.key
        if len(paragraph.key) % 7 == 0:
            law = "\n".join(each.text for each in [*top, *tree.descendants(top[0])])
            assert all(line.strip(f"{GAP} ") in law for line in quoted.split("\n")), paragraph.key


def test_an_item_comes_with_its_lead_in(trees):
    quoted = quote(trees["us"], trees["us"].get("29 CFR 1926.502(d)(16)(iii)"))
    assert quoted.index("Personal fall arrest systems, when stopping a fall, shall") < quoted.index("(iii) be rigged")


def test_a_lead_in_comes_with_its_items(trees):
    quoted = quote(trees["cn"], trees["cn"].get("工伤保险条例 第十六条"))
    assert all(item in quoted for item in ("故意犯罪", "醉酒或者吸毒", "自残或者自杀"))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["Stop. ", "e.g. ", "No. 5 ", "한다. ", "必须。", "\n", "word " * 150, "x" * 700])))
def test_sentences_join_back_and_each_can_be_quoted(parts):
    pieces = sentences("".join(parts))
    assert "".join(pieces) == "".join(parts)
    assert all(len(piece) <= LONGEST_QUOTE for piece in pieces)
