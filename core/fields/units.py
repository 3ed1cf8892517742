"""Numbers with their units, as each region writes them."""

from babel import Locale
from babel.numbers import format_compact_decimal, format_decimal, get_currency_symbol
from babel.units import format_unit

from core.locale import Language, Region

CURRENCY: dict[Region, str] = {"us": "USD", "kr": "KRW", "cn": "CNY"}
ROUGH_WON: dict[Region, float] = {"us": 1400, "kr": 1, "cn": 190}
"""Won to a unit of each region's currency: good for choosing a cost band, and for nothing finer."""

_LOCALE: dict[Language, str] = {"en": "en_US", "es": "es_US", "ko": "ko_KR", "zh": "zh_CN"}
_MONEY_WORD = {("ko", "kr"): " 원", ("ko", "us"): " 달러", ("ko", "cn"): " 위안", ("zh", "cn"): "元"}
_PEOPLE_WORD = {"ko": "명", "zh": "人"}


def celsius(fahrenheit: float) -> float:
    return round((fahrenheit - 32) / 1.8, 1)


def written(field: str, number: float, language: Language, region: Region) -> str:
    locale = Locale.parse(_LOCALE[language])
    match field:
        case "month":
            return str(locale.months["stand-alone"]["wide"][int(number)]).capitalize()
        case "temperature_c":
            return f"{round(number * 1.8 + 32)} °F" if region == "us" else f"{round(number, 1):g} °C"
        case "cost":
            amount = format_compact_decimal(number, locale=locale, fraction_digits=2)
            word = _MONEY_WORD.get((language, region))
            return amount + word if word else get_currency_symbol(CURRENCY[region], "en_US") + amount
        case "period_days":
            return format_unit(round(number), "duration-day", locale=locale)
        case "workers":
            return format_decimal(round(number), locale=locale) + _PEOPLE_WORD.get(language, "")
        case _:
            return f"{round(number, 1):g}%"
