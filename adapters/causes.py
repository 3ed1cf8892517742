"""The cause classifiers' weights in the package."""

from pathlib import Path

import numpy as np

from adapters.packaged import DATA
from core.accidents.causes import CauseReader, Classifier, Features

FOLDER = DATA / "causes"
LABELS = ("cause_goh", "event_qiao")


def _load(path: Path) -> Classifier:
    with np.load(path) as saved:
        features = Features(saved["hashes"], saved["rarity"].astype(np.float32))
        return Classifier(saved["classes"].tolist(), features, saved["weights"].astype(np.float32))


def load_cause_reader(folder: Path = FOLDER) -> CauseReader:
    return CauseReader([_load(folder / f"{labels}.npz") for labels in LABELS])
