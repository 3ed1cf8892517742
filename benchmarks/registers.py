from collections import Counter
from pathlib import Path

from adapters.sources.accident_files import AccidentReader
from core.accidents.record import Accident
from core.locale import Region


def read_register(path: Path, region: Region) -> list[Accident]:
    return [each for _, accidents in AccidentReader(region, {}, None, Counter()).read([path]) for each in accidents]
