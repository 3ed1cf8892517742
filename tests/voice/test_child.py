import os

import numpy as np
import pytest

from adapters.speech.audio import RATE, decode
from adapters.speech.child import SpeechChild
from tests.voice.speaking import encode, site_noise

BRIEFING = """Today we are pouring concrete on the third floor. Keep the walkways clear, stack the lumber by the gate,
and tell me about anything that is broken. The inspector comes after lunch, so every crew should have its papers ready
in the office. The pump truck arrives at seven and will park beside the north wall, where nobody should be standing.
Two new people start with us this morning, and they will stay with their partners until the end of the week. The wind
should pick up later, so tie down the sheets of plywood before you leave the deck. Remember to drink water."""


@pytest.fixture
def child(defaults):
    child = SpeechChild("openai/whisper-base", defaults.cache_dir, "cpu", threads=1, idle_seconds=1)
    yield child
    child.stop()


def test_it_runs_at_low_priority_ends_when_idle_and_comes_back(child, spoken):
    note = spoken("When is a fire watch required?")
    assert child.process is None
    assert child.transcribe(encode(np.zeros(RATE)), "en") == ""
    assert os.getpriority(os.PRIO_PROCESS, child.process.pid) == 19
    child.process.wait(10)
    assert "fire watch" in child.transcribe(note, "ko").lower()


def test_both_ends_of_a_clip_longer_than_whispers_window_are_heard(child, spoken):
    note = spoken(BRIEFING)
    assert 30 < len(decode(note)) / RATE < 60
    words = child.transcribe(note, "en").lower()
    assert "concrete" in words
    assert "drink water" in words


def test_noise_is_never_words(child):
    time = np.arange(4 * RATE) / RATE
    siren = 0.5 * np.sin(2 * np.pi * (700 * time + 60 * np.sin(5 * time)))
    sounds = [siren, *(site_noise(len(time), seed) * level for seed, level in enumerate([0.002, 0.05, 0.2]))]
    assert [child.transcribe(encode(sound), "en") for sound in sounds] == [""] * 4
