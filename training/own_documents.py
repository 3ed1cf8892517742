"""Model-labelled questions about a firm's documents, and a library to ask them of."""

import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec

from adapters.library.database import Database
from adapters.library.importing import Audience, RuleImport
from adapters.packaged import read_yaml
from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from core.advisor import Advisor
from core.language import language_of
from core.locale import LAW_LANGUAGE, Language, Region
from training.own_questions import Half, own_questions, section, squeeze

SHORT = Path(__file__).parents[1] / "benchmarks" / "documents_short"


class Question(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    quote: list[str] = []

    def is_answered_by(self, quoted: str) -> bool:
        return any(squeeze(phrase) in squeeze(quoted) for phrase in self.quote)


class Questions(msgspec.Struct, forbid_unknown_fields=True):
    questions: list[Question]
    region: Region = "us"

    def language(self, question: Question) -> Language:
        return language_of(question.text) or LAW_LANGUAGE[self.region]


class _Restatement(msgspec.Struct, forbid_unknown_fields=True):
    region: Region
    restates: dict[str, str]


def stricter_manuals(half: Half) -> dict[Path, Questions]:
    """Each with the questions on the paragraphs that it restates, and a third of those on their neighbours."""
    found = {}
    for name, manual in read_yaml(SHORT / "stricter.yaml", dict[str, _Restatement]).items():
        sections, covered, near = set(map(section, manual.restates)), list[Question](), list[Question]()
        for region, _, asked in own_questions(half):
            if region == manual.region and any(section(cite) in sections for cite, _ in asked.gold):
                quote = [manual.restates[cite] for cite, _ in asked.gold if cite in manual.restates]
                (covered if quote else near).append(Question(asked.text, quote))
        found[SHORT / name] = Questions([*covered, *near[::3]], manual.region)
    return found


def documents(listing: Path, pdfs: Path | None) -> dict[Path, Questions]:
    """Each lies beside the listing, or is a PDF in the folder `pdfs`. With no folder, the PDFs are left out."""
    found = {}
    for name, questions in read_yaml(listing, dict[str, Questions]).items():
        if folder := pdfs if name.endswith(".pdf") else listing.parent:
            found[folder / name] = questions
    return found


@asynccontextmanager
async def advisor_with(document: Path, region: Region) -> AsyncIterator[Advisor]:
    """Works on a copy of the data folder, which should hold the law and nothing of a firm's."""
    own = load_settings()
    with tempfile.TemporaryDirectory() as folder:
        settings = own.model_copy(update={"data_dir": Path(folder)})
        if not Database(own.library_file).has_official(region, "rules"):
            raise SystemExit(f"Import the rules of region {region} first.")
        shutil.copytree(own.data_dir, folder, ignore=shutil.ignore_patterns("redis", "accidents-*"), dirs_exist_ok=True)
        RuleImport(Database(settings.library_file), Audience(region)).run([document])
        async with advisor_for_a_command(settings) as advisor:
            yield advisor
