"""Where each region's rules and accidents are published, and how to get them by hand."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import quote, urlencode

import msgspec

from adapters.fetching.client import Downloader, DownloadFailed
from adapters.sources.ecfr import CONSTRUCTION_PARTS
from core.locale import Region

Published = Literal["rules", "accidents"]

_DOL_TABLES = ("accident", "accident_abstract", "accident_injury")
_KOREAN_RULE = "007363"
_CSI_PAGE = "/data/15108262/fileData.do"
_CSI_LINK = re.compile(r'"contentUrl"\s*:\s*"[^"]*?(/cmm/cmm/fileDownload\.do\?[^"]+)"')
_CHINESE_LAWS = (
    "社会法/安全生产法(2021-06-10).md",
    "行政法规/建设工程安全生产管理条例(2003-11-24).md",
    "行政法规/生产安全事故报告和调查处理条例(2007-04-09).md",
    "行政法规/工伤保险条例(2010-12-20).md",
)


class File(NamedTuple):
    path: Path
    dated: date | None = None
    """For a text that does not say its own date."""


class Source(NamedTuple):
    download: Callable[[Downloader], list[File]]
    by_hand: str


class _Title(msgspec.Struct):
    number: int
    up_to_date_as_of: date | None = None


class _Titles(msgspec.Struct):
    titles: list[_Title]


@dataclass(frozen=True)
class Publishers:
    """Each address is a root, with no slash at its end."""

    ecfr: str
    dol: str
    korean_law: str
    csi: str
    chinese_law: str
    law_api_key: str

    def sources(self, region: Region) -> dict[Published, Source]:
        if region == "us":
            part = f"{self.ecfr}/api/versioner/v1/full/DATE/title-29.xml?part=1926"
            return {
                "rules": Source(self._cfr, f"{part} and part=1904, with title 29's DATE from {self._titles}"),
                "accidents": Source(self._investigations, " ".join(map(self._dol_zip, _DOL_TABLES))),
            }
        if region == "kr":
            return {
                "rules": Source(self._korean_rule, f"{self._korean_url('YOUR_KEY')} as a .json file"),
                "accidents": Source(self._register, f"the CSV file at {self.csi}{_CSI_PAGE}"),
            }
        return {"rules": Source(self._chinese_laws, f"{', '.join(_CHINESE_LAWS)} from github.com/LawRefBook/Laws")}

    @property
    def _titles(self) -> str:
        return f"{self.ecfr}/api/versioner/v1/titles.json"

    def _cfr(self, web: Downloader) -> list[File]:
        try:
            titles = msgspec.json.decode(web.get(self._titles, "titles.json").read_bytes(), type=_Titles).titles
        except msgspec.DecodeError as error:
            raise DownloadFailed(f"the eCFR's list of titles cannot be read: {error}") from error
        # Any later date, such as today's, is not found.
        day = next((title.up_to_date_as_of for title in titles if title.number == 29), None)
        if day is None:
            raise DownloadFailed("the eCFR's list of titles gives no date for title 29")
        whole = f"{self.ecfr}/api/versioner/v1/full/{day}/title-29.xml"
        return [File(web.get(f"{whole}?part={part}", f"29-cfr-{part}.xml"), day) for part in CONSTRUCTION_PARTS]

    def _dol_zip(self, table: str) -> str:
        return f"{self.dol}/data-catalog/OSHA/{table}/OSHA_{table}.zip"

    def _investigations(self, web: Downloader) -> list[File]:
        return [File(web.get(self._dol_zip(table), f"OSHA_{table}.zip")) for table in _DOL_TABLES]

    def _korean_url(self, key: str) -> str:
        query = urlencode({"OC": key, "target": "law", "type": "JSON", "ID": _KOREAN_RULE})
        return f"{self.korean_law}/DRF/lawService.do?{query}"

    def _korean_rule(self, web: Downloader) -> list[File]:
        if not self.law_api_key:
            raise DownloadFailed("TAILGATE_LAW_API_KEY is not set; apply for a key at open.law.go.kr")
        # It is reported to refuse a valid key that comes with no Referer.
        referer = {"Referer": f"{self.korean_law}/"}
        path = web.get(
            self._korean_url(self.law_api_key), "산업안전보건기준에 관한 규칙.json", headers=referer, page=True
        )
        if "사용자 정보 검증에 실패".encode() in path.read_bytes():
            raise DownloadFailed(
                "법제처 refused TAILGATE_LAW_API_KEY; check it, and the address that it is registered for"
            )
        return [File(path)]

    def _register(self, web: Downloader) -> list[File]:
        """Each edition has a new address, which its page gives."""
        page = web.get(self.csi + _CSI_PAGE, "csi.html", page=True).read_text("utf-8", "replace")
        if not (link := _CSI_LINK.search(page.replace("\\/", "/").replace("\\u0026", "&"))):
            raise DownloadFailed("the register's page has no link to its file")
        return [File(web.get(self.csi + html.unescape(link[1]), "csi.csv"))]

    def _chinese_laws(self, web: Downloader) -> list[File]:
        return [File(web.get(f"{self.chinese_law}/{quote(law)}", Path(law).name)) for law in _CHINESE_LAWS]
