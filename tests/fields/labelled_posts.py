"""Reads posts.txt, and says where a reading differs from its labels."""

from pathlib import Path

POSTS = Path(__file__).with_name("posts.txt")
NAMES = {
    "trade": "work_type_2",
    "task": "work_process",
    "temp": "temperature_c",
    "humidity": "humidity_pct",
    "period": "period_days",
    "progress": "progress_pct",
    "bid": "bid_ratio_pct",
    "safety": "safety_plan",
    "design": "design_for_safety",
}


def posts(path=POSTS):
    region = None
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("[") and "=>" not in line:
            region = line.strip("[]")
        elif not line.startswith("#"):
            text, _, labels = line.partition(" =>")
            pairs = (label.split("=") for label in labels.split())
            yield text.replace("\\n", "\n"), region, {NAMES.get(name, name): wanted for name, wanted in pairs}


def mistakes(fields, labels):
    read = {name: value for name, value in fields.items() if "construction" not in name and name != "work_type_1"}
    read["project"] = fields["construction_type_3"] or fields["construction_type_2"]
    return {name: value for name, value in read.items() if not accepts(labels.get(name), value)}


def accepts(wanted, value):
    if wanted == "?" or wanted is None or value is None:
        return wanted == "?" or wanted is value
    if isinstance(value, str):
        return value in wanted.split("/")
    return abs(value - float(wanted)) <= 0.1 + 0.003 * abs(value)


def numbers():
    """Each phrase of numbers.txt, with its region, its field and the number wanted."""
    for line in Path(__file__).with_name("numbers.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith("[") and "=>" not in line:
            region, name = line.strip("[]").split()
        else:
            text, _, wanted = line.partition(" =>")
            yield text, region, NAMES.get(name, name), wanted.strip() or None
