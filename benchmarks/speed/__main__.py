"""`python -m benchmarks.speed [PART...]`, with all the data imported and the `bench` extra installed."""

import argparse
import os
import platform
from pathlib import Path

import uvloop

from benchmarks.speed import interfaces, memory, posts, questions, serving

PARTS = {
    "questions": questions.compare,
    "posts": posts.compare,
    "serving": serving.compare,
    "lone": serving.lone_request,
    "workers": serving.two_workers,
    "interfaces": interfaces.measure,
    "memory": memory.measure,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--shared", type=Path, default=Path("../shared"), help="holds data/ and eval/peer.py")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    options = parser.parse_args()
    os.environ["TAILGATE_DEVICE"] = options.device
    print(f"{platform.machine()}, {os.cpu_count()} cores, {options.device}, load {os.getloadavg()[0]:.1f}")
    for part in options.parts or PARTS:
        print(f"\n{part}", flush=True)
        uvloop.run(PARTS[part](options))
