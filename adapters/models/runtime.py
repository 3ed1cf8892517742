"""The one step that differs between CPU and GPU: padded token ids in, numbers out."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from adapters.models.catalog import Task

INPUTS = ["ids", "mask", "types"]

Runtime = Callable[[NDArray[np.int64]], NDArray[np.float32]]
"""Takes the three inputs stacked, and raises `MemoryError` when the batch is too large."""


def onnx_runtime(folder: Path, threads: int) -> Runtime:
    import onnxruntime
    from onnxruntime.capi.onnxruntime_pybind11_state import Fail, RuntimeException

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # Threads that spin after a run would take the cores from the bot and from Redis.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(
        folder / "model.onnx", options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )
    used = {given.name: INPUTS.index(given.name) for given in session.get_inputs()}

    def run(batch: NDArray[np.int64]) -> NDArray[np.float32]:
        try:
            return np.asarray(session.run(None, {name: batch[at] for name, at in used.items()})[0])
        except (Fail, RuntimeException) as error:
            if "alloc" in str(error):
                raise MemoryError from error
            raise

    return run


def torch_runtime(task: Task, name: str, device: str) -> Runtime:
    import torch

    from adapters.models.heads import Head

    head = Head(task, name).to(device, torch.float16 if device == "cuda" else torch.float32)

    def run(batch: NDArray[np.int64]) -> NDArray[np.float32]:
        try:
            with torch.inference_mode():
                return np.asarray(head(*torch.from_numpy(batch).to(device)).float().cpu())
        except torch.OutOfMemoryError as error:
            torch.cuda.empty_cache()
            raise MemoryError from error

    return run
