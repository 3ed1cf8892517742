import json
import subprocess
import sys

import pytest

from tests.fakes.running_bot import TAILGATE, copy_library, environment


@pytest.fixture(scope="module")
def tailgate(library_dir, tmp_path_factory):
    folder = copy_library(library_dir, tmp_path_factory.mktemp("cli"))

    def run(*arguments, typed="", **settings):
        options = {"capture_output": True, "text": True, "cwd": folder, "input": typed}
        return subprocess.run([TAILGATE, *arguments], env=environment(data_dir=folder, **settings), **options)

    return run


def test_a_batch_gives_one_line_for_each_in_order_whatever_it_holds(tailgate, tmp_path, shared):
    texts = [
        "How far must a ladder extend above the landing?",
        "",
        "he fell off the roof and is not moving",
        "x " * 50_000,
    ]
    (batch := tmp_path / "batch.jsonl").write_text(
        "\n".join(json.dumps({"text": text, "region": "us"}) for text in texts)
    )
    answer, empty, emergency, long = map(json.loads, tailgate("ask", "--batch", batch).stdout.splitlines())
    assert answer["sources"][0]["citation"] == "29 CFR 1926.1053(b)(1)"
    assert "3 feet" in answer["span"]
    assert (emergency["kind"], emergency["number"], emergency["sources"]) == ("emergency", "911", [])
    assert (empty["kind"], empty["error"]) == ("no_answer", "The text is empty.")
    assert "too long" in long["error"]


def test_similar_gives_the_fields_and_the_closest_accidents_best_first(tailgate):
    reply = json.loads(tailgate("similar", "--json", "Rain today, 12 guys digging a trench for the sewer").stdout)
    assert (reply["fields"]["weather"], reply["fields"]["workers"], reply["fields"]["month"]) == ("rain", 12, None)
    similarities = [accident["similarity"] for accident in reply["accidents"]]
    assert len(similarities) >= 3
    assert similarities == sorted(similarities, reverse=True)
    assert "trench" in reply["accidents"][0]["narrative"].lower()


def test_classify_reads_as_text(tailgate):
    assert "Weather: Snow" in tailgate("classify", "It is snowing here today").stdout


def test_the_terminal_chat_asks_posts_and_shows_the_push(tailgate):
    done = tailgate(
        "run",
        typed="at what height do I need fall protection?\nand on a scaffold?\nSetting roof trusses today\n/today\n",
    )
    assert done.returncode == 0
    order = [
        done.stdout.index(text) for text in ("1926.501(b)(1)", "1926.451(g)(1)", "As I understood", "Good morning")
    ]
    assert order == sorted(order)


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["ask", "--batch", "missing.jsonl"], {}, "missing.jsonl"),
        (["ask", "--batch", __file__], {}, "line 1"),
        (["ask", " "], {}, "empty"),
        (["import", "rules", "missing.jsonl"], {}, "No such file"),
        (["ask", "ladders"], {"region": "mars"}, "TAILGATE_REGION"),
        (["ask", "ladders"], {"redis_url": "redis://127.0.0.1:1"}, "Redis did not answer"),
        (["run"], {"slack_bot_token": "xoxb-secret", "slack_signing_secret": " "}, "SIGNING_SECRET"),
        (["worker"], {}, "TAILGATE_REDIS_URL"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(tailgate, arguments, settings, cause):
    done = tailgate(*arguments, **settings)
    assert (bool(done.returncode), done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert cause in done.stderr
    assert "xoxb-secret" not in done.stderr


def test_help_loads_nothing_heavy():
    check = "import sys, bot.cli; print({'numpy', 'torch', 'onnxruntime', 'redis', 'aiohttp'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
