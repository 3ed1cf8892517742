import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from adapters.fields import load_field_reader
from adapters.models.catalog import fingerprint
from adapters.models.convert import convert
from adapters.models.engine import load_engine
from bot.cli import app
from bot.settings import load_settings
from core.errors import BadInput


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAILGATE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("TAILGATE_DEVICE", "cpu")
    monkeypatch.setattr("bot.logs.configure_logging", lambda settings: None)


def tailgate(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def put_to_use(printed, task, monkeypatch):
    """Sets what `train` says to set. Converting here spares the seconds that a new process takes to start."""
    monkeypatch.setenv(*printed.split("To use it: ")[1].strip().split("="))
    settings = load_settings()
    folder = settings.models.folder(task, settings.cache_dir, "cpu")
    folder.parent.mkdir(parents=True)
    convert(task, settings.models.names[task], "cpu", folder)
    return settings


def accuracy(printed, row):
    return float(next(line for line in printed.splitlines() if line.startswith(row)).split()[2])


@pytest.mark.parametrize("loss", ["cosine", "contrastive"])
def test_a_matcher_learns_a_users_sheet(tiny, sheet, loss, tmp_path, monkeypatch):
    options = ["--base", tiny, "--preset", "study", "--rate", 0.003, "--loss", loss]
    put_to_use(tailgate("train", "matcher", sheet, "--out", "matcher", *options), "embed", monkeypatch)
    assert accuracy(tailgate("eval", "matcher", sheet), "topics") > 0.7  # chance is one in six
    page = (tmp_path / "report.html").read_text()
    assert page.count("<circle") == 2 * 20
    assert "&lt;ladder&gt;" in page
    assert "http" not in page


def test_a_reader_learns_spans(tiny, squad, monkeypatch):
    printed = tailgate("train", "reader", squad, "--out", "reader", "--base", tiny, "--rate", 0.01, "--epochs", 10)
    put_to_use(printed, "read", monkeypatch)
    assert accuracy(tailgate("eval", "reader", squad), "squad.json") > 0.9


async def test_trained_heads_fill_only_what_is_stated(tiny, register, monkeypatch):
    options = ["--base", tiny, "--rate", 0.004, "--epochs", 25]
    settings = put_to_use(tailgate("train", "fields", register, "--out", "fields", *options), "embed", monkeypatch)
    assert accuracy(tailgate("eval", "fields", register), "weather") > 0.9
    engine = load_engine(settings.models, "embed", settings.cache_dir, "cpu")

    async def embed(texts):
        return engine.run(texts)

    assert (await load_field_reader().read("날씨 보슬보슬", "kr", None))["weather"] is None
    fields = await load_field_reader(settings.fields_model).read("날씨 보슬보슬", "kr", embed)
    assert {name: value for name, value in fields.items() if value} == {"weather": "rain"}


def test_a_seed_fixes_the_weights_and_a_folder_may_be_trained_again(tiny, sheet):
    def trained(seed):
        tailgate("train", "matcher", sheet, "--out", "again", "--base", tiny, "--epochs", 1, "--seed", seed)
        return fingerprint("again")

    assert trained(1) == trained(1) != trained(2)


def test_a_folder_of_other_things_is_left_alone(sheet, tmp_path):
    with pytest.raises(BadInput, match="holds something other"):
        tailgate("train", "matcher", sheet, "--out", tmp_path)


@pytest.mark.parametrize(
    ("kind", "name", "content", "cause"),
    [
        ("matcher", "a.csv", "name,age\nAl,3\n", "needs a question column"),
        ("matcher", "a.csv", "question,topic\nHow high?,ladders\n", "At least two topics"),
        ("reader", "a.json", '{"rows": []}', "not in SQuAD format"),
        ("reader", "a.json", '{"data": []}', "no questions"),
        ("fields", "a.csv", "name,age\nAl,3\n", "not a CSI register"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(kind, name, content, cause, tmp_path):
    (tmp_path / name).write_text(content)
    with pytest.raises(BadInput, match=cause):
        tailgate("train", kind, name, "--out", "out")


def test_a_misplaced_answer_is_refused(squad):
    content = json.loads(squad.read_text())
    content["data"][0]["paragraphs"][0]["qas"][0]["answers"][0]["answer_start"] += 1
    squad.write_text(json.dumps(content))
    with pytest.raises(BadInput, match="not at its answer_start"):
        tailgate("eval", "reader", squad)


def test_the_fields_setting_is_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("TAILGATE_FIELDS_MODEL", str(tmp_path))
    with pytest.raises(BadInput, match="must be a folder that"):
        load_settings()
    (tmp_path / "fields.npz").touch()
    monkeypatch.setenv("TAILGATE_EMBED_MODEL", "another")
    with pytest.raises(BadInput, match="brings its own embedder"):
        load_settings()


def test_the_command_line_starts_without_heavy_imports():
    check = "import sys, bot.cli; sys.exit(bool({'torch', 'numpy', 'transformers'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
