import asyncio
import gzip
import json
import logging
import subprocess
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote

import pytest

from adapters.fetching import client
from adapters.library.database import Database
from bot import first_fetch
from bot.first_fetch import fetch_at_first_start, fetch_region
from bot.settings import Settings
from tests.data.samples import cfr_part, cfr_section, dol_zips
from tests.fakes.running_bot import TAILGATE, RunningBot, environment
from tests.fakes.telegram import FakeTelegram

BOTH = ("rules", "accidents")
TITLES = "/api/versioner/v1/titles.json"
PART = "/api/versioner/v1/full/2025-02-13/title-29.xml?part="
LAW = "/DRF/lawService.do?OC=my-key&target=law&type=JSON&ID=007363"


class Publisher(BaseHTTPRequestHandler):
    """Answers as the official sites are reported to. A list holds successive replies, and a number is a status."""

    def do_GET(self):
        path = unquote(self.path)
        self.server.asked.append(path)
        reply = self.server.files.get(path, 404)
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        if "gzip" not in self.headers.get("Accept-Encoding", ""):
            reply = 406
        if "Tailgate" not in self.headers["User-Agent"] or ("/DRF/" in path and not self.headers["Referer"]):
            reply = b"<html>Refused</html>"
        body = b"" if isinstance(reply, int) else gzip.compress(b"x" if reply is None else reply, 1)
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body) + 1000 * (reply is None)))  # None breaks off
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def _part(number, *sections):
    return cfr_part(number, "".join(cfr_section(f"{number}.{n}", "<P>(a) Wear gloves.</P>") for n in sections)).encode()


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.01)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.asked = []
        server.files = {
            TITLES: json.dumps({"titles": [{"number": 29, "up_to_date_as_of": "2025-02-13"}]}).encode(),
            f"{PART}1926": _part(1926, 1, 2),
            f"{PART}1904": _part(1904, 1),
            **{f"/data-catalog/OSHA/{name[5:-4]}/{name}": body for name, body in dol_zips().items()},
        }
        sources = ("ecfr", "dol", "korean_law", "csi", "chinese_law")
        server.urls = {f"{name}_base_url": f"http://127.0.0.1:{server.server_port}" for name in sources}
        server.settings = Settings(_env_file=None, data_dir=tmp_path, fetch=True, law_api_key="my-key", **server.urls)
        server.database = Database(server.settings.library_file)
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_us_rules_carry_their_date_and_a_refresh_changes_only_what_changed(web):
    web.files[f"{PART}1926"] = [429, None, 504, _part(1926, 1, 2)]
    _, failures = fetch_region(web.settings, "us", BOTH)
    assert failures == []
    assert {each.dated for each in web.database.sections("us")} == {date(2025, 2, 13)}
    assert len(web.database.accidents("us")) == 2
    assert [tally.changed for tally in fetch_region(web.settings, "us", BOTH)[0]] == [0, 0]

    web.files[f"{PART}1926"] = _part(1926, 1)
    fetch_region(web.settings, "us", ["rules"])
    assert [each.id for each in web.database.sections("us")] == ["29 CFR 1926.1", "29 CFR 1904.1"]
    assert not list(web.settings.data_dir.glob("downloads/*/*"))


@pytest.mark.parametrize(
    ("reply", "cause", "tries"),
    [
        (b"<!DOCTYPE html><html>Down for maintenance</html>", "a web page", 1),
        (_part(1904, 1)[:-20], "not whole XML", 1),
        (b"", "empty", 1),
        (404, "404", 1),
        (503, "503", client.TRIES),
    ],
)
def test_a_failure_leaves_what_was_there_and_says_what_to_download(web, reply, cause, tries):
    fetch_region(web.settings, "us", ["rules"])
    before, web.asked = web.database.sections("us"), []
    web.files |= {f"{PART}1926": _part(1926, 3), f"{PART}1904": reply}
    tallies, [failure] = fetch_region(web.settings, "us", BOTH)
    assert cause in failure
    assert "title-29.xml?part=1926" in failure
    assert "tailgate import rules --region us" in failure
    assert web.asked.count(f"{PART}1904") == tries
    assert web.database.sections("us") == before
    assert tallies[0].read == {"accidents": 2}


def test_the_real_samples_of_every_region(web, shared):
    data, link = shared / "data", "/cmm/cmm/fileDownload.do?atchFileId=FILE_1&fileDetailSn=1"
    laws = {
        "社会法/安全生产法(2021-06-10)": "work-safety-law",
        "行政法规/建设工程安全生产管理条例(2003-11-24)": "construction-safety-regulation",
        "行政法规/生产安全事故报告和调查处理条例(2007-04-09)": "accident-reporting-regulation",
        "行政法规/工伤保险条例(2010-12-20)": "work-injury-insurance-regulation",
    }
    samples = {
        TITLES: "ecfr/titles.json",
        f"{PART}1926": "ecfr/title-36-part-800.xml",
        LAW: "rules/kr-osh-standards-rule.json",
        link: "accidents/csi-fatal.csv",
        **{f"/{path}.md": f"rules/cn-{name}.md" for path, name in laws.items()},
    }
    web.files |= {path: (data / name).read_bytes() for path, name in samples.items()}
    web.files["/data/15108262/fileData.do"] = f'<html>{{"contentUrl": "https://www.data.go.kr{link}"}}</html>'.encode()
    assert [fetch_region(web.settings, region, BOTH)[1] for region in ("us", "kr", "cn")] == [[], [], []]
    assert "36 CFR 800.6" in {each.id for each in web.database.sections("us")}
    assert [each.dated for each in web.database.sections("kr")] == [date(2025, 9, 1)]
    assert len(web.database.accidents("kr")) > 1000
    assert len(web.database.sections("cn")) == 4


def test_a_missing_or_refused_korean_key_is_named_and_never_shown(web):
    assert "is not set" in fetch_region(web.settings.model_copy(update={"law_api_key": None}), "kr", ["rules"])[1][0]
    assert web.asked == []
    for reply, cause in [("<html>사용자 정보 검증에 실패하였습니다</html>".encode(), "refused"), (500, "500")]:
        web.files[LAW] = reply
        [failure] = fetch_region(web.settings, "kr", ["rules"])[1]
        assert cause in failure
        assert "my-key" not in failure


async def test_the_first_start_fetches_once_and_takes_up_a_failure_later(web, caplog, monkeypatch):
    await fetch_at_first_start(web.settings.model_copy(update={"fetch": False}))
    assert web.asked == []

    titles, web.files[TITLES] = web.files[TITLES], 404
    await fetch_at_first_start(web.settings)
    [warning] = [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]
    assert "tailgate import rules" in warning
    assert web.database.has_official("us", "accidents")

    web.files[TITLES], web.asked = titles, []
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(fetch_at_first_start(web.settings), 0.2)
    assert web.asked == []

    monkeypatch.setattr(first_fetch, "BETWEEN_TRIES", 0)
    for _ in range(2):
        await fetch_at_first_start(web.settings)
        assert web.asked == [TITLES, f"{PART}1926", f"{PART}1904"]


def test_the_command_fails_plainly(web, tmp_path):
    env = environment(data_dir=tmp_path, **web.urls)
    done = subprocess.run([TAILGATE, "fetch", "--region", "cn"], env=env, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "LawRefBook/Laws" in done.stderr
    assert "Traceback" not in done.stderr


async def test_a_new_bot_picks_up_what_it_fetched(web, tmp_path):
    settings = web.urls | {"fetch": "true", "local_worker": "false"}
    async with FakeTelegram() as telegram, RunningBot(tmp_path, telegram, **settings) as bot:
        await bot.launch()
        worker = telegram.user("Ana", "en")
        for _ in range(20):
            if "Wear gloves" in (text := (await worker.asks("1926.2(a)")).text):
                break
            await asyncio.sleep(2)
        assert "29 CFR 1926.2(a) (text of 2025-02-13)" in text
        assert all(json.loads(line) for line in bot.log.splitlines())
