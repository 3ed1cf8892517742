import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.fields import load_field_reader
from core.fields.clauses import LONGEST_POST, plain
from core.locale import LANGUAGES, REGIONS
from tests.fields.labelled_posts import accepts, mistakes, numbers, posts


@pytest.mark.parametrize(("heads", "least"), [(True, 0.97), (False, 0.95)])
async def test_our_own_posts_are_read_right(reader, embed, heads, least):
    wrong = {
        text: mistakes(await reader.read(text, region, embed if heads else None), labels)
        for text, region, labels in posts()
    }
    assert sum(not each for each in wrong.values()) / len(wrong) >= least, {k: v for k, v in wrong.items() if v}


async def test_chatter_states_nothing(reader, embed):
    chatter = [(text, region) for text, region, labels in posts() if not labels]
    assert len(chatter) > 25
    assert [text for text, region in chatter if any((await reader.read(text, region, embed)).values())] == []


async def test_ways_of_saying_a_number(reader):
    read = [(text, wanted, (await reader.read(text, region, None))[field]) for text, region, field, wanted in numbers()]
    assert [each for each in read if not accepts(*each[1:])] == []


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("two hundred and five", "205"),
        ("seven thirty", "7 30"),
        ("quinientos cuarenta", "540"),
        ("1조 2천억", "1200000000000"),
        ("一百二十人", "120人"),
        ("一百零五人", "105人"),
        ("once we start", "once we start"),
    ],
)
def test_numerals(text, digits):
    assert plain(text) == digits


async def test_another_regions_currency_is_not_taken_for_ours(reader):
    assert (await reader.read("$4.2M job", "kr", None))["cost"] is None


@pytest.mark.parametrize("region", REGIONS)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_what_we_show_reads_back(reader, taxonomy, language, region):
    amounts = {"month": 11, "temperature_c": -5, "humidity_pct": 65, "workers": 1200, "period_days": 1095}
    amounts |= {"cost": 4.25e9, "progress_pct": 40, "bid_ratio_pct": 87.5}
    for name in taxonomy.names:
        for value in taxonomy.choices(name) or [amounts[name]]:
            text = f"{taxonomy.title(name, language)} {taxonomy.label(name, value, language, region)}"
            assert (await reader.read(text, region, None))[name] == value, text


async def test_the_heads_read_words_that_no_lexicon_lists_in_one_call(reader, embed):
    calls = []

    async def counted(texts):
        calls.append(texts)
        return await embed(texts)

    text = "Six guys today, mounting the urinals and faucets in the restrooms"
    assert (await reader.read(text, "us", None))["work_type_2"] is None
    assert (await reader.read(text, "us", counted))["work_type_2"] == "mechanical_work"
    assert len(calls) == 1


@pytest.mark.parametrize("change", [lambda vectors: vectors[:, ::-1], lambda vectors: np.hstack([vectors, vectors])])
async def test_another_embedder_leaves_the_lexicons_to_read_alone(embed, caplog, change):
    async def other(texts):
        return change(await embed(texts))

    reader = load_field_reader()
    for text, region, _ in list(posts())[:20]:
        assert await reader.read(text, region, other) == await reader.read(text, region, None)
    assert caplog.text.count("another embedder") == 1


PIECES = st.sampled_from(sorted({word for text, _, _ in posts() for word in text.split()}))
NUMERALS = st.text("0123456789.,-/~:%$° 一二十百万亿点零만억조천월년mk", max_size=12)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.lists(PIECES | NUMERALS | st.text(max_size=6), max_size=14), st.sampled_from(["", " "]), st.sampled_from(REGIONS)
)
async def test_any_text_gives_18_fields_that_can_be_shown(reader, taxonomy, pieces, gap, region):
    fields = await reader.read(gap.join(pieces), region, None)
    assert tuple(fields) == taxonomy.names
    assert all(taxonomy.label(name, value, "en", region) for name, value in fields.items() if value is not None)
    assert taxonomy.merged({}, fields) == fields


@pytest.mark.parametrize("unit", ["1", "1.", "1억", "one ", "어제", "no ", "safety plan not ", "new ", "12 guys, "])
async def test_time_grows_no_faster_than_the_post(reader, unit):
    async def seconds(length):
        start = time.process_time()
        await reader.read((unit * length)[:length], "us", None)
        return time.process_time() - start

    short = await seconds(LONGEST_POST // 8)
    assert await seconds(LONGEST_POST * 10) < 24 * short + 0.05
