"""The intent reader's files in the package."""

from adapters.packaged import DATA, read_yaml
from core.intents.cues import Cues
from core.intents.reader import IntentReader

FOLDER = DATA / "intents"


def load_cues() -> Cues:
    return Cues(read_yaml(path, dict[str, str]) for path in sorted((FOLDER / "cues").glob("*.yaml")))


def load_intent_reader() -> IntentReader:
    return IntentReader(load_cues())
