import csv
import json
from random import Random

import pytest

SUBJECTS = "ladder trench crane harness silica scaffold".split()
FILLER = "how what is the a my our safe rule for on site today need check use".split()
WEATHER = ["맑음", "강우", "강설"]
PHRASES = "날씨 공공 민간 구분 월 7월 기온 / ;".split()


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """An untrained BERT that learns the examples below in a second."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("tiny")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *SUBJECTS, *FILLER, *WEATHER, *PHRASES]
    words.append("보슬보슬")
    BertTokenizer({word: at for at, word in enumerate(words)}, do_lower_case=False).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    model = BertModel(BertConfig(vocab_size=len(words), **sizes))
    vectors = model.get_input_embeddings().weight.data
    vectors[-1] = vectors[words.index("강우")]  # a word for rain that the encoder knows, and no lexicon lists
    model.save_pretrained(folder)
    return folder


def _write_table(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


@pytest.fixture
def sheet(tmp_path):
    chance = Random(0)
    rows = [(" ".join([*chance.sample(FILLER, 6), name]), f"<{name}>") for name in SUBJECTS for _ in range(20)]
    return _write_table(tmp_path / "questions.csv", [("Question", "Answer"), *rows])


@pytest.fixture
def squad(tmp_path):
    """The answer is the one subject among the filler."""
    chance, paragraphs = Random(0), []
    for at in range(150):
        before, name = " ".join(chance.choices(FILLER, k=chance.randint(1, 12))), chance.choice(SUBJECTS)
        answers = [{"text": name, "answer_start": len(before) + 1}]
        questions = [{"id": f"{at}{text}", "question": text, "answers": answers} for text in ("what", "what rule")]
        paragraphs.append({"context": f"{before} {name} {' '.join(chance.sample(FILLER, 4))}", "qas": questions})
    path = tmp_path / "squad.json"
    path.write_text(json.dumps({"data": [{"paragraphs": paragraphs}]}))
    return path


@pytest.fixture
def register(tmp_path):
    chance = Random(0)
    header = ["사고일시", "사고경위", "공종(소분류)", "작업프로세스", "날씨", "공공민간구분", "온도"]
    rows = [
        ["2022-07-04", f"사고 {at}", "", "", chance.choice(WEATHER), chance.choice(["공공", "민간"]), at % 40]
        for at in range(120)
    ]
    return _write_table(tmp_path / "register.csv", [header, *rows])
