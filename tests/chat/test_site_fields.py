from datetime import date

from adapters.fields import load_field_reader
from core.chat.records import Post
from core.chat.work import folded, site_fields

MONDAY, TUESDAY = date(2027, 5, 31), date(2027, 6, 1)
STATED = {"cost": 4_200_000, "weather": "rain", "workers": 6}


def post(number, fields):
    return Post(id=str(number), author="U1", text="", at=number, day=MONDAY, fields=fields)


def stated(posts, day):
    fields = site_fields(posts, day, load_field_reader().taxonomy)
    return {name: value for name, value in fields.items() if value is not None}


def test_daily_fields_expire_standing_ones_stay_and_the_month_follows_the_calendar():
    assert stated([post(1, STATED)], MONDAY) == STATED | {"month": 5}
    assert stated([post(1, STATED)], TUESDAY) == {"cost": 4_200_000, "month": 6}


def test_standing_fields_outlive_the_post_that_stated_them():
    posts = [post(0, STATED), *(post(number, {}) for number in range(1, 41))]
    summary, replaced = folded(posts, load_field_reader().taxonomy)
    assert "0" in replaced
    assert stated([summary], TUESDAY) == {"cost": 4_200_000, "month": 6}
