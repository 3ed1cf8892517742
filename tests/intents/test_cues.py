from core.intents.cues import Cues, units

CUES = Cues(
    [
        {"fall": "fell, took a bad/ fall", "idiom": "fell behind", "site": "0 guys", "alarm": "911"},
        {"collapse": "collapsed, 의식 이/ 없", "if": "collapses"},
    ]
)


def find(text):
    return CUES.find(units(text))


def test_choices_and_optional_words():
    assert find("He took a fall") == find("took a BAD fall!") == ["fall"]


def test_longest_phrase_wins():
    assert find("we fell behind and he fell") == ["idiom", "fall"]


def test_korean_spacing_is_ignored():
    assert find("의식이없어요") == find("의식 없음") == ["collapse"]


def test_zero_stands_for_numbers_that_are_not_cues_themselves():
    assert find("12 guys called 911") == ["site", "alarm"]


def test_typos_are_mended_but_tense_is_kept():
    assert find("colapsed collpased collapses") == ["collapse", "collapse", "if"]


def test_words_spelt_by_ear_are_mended():
    cues = Cues([{"collapse": "desmayado, 쓰러졌"}])
    assert [cues.find(units(text)) for text in ("desmallado", "desmayao", "쓰러졋어요")] == [["collapse"]] * 3
