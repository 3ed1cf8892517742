"""`train` and `eval`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from adapters.training.recipes import PRESETS, Kind, Loss, Preset, claim_folder, read_history
from bot.commands.common import aligned, start
from core.errors import BadInput
from core.locale import Language

if TYPE_CHECKING:
    from adapters.models.catalog import Task
    from adapters.models.engine import Engine
    from bot.settings import Settings


app = typer.Typer()

_SETTING = {"matcher": "TAILGATE_EMBED_MODEL", "reader": "TAILGATE_READ_MODEL", "fields": "TAILGATE_FIELDS_MODEL"}
_Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILE...]",
        help="matcher: question lists or tables, by default the packaged lists. reader: SQuAD files. "
        "fields: a CSI register.",
    ),
]
_Language = Annotated[Language | None, typer.Option(help="matcher: only this language of the lists.")]
_Topics = Annotated[int | None, typer.Option(min=2, help="matcher: only this many topics.")]


def _files(kind: Kind, files: list[Path] | None, *matcher_options: object) -> list[Path]:
    from adapters.question_lists import list_files

    if kind == "matcher":
        return files or [*list_files("us"), *list_files("kr"), *list_files("cn")]
    if any(matcher_options):
        raise BadInput("--language, --topics and --loss are for the matcher.")
    if not files:
        raise BadInput(f"Name {'a file in SQuAD format' if kind == 'reader' else 'a CSI register file'}.")
    return files


@app.command()
def train(
    kind: Kind,
    out: Annotated[Path, typer.Option(help="The folder to write.")],
    files: _Files = None,
    base: Annotated[str | None, typer.Option(help="A Hugging Face encoder; by default the model in use.")] = None,
    preset: Annotated[Preset, typer.Option(help="light suits a CPU; study has the published settings.")] = "light",
    epochs: Annotated[int | None, typer.Option(min=1)] = None,
    batch: Annotated[int | None, typer.Option(min=2)] = None,
    rate: Annotated[float | None, typer.Option(min=1e-9, max=1, help="The learning rate.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
    loss: Annotated[Loss | None, typer.Option(help="matcher: contrastive, or cosine in the study preset.")] = None,
    language: _Language = None,
    topics: _Topics = None,
    most: Annotated[
        int | None, typer.Option(min=1, help="Train on this many records, or questions a SQuAD file.")
    ] = None,
    window: Annotated[int, typer.Option(min=64, max=384, help="reader: tokens in a training example.")] = 384,
) -> None:
    """Fine-tune the question matcher, the span reader or the field classifier."""
    from msgspec.structs import replace

    from adapters.models.catalog import pick_device
    from adapters.training.questions import load_questions
    from adapters.training.register import load_register
    from adapters.training.runs import Run
    from adapters.training.squad import load_squad

    settings, paths = start(), _files(kind, files, language, topics, loss)
    if most and kind == "matcher":
        raise BadInput("The matcher's examples are limited by --topics, not --most.")
    usual = PRESETS[preset][kind]
    recipe = replace(
        usual, epochs=epochs or usual.epochs, batch=batch or usual.batch, rate=rate or usual.rate, seed=seed
    )
    base = base or settings.models.names["read" if kind == "reader" else "embed"]
    run = Run(base, recipe, pick_device(settings.device), out)
    claim_folder(out, kind)
    if kind == "matcher":
        loss = loss or ("cosine" if preset == "study" else "contrastive")
        losses = run.matcher(load_questions(paths, language, topics), loss)
    elif kind == "reader":
        losses = run.reader(load_squad(paths, most), window)
    else:
        losses = run.fields(load_register(paths, most))
    print(f"Kept epoch {losses.best_epoch} of {len(losses.validation)}. To use it: {_SETTING[kind]}={out.absolute()}")


def _served(settings: "Settings", task: "Task", model: str) -> "Engine":
    """The model as a worker runs it, which on a CPU is in 8 bits."""
    from msgspec.structs import replace

    from adapters.models.catalog import convert_once, pick_device
    from adapters.models.engine import load_engine

    models, device = replace(settings.models, **{task: model}), pick_device(settings.device)
    convert_once(model, models.folder(task, settings.cache_dir, device), "adapters.models.convert", task, model, device)
    return load_engine(models, task, settings.cache_dir, device, settings.worker_threads)


@app.command("eval")
def evaluate(
    kind: Kind,
    files: _Files = None,
    model: Annotated[str | None, typer.Option(help="A folder or a name; by default the model in use.")] = None,
    report: Annotated[Path, typer.Option(dir_okay=False, help="The HTML report to write.")] = Path("report.html"),
    language: _Language = None,
    topics: _Topics = None,
    whole: Annotated[bool, typer.Option(help="reader, fields: test on all of a file that was not trained on.")] = False,
    most: Annotated[int | None, typer.Option(min=1, help="Test on no more than this many, for each row.")] = None,
) -> None:
    """Measure a model on the examples that `train` holds out."""
    from adapters.fields import load_trained_heads
    from adapters.training import evaluation
    from adapters.training.questions import load_questions
    from adapters.training.register import load_register, read_register
    from adapters.training.report import table, write_report
    from adapters.training.squad import load_squad, read_squad

    settings, paths = start(), _files(kind, files, language, topics)
    if whole and kind == "matcher":
        raise BadInput("--whole is not for the matcher, which matches held-out questions to the others.")
    if not report.parent.is_dir():
        raise BadInput(f"The report's folder, {report.parent}, does not exist.")
    model = model or settings.models.names["read" if kind == "reader" else "embed"]
    if kind == "matcher":
        questions = load_questions(paths, language, topics)
        results = [evaluation.match(_served(settings, "embed", model).run, questions.training, questions.test[:most])]
    elif kind == "reader":
        tests = {path: (read_squad(path) if whole else load_squad([path]).test)[:most] for path in paths}
        answer = evaluation.answers_by(_served(settings, "read", model))
        results = [evaluation.read(path.name, answer, examples) for path, examples in tests.items()]
    else:
        heads, records = load_trained_heads(Path(model)), read_register(paths) if whole else load_register(paths).test
        results = evaluation.classify(_served(settings, "embed", model).run, heads, records[:most])
    print(aligned(table(results)))
    write_report(report, f"{kind.capitalize()}: {model}", results, read_history(model))
    print(f"Wrote {report}.")
