"""What a check found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAULT"]
    subject: str
    text: str
    mend: str = ""

    def __str__(self) -> str:
        mend = f"\n{'':17}Mend: {self.mend}" if self.mend else ""
        return f"{self.level:7}{self.subject:10}{self.text}{mend}"
