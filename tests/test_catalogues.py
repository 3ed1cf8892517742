from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from adapters.catalogues import load_voices
from tests.fakes.running_bot import ROOT

KEYWORDS = dict.fromkeys(["say", "say_to_site", "sayable"])


@pytest.fixture(scope="module")
def messages():
    return {
        each[2]
        for package in ("core", "adapters", "bot")
        for each in extract_from_dir(ROOT / package, keywords=KEYWORDS)
    }


def shape(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}, message.count("\n")


@pytest.mark.parametrize("language", ["es", "ko", "zh"])
def test_every_message_is_translated_with_the_same_values_and_lines(messages, language):
    catalogue = load_voices()[language].translations._catalog
    assert messages - catalogue.keys() == set()
    assert [message for message in messages if shape(catalogue[message]) != shape(message)] == []
