import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from adapters.library.importing import Audience, RuleImport
from adapters.question_lists import load_subjects
from adapters.sources.manuals import read_manual
from core.asking.firm_book import FirmBook
from core.asking.firm_documents import Document, Excerpt
from core.errors import BadInput

RULE = "Aluminum ladders are banned on all of our sites, and anyone who brings one will be asked to take it home."
NOTE = "Keep spoil piles at least 3 feet from the edge of every trench."
TEXTS = {
    "md": f"## Ladders\n\n{RULE}\n\n**Trenches**\n\n{NOTE}\n",
    "html": f"<nav>Home</nav><script>x()</script><h2>Ladders</h2><div>{RULE}</div><h2>Trenches</h2><p><i>{NOTE}</i>",
    "txt": f"LADDERS\n-------\n{RULE[:48]}\n{RULE[49:]}\n\nTrenches\n\n{NOTE}\n",
}


def _pdf(path):
    canvas = Canvas(str(path))
    for number, (heading, lines) in enumerate([("Ladders", [RULE[:48], RULE[49:]]), ("Trenches", [NOTE])], 1):
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawString(70, 760, heading)
        canvas.setFont("Helvetica", 11)
        for at, line in enumerate(lines):
            canvas.drawString(70, 735 - 14 * at, line)
        canvas.drawString(70, 40, f"Harbor Builders, page {number}")
        canvas.showPage()
    canvas.save()


def _word(path):
    document = docx.Document()
    document.add_heading("Ladders")
    document.add_paragraph(RULE)
    document.add_paragraph().add_run("Trenches").bold = True
    document.add_paragraph(NOTE)
    document.save(path)


@pytest.mark.parametrize("suffix", [*TEXTS, "pdf", "docx"])
async def test_every_format_gives_the_paragraphs_and_cites_their_place(tmp_path, suffix):
    path = tmp_path / f"manual.{suffix}"
    if suffix in TEXTS:
        path.write_text(TEXTS[suffix], "utf-16")
    else:
        {"pdf": _pdf, "docx": _word}[suffix](path)
    excerpts = read_manual(path)
    assert [(each.headings[-1].title(), each.text) for each in excerpts] == [("Ladders", RULE), ("Trenches", NOTE)]
    book = await FirmBook.build([Document(path.name, excerpts)], load_subjects(), None)
    assert [*book.citations.values()][-1] == f"manual.{suffix}, {'p. 2, ' * (suffix == 'pdf')}Trenches"


def test_table_rows_keep_their_column_names(write, tmp_path):
    rows = [["Equipment", "Stop at", "Decides"], ["Crane", "25 mph", "Rigger"]]
    document = docx.Document()
    for row, cells in zip(document.add_table(2, 3).rows, rows, strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    document.save(tmp_path / "wind.docx")
    for path in (tmp_path / "wind.docx", write("wind.md", "\n".join(map("|".join, [rows[0], "---", rows[1]])))):
        assert [each.text for each in read_manual(path)] == ["Equipment: Crane; Stop at: 25 mph; Decides: Rigger"]


def test_a_scan_is_refused_with_that_reason(database, tmp_path):
    canvas = Canvas(str(tmp_path / "scan.pdf"))
    canvas.rect(50, 50, 400, 600, fill=1)
    canvas.save()
    with pytest.raises(BadInput, match=r"scan\.pdf: it has no text.*scan"):
        RuleImport(database, Audience("us")).run([tmp_path / "scan.pdf"])


@pytest.mark.parametrize(("name", "cause"), [("a.pdf", "not a PDF"), ("a.docx", "not a Word"), ("a.doc", r"\.docx")])
def test_a_file_that_is_not_what_it_is_called(database, write, name, cause):
    with pytest.raises(BadInput, match=cause):
        RuleImport(database, Audience("us")).run([write(name, "Wear gloves.")])


def test_the_real_pdfs(shared):
    digest = read_manual(shared / "data/documents/osha-2202-construction-digest.pdf")
    [air] = [each for each in digest if "30 pounds per square inch" in each.text]
    assert (air.pages, air.headings[-1]) == ((14,), "Compressed Air, Use of")
    assert not any("CONSTRUCTION INDUSTRY DIGEST" in each.text for each in digest)
    spanish = read_manual(shared / "data/documents/osha-lockout-fact-sheet-es.pdf")
    [yearly] = [each for each in spanish if "una vez al año" in each.text]
    assert yearly.text.startswith("• Inspeccionar")
    assert yearly.headings[-1].startswith("¿Qué deben hacer los empleadores")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.builds(
            Excerpt,
            st.builds(lambda size, end: "word " * size + end, st.integers(0, 150), st.sampled_from(["x.", "x:", "x"])),
            st.sampled_from([(), ("A",), ("A", "B")]),
            item=st.booleans(),
        ),
        max_size=12,
    )
)
async def test_a_book_keeps_every_excerpt_in_order(excerpts):
    book = await FirmBook.build([Document("manual.md", tuple(excerpts))], load_subjects(), None)
    assert "\n".join(each.text for each in book.tree) == "\n".join(each.text for each in excerpts)
    assert all(each.parent is None or book.tree.get(each.parent) for each in book.tree)
