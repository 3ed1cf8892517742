from datetime import date

import pytest

from adapters.sources import cfr, csi, osha
from adapters.sources.chinese_law import read_chinese_law
from adapters.sources.korean_law import read_korean_law
from core.errors import BadInput
from core.rules.tree import RuleTree

SUMMARY = {
    "summary_nr": "100.015",
    "event_date": "2017-10-06",
    "title": "Fall",
    "narrative": " HE FELL. . ",
    "keywords": "Fall, Roof",
    "sic": "",
    "naics": "238160/Roofing Contractors",
    "standards_cited": "19260501 B13;1509 A;19260501 B13",
}
CASE = {
    "사고일시": "2019-07-01 07:10",
    "사고경위": "비계에서\r\n추락",
    "공종(소분류)": "가설공사",
    "작업프로세스": "기타",
    "인적사고종류": "떨어짐(분류불능)",
    "재발방지대책": "미입력",
}


def test_a_summary_is_kept_as_imported():
    accident = osha.accident(SUMMARY, "us")
    assert (accident.id, accident.narrative, accident.day) == ("100.015", " HE FELL. . ", date(2017, 10, 6))
    assert (accident.keywords, accident.standards) == (("Fall", "Roof"), ("29 CFR 1926.501(b)(13)",))
    assert accident.register == {"naics": "238160/Roofing Contractors"}


@pytest.mark.parametrize(
    ("packed", "citation"),
    [
        ("19260021 B 2", "29 CFR 1926.21(b)(2)"),
        ("19261053 B05 I", "29 CFR 1926.1053(b)(5)(i)"),
        ("19260404 B01 IIIC", "29 CFR 1926.404(b)(1)(iii)(C)"),
        ("19040008", "29 CFR 1904.8"),
        ("5A0001", None),
        ("3395(I)", None),
    ],
)
def test_packed_standards(packed, citation):
    assert osha.citation(packed) == citation


def test_a_case_keeps_its_id_from_one_edition_to_the_next():
    accident = csi.accident(CASE, "kr")
    assert (accident.title, accident.prevention, accident.narrative) == ("가설공사 중 떨어짐", "", CASE["사고경위"])
    assert csi.accident(CASE | {"사고일시": "2019-07-01", "날씨": "맑음"}, "kr").id == accident.id
    assert csi.accident(CASE | {"사고경위": "사다리에서 추락"}, "kr").id != accident.id


@pytest.mark.parametrize(
    ("read", "row", "column", "cell"),
    [
        (osha.accident, SUMMARY, "narrative", " "),
        (osha.accident, SUMMARY, "summary_nr", ""),
        (osha.accident, SUMMARY, "event_date", "13/45/2017"),
        (csi.accident, CASE, "사고경위", "미입력"),
        (csi.accident, CASE, "사고일시", "어제"),
    ],
)
def test_a_bad_row_names_its_column(read, row, column, cell):
    with pytest.raises(BadInput, match=column):
        read(row | {column: cell}, "us")


def test_every_rule_in_the_vocabulary_exists(shared, vocabulary):
    folder = shared / "data/rules"
    sections = cfr.read_sections(folder / "us-29cfr1926.jsonl")
    trees = {
        "us": RuleTree(paragraph for section in sections for paragraph in cfr.section_paragraphs(section)),
        "kr": RuleTree(read_korean_law(folder / "kr-osh-standards-rule.json")[2]),
        "cn": RuleTree(paragraph for path in folder.glob("cn-*") for paragraph in read_chinese_law(path)[2]),
    }
    for region, tree in trees.items():
        assert [key for key in vocabulary.hazards.rule_keys[region] if not (tree.get(key) and tree.get(key).text)] == []
