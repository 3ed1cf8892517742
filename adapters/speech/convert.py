"""Prepare a Whisper model for CTranslate2: `python -m adapters.speech.convert NAME FOLDER`."""

import os
import sys
import tempfile
from pathlib import Path

from ctranslate2.converters import TransformersConverter

from adapters.speech.child import NICENESS

_KEPT_FILES = ["tokenizer.json", "preprocessor_config.json"]


def convert(name: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        # Whisper was published in half precision, so loading it that way loses nothing and halves the memory.
        converter = TransformersConverter(name, copy_files=_KEPT_FILES, load_as_float16=True)
        converter.convert(str(draft), quantization="int8")
        draft.rename(folder)


if __name__ == "__main__":
    os.nice(NICENESS)
    try:
        convert(sys.argv[1], Path(sys.argv[2]))
    except OSError as error:
        sys.exit(str(error).partition("\n")[0])
