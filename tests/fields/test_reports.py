import csv
import random
from datetime import date

import pytest

from adapters.sources import csi
from core.accidents.record import Accident


def osha(narrative="Employee #1 was hurt.", **rest):
    return Accident("1", "us", "osha", narrative, **rest)


def stated(fields):
    return {name: value for name, value in fields.items() if value is not None}


@pytest.fixture(scope="module")
def register(shared):
    with (shared / "data/accidents/csi-fatal.csv").open(encoding="cp949", newline="") as file:
        return list(csv.DictReader(file))


def test_an_industry_gives_a_trade_but_no_task(reader):
    fields = reader.of_accident(osha(industry="238140/Masonry Contractors", day=date(2019, 7, 2)))
    assert stated(fields) == {"work_type_2": "masonry", "work_type_1": "building", "month": 7}


def test_the_work_outweighs_the_employers_industry_and_the_hospital_is_no_site(reader):
    narrative = (
        "Employee #1, employed by a roofing company, was painting a school wall when he fell. He went to hospital."
    )
    fields = reader.of_accident(osha(narrative, industry="1761"))
    assert (fields["work_type_2"], fields["construction_type_3"]) == ("painting", "school_or_lab")


def test_the_departments_codes(reader):
    fields = reader.of_accident(osha(register={"CONST_OP": "35.0", "CONST_END_USE": "J", "PROJECT_COST": "E"}))
    wanted = {"work_type_2": "piling", "work_process": "pile_driving", "construction_type_3": "road_bridge"}
    assert fields.items() >= (wanted | {"cost": 3e6}).items()


def test_a_reported_temperature_is_in_fahrenheit(reader):
    assert reader.of_accident(osha("The temperature that day was 95 degrees."))["temperature_c"] == 35


def test_a_firms_log_is_read_from_its_text(reader):
    fields = reader.of_accident(Accident("7", "kr", "firm", "아파트 외부 비계 해체 중 발판에서 미끄러짐"))
    assert (fields["work_type_2"], fields["work_process"]) == ("temporary_works", "dismantling")


def test_every_cell_of_the_korean_register_is_read_into_its_own_band(reader, taxonomy, register):
    bands = {}
    for row in register:
        fields = reader.of_accident(csi.accident(row, "kr"))
        for name in taxonomy.names:
            cell = row.get(taxonomy.column(name))
            if taxonomy.choices(name):
                assert fields[name] == taxonomy.spellings(name).get(cell)
            elif name in ("cost", "workers", "progress_pct", "bid_ratio_pct") and cell != "분류불능":
                assert bands.setdefault((name, taxonomy.band(name, fields[name])), cell) == cell
    assert len(bands) == 17 + 6 + 10 + 8


@pytest.mark.parametrize("form", ["{} {}", "{}: {}"])
async def test_a_records_shuffled_sentence_reads_as_the_record(reader, taxonomy, register, form):
    chance = random.Random(0)
    names = [name for name in taxonomy.names if name not in ("month", "period_days", "humidity_pct")]
    for row in chance.sample(register, 200):
        phrases = [
            form.format(chance.choice(taxonomy.headings(name)[:3]), row[taxonomy.column(name)]) for name in names
        ]
        read = await reader.read("; ".join(chance.sample(phrases, len(phrases))), "kr", None)
        recorded = reader.of_accident(csi.accident(row, "kr"))
        assert [read[name] for name in names] == [recorded[name] for name in names]
