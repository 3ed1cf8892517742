"""Our own words, in the reader's language."""

from collections.abc import Mapping
from dataclasses import dataclass
from gettext import NullTranslations

from core.locale import Language


@dataclass(frozen=True)
class Voice:
    """Name it `say` or `say_to_site` where it is called: that is how messages are found for the catalogues."""

    language: Language
    translations: NullTranslations

    def __call__(self, message: str, /, **values: object) -> str:
        return self.translations.gettext(message).format(**values)


Voices = Mapping[Language, Voice]


def sayable(message: str) -> str:
    """Marks a message that is translated later."""
    return message
