"""A printable poster with a crew's invite as a QR code."""

import re
from html import escape
from io import BytesIO
from unicodedata import normalize

from reportlab.graphics.barcode import createBarcodeDrawing
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.platypus import KeepInFrame, Paragraph, SimpleDocTemplate

from core.chat.messages import Poster

_FONT_BY_SCRIPT = {"[가-힣]": "HYGothic-Medium", "[一-鿿]": "STSong-Light"}
_QR_POINTS = 380


def _latin(text: str) -> str:
    """Helvetica draws a black box for what it lacks: such letters lose their accents, and emoji go."""
    letters = (each.encode("cp1252", "ignore") or normalize("NFKD", each).encode("cp1252", "ignore") for each in text)
    return b"".join(letters).decode("cp1252")


def _line(text: str, size: int) -> Paragraph:
    font = next((name for script, name in _FONT_BY_SCRIPT.items() if re.search(script, text)), None)
    if font:
        registerFont(UnicodeCIDFont(font))
    style = ParagraphStyle(
        "", fontName=font or "Helvetica-Bold", fontSize=size, leading=size * 1.25, alignment=TA_CENTER, spaceAfter=10
    )
    return Paragraph(escape(text if font else _latin(text)), style)


def poster_pdf(poster: Poster) -> bytes:
    code = createBarcodeDrawing("QR", value=poster.url, barLevel="Q", width=_QR_POINTS, height=_QR_POINTS)
    code.hAlign = "CENTER"
    parts = [_line(poster.title, 34), *(_line(line, 20) for line in poster.lines), code, _line(poster.url, 10)]
    pdf = BytesIO()
    SimpleDocTemplate(pdf, pagesize=A4 if poster.paper == "A4" else LETTER, title=poster.title).build(
        [KeepInFrame(0, 0, parts)]
    )
    return pdf.getvalue()
