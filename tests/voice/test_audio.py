import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.speech.audio import RATE, decode
from core.chat.voice import ClipTooLong
from tests.voice.speaking import encode

TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * RATE) / RATE)
NOTE = encode(TONE)


@pytest.mark.parametrize("format", [("ogg", "libopus"), ("webm", "libopus"), ("mp4", "aac"), ("mp3", "mp3")])
def test_each_apps_format_keeps_its_length_and_pitch(format):
    samples = decode(encode(TONE, *format))
    assert len(samples) / RATE == pytest.approx(2, abs=0.1)
    assert abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(440, abs=2)


def test_the_limit_is_on_what_is_decoded():
    assert len(decode(encode(np.zeros(60 * RATE), "flac", "flac"))) > 59 * RATE
    with pytest.raises(ClipTooLong):
        decode(encode(np.zeros(62 * RATE), "flac", "flac"))


def test_a_playlist_does_not_open_the_files_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "note.ogg").write_bytes(NOTE)
    assert not len(decode(b"ffconcat version 1.0\nfile note.ogg\n"))


@pytest.mark.parametrize("file", [b"", b"OggS", b"<html>Sign in</html>"])
def test_what_is_not_audio_is_empty(file):
    assert not len(decode(file))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, len(NOTE)), st.integers(0, 2000), st.binary(max_size=40))
def test_a_damaged_note_gives_usable_samples_or_none(at, lost, junk):
    samples = decode(NOTE[:at] + junk + NOTE[at + lost :])
    assert len(samples) < 3 * RATE
    assert (abs(samples) <= 1).all()
