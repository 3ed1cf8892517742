import csv
import io
from datetime import date, timedelta

import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.catalogues import load_voices
from adapters.question_lists import load_lists
from adapters.report.page import report_page
from adapters.report.sheets import question_sheet, report_sheet
from bot.report import gather, open_questions
from core.chat.messages import Chat
from core.chat.records import Event
from core.errors import BadInput
from tests.operating.sample import MONDAY, WORKERS, at, live_a_week, memory_of, new_site, settings_in, tailgate

SUNDAY = MONDAY + timedelta(6)
YARD, DOCK = new_site(), new_site("Dock <b>2</b>", "C2")
NASTY = ["=1+1", "@SUM(A1)", "-5 degrees ok?", "3/4", '<script>alert("x")</script>', "'quoted' word", "비계, 높이는?"]
say = load_voices()["en"]


def rows_of(sheet):
    assert sheet.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))


@pytest.fixture(scope="module")
async def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    alone = new_site("A lone worker's own name", id="alone", chat=Chat("telegram", "7"))
    async with memory_of(settings_in(folder)) as memory:
        await live_a_week(memory, YARD)
        await memory.log(YARD.id, "early", "", Event("unanswered", at(MONDAY, 0) - 1, text="Too early?"))
        await memory.log(YARD.id, "late", "", Event("unanswered", at(SUNDAY + timedelta(1), 0), text="Too late?"))
        for site in (DOCK, alone):
            await memory.save_site(site)
        for text in NASTY:
            await memory.log(DOCK.id, text, WORKERS[1], Event("unanswered", at(MONDAY), text=text))
        for language, wording in load_lists("us").entries[0].wordings.items():
            await memory.log(DOCK.id, language, "", Event("answered", at(MONDAY), wording.topic))
        for log in (None, alone.id):
            await memory.log(log, "q", "", Event("unanswered", at(MONDAY), text="Is there a bus?"))
    return folder


@pytest.fixture(scope="module")
async def week(folder):
    return await gather(settings_in(folder), "en", None, 7, None, SUNDAY)


def test_a_sites_figures_are_those_of_its_own_local_days(week):
    rows = [row[1:] for row in rows_of(report_sheet(week[0], say)) if row[0] == "Example Yard"]
    assert [int(row[3]) for row in rows if row[0] == "totals"] == [3, 5, 6, 3, 1, 1, 1]
    assert [row for row in rows if row[0] != "totals"] == [
        ["talks", "2026-12-07", "Fall from a truss", "3", "Worker 1, Worker 2, Worker 3"],
        ["talks", "2026-12-08", "Trench wall gives way", "2", "Worker 1, Worker 2"],
        ["talks", "2026-12-09", "Saw", "0", ""],
        ["posts", "2026-12-07", "Setting trusses", "", ""],
        ["hazards", "2026-12-10 14:05", "Loose plank on level 2", "", ""],
        ["hazards", "2026-12-11 09:00", "Emergency", "", ""],
        ["topics", "", "Ladder height", "2", ""],
        ["topics", "", "Trench exits", "1", ""],
        ["unanswered", "", "Where do we park the trucks?", "2", ""],
        ["unanswered", "", "¿Dónde está el agua?", "1", ""],
        ["not helpful", "", "Can I use a short ladder?", "1", ""],
    ]


def test_a_topic_is_one_whatever_language_it_was_asked_in(week):
    wordings = load_lists("us").entries[0].wordings
    assert len(wordings) > 1
    assert week[0][0].topics() == [(wordings["en"].topic, len(wordings))]


def test_lone_workers_are_pooled(week):
    assert [each.site and each.site.name for each in week[0]] == [DOCK.name, YARD.name, None]
    assert week[0][-1].questions("unanswered") == [("Is there a bus?", 2)]


def test_the_page_stands_alone_and_shows_typed_text_as_text(week):
    page = lxml.html.fromstring(report_page(*week[:2], say))
    assert not page.xpath("//script | //b | //link | //*[@src] | //a[not(starts-with(@href, '#'))]")
    assert all(text in page.text_content() for text in [*NASTY, DOCK.name])
    confirmations = page.xpath("//section[h2='Example Yard']//svg[@aria-label='Confirmations']//rect/@height")
    assert list(map(float, confirmations)) == [90, 60, 0, 0, 0, 0, 0]


def test_cells_that_a_spreadsheet_would_change_are_guarded(week):
    cells = {row[3] for row in rows_of(report_sheet(week[0], say))}
    assert {"'=1+1", "'@SUM(A1)", "'-5 degrees ok?", "'3/4", "''quoted' word", "비계, 높이는?"} <= cells


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("=+-@\t\r\n '\",;1a가"))
def test_any_question_comes_back_whole_and_is_never_a_formula(text):
    cell = rows_of(question_sheet([(text, "", 1)]))[1][0]
    assert cell.removeprefix("'") == text
    assert not cell.lstrip().startswith(tuple("=+-@"))


async def test_sites_of_one_name_are_told_apart_in_the_sheet(tmp_path):
    async with memory_of(settings := settings_in(tmp_path)) as memory:
        await live_a_week(memory, YARD)
        await memory.save_site(new_site(channel="C3"))
    sites, _, directory = await gather(settings, "en", None, 7, None, SUNDAY)
    assert {site for _, site, _ in open_questions(settings, sites, directory)} == {YARD.id}


@pytest.mark.parametrize(
    ("site", "since", "cause"),
    [("Nowhere", None, "No site is called"), (None, date(2027, 1, 1), "is after"), (None, date(2020, 1, 1), "at most")],
)
async def test_a_bad_request_is_named(folder, site, since, cause):
    with pytest.raises(BadInput, match=cause):
        await gather(settings_in(folder), "en", site, 7, since, SUNDAY)


async def test_the_command_writes_a_page_and_a_sheet_and_spares_a_half_filled_one(folder):
    done = await tailgate(folder, "report", "--site", "example yard", "--until", SUNDAY, "--days", 400)
    assert done.returncode == 0, done.stderr
    for suffix in ("html", "csv"):
        text = (folder / f"tailgate-report-{SUNDAY}.{suffix}").read_text()
        assert ("Too early?" in text, "Dock" in text) == (True, False)
    (sheet := folder / "open.csv").write_text("half filled")
    assert (await tailgate(folder, "report", "--unanswered", sheet)).returncode == 2
    assert sheet.read_text() == "half filled"


async def test_a_new_installation_gives_an_empty_report(tmp_path):
    sites, period, _ = await gather(settings_in(tmp_path), "en", None, 7, None, None)
    assert (sites, len(period.days)) == ([], 7)
    assert b"None." in report_page(sites, period, say)
