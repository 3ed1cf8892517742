"""The intent reader's files in the package."""

from pathlib import Path

import numpy as np

from adapters.packaged import DATA, read_yaml
from core.intents.cues import Cues
from core.intents.reader import IntentReader

FOLDER = DATA / "intents"
MODEL = FOLDER / "model.npz"


def load_cues() -> Cues:
    return Cues(read_yaml(path, dict[str, str]) for path in sorted((FOLDER / "cues").glob("*.yaml")))


def load_intent_reader(model: Path = MODEL) -> IntentReader:
    with np.load(model) as saved:
        features = saved["features"].tobytes().decode().split("\n")
        weights, nods = saved["weights"].astype(np.float32), saved["nods"].tolist()
    return IntentReader(load_cues(), {name: row for row, name in enumerate(features)}, weights, nods)
