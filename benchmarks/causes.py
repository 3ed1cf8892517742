"""Accident causes by cross-validation: `python -m benchmarks.causes osha-labelled.csv.gz [--embeddings]`."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.model_selection import StratifiedKFold

from adapters.causes import LABELS
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from adapters.training.scores import class_scores
from bot.settings import load_settings
from core.accidents.causes import CauseReader, grams
from training.causes import SEED, find_features, fit, labelled, machine, matrix

FOLDS = 10


def show(name: str, truths: np.ndarray, answers: np.ndarray) -> None:
    confusion = Counter(zip(truths, answers, strict=True))
    figures = [*class_scores(confusion), class_scores(confusion, weighted=True).f1]
    print(f"| {name} |", " | ".join(f"{figure:.3f}" for figure in figures), "|")


def embeddings(rows: list[dict[str, str]]) -> np.ndarray:
    settings = load_settings()
    prepare(settings.models, settings.cache_dir, "cpu")
    engine = load_engine(settings.models, "embed", settings.cache_dir, "cpu", settings.worker_threads)
    return engine.run([f"{row['title']}. {row['narrative']}" for row in rows])


def cross_validate(path: Path, column: str, with_embeddings: bool) -> None:
    rows = labelled(path, column)
    reports = [grams(row["title"], row["narrative"]) for row in rows]
    truths = np.array([row[column] for row in rows])
    vectors = embeddings(rows) if with_embeddings else None
    answers, richer = truths.copy(), truths.copy()
    for train, test in StratifiedKFold(FOLDS, shuffle=True, random_state=SEED).split(truths, truths):
        known = [reports[at] for at in train]
        classifier = fit(known, truths[train])
        answers[test] = [classifier.best(reports[at])[0] for at in test]
        if vectors is not None:
            both = sparse.hstack([matrix(find_features(known), reports), vectors]).tocsr()
            richer[test] = machine().fit(both[train], truths[train]).predict(both[test])
    show(f"{column}, n-grams", truths, answers)
    if vectors is not None:
        show(f"{column}, n-grams and embeddings", truths, richer)


def as_shown(path: Path) -> None:
    """Both classifiers together, as a talk uses them, on the reports that have both labels."""
    rows = labelled(path, "event_qiao")
    reports = [grams(row["title"], row["narrative"]) for row in rows]
    both = np.flatnonzero([bool(row["cause_goh"]) for row in rows])
    tally = Counter()
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=SEED).split(both, [rows[at]["cause_goh"] for at in both])
    for _, test in folds:
        rest = np.setdiff1d(range(len(rows)), both[test])
        known = [([at for at in rest if rows[at][column]], column) for column in LABELS]
        reader = CauseReader([fit([reports[at] for at in ats], [rows[at][by] for at in ats]) for ats, by in known])
        for at in both[test]:
            if cause := reader.sure_class(reports[at]):
                column = LABELS[cause not in reader.classifiers[0].classes]
                tally.update({column: 1, (column, "right"): cause == rows[at][column]})
    for column in LABELS:
        print(f"Shown from {column}: {tally[column]} of {len(both)}, of which {tally[column, 'right']} are right")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--embeddings", action="store_true", help="also try the embedder's vectors on Goh's labels")
    options = parser.parse_args()
    print("| Labels, model | Accuracy | Precision | Recall | F1 | F1, weighted |")
    cross_validate(options.labelled, "cause_goh", options.embeddings)
    cross_validate(options.labelled, "event_qiao", with_embeddings=False)
    as_shown(options.labelled)
