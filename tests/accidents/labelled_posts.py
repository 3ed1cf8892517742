"""Model-written posts with the task that each is about, or `a|b` where it names two."""

from pathlib import Path


def posts() -> list[tuple[str, str]]:
    lines = Path(__file__).with_name("posts.txt").read_text("utf-8").splitlines()
    return [(task, post) for task, _, post in (line.partition(": ") for line in lines)]
