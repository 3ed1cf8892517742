from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.intents import FOLDER, load_intent_reader
from core.intents.reader import KINDS, Intent
from core.locale import LANGUAGES
from training.intents import HELD_OUT, measure, read_messages


@pytest.fixture(scope="module")
def reader():
    return load_intent_reader()


@pytest.mark.parametrize("language", LANGUAGES)
def test_held_out_emergencies_are_caught_without_false_alarms(reader, language):
    counts = measure(reader, HELD_OUT / f"{language}.yaml")
    assert counts["caught"] >= 0.9 * counts["emergencies"] > 0
    assert counts["false alarms"] <= 0.05 * counts["others"]


def test_held_out_messages_are_not_trained_on():
    def texts(folder: Path):
        return {text for path in folder.glob("*.yaml") for text, _ in read_messages(path)}

    assert not texts(HELD_OUT) & texts(FOLDER / "messages")


@pytest.mark.parametrize(
    ("now", "supposed", "past"),
    [
        ("a mason fell off the wall", "what if a mason falls off the wall", "a mason fell last week, do we report it"),
        ("se cayó el albañil", "qué hago si se cae el albañil", "el albañil se cayó el mes pasado, se reporta?"),
        ("미장공이 추락했어요", "미장공이 추락하면 어떡해요", "지난달 미장공이 추락했는데 보고하나요"),
        ("瓦工摔下来了", "如果瓦工摔下来怎么办", "上个月瓦工摔下来了要上报吗"),
    ],
)
def test_only_what_is_happening_is_an_emergency(reader, now, supposed, past):
    assert reader.read(now) == Intent("emergency", "fall")
    assert reader.read(supposed) == reader.read(past) == Intent("question")


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("he passed out in the manhole and is not breathing", "air"),
        ("he got shocked and fell, no pulse", "shock"),
        ("he fell and is hanging in his harness", "hanging"),
        ("he fell and is not breathing", "collapse"),
        ("a beam fell on him", "general"),
    ],
)
def test_danger_to_the_rescuer_decides_the_trouble(reader, text, trouble):
    assert reader.read(text) == Intent("emergency", trouble)


@pytest.mark.parametrize("text", ["1926.451(g)(1)", "1926.28", "제42조", "第二十条", "and on a roof?", "ladder angle"])
def test_citations_keywords_and_follow_ups_are_questions(reader, text):
    assert reader.read(text).kind == "question"


@pytest.mark.parametrize("text", ["", "   ", "...", "🔧"])
def test_a_message_without_words_is_chatter(reader, text):
    assert reader.read(text).kind == "chatter"


def test_an_emergency_after_a_long_work_post_is_caught(reader):
    post = "Today we are pouring the deck with 12 guys, sunny, about 40% complete. Pump is set up on the east side. "
    assert reader.read(post + "Sam just fell off the edge and is not moving, help").kind == "emergency"


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_gets_a_kind_and_only_emergencies_a_trouble(reader, text):
    intent = reader.read(text)
    assert intent.kind in KINDS
    assert (intent.trouble is not None) == (intent.kind == "emergency")


@pytest.mark.parametrize(
    ("peril", "permission"),
    [
        ("the hoist tipped over with a man in it", "can we move the hoist with a man in it"),
        ("estoy atrapado en el pozo", "puedo trabajar solo en el pozo"),
        ("맨홀에 갇혀서 못 나가요", "맨홀에 혼자 들어가도 되나요"),
        ("我困在井里出不去", "一个人能不能下井"),
    ],
)
def test_peril_is_an_emergency_and_asking_permission_is_not(reader, peril, permission):
    assert reader.read(peril).kind == "emergency"
    assert reader.read(permission).kind == "question"


@pytest.mark.parametrize("text", ["pouring footings today", "trenching for sewer line", "오늘 3층 슬라브 타설"])
def test_a_terse_post_is_work(reader, text):
    assert reader.read(text).kind == "work"


@pytest.mark.parametrize("text", ["not ok", "i dont understand", "no entiendo", "still there", "不懂", "안돼요", "ok?"])
def test_trouble_is_never_taken_for_an_acknowledgement(reader, text):
    assert reader.read(text).kind != "noted"
