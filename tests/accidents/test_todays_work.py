import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.accidents.phrases import HINT, Phrases
from core.accidents.post import todays_work
from tests.accidents.labelled_posts import posts


def sure(post, vocabulary):
    return [vocabulary.tasks[task].id for task in todays_work(post, vocabulary).sure]


@pytest.mark.parametrize(("task", "post"), posts(), ids=[task for task, _ in posts()])
def test_the_main_task_comes_first(task, post, vocabulary):
    assert sure(post, vocabulary)[0] in task.split("|")


@pytest.mark.parametrize(
    "post",
    [
        "Set trusses yesterday. Painting today.",
        "Painting the halls. Trusses tomorrow.",
        "Trusses are done, painting the halls",
        "No trusses, painting the halls",
        "Truss delivery got cancelled so we are painting",
        "Painting the halls. Watch out for the trusses in the yard.",
        "Painting the halls before the trusses come tomorrow",
        "Painting the halls. Carpet goes in Monday.",
        "Ayer pusimos las cerchas, hoy pintamos",
        "트러스는 어제 끝. 오늘 도장",
        "트러스 완료 후 도장",
        "昨天装屋架，今天刷漆",
    ],
)
def test_other_work_is_not_todays(post, vocabulary):
    assert sure(post, vocabulary) == ["painting"]


@pytest.mark.parametrize(
    "post",
    [
        "",
        "Anyone want tacos for lunch?",
        "Sunny and 75, 6 guys",
        "Buenos días a todos",
        "Qué tal, viento leve",
        "장비 계획 공유합니다",
        "大家辛苦了",
    ],
)
def test_chatter_names_no_task(post, vocabulary):
    assert sure(post, vocabulary) == []


def test_work_still_to_finish_is_todays(vocabulary):
    assert sure("Need to get the siding done by noon", vocabulary) == ["siding"]


def test_a_time_of_day_does_not_hide_the_only_task(vocabulary):
    assert sure("Slab pour at 7, 8 guys", vocabulary) == ["concrete_pour"]
    assert sure("Hanging drywall in the halls. Concrete pour at 7 next door.", vocabulary) == ["drywall"]


def test_cues_together_name_a_task_that_no_phrase_does(vocabulary):
    assert sure("Mudsills and screw jacks first, then bucks, braces and planks", vocabulary) == ["scaffold_erection"]


def test_a_phrase_is_weaker_apart_and_inside_a_longer_one():
    phrases = Phrases([(0, "set|fly truss"), (1, "crane"), (2, "crane-mat")])
    assert [hit.weight for hit in phrases.find("Flying trusses")] == [1]
    assert HINT < phrases.find("set the last few long trusses")[0].weight < 1
    assert phrases.find("set up the saw and the horses and count trusses") == []
    assert {hit.meaning: hit.weight for hit in phrases.find("crane mats")} == {1: HINT, 2: 1}


PIECES = [
    "no ",
    "today ",
    "pour ",
    "crane",
    "비계 ",
    "해체",
    "안 ",
    "不",
    "拆模",
    "ayer ",
    "andamio ",
    ". ",
    ", ",
    "\n",
    "3",
    "é",
    "İ",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=25).map("".join))
def test_any_text_gives_ordered_weights_within_bounds(vocabulary, post):
    weights = list(todays_work(post, vocabulary).tasks.values())
    assert weights == sorted(weights, reverse=True)
    assert all(0 < weight <= 1 for weight in weights)


def test_a_post_that_only_sounds_like_a_task_finds_it(vocabulary):
    post = "party chief and his rodman are getting the centerline"
    assert sure(post, vocabulary) == ["surveying"]
