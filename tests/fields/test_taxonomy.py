import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.fields import load_lexicon
from core.errors import BadInput
from core.fields.lexicon import NOTHING
from core.fields.taxonomy import DAILY, PROJECT, STANDING, WORK
from core.locale import LANGUAGES

HOUSE = {"construction_type_1": "building", "construction_type_2": "buildings", "construction_type_3": "house"}


def stated(fields):
    return {name: value for name, value in fields.items() if value is not None}


def test_each_of_the_18_fields_is_standing_or_daily(taxonomy):
    assert len(taxonomy.names) == 18
    assert set(taxonomy.names) == STANDING | DAILY
    assert not STANDING & DAILY


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_choices_in_a_menu_look_alike(taxonomy, language):
    assert len({taxonomy.title(name, language) for name in taxonomy.names}) == 18
    for name in taxonomy.names:
        choices = taxonomy.choices(name)
        assert len({taxonomy.label(name, each, language, "us") for each in choices}) == len(choices)


@pytest.mark.parametrize(
    ("field", "value", "language", "region", "label"),
    [
        ("temperature_c", 30, "en", "us", "86 °F"),
        ("temperature_c", -3.5, "ko", "kr", "-3.5 °C"),
        ("cost", 4.2e6, "en", "us", "$4.2M"),
        ("cost", 3.5e10, "ko", "kr", "350억 원"),
        ("cost", 3.5e8, "zh", "cn", "3.5亿元"),
        ("month", 3, "es", "us", "Marzo"),
        ("weather", "rain", "ko", "us", "강우"),
    ],
)
def test_labels(taxonomy, field, value, language, region, label):
    assert taxonomy.label(field, value, language, region) == label


@pytest.mark.parametrize(("field", "value"), [("weather", "hail"), ("weather", 3), ("month", 13), ("workers", "many")])
def test_a_value_that_a_field_cannot_have_has_no_label(taxonomy, field, value):
    with pytest.raises(BadInput, match=field):
        taxonomy.label(field, value, "en", "us")


@pytest.mark.parametrize(
    ("field", "number", "band"),
    [
        ("workers", 19, "<20"),
        ("workers", 20, "20–49"),
        ("workers", 500, "500+"),
        ("bid_ratio_pct", 89.9, "85–89"),
        ("cost", 3.5e10, "₩30B–₩50B"),
    ],
)
def test_bands_are_the_registers(taxonomy, field, number, band):
    assert taxonomy.band(field, number) == band


def test_dollars_are_banded_by_their_worth_in_won(taxonomy):
    assert taxonomy.band("cost", 4.2e6, "us") == "₩5B–₩10B"


def test_a_new_child_brings_its_parents(taxonomy):
    merged = taxonomy.merged(HOUSE | {"workers": 4}, {"construction_type_3": "sewer", "workers": None})
    assert [merged[name] for name in (*PROJECT, "workers")] == ["civil", "water_and_sewer", "sewer", 4]


def test_a_new_parent_drops_children_that_contradict_it(taxonomy):
    assert stated(taxonomy.merged(HOUSE, {"construction_type_1": "civil"})) == {"construction_type_1": "civil"}
    assert stated(taxonomy.merged(HOUSE, {"construction_type_1": "building"})) == HOUSE


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_parents_and_children_agree_after_any_corrections(taxonomy, data):
    fields = {}
    for name in data.draw(st.lists(st.sampled_from(PROJECT + WORK), max_size=6)):
        value = data.draw(st.sampled_from(taxonomy.choices(name)))
        fields = taxonomy.merged(fields, {name: value})
        assert fields[name] == value
        for parent, child in (PROJECT[:2], PROJECT[1:], WORK):
            assert None in (fields[parent], fields[child]) or fields[parent] in taxonomy.parents(child, fields[child])


def test_the_lexicons_name_only_real_classes(taxonomy):
    fields = {"trade": ["work_type_2"], "task": ["work_process"], "project": PROJECT[1:]}
    for topic, entries in load_lexicon().entries.items():
        for value, entry in entries.items():
            for each in {value, *entry.instead.values()} - {NOTHING}:
                assert any(each in taxonomy.choices(field) for field in fields.get(topic, [topic])), each
            assert all(taxonomy.allows(field, implied) for field, implied in entry.implies.items())
            assert not [phrase for phrase, _ in entry.phrases() if set(phrase) & set("()|?")]
