"""Small files in the layouts that the publishers use."""

import csv
import io
import zipfile

STORY = (
    "On March 3, 2021, an employee was setting roof trusses on a two-story house when he lost his footing "
    "and fell 18 feet to the ground."
)


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def dol_zips():
    columns = ["SUMMARY_NR", "REPORT_ID", "EVENT_DATE", "EVENT_DESC", "EVENT_KEYWORD", "PROJECT_TYPE", "SIC_LIST"]
    accidents = [
        ["221000095.0", "1", "2021-03-03 00:00:00+00:00", "Employee falls from trusses", "FALL,ROOF", "nan", " "],
        ["14200001", "1", "NaT", "Trench collapses", "", "", "2011,1623"],
        ["14200002", "1", "1990-01-02 00:00:00+00:00", "Baker is burned", "", "nan", "2051"],
    ]
    lines = ["SUMMARY_NR", "LINE_NR", "ABSTRACT_TEXT"]
    first = [["14200001", "10.0", "in."], ["221000095", "2", STORY[80:]], ["14200002", "1", "An oven flared."]]
    second = [["221000095", "1", STORY[:80]], ["14200001", "9", "The trench wall caved"]]
    injuries = [["SUMMARY_NR", "REL_INSP_NR", "CONST_OP", "CONST_OP_CAUSE"], [221000095, 1, "0.0", "12.0"]]
    return {
        "OSHA_accident.zip": zipped({"d_chunk_0.csv": "\ufeff" + table([columns, *accidents])}),
        "OSHA_accident_abstract.zip": zipped(
            {"d_chunk_0.csv": table([lines, *first]), "d_chunk_1.csv": table([lines, *second])}
        ),
        "OSHA_accident_injury.zip": zipped({"d_chunk_0.csv": table([*injuries, [14200002, 2, "0", ""]])}),
    }


def cfr_part(part, body):
    return f'<DIV5 N="{part}" TYPE="PART"><DIV6 N="E"><HEAD>Subpart E—Gear</HEAD>{body}</DIV6></DIV5>'


def cfr_section(number, body):
    return f'<DIV8 N="{number}" TYPE="SECTION"><HEAD>§ {number} Gloves.</HEAD>{body}</DIV8>'
