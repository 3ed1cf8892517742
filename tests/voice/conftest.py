import pytest

from tests.voice.speaking import HAS_ESPEAK, encode, piper_voice, speak, with_noise


@pytest.fixture(scope="session")
def spoken():
    """Words as a noisy Opus voice note, or in another format."""

    def spoken(text, language="en", **format):
        if language == "en":
            try:
                piper_voice()
            except (ImportError, OSError):
                pytest.skip("needs piper-tts and its voice from the model hub")
        elif not HAS_ESPEAK:
            pytest.skip("needs espeak-ng")
        return encode(with_noise(speak(text, language)), **format)

    return spoken
