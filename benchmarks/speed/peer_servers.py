"""LitServe or mosec, with batching on: `python -m benchmarks.speed.peer_servers PEER torch|ours BATCH --port PORT`."""

import sys

import litserve
import mosec
import torch
from transformers import AutoTokenizer

from adapters.models.catalog import pick_device
from adapters.models.engine import LONGEST_INPUT, load_engine
from adapters.models.heads import Head
from bot.settings import load_settings

PEER, RUNTIME, BATCH, PORT = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[5])
WAIT_MS = 5


def in_torch(task, name, device):
    tokenizer = AutoTokenizer.from_pretrained(name)
    head = Head(task, name).to(device, torch.float16 if device == "cuda" else torch.float32)

    def run(items):
        given = tokenizer(items, padding=True, truncation=True, max_length=LONGEST_INPUT[task], return_tensors="pt")
        ids, mask = given["input_ids"].to(device), given["attention_mask"].to(device)
        with torch.inference_mode():
            rows = head(ids, mask, torch.zeros_like(ids))
        return (rows.argmax(-1) if task == "read" else rows).cpu().numpy()

    return run


def load():
    settings = load_settings()
    device = pick_device(settings.device)
    runs = {
        task: in_torch(task, name, device)
        if RUNTIME == "torch"
        else load_engine(settings.models, task, settings.cache_dir, device).run
        for task, name in settings.models.names.items()
    }

    def answer(requests):
        items = [each["item"] if isinstance(each["item"], str) else tuple(each["item"]) for each in requests]
        return [{"row": row} for row in runs[requests[0]["task"]](items).tolist()]

    return answer


class Lit(litserve.LitAPI):
    def setup(self, device):
        self.answer = load()

    def predict(self, requests):
        return self.answer(requests)


class Mosec(mosec.Worker):
    def __init__(self):
        super().__init__()
        self.answer = load()

    def forward(self, requests):
        return self.answer(requests)


if __name__ == "__main__":
    if PEER == "LitServe":
        api = Lit(max_batch_size=BATCH, batch_timeout=WAIT_MS / 1000, api_path="/inference")
        server = litserve.LitServer(api, accelerator="cpu", timeout=120)
        server.run("127.0.0.1", PORT, log_level="error", generate_client_file=False)
    else:
        sys.argv[1:] = [*sys.argv[1:6], "--address", "127.0.0.1", "--timeout", "120000"]
        server = mosec.Server()
        server.append_worker(Mosec, max_batch_size=BATCH, max_wait_time=WAIT_MS, timeout=120)
        server.run()
