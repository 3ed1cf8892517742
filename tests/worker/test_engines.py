import numpy as np
import pytest

from adapters.models.engine import Engine, batches, load_engine
from adapters.models.runtime import onnx_runtime, torch_runtime

PASSAGES = [
    "Keep spoil at least 2 feet back from the edge of the excavation.",
    "Inspect the harness before each use. " * 6,
    "작업발판의 폭은 40센티미터 이상으로 한다.",
]
ITEMS = {"embed": PASSAGES} | dict.fromkeys(
    ("rank", "read"), tuple(("How far back must spoil be?", each) for each in PASSAGES)
)


@pytest.mark.parametrize("task", ITEMS)
def test_int8_agrees_with_torch_which_is_also_the_gpus_path(defaults, task):
    folder = defaults.models.folder(task, defaults.cache_dir, "cpu")
    quick = load_engine(defaults.models, task, defaults.cache_dir, "cpu").run(ITEMS[task])
    exact = Engine(task, folder, torch_runtime(task, defaults.models.names[task], "cpu"), "cuda").run(ITEMS[task])
    if task == "embed":
        assert (quick * exact).sum(axis=1).min() > 0.999
    elif task == "rank":
        assert np.abs(quick - exact).max() < 0.4
    else:
        assert PASSAGES[0][int(quick[0, 0]) : int(quick[0, 1])] == PASSAGES[0][int(exact[0, 0]) : int(exact[0, 1])]
        assert "2 feet" in PASSAGES[0][int(quick[0, 0]) : int(quick[0, 1])]


def test_out_of_memory_halves_the_batch_and_results_do_not_depend_on_it(defaults):
    folder = defaults.models.folder("embed", defaults.cache_dir, "cpu")
    runtime, sizes = onnx_runtime(folder, 1), []

    def cramped(batch):
        sizes.append(batch.shape[1])
        if batch.shape[1] > 2:
            raise MemoryError
        return runtime(batch)

    texts = [f"ladder number {number}" for number in range(8)]
    halved = Engine("embed", folder, cramped, "cpu").run(texts)
    assert sizes == [8, 4, 2, 2, 4, 2, 2]
    assert np.allclose(halved, Engine("embed", folder, runtime, "cpu").run(texts), atol=2e-3)


def test_a_backlog_is_sorted_by_length_and_cut_by_token_budget():
    assert list(batches([100, 5, 98, 6, 99], budget=200, worth_padding=32)) == [[1, 3], [2, 4], [0]]


def test_a_batch_that_is_tokenised_in_parts_keeps_its_order(defaults):
    folder = defaults.models.folder("embed", defaults.cache_dir, "cpu")
    runtime, texts = onnx_runtime(folder, 1), [f"{'rung ' * (number * 7 % 5)}{number}" for number in range(40)]
    in_parts, whole = (Engine("embed", folder, runtime, device).run(texts) for device in ("cuda", "cpu"))
    assert (in_parts @ whole.T).argmax(axis=1).tolist() == list(range(40))
