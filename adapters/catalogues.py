"""The gettext catalogues, compiled as they are loaded so that only the readable form is kept."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from adapters.packaged import DATA
from core.catalogue import Voice, Voices
from core.locale import LANGUAGES, Language


def _translations(language: Language) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    compiled = BytesIO()
    with (DATA / "locales" / f"{language}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)


def load_voices() -> Voices:
    return {language: Voice(language, _translations(language)) for language in LANGUAGES}
