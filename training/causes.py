"""Rebuilds the accident cause classifiers: `python -m training.causes osha-labelled.csv.gz`.

The labels are by Goh and Ubeynarayana (2017) and Qiao et al. (2022). The files hold hashes and weights, and no text.
"""

import argparse
import csv
import gzip
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.svm import LinearSVC

from adapters.causes import FOLDER, LABELS
from core.accidents.causes import Classifier, Features, Grams, grams

SEED = 0
_LEAST_REPORTS = (2, 4)  # that must hold an n-gram: of a title, of a narrative


def labelled(path: Path, column: str) -> list[dict[str, str]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row[column]]


def find_features(reports: Sequence[Grams]) -> Features:
    counts: dict[int, int] = {}
    for part, least in enumerate(_LEAST_REPORTS):
        holders = Counter(gram for report in reports for gram in report[part])
        counts |= {gram: count for gram, count in holders.items() if count >= least}
    hashes = sorted(counts)
    rarity = 1 + np.log((1 + len(reports)) / (1 + np.array([counts[gram] for gram in hashes])))
    return Features(np.array(hashes, np.uint32), rarity.astype(np.float32))


def matrix(features: Features, reports: Sequence[Grams]) -> sparse.csr_matrix:
    positions, values = zip(*map(features.of, reports), strict=True)
    starts = np.cumsum([0, *map(len, positions)])
    return sparse.csr_matrix(
        (np.concatenate(values), np.concatenate(positions), starts), (len(reports), len(features.hashes))
    )


def machine() -> LinearSVC:
    return LinearSVC(class_weight="balanced", random_state=SEED)


def fit(reports: Sequence[Grams], labels: Sequence[str]) -> Classifier:
    features = find_features(reports)
    fitted = machine().fit(matrix(features, reports), labels)
    weights = np.vstack([fitted.coef_.T, fitted.intercept_]).astype(np.float32)
    return Classifier(fitted.classes_.tolist(), features, weights)


def rebuild(source: Path, column: str, folder: Path) -> None:
    rows = labelled(source, column)
    fitted = fit([grams(row["title"], row["narrative"]) for row in rows], [row[column] for row in rows])
    np.savez_compressed(
        folder / f"{column}.npz",
        classes=fitted.classes,
        hashes=fitted.features.hashes,
        rarity=fitted.features.rarity.astype(np.float16),
        weights=fitted.weights.astype(np.float16),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    for labels in LABELS:
        rebuild(parser.parse_args().labelled, labels, FOLDER)
