import numpy as np
import pytest

from adapters.catalogues import load_voices
from adapters.causes import FOLDER, load_cause_reader
from bot.settings import Settings
from bot.wiring import build_advisor, open_shelf
from core.accidents.record import Accident
from core.replies.talks import talk_blocks
from training.causes import rebuild

SHOCK = (
    "Employee is electrocuted by power line",
    "An employee was raising a metal ladder when it contacted an energized overhead power line. He was electrocuted.",
)
FALL = (
    "Employee is killed in fall from roof",
    "An employee was laying shingles on a roof. He lost his balance and fell 22 feet to the ground. "
    "He was not wearing fall protection.",
)


@pytest.mark.parametrize(
    ("origin", "report", "name"),
    [
        ("osha", SHOCK, "contact with electricity"),
        ("osha", FALL, "a fall"),
        ("osha", ("", "Details are not available."), None),
        ("osha", ("", ""), None),
        ("firm", FALL, None),
    ],
)
def test_a_cause_is_named_only_when_sure(origin, report, name):
    assert load_cause_reader().name(Accident("1", "us", origin, report[1], title=report[0])) == name


async def test_a_talk_marks_the_cause_as_likely(tmp_path):
    advisor = build_advisor(open_shelf(Settings(_env_file=None, data_dir=tmp_path), None), None)
    [case] = await advisor.similar("shingling a roof", {}, "us", 1)

    async def readings(title, narrative):
        told = case._replace(accident=Accident("1", "us", "osha", narrative, title=title))
        blocks = await talk_blocks(advisor, told, "us", load_voices()["en"])
        return [block.text for block in blocks if "kind of accident" in block.text]

    assert await readings(*FALL) == ["Likely kind of accident: a fall"]
    assert await readings("", "Details are not available.") == []


def test_the_shipped_weights_are_small_and_can_be_rebuilt(shared, tmp_path):
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 10**6
    rebuild(shared / "data/accidents/osha-labelled.csv.gz", "cause_goh", tmp_path)
    with np.load(tmp_path / "cause_goh.npz") as rebuilt, np.load(FOLDER / "cause_goh.npz") as shipped:
        assert np.array_equal(rebuilt["hashes"], shipped["hashes"])
        assert np.allclose(rebuilt["weights"], shipped["weights"], atol=0.01)
