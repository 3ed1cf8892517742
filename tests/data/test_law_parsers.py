import json
import re
from datetime import date
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.library.importing import Audience, RuleImport
from adapters.sources.cfr import Section, read_sections, section_paragraphs
from adapters.sources.chinese_law import read_chinese_law
from adapters.sources.ecfr import read_ecfr
from adapters.sources.korean_law import read_korean_law
from core.asking.citations import chinese_numeral
from core.errors import BadInput
from core.rules.lists import fingerprint
from core.rules.tree import RuleTree
from tests.data.samples import cfr_part, cfr_section

seeded = settings(derandomize=True, max_examples=60, deadline=None)
outlines = st.recursive(st.just([]), lambda below: st.lists(below, min_size=2, max_size=4), max_leaves=25)
MARKERS = ["abcd", "1234", ["i", "ii", "iii", "iv"], "ABCD"]


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laws")

    def save(name, text):
        (folder / name).write_text(text)
        return folder / name

    return save


def _numbered(outline, above="", depth=0):
    for marker, below in zip(MARKERS[depth] if depth < 4 else [], outline, strict=False):
        yield f"{above}({marker})", f"({marker}) The employer shall do so."
        yield from _numbered(below, f"{above}({marker})", depth + 1)


@seeded
@given(outlines)
def test_a_cfr_outline_is_recovered_from_json_and_from_xml(save, outline):
    lines = dict(_numbered(outline)) or {"(a)": "(a) The employer shall do so."}
    expected = [f"29 CFR 1926.1{key}" for key in ["", *lines]]
    assert [p.key for p in section_paragraphs(Section("29 CFR 1926.1", "", "\n".join(lines.values())))] == expected
    xml = cfr_part(1926, cfr_section("1926.1", "".join(f"<P>{line}</P>" for line in lines.values())))
    assert [p.key for p in read_ecfr(save("part.xml", xml))[1]["29 CFR 1926.1"]] == expected


@seeded
@given(st.lists(st.sampled_from(["(a)", "(i)", "(1)", "( 1 )", "(A)", "(v)", " ", "\n", "Word", ". ", " means ", "—"])))
def test_any_cfr_text_keeps_its_words_under_unique_keys(pieces):
    text = "".join(pieces)
    paragraphs = list(section_paragraphs(Section("29 CFR 1926.1", "", text)))
    tree = RuleTree(paragraphs)
    assert len(tree) == len(paragraphs)
    assert all(list(tree.ancestors(each))[-1] is paragraphs[0] for each in paragraphs[1:])
    assert "".join("".join(each.text for each in paragraphs).split()) == "".join(text.split())


def test_the_real_sections_have_the_same_keys_and_fingerprints_as_xml(shared, save):
    sections = read_sections(shared / "data/rules/us-29cfr1926.jsonl")[::6]

    def marked_up(line):
        return re.sub(r"\( (\w+) \)", r"(<I>\1</I>)", escape(line))

    body = "".join(
        cfr_section(each.citation.split()[-1], "".join(f"<P>{marked_up(line)}</P>" for line in each.text.split("\n")))
        for each in sections
    )
    trees = [
        RuleTree(p for each in read_ecfr(save("part.xml", cfr_part(1926, body)))[1].values() for p in each),
        RuleTree(p for each in sections for p in section_paragraphs(each)),
    ]
    from_xml, from_json = ({p.key: fingerprint(tree, p) for p in tree} for tree in trees)
    assert from_xml == from_json


TABLE = """<P>(a) <I>Tests</I>—(1) Gloves shall be 8
<FR>1/2</FR> inches long, and hold 10<sup>5</sup> ohms.</P><DIV><DIV><TABLE>
<CAPTION><P>Table E-1—AC Proof-Test</P></CAPTION>
<THEAD><TR><TH rowspan="2">Class</TH><TH colspan="2">Current,<br/>mA</TH></TR>
<TR><TH>11-in</TH><TH>14-in</TH></TR></THEAD>
<TBODY><TR><TD>0</TD><TD>1<FR>1/2</FR></TD><TD>12</TD></TR><TR><TD>1</TD><TD/><TD>14</TD></TR></TBODY>
<TFOOT><TR><TD colspan="3">Tested wet.</TD></TR></TFOOT></TABLE></DIV></DIV><CITA>[79 FR 20693]</CITA>"""
APPENDIX = """<DIV9 N="Appendix A to Subpart P of Part 1926"><HEAD>Appendix A to Subpart P of Part 1926—Soil</HEAD>
<HD1>Definitions</HD1><P><I>Type C</I> means:</P><P>(i) Submerged soil.</P></DIV9>"""


def test_xml_tables_fractions_and_appendices(save):
    reserved = '<DIV8 N="1926.98-1926.99"><HEAD>§§ 1926.98-1926.99 [Reserved]</HEAD></DIV8>'
    xml = cfr_part(1926, cfr_section("1926.97", TABLE) + reserved + APPENDIX)
    dated, units = read_ecfr(save("title-29 2025-02-13.xml", xml))
    assert dated == date(2025, 2, 13)
    assert [(p.key.removeprefix("29 CFR 1926.97"), p.text) for p in units.pop("29 CFR 1926.97")[2:]] == [
        ("(a)(1)", "(1) Gloves shall be 8 1/2 inches long, and hold 10⁵ ohms."),
        ("(a)(1)#table-e-1", "Table E-1—AC Proof-Test Class Current, mA 11-in 14-in 0 1 1/2 12 1 14 Tested wet."),
        (
            "(a)(1)#table-e-1-row-1",
            "Table E-1—AC Proof-Test — Class: 0; Current, mA, 11-in: 1 1/2; Current, mA, 14-in: 12",
        ),
        ("(a)(1)#table-e-1-row-2", "Table E-1—AC Proof-Test — Class: 1; Current, mA, 14-in: 14"),
    ]
    [(_, lead, item)] = units.values()
    assert (item.citation, item.parent) == ("29 CFR Appendix A to Subpart P of Part 1926", lead.key)


def test_the_real_xml_samples(shared):
    _, part = read_ecfr(shared / "data/ecfr/title-36-part-800.xml")
    keys = {p.key for each in part.values() for p in each}
    assert len(part) == 16  # one section is reserved, and there is one appendix
    assert {"36 CFR 800.6(b)(1)(i)", "36 CFR 800.16(i)", "36 CFR 800.16(v)", "36 CFR 800.16(z)"} <= keys
    dated, title = read_ecfr(shared / "data/ecfr/title-2.xml")
    assert dated == date(2025, 1, 3)
    assert any("Description: Foreign steel" in p.text for each in title.values() for p in each)
    assert not any(re.match(r"\[\d+ FR", p.text) for each in title.values() for p in each)


def test_xml_never_reads_other_files(save):
    secret = save("secret.txt", "hidden")
    doctype = f'<!DOCTYPE DIV5 [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    _, units = read_ecfr(save("part.xml", doctype + cfr_part(1926, cfr_section("1926.1", "<P>(a) Wear &x; it.</P>"))))
    assert units["29 CFR 1926.1"][1].text == "(a) Wear it."


@seeded
@given(st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=3), min_size=1, max_size=4), st.booleans())
def test_korean_articles_whether_a_lone_child_is_listed_or_not(save, articles, bare):
    def children(nodes):
        return nodes[0] if bare and len(nodes) == 1 else nodes

    units, expected = [], []
    for article, sizes in enumerate(articles, 1):
        clauses, expected = [], [*expected, f"규칙 제{article}조"]
        for clause, size in enumerate(sizes, 1):
            items = [{"호번호": f"{n}.", "호내용": f"{n}. 안전모"} for n in range(1, size + 1)]
            clauses.append({"항번호": "①②③"[clause - 1], "항내용": [["사업주는"]], "호": children(items)})
            expected += [f"규칙 제{article}조제{clause}항" + f"제{n}호" * bool(n) for n in range(size + 1)]
        units.append({"조문번호": str(article), "조문내용": f"제{article}조(보호구)", "항": children(clauses)})
    law = {"기본정보": {"법령명_한글": "규칙", "시행일자": "20250901"}, "조문": {"조문단위": children(units)}}
    _, dated, paragraphs = read_korean_law(save("law.json", json.dumps({"법령": law})))
    assert (dated, [each.key for each in paragraphs]) == (date(2025, 9, 1), expected)


@seeded
@given(st.lists(st.integers(0, 3), min_size=1, max_size=25), st.sampled_from(["()", "（）"]))
def test_chinese_articles_with_either_kind_of_bracket(save, sizes, brackets):
    lines, expected = ["# 测试条例", "2021年6月10日", "## 第一章 总则"], []
    for article, size in enumerate(sizes, 1):
        items = [chinese_numeral(n) for n in range(1, size + 1)]
        lines += [f"第{chinese_numeral(article)}条 应当:", *(f"{item.join(brackets)}戴安全帽" for item in items)]
        expected += [
            f"测试条例 第{chinese_numeral(article)}条" + end for end in ["", *(f"第{item}项" for item in items)]
        ]
    _, dated, paragraphs = read_chinese_law(save("law.md", "\n\n".join(lines)))
    assert (dated, [each.key for each in paragraphs]) == (date(2021, 6, 10), expected)


def test_a_firms_numbered_articles_are_not_the_law(database, write):
    RuleImport(database, Audience("cn")).run([write("rules.md", "# 华建公司安全管理制度\n\n第一条 进场必须戴安全帽。")])
    assert [(each.kind, each.firm) for each in database.holdings()] == [("documents", True)]


@seeded
@given(st.sampled_from(["jsonl", "json", "xml", "md"]), st.text('{}[]":,<>/法령DIV8#第一条 \n1', max_size=40))
def test_junk_is_refused_plainly(save, suffix, text):
    read = {"jsonl": read_sections, "json": read_korean_law, "xml": read_ecfr, "md": read_chinese_law}[suffix]
    with pytest.raises(BadInput):
        read(save(f"junk.{suffix}", f"x{text}"))


def test_a_glossarys_lists_belong_to_their_terms():
    lines = ["Acceptable. It is so:", "(a) If listed; or", "(b) If tested.", "Dry. Not wet.", "Live. Not dead."]
    keys = [each.key for each in section_paragraphs(Section("29 CFR 1926.449", "Definitions", "\n".join(lines)))]
    assert [key.partition("#")[2] for key in keys[2:5]] == ["acceptable-it-is(a)", "acceptable-it-is(b)", "dry-not-wet"]
    assert {key.partition("#")[0] for key in keys} == {"29 CFR 1926.449"}


def test_korean_annex_lines_are_joined_with_their_spaces(shared):
    paragraphs = read_korean_law(shared / "data/rules/kr-osh-standards-rule.json")[2]
    dusty = "\n".join(each.text for each in paragraphs if each.section.endswith("별표 16"))
    assert "제외한다. 이하 이 표에서 같다)" in dusty
    assert "용접하거나 용단하는 작업" in dusty
