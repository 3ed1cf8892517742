"""Prepare one model for a device: `python -m adapters.models.convert TASK NAME DEVICE FOLDER`."""

import sys
import tempfile
from pathlib import Path
from typing import cast

import msgspec
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from transformers import AutoTokenizer

from adapters.models.catalog import Card, Device, Task
from adapters.models.heads import Head
from adapters.models.runtime import INPUTS


def _export_int8(head: Head, target: Path) -> None:
    path = str(target)
    mask = torch.tensor([[1, 1, 1, 1], [1, 1, 1, 0]])
    axes = {name: {0: "batch", 1: "tokens"} for name in INPUTS}
    torch.onnx.export(
        head, (mask * 5, mask, mask * 0), path, dynamo=False, input_names=INPUTS, dynamic_axes=axes, opset_version=17
    )
    config = head.model.config
    fusions = FusionOptions("bert")
    fusions.enable_skip_layer_norm = False  # on a CPU the fused form is the slower one
    fused = optimize_model(path, "bert", config.num_attention_heads, config.hidden_size, fusions, opt_level=0)
    fused.save_model_to_file(path)
    options = {"DefaultTensorType": onnx.TensorProto.FLOAT}
    quantize_dynamic(path, path, op_types_to_quantize=["Gather"], extra_options=options)
    # Activations are scaled block by block, so a text's result does not depend on what shares its batch.
    quantizer = MatMulNBitsQuantizer(onnx.load(path), bits=8, block_size=128, is_symmetric=True, accuracy_level=4)
    quantizer.process()
    quantizer.model.save_model_to_file(path)


def convert(task: Task, name: str, device: Device, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        tokenizer = AutoTokenizer.from_pretrained(name)
        tokenizer.backend_tokenizer.save(str(draft / "tokenizer.json"), pretty=False)
        (draft / "card.json").write_bytes(msgspec.json.encode(Card(tokenizer.pad_token_id)))
        head = Head(task, name, attention="eager")
        if device == "cpu":
            _export_int8(head, draft / "model.onnx")
        draft.rename(folder)


if __name__ == "__main__":
    try:
        convert(cast(Task, sys.argv[1]), sys.argv[2], cast(Device, sys.argv[3]), Path(sys.argv[4]))
    except OSError as error:
        sys.exit(str(error).partition("\n")[0])
