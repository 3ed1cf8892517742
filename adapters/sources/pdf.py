"""A PDF's paragraphs, found from the size and the spacing of its lines."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from adapters.progress import progress
from adapters.sources.outline import BULLET, Piece, ends_sentence, unwrap
from core.errors import BadInput

MOST_PAGES = 3000

_LEAST_LETTERS_ON_A_PAGE = 15
_BREAK = "\N{SOFT HYPHEN}"
_MARGIN = 0.12
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_CAPTION = re.compile(r"(?:Table|Figure|Tabla|Figura|표|그림|表|图) ?[A-Z-]*\d")
_BROKEN_WORD = re.compile(rf"\b(\w+){_BREAK} ?(\w+)")
_CONTENTS = re.compile(r"[^\d\s][\s.…·]+\d{1,3}$")


class _Line(NamedTuple):
    text: str
    page: int
    baseline: float
    size: float
    bold: bool
    in_margin: bool


def _style(text: pypdfium2.PdfTextPage, at: int) -> tuple[float, float, bool]:
    matrix, font = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, at, matrix)
    raw.FPDFText_GetFontInfo(text, at, font, len(font), None)
    x, baseline = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(text, at, x, baseline)
    size = raw.FPDFText_GetFontSize(text, at) * abs(complex(matrix.c, matrix.d))
    return baseline.value, round(size, 1), bool(_BOLD.search(font.value)) or raw.FPDFText_GetFontWeight(text, at) >= 700


def _lines(page: pypdfium2.PdfPage, number: int) -> Iterator[_Line]:
    with closing(page), closing(page.get_textpage()) as text:
        codes = (raw.FPDFText_GetUnicode(text, at) for at in range(text.count_chars()))
        characters = "".join(chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes)
        _, bottom, _, top = page.get_bbox()
        # A hyphen at the end of a line comes as a control character, with no line break after it.
        for line in re.finditer(r"[^\r\n\x02\ufffe]+[\x02\ufffe]?", characters):
            letters = [line.start() + at for at, each in enumerate(line[0]) if each.isalnum()]
            if letters:
                styles = [_style(text, at) for at in (letters[0], letters[len(letters) // 2], letters[-1])]
                baseline, size = styles[1][0], min(size for _, size, _ in styles[:2])
                in_margin = min(top - baseline, baseline - bottom) < _MARGIN * (top - bottom)
                words = re.sub(r"[\x02\ufffe]", _BREAK, " ".join(line[0].split()))
                yield _Line(words, number, baseline, size, all(bold for _, _, bold in styles), in_margin)


def _without_furniture(pages: list[list[_Line]]) -> list[_Line]:
    """Drops running heads, page numbers and tables of contents."""

    def shape(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.baseline / 4)

    repeats = Counter(each for page in pages for each in {shape(line) for line in page if line.in_margin})
    for text, baseline in repeats:
        if "0" in text and (ends_sentence(text) or len(text) > 80):
            repeats[text, baseline] = 0  # rules that differ only in their figures
    kept = []
    for page in pages:
        is_contents = sum(bool(_CONTENTS.search(line.text)) for line in page) > max(len(page) * 0.6, 8)
        numbers = [
            int(line.text.split()[-1].rpartition(".")[2]) for line in page if re.search(r"[ .]\d{1,3}$", line.text)
        ]
        if not (
            is_contents and sum(a > b for a, b in pairwise(numbers)) <= 1 and max(numbers, default=0) <= len(pages)
        ):
            kept += [line for line in page if not line.in_margin or repeats[shape(line)] < max(2, len(pages) * 0.3)]
    return kept


def _pieces(lines: Sequence[_Line]) -> Iterator[Piece]:
    sizes = Counter[tuple[float, bool]]()
    for line in lines:
        sizes[line.size, line.bold] += len(line.text)
    (body_size, body_bold), _ = sizes.most_common(1)[0]
    steps = Counter(round(a.baseline - b.baseline) for a, b in pairwise(lines) if a.size == b.size == body_size)
    leading = min(steps.most_common(1)[0][0] if steps else body_size, 1.7 * body_size) / body_size
    widths = sorted(len(line.text) for line in lines)
    full_line = widths[len(widths) * 4 // 5]

    whole_words = {word for line in lines for word in re.findall(r"\w+", line.text.lower())}

    def mend(broken: re.Match[str]) -> str:
        """The hyphen stays unless the word is found whole elsewhere."""
        return ("" if (broken[1] + broken[2]).lower() in whole_words else "-").join(broken.groups())

    def rank(line: _Line) -> float:
        """Zero for the body; lower for a greater heading."""
        stands_out = line.size > 1.12 * body_size or (line.bold > body_bold and line.size >= body_size)
        return -line.size - line.bold / 2 if stands_out else 0

    def parts(above: _Line, line: _Line) -> bool:
        step = (above.baseline - line.baseline) / max(line.size, 1)
        if BULLET.match(line.text) and not re.match(r"\(?\w+[.)]", line.text):
            return True
        if line.text[0].islower() and not (ends_sentence(above.text) or rank(above) or BULLET.match(line.text)):
            return False
        if line.page != above.page or step < 0:
            return ends_sentence(above.text) or bool(rank(line) or rank(above)) or above.text[-1] in ")0123456789"
        if step > max(leading * 1.2, 1.4 if rank(line) else 0):
            return True
        if rank(line) != rank(above):  # a bold line inside a sentence is only emphasis
            bigger = max(line.size, above.size) > 1.12 * body_size
            return bigger or (ends_sentence(above.text) and line.text[0].isalpha() and len(line.text) < full_line)
        return ends_sentence(above.text) and (len(above.text) < 0.7 * full_line or bool(BULLET.match(line.text)))

    groups = [[lines[0]]]
    for above, line in pairwise(lines):
        is_heading = all(map(rank, groups[-1][:5])) and not rank(line) and not line.text[0].islower()
        if is_heading or parts(above, line):
            groups.append([])
        groups[-1].append(line)
    for group in groups:
        text = _BROKEN_WORD.sub(mend, unwrap([line.text for line in group])).replace(_BREAK, "-")
        is_heading = all(map(rank, group)) and len(text) < 150 and not text.endswith((".", "。"))
        has_words = sum(map(str.isalpha, text)) > len(text) / 2
        pages = tuple(dict.fromkeys((group[0].page, group[-1].page)))
        level = 0 if _CAPTION.match(text) else rank(group[0])
        yield Piece(text, level if is_heading and has_words else None, pages, bool(BULLET.match(text)))


def read_pdf(path: Path) -> Iterator[Piece]:
    try:
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            if len(pdf) > MOST_PAGES:
                raise BadInput(f"it has {len(pdf):,} pages, and the limit is {MOST_PAGES:,}")
            pages = [list(_lines(pdf[at], at + 1)) for at in progress(range(len(pdf)), path.name, "pages")]
    except pypdfium2.PdfiumError as error:
        raise BadInput(f"it is damaged, locked with a password, or not a PDF ({error})") from error
    lines = _without_furniture(pages)
    if sum(len(line.text) for line in lines) < _LEAST_LETTERS_ON_A_PAGE * len(pages):
        raise BadInput("it has no text to read, so it is probably a scan. Run it through OCR first")
    return _pieces([line._replace(size=max(line.size, 1)) for line in lines])
