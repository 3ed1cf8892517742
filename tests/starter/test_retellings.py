"""Each starter case is held against the OSHA record that it retells."""

import csv
import gzip
import re

import pytest

from adapters.packaged import DATA, read_yaml
from adapters.sources.osha import citation
from adapters.starter import starter_cases

COPIED_RUN = 9


@pytest.fixture(scope="module")
def pairs(shared):
    cases = starter_cases()
    with gzip.open(shared / "data/accidents/osha-construction.csv.gz", "rt", encoding="utf-8", newline="") as file:
        records = {row["summary_nr"]: row for row in csv.DictReader(file) if row["summary_nr"] in cases}
    assert records.keys() == cases.keys()
    return [(case, records[case.id]) for case in cases.values()]


def numbers(text):
    return {each.replace(",", "") for each in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)}


def runs(text):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return {" ".join(words[start : start + COPIED_RUN]) for start in range(len(words) - COPIED_RUN + 1)}


def test_no_case_is_listed_twice():
    listed = [each["id"] for path in (DATA / "starter").glob("*.yaml") for each in read_yaml(path, list[dict])]
    assert len(listed) == len(starter_cases()) >= 140


def test_stories_have_three_or_four_sentences():
    for case in starter_cases().values():
        assert len(re.findall(r"\.(?: |$)", case.narrative)) in (3, 4), case.id


def test_the_day_is_the_records_and_its_narratives(pairs):
    for case, record in pairs:
        assert f"{case.day:%m/%d/%Y}" == record["event_date"], case.id
        assert f"{case.day:%B} {case.day.day}, {case.day.year}" in " ".join(record["narrative"].split()), case.id


def test_the_industry_is_the_records(pairs):
    for case, record in pairs:
        assert case.industry == (record["naics"] or record["sic"]), case.id


def test_every_number_stands_in_the_record(pairs):
    for case, record in pairs:
        # "Employee #2" is a label, and must not vouch for a 2 in the story.
        stated = numbers(re.sub(r"# ?\d+", "", record["narrative"]))
        assert numbers(f"{case.title} {case.narrative}") <= stated, case.id


def test_standards_were_cited_in_the_record(pairs):
    for case, record in pairs:
        assert len(case.standards) <= 3, case.id
        assert set(case.standards) <= {citation(each) for each in record["standards_cited"].split(";")}, case.id


def test_no_run_of_words_is_copied(pairs):
    copied = {
        case.id: shared_runs
        for case, record in pairs
        if (shared_runs := runs(f"{case.title} {case.narrative}") & runs(f"{record['title']} {record['narrative']}"))
    }
    assert not copied
