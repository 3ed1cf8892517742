"""Korea's construction accident register (CSI), one case to a row."""

import hashlib
import re
from collections.abc import Mapping

from adapters.sources.days import day_in
from core.accidents.record import Accident
from core.errors import BadInput
from core.locale import Region

COLUMNS = frozenset({"사고일시", "사고경위", "공종(소분류)", "작업프로세스"})

_READ_HERE = {"사고경위", "구체적사고원인", "재발방지대책"}
_KEYWORDS = ("공종(소분류)", "작업프로세스", "사고객체(소분류)", "인적사고종류", "물적사고종류")
_UNINFORMATIVE = {"", "기타", "없음", "분류불능"}


def accident(row: Mapping[str, str], region: Region) -> Accident:
    cells = {name: cell.strip() for name, cell in row.items() if name and cell and cell.strip() not in ("", "미입력")}
    if "사고경위" not in cells:
        raise BadInput("사고경위 is empty")
    # The register has no id. These columns are in every edition, so a case keeps its id from one to the next.
    identity = [
        cells.get("사고일시", "")[:10],
        *(cells.get(name, "") for name in ("사고경위", "공사시작일", *_KEYWORDS)),
    ]
    return Accident(
        id=hashlib.sha256("".join("|".join(identity).split()).encode()).hexdigest()[:16],
        region=region,
        origin="csi",
        narrative=row["사고경위"],
        day=day_in(cells, "사고일시"),
        title=_title(cells),
        cause=cells.get("구체적사고원인", ""),
        prevention=cells.get("재발방지대책", ""),
        keywords=tuple(dict.fromkeys(_told(cells, *_KEYWORDS))),
        register={name: cell for name, cell in cells.items() if name not in _READ_HERE},
    )


def _told(cells: Mapping[str, str], *names: str) -> list[str]:
    values = (re.sub(r"\((분류불능|기타)\)", "", cells.get(name, "")) for name in names)
    return [value for value in values if value not in _UNINFORMATIVE]


def _title(cells: Mapping[str, str]) -> str:
    """From the register's classes, because its own title names the site."""
    work = " ".join(_told(cells, "공종(소분류)", "작업프로세스"))
    harm = _told(cells, "인적사고종류", "물적사고종류")
    return " 중 ".join(filter(None, [work, *harm[:1]]))
