import gzip
import zipfile
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.library.importing import import_accidents
from adapters.sources import files, tables
from adapters.sources.days import settle_days
from adapters.sources.tables import Row
from core.errors import BadInput
from tests.data.samples import STORY, dol_zips, table, zipped

LOGS = {
    "cp1252": [
        ["Fecha", "Descripción", "Nombre"],
        ["2024-03-15", "El albañil cayó del andamio; sin arnés, ayer.", "Ana"],
    ],
    "cp949": [["사고일자", "사고 경위", "성명"], ["2024-03-15", "비계 해체 중 발판이 빠져, 추락함", "김철수"]],
    "gb18030": [["日期", "事故经过", "姓名"], ["2024-03-15", "工人在拆除脚手架时坠落,腿部受伤。", "张三"]],
    "ascii": [["Date", "What happened?", "Name"], ["2024-03-15", 'A "helper" fell,\nand broke an arm.', "Ann"]],
}


@pytest.mark.parametrize("legacy", LOGS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", None])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_log_reads_the_same_however_it_is_saved(database, write, legacy, encoding, delimiter):
    header, row = LOGS[legacy]
    rows = [["Incident summary"], [], [name.upper() for name in header[::-1]], ["", "", ""], row[::-1]]
    import_accidents(database, "us", [write("log.csv", table(rows, delimiter), encoding or legacy)])
    [accident] = database.accidents("us")
    assert (accident.origin, accident.day, accident.narrative) == ("firm", date(2024, 3, 15), row[1])
    assert row[2] not in repr(accident)


def test_excel_gzip_and_zip_give_the_same_accident(database, write, tmp_path):
    header, row = LOGS["cp949"]
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    sheet.append(header)
    sheet.append([datetime.fromisoformat("2024-03-15 07:10"), *row[1:]])
    book.save(tmp_path / "log.xlsx")
    text = table([header, row]).encode("cp949")
    paths = [tmp_path / "log.xlsx", write("log.csv.gz", gzip.compress(text)), write("log.zip", zipped({"a.csv": text}))]
    assert import_accidents(database, "kr", paths).read == {"accidents": 3}
    assert [each.narrative for each in database.accidents("kr")] == [row[1]]


def _days(cells, told=None):
    rows = [Row(number, {"date": cell}) for number, cell in enumerate(cells, 2)]
    settle_days(rows, "date", told)
    return [row.cells["date"] for row in rows]


SPELLINGS = ["%Y-%m-%d", "%Y/%m/%d 07:10", "%Y. %m. %d.", "%Y%m%d", "%Y년 %m월 %d일", "%Y年%m月%d日", "%m/%d/%Y"]
SPELLINGS += ["%d/%m/%Y", "%d.%m.%Y", "%m/%d/%y", "%B %d, %Y", "%d-%b-%Y", "%a, %d %b %Y", "%Y-%m-%dT23:30:00-05:00"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.dates(date(1990, 1, 1), date(2025, 12, 31)), min_size=1, max_size=5), st.sampled_from(SPELLINGS))
def test_dates_are_read_rightly_or_refused_as_ambiguous(days, spelling):
    try:
        read = _days([day.strftime(spelling) for day in days])
    except BadInput as error:
        read = "ambiguous" in str(error) and spelling[:5] in ("%m/%d", "%d/%m", "%d.%m")
    assert read in (True, [day.isoformat() for day in days])


def test_dates_in_spanish_as_serials_and_missing():
    assert _days(["15 de marzo de 2024", "45366", "N/A", "March 2024"]) == [
        "2024-03-15",
        "2024-03-15",
        "",
        "March 2024",
    ]


def test_the_column_or_an_option_settles_day_and_month():
    assert _days(["01/02/2024", "13/02/2024"]) == ["2024-02-01", "2024-02-13"]
    assert _days(["01/02/2024"], "mdy") == ["2024-01-02"]
    with pytest.raises(BadInput, match=r"'01/02/2024' in row 2 is ambiguous.*--dates mdy or --dates dmy"):
        _days(["01/02/2024"])
    with pytest.raises(BadInput, match="more than one order"):
        _days(["13/02/2024", "02/13/2024"])


def test_skipped_rows_are_counted_by_reason(database, write):
    text = "date,narrative\n2024-01-05,He fell\n2024-01-05,He fell\n2024-01-06,\nsoon,Cut\n2024-01-07,Hit, by a bar\n"
    assert import_accidents(database, "us", [write("log.csv", text)]).skipped == {
        "it repeats an earlier row": 1,
        "the narrative is empty": 1,
        "its date cannot be read: 'soon'": 1,
        "it has more cells than the header": 1,
    }


def test_an_unusual_column_is_named_by_an_option(database, write):
    path = write("log.csv", "Ref,Blurb,Description\n1,A load swung into him,Closed\n")
    import_accidents(database, "us", [path], {"narrative": "blurb"})
    assert database.accidents("us")[0].narrative == "A load swung into him"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("log.csv", "Ref,Blurb\n1,Fell\n", r"its columns: Ref, Blurb\).*--column narrative=NAME"),
        ("log.csv", 'date,narrative\n2024-01-05,"He fell\n2024-01-06,Cut\n', "line 2 has an unmatched quotation"),
        ("log.csv", "narrative,narrative\nFell,Cut\n", "two columns"),
        ("log.csv", "", "empty"),
        ("log.xlsx", "narrative\nFell\n", "not an Excel workbook"),
        ("log.zip", "narrative\nFell\n", "not a zip"),
        ("log.csv.gz", gzip.compress(b"narrative\nFell\n")[:-9], "ended before"),
    ],
)
def test_a_bad_file_names_its_cause_and_stores_nothing(database, write, name, content, cause):
    with pytest.raises(BadInput, match=cause):
        import_accidents(database, "us", [write("good.csv", "narrative\nHe fell\n"), write(name, content)])
    assert database.holdings() == []


@pytest.mark.parametrize("name", ["big.csv", "big.zip", "big.xlsx", "big.csv.gz"])
def test_files_past_the_limit_are_refused(database, write, monkeypatch, name):
    monkeypatch.setattr(tables, "LARGEST_TABLE", files.MB)
    big = b"narrative\n" + b"He fell\n" * files.MB
    content = {"csv": big, "gz": gzip.compress(big, 1)}.get(name.rpartition(".")[2]) or zipped({"a.csv": big})
    with pytest.raises(BadInput, match=r"limit (is|of) 1 MB"):
        import_accidents(database, "us", [write(name, content)])


def test_a_zip_that_understates_its_size_is_refused(database, tmp_path):
    with zipfile.ZipFile(tmp_path / "log.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", "narrative\n" + "He fell\n" * 100_000)
        archive.filelist[0].file_size = 100
    with pytest.raises(BadInput, match="CRC"):
        import_accidents(database, "us", [tmp_path / "log.zip"])


def test_a_log_imported_again_replaces_itself(database, write):
    import_accidents(database, "us", [write("log.csv", "narrative\nHe fell\nShe was cutt\n")])
    path = write("log.csv", "narrative\nHe fell\nShe was cut\n")
    import_accidents(database, "us", [path])
    assert [each.narrative for each in database.accidents("us")] == ["He fell", "She was cut"]
    assert import_accidents(database, "us", [path]).changed == 0
    assert not database.has_official("us", "accidents")


def test_severe_injuries_keep_construction_and_no_employer_or_address(database, write):
    header = [
        "ID",
        "UPA",
        "EventDate",
        "Employer",
        "Address1",
        "City",
        "Primary NAICS",
        "Final Narrative",
        "EventTitle",
    ]
    story = "An Acme Roofing employee fell at 12 Elm Street."
    rows = [
        [
            "2015010015",
            "1",
            "1/2/2015",
            "ACME ROOFING",
            "12 Elm Street",
            "Waco",
            "238160",
            story,
            "Fall  to lower level",
        ],
        ["2015010016", "2", "1/3/2015", "Bakery", "1 Oak Street", "Waco", "311811", "A hand was caught~.", "Caught"],
    ]
    content = table([header, *rows]).encode().replace(b"~", b"\x9d")
    tally = import_accidents(database, "us", [write("January2015.zip", zipped({"all.csv": content}))])
    [accident] = database.accidents("us")
    assert (accident.day, accident.title) == (date(2015, 1, 2), "Fall to lower level")
    assert not any(word in repr(accident).lower() for word in ("acme", "elm", "waco"))
    assert tally.skipped == {"it is not in construction": 1}


def test_the_department_of_labors_tables_are_joined_in_any_order(database, write):
    paths = [write(name, content) for name, content in dol_zips().items()]
    with pytest.raises(BadInput, match=r"OSHA_accident_abstract\.zip"):
        import_accidents(database, "us", paths[:1])
    summaries = "summary_nr,event_date,title,narrative,standards_cited\n100009.015,03/03/2021,Fall,Old,19260501 B13\n"
    import_accidents(database, "us", [write("summaries.csv", summaries)])
    import_accidents(database, "us", paths[::-1])
    fall, trench = database.accidents("us")
    assert (fall.id, fall.narrative, fall.day) == ("100009.015", STORY, date(2021, 3, 3))
    assert (fall.register["CONST_OP_CAUSE"], fall.standards) == ("12", ("29 CFR 1926.501(b)(13)",))
    assert (trench.narrative, trench.day) == ("The trench wall caved in.", None)


def test_the_real_korean_register(database, shared):
    tally = import_accidents(database, "kr", [shared / "data/accidents/csi-fatal.csv"])
    assert tally.read["accidents"] + tally.skipped.total() == 1061
    assert tally.read["accidents"] > 1040
    assert all(each.origin == "csi" and each.day for each in database.accidents("kr"))


def test_summaries_that_lack_a_column_do_not_pass_for_the_firms_own(database, write):
    import_accidents(database, "us", [write("osha.csv", "Summary_Nr,Narrative\n14200001,He fell\n")])
    assert [(each.id, each.origin) for each in database.accidents("us")] == [("14200001", "osha")]
