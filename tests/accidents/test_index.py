import csv
import pickle
import random

import pytest

from adapters.fields import load_field_reader
from adapters.sources import csi
from benchmarks.fields_study import shuffled, site_cells
from core.accidents.index import CLOSE, AccidentIndex
from core.accidents.record import Accident

REPORTS = {
    "truss": ("Carpenter falls from truss", "He was erecting roof trusses when they toppled. They were not braced."),
    "gust": (
        "Carpenter falls from truss",
        "He was erecting roof trusses when a gust toppled them. They were not braced.",
    ),
    "beside": ("Painter falls from ladder", "He was painting a wall near the trusses. He fell from the ladder."),
    "heart": ("Employee dies of heart attack", "He was erecting roof trusses when he had a heart attack."),
    "trench": ("Laborer killed in cave-in", "He was laying sewer pipe in a trench. The trench was not shored."),
    "bleachers": ("Installer falls", "He was assembling bleachers and fell."),
}


def report(id, origin="osha"):
    title, narrative = REPORTS[id]
    return Accident(id=id, region="us", origin=origin, title=title, narrative=narrative)


@pytest.fixture(scope="module")
def index(vocabulary):
    sites = [{"month": 3, "workers": 10} if id == "truss" else {} for id in REPORTS]
    built = AccidentIndex.build([report(id) for id in REPORTS], sites, vocabulary)
    return pickle.loads(pickle.dumps(built))


def ids(found):
    return [match.id for match in found.matches]


@pytest.mark.parametrize("post", ["Flying trusses today", "Hoy paramos las cerchas", "트러스 설치", "今天安装屋架"])
def test_the_victims_task_counts_in_every_language(index, post):
    found = index.search(post, {}, 6)
    assert set(ids(found)[:2]) == {"truss", "gust"}
    assert found.work["en"].startswith("Setting trusses")
    assert all(2 <= len(keys) <= 4 for keys in found.rules.values())
    close = {match.id for match in found.matches if match.close}
    assert {"truss", "gust"} <= close <= {"truss", "gust", "heart"}
    similarities = [match.similarity for match in found.matches]
    assert similarities == sorted(similarities, reverse=True)
    assert 0 <= similarities[-1] <= similarities[0] <= 1


@pytest.mark.parametrize(
    ("post", "first"),
    [
        ("Painting off the 32 footer", "ladder"),
        ("Painting the back wall. The service drop is right there.", "wires"),
        ("Hoy pintamos la fachada, los cables de la luz quedan cerca", "wires"),
        ("今天刷漆，旁边有高压线", "wires"),
        ("Painting the attic hatch and the skylight well", "skylight"),
        ("Pintando el tragaluz", "skylight"),
        ("Painting tonight", "night"),
    ],
)
def test_the_circumstance_decides_between_reports_of_one_task(vocabulary, post, first):
    stories = {
        "ladder": "He was painting and fell from a ladder.",
        "wires": "He was painting and touched a power line.",
        "skylight": "He was painting and stepped on a skylight.",
        "night": "At 11:30 p.m. he was painting and fell.",
    }
    reports = [Accident(id=id, region="us", origin="osha", narrative=story) for id, story in stories.items()]
    assert ids(AccidentIndex.build(reports, [{}] * 4, vocabulary).search(post, {}, 1)) == [first]


def test_site_and_weather_decide_between_reports_of_one_task(index):
    first = index.search("Setting trusses", {"month": 3, "workers": 12, "weather": None}, 1).matches[0]
    assert (first.id, first.same_fields, first.fields) == ("truss", ("month", "workers"), {"month": 3, "workers": 10})
    assert ids(index.search("Setting trusses", {"weather": "wind"}, 1)) == ["gust"]


def test_what_befell_others_picks_the_rules_for_the_work(vocabulary):
    def first_rule(title):
        reports = [Accident(id="1", region="us", origin="osha", title=title, narrative="He was painting.")]
        index = AccidentIndex.build(reports, [{}], vocabulary)
        return index.search("Painting", {}, 1).rules["us"][0]

    assert first_rule("Painter falls from ladder").startswith("29 CFR 1926.1053")
    assert first_rule("Painter falls from scaffold").startswith("29 CFR 1926.451")


def test_nothing_is_close_to_work_that_no_report_has(index):
    found = index.search("Diving on the intake", {"month": 3}, 3)
    assert len(found.matches) == 3
    assert not any(match.close or match.same_task or match.similarity >= CLOSE for match in found.matches)


def test_unlisted_work_goes_by_its_words(index):
    found = index.search("Bleachers in the gym", {}, 1)
    assert (ids(found), found.work, found.rules) == (["bleachers"], {}, {})


def test_an_empty_post_gives_the_most_instructive_first(index):
    order = ids(index.search("", {}, 6))
    assert order[0] in {"truss", "gust", "trench"}
    assert order[-1] == "heart"


def test_excluded_cases_give_way_to_the_next(index):
    assert ids(index.search("Setting trusses", {}, 9, {"gust", "truss", "gone"}))[0] == "heart"
    assert ids(index.search("Setting trusses", {}, 3, REPORTS.keys())) == []


def test_the_firms_own_case_leads_only_where_it_fits(vocabulary):
    own = Accident(id="ours", region="us", origin="firm", narrative="Setting trusses, one swung and hit his hand.")
    index = AccidentIndex.build([report("truss"), report("trench"), own], [{}] * 3, vocabulary)
    assert ids(index.search("Flying trusses", {}, 2)) == ["ours", "truss"]
    assert ids(index.search("Laying sewer pipe", {}, 1)) == ["trench"]


def test_an_empty_index_finds_nothing(vocabulary):
    index = AccidentIndex.build([], [], vocabulary)
    assert ids(index.search("Setting trusses", {"weather": "wind"}, 3)) == []


async def test_a_records_shuffled_sentence_finds_its_own_site(shared, vocabulary):
    reader, chance = load_field_reader(), random.Random(1)
    with (shared / "data/accidents/csi-fatal.csv").open(encoding="cp949", newline="") as file:
        records = list(csv.DictReader(file))
    accidents = [csi.accident(record, "kr") for record in records]
    cells = {each.id: site_cells(record, reader.taxonomy) for each, record in zip(accidents, records, strict=True)}
    index = AccidentIndex.build(accidents, [reader.of_accident(each) for each in accidents], vocabulary)
    same = 0
    for own in chance.sample(list(cells.values()), 200):
        post = shuffled(own, chance)
        same += cells[ids(index.search(post, await reader.read(post, "kr", None), 1))[0]] == own
    assert same >= 198
