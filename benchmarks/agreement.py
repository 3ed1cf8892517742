"""How closely the worker's models agree with float32 torch: `python -m benchmarks.agreement [cpu|cuda] [WRAPPER...]`.

The worker's side runs under WRAPPER. `valgrind --tool=none` shows it a processor with AVX2 and no VNNI.
"""

import pickle
import subprocess
import sys

import numpy as np

from adapters.models.catalog import prepare
from adapters.models.engine import Engine, load_engine
from adapters.models.runtime import torch_runtime
from bot.settings import load_settings

COUNT = 3 if sys.argv[2:] else 24  # a wrapper may be a hundred times slower

if __name__ == "__main__":
    settings = load_settings()
    models, cache = settings.models, settings.cache_dir
    if sys.argv[1:] == ["worker"]:
        device, work = pickle.load(sys.stdin.buffer)
        pickle.dump(
            {task: load_engine(models, task, cache, device, 1).run(work[task]) for task in work}, sys.stdout.buffer
        )
        sys.exit()

    from adapters.library.database import Database
    from training.own_questions import unlisted_questions

    texts = {
        each.key: each.text for section in Database(settings.library_file).sections("us") for each in section.paragraphs
    }
    pairs = [(each.text, texts[f"29 CFR {each.gold[0][0]}"][:400]) for each in unlisted_questions()[:COUNT]]
    work = {"embed": [question for question, _ in pairs], "rank": pairs, "read": pairs}
    device, *wrapper = sys.argv[1:] or ["cpu"]
    prepare(models, cache, device)
    command = [*wrapper, sys.executable, "-m", "benchmarks.agreement", "worker"]
    ours = pickle.loads(subprocess.check_output(command, input=pickle.dumps((device, work))))
    exact = {
        task: Engine(
            task, models.folder(task, cache, device), torch_runtime(task, models.names[task], "cpu"), "cpu"
        ).run(items)
        for task, items in work.items()
    }
    print(f"embed: least cosine {(ours['embed'] * exact['embed']).sum(axis=1).min():.4f}")
    print(f"rank: largest difference in log-odds {np.abs(ours['rank'] - exact['rank']).max():.2f}")
    print(f"read: the same span in {(ours['read'][:, :2] == exact['read'][:, :2]).all(axis=1).sum()} of {len(pairs)}")
