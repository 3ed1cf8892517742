import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.accidents.index import Found
from core.accidents.prose import readable, sentences, shortened
from core.accidents.record import Accident
from core.accidents.talk import LONGEST_STORY, talk
from core.locale import LANGUAGES, REGIONS


@pytest.fixture(scope="module")
def tell(vocabulary):
    def run(narrative, region="us", origin="firm", **more):
        accident = Accident(id="1", region=region, origin=origin, narrative=narrative, **more)
        return talk(accident, Found({}, {}, []), region, vocabulary)

    return run


def test_capitals_read_as_ordinary_text():
    shouted = "ON MAY 4, 1986, AT 9 A.M. EMPLOYEE #1 CUT 10 FT. OF PVC. HE MAY HAVE SLIPPED. OSHA CAME MONDAY. ."
    assert (
        readable(shouted)
        == "On May 4, 1986, at 9 a.m. Employee #1 cut 10 ft. of PVC. He may have slipped. OSHA came Monday."
    )
    assert readable("동료가 CPR 실시") == "동료가 CPR 실시"


def test_sentences_survive_abbreviations_and_korean_dates():
    assert sentences("At 8 a.m. Employee No. 1 fell 6 ft. onto rock. He died.") == [
        "At 8 a.m. Employee No. 1 fell 6 ft. onto rock.",
        "He died.",
    ]
    assert sentences("2022. 8. 18. 오전에 추락함. 병원 이송") == ["2022. 8. 18. 오전에 추락함.", "병원 이송"]


def test_a_long_story_ends_at_a_sentence_and_keeps_its_cause(tell):
    told = tell("He was up on the roof all morning. " * 80 + "He was not tied off.")
    assert told.happened.endswith("morning.")
    assert LONGEST_STORY - 40 < len(told.happened) <= LONGEST_STORY
    assert told.why == "He was not tied off."


def test_no_cause_or_prevention_is_made_up(tell):
    told = tell("He fell from the roof. He was not hospitalized.")
    assert (told.why, told.prevention) == ("", "")


@settings(derandomize=True)
@given(st.text("Aa .。가", max_size=120).map(lambda text: " ".join(text.split())), st.integers(5, 60))
def test_shortening_keeps_a_start_of_the_text(text, limit):
    short = shortened(text, limit)
    assert len(short) <= limit
    assert text.startswith(short.removesuffix("…"))


@pytest.mark.parametrize(
    ("narrative", "hidden"),
    [
        ("Juan Perez fell off the ladder. Perez went home.", ["Juan", "Perez"]),
        ("Dmitri Volkov was cutting rebar.", ["Dmitri", "Volkov"]),
        ("The saw kicked back and cut Tom Mason on the leg.", ["Tom", "Mason"]),
        ("He told the foreman, Okafor, at once.", ["Okafor"]),
        ("A joist hit Mr. Quill and T. Nguyen helped him down.", ["Quill", "Nguyen"]),
        ("MR. QUILL AND JOSE ARRIAGA WERE ON THE DECK.", ["quill", "jose", "arriaga"]),
        ("José Núñez se cayó del andamio.", ["José", "Núñez"]),
        ("He fell. Call (512) 555-0142 or 512.555.0143, or write to pat@example.com.", ["555", "pat@"]),
        ("근로자 김철수는 추락했고 박영호 반장이 신고함(010-1234-5678).", ["김철수", "박영호", "1234"]),
        ("工人王建国在拆模时坠落，电话13812345678。", ["王建国", "138"]),
    ],
)
def test_names_and_contacts_are_never_shown(tell, narrative, hidden):
    told = tell(narrative, title=narrative, cause=narrative, prevention=narrative)
    shown = " ".join([told.title, told.happened, told.why, told.prevention]).lower()
    assert [name for name in hidden if name.lower() in shown] == []


@pytest.mark.parametrize(
    "narrative",
    [
        "On March 3, 2019, Employee #1 was running a John Deere 310. He was taken to St. Mary Medical Center.",
        "The Genie Lift tipped on Oak Hill Dr. He was thrown 12 ft (3.7 m); see 1926.453(b)(2).",
        "근로자 한명이 지하주차장에서 이동중 추락. 작업자 안전을 확인함.",
    ],
)
def test_the_rest_is_left_as_it_is(tell, narrative):
    assert tell(narrative, title="Employee Is Injured In Fall From Roof").happened == narrative


@pytest.mark.parametrize(
    ("title", "narrative", "hazard"),
    [
        ("Roofer killed in fall through skylight", "He left the ladder and stepped back.", "fall_through"),
        ("Employee injured in fall", "He was on a stepladder that tipped.", "fall_ladder"),
        ("Employee killed by falling pipe", "He stood by a ladder.", "falling_object"),
        ("Employee pinned by partition", "He put down his nail gun. The partition pinned him.", "struck"),
        ("Employee falls after electric shock", "He was on a ladder.", "shock"),
        ("Employee dies of heart attack", "He fell from the scaffold.", "illness"),
        ("", "굴착면 토사가 무너져 매몰됨", "cave_in"),
        ("", "Nothing more is known.", "other"),
    ],
)
def test_the_lesson_fits_the_event(tell, vocabulary, title, narrative, hazard):
    assert tell(narrative, title=title).lesson == vocabulary.hazards.by_name[hazard].lesson


def test_cited_rules_lead_and_narrow_ones_need_their_subject(tell):
    cited = "29 CFR 1926.1060(a)"
    assert tell("He fell from a ladder.").rules[0] != cited
    assert tell("He fell from a ladder.", standards=(cited, "29 CFR 1904.39(a)")).rules[0] == cited
    assert "29 CFR 1926.706(b)" in tell("The block wall collapsed on him.").rules
    assert "29 CFR 1926.706(b)" not in tell("The stud wall collapsed on him.").rules
    assert "29 CFR 1926.706(b)" not in tell("The trusses that he had set on the block walls collapsed on him.").rules


def test_a_general_duty_only_makes_up_two_rules(tell):
    training = "29 CFR 1926.21(b)(2)"
    assert training not in tell("He was struck by a nail from a nail gun.", standards=(training,)).rules
    assert tell("A sign struck him on the head.").rules == ("29 CFR 1926.100(a)", training)


def test_the_registers_prevention_picks_the_korean_rule(tell):
    assert tell("작업 중 추락", "kr").rules[0].endswith("제42조제1항")
    assert tell("작업 중 추락", "kr", prevention="안전난간 설치").rules[0].endswith("제43조제1항")


def test_every_hazard_has_its_lessons_and_two_rules_that_always_apply(vocabulary):
    for name, hazard in vocabulary.hazards.by_name.items():
        assert all(hazard.lesson[language] for language in LANGUAGES), name
        for region in REGIONS:
            assert sum(vocabulary.hazards.applies(key, "") for key in hazard.rules[region]) >= 2, (name, region)
