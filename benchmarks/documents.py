"""Answers from one imported document alone, with no law and no question lists.

python -m benchmarks.documents FOLDER [--misses], where FOLDER holds the PDFs that documents.yaml names.
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

import msgspec

from adapters.library.database import Database
from adapters.library.importing import Audience, RuleImport
from adapters.packaged import read_yaml
from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from core.asking.answer import Answer
from core.asking.asker import Context
from core.language import language_of
from training.own_questions import squeeze


class Question(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    quote: list[str] = []


async def measure(document, questions, folder):
    settings, tally = load_settings().model_copy(update={"data_dir": folder}), Counter()
    RuleImport(Database(settings.library_file), Audience("us")).run([document])
    async with advisor_for_a_command(settings) as advisor:
        for question in questions:
            language = language_of(question.text) or "en"
            answer = await advisor.with_firm(Answer(kind="no_answer"), question.text, "us", language, Context())
            quoted = answer.sources[0].quote if answer.sources else ""
            right = any(squeeze(phrase) in squeeze(quoted) for phrase in question.quote)
            tally[bool(question.quote), "right" if right else "wrong" if quoted else "silent"] += 1
            if "--misses" in sys.argv and not right and (quoted or question.quote):
                print(question.text, quoted or "(no answer)", sep=" | ")
    covered = sum(bool(question.quote) for question in questions)
    print(
        f"{document.name}: of {covered} questions, {tally[True, 'right']} right, {tally[True, 'wrong']} wrong and",
        f"{tally[True, 'silent']} unanswered; of {len(questions) - covered} that it does not cover,",
        f"{tally[False, 'wrong']} answered",
    )


def main():
    for name, questions in read_yaml(Path(__file__).with_suffix(".yaml"), dict[str, list[Question]]).items():
        beside = Path(__file__).with_name(name)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(beside if beside.exists() else Path(sys.argv[1]) / name, questions, Path(folder)))


if __name__ == "__main__":
    main()
