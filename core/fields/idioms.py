"""Figures of speech, put as numbers that can be read: `a year and a half`, `a third`, `七成`, `4.2 mil`."""

import re
from collections.abc import Callable

_AMOUNT = r"(?<![\d.])\d{1,15}(?:\.\d{1,4})?"
_SCALE = "dozen|docenas?|hundred|thousand|grand|million|millon(?:es)?|billion"
_HALF = "(?:and a half|y medio)"
_ONES_ZH = "一二两三四五六七八九"
_KOREAN = {"석달": "3달", "넉달": "4달", "보름": "15일", "열흘": "10일", "십일월": "11월", "십이월": "12월"}
_KOREAN |= {"한해": "1년", "두해": "2년"}
_SMALL = {
    word: n
    for words in (
        "1 2 3 4 5",
        "一 二 三 四 五",
        "일 이 삼 사 오",
        "one two three four five",
        "un dos tres cuatro cinco",
    )
    for n, word in enumerate(words.split(), 1)
} | {"a": 1, "una": 1}
_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10, "tercio": 3, "tercera": 3, "cuart": 4}
_PARTS |= {"quinta": 5}
_OF_THE_JOB = (
    r"(?=[ -](?:way|done|complete|finished|built|there|along|through|thru|left|to go|in$|in[.,]|"
    r"(?:of|into) the (?:way|job|project|work|contract)))"
)
_SPANISH_GROUPS = {"dec": "10", "quinc": "15", "veint": "20", "treint": "30", "cuarent": "40", "cincuent": "50"}
_DECADES = dict(zip("twent thirt fort fift sixt sevent eight ninet".split(), range(20, 100, 10), strict=True))
_LETTERS = {"k": "thousand", "b": "billion", "bn": "billion", "bil": "billion"}
_PRICE = "budget|contract|worth|cost|valued?|price|job|project|bid|number|presupuesto|contrato|monto|costo"
_NOT_MONEY = (  # a mil is also a thickness, and a 10k a forklift
    r"(?![ -]?(?:poly|plastic|vapor|visqueen|stego|tpo|epdm|pvc|hdpe|membrane|liner|thick|coat|dft|wet|dry|sheet|of\b|"
    r"black|clear|white|barrier|moisture|under\b|rubber|reinforced|film|wrap\b|glove|lull|fork|telehandler|reach))"
)
_MONEY = re.compile(
    rf"((?:[$₩¥]|usd|krw|rmb|(?:{_PRICE})(?:'s| is| of| at| was| de| for| about| around| came in| value){{0,3}}):? ?"
    rf"{_AMOUNT}) ?(k|mm?|mill?|mdd|bn?|bil)\b"
    rf"|({_AMOUNT}) ?(mm?|b)\b(?= (?:dollar|buck|usd|won|krw|yuan|rmb|job|project|contract|budget|build)|\$)"
    rf"|({_AMOUNT})[ -]?((?<=\d)k|mill?|mdd|bn|bil)\b{_NOT_MONEY}"
)


def _percent(count: str, parts: int) -> str:
    return f"{round(100 * _SMALL[count] / parts)}%"


def _latin_fraction(words: re.Match[str]) -> str:
    return _percent(words[1], _PARTS[words[2]])


_REWRITES: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        # Separators.
        (r"(?<=\d),(?=\d{3}(?!\d))", ""),
        (r"(?<![\d.])(\d{1,3})\.(\d{3})\.(\d{3})(?![\d.]\d)", r"\1\2\3"),
        (r"(?<=\d),(?=\d\d? ?(?:mill|%|°|grados|por ciento))", "."),
        # Halves, quarters and round groups.
        (
            r"(?<!and )\b(?:half an? |a half[ -]|(?<!a )half[ -]|medi[oa] )"
            r"(dozen|docena|million|millon|billion|year|ano)\b",
            r"0.5 \1",
        ),
        (r"(?<!and )\b(?:half an? |a half[ -])mill?\b", "0.5 million"),
        (rf"\b(?:an? |un |(?<!\d )(?<!one ))(year|month|ano|mes|million|millon|dozen|docena) {_HALF}", r"1.5 \1"),
        (r"\b(?:a )?(?:year|yr)-and-a-half", "1.5 year"),
        (r"\b(?:one|1|a) (?:and a quarter million|million and a quarter)", "1.25 million"),
        (r"\b(?:three|3)[ -]quarters? of a mill?(?:ion)?\b", "0.75 million"),
        (r"\b(?:a )?quarter(?: of a)?[ -]mill?(?:ion)?\b|\bun cuarto de millon", "0.25 million"),
        (rf"\b({_SCALE}) {_HALF}\b", r"and a half \1"),
        (r"\b(?:a )?couple(?: of)? (dozen|hundred|million)", r"2 \1"),
        (r"\b(?:a )?baker'?s dozen(?: of)?", "13"),
        (r"\b(?:una )?(dec|quinc|veint|treint|cuarent|cincuent)ena de\b", lambda words: _SPANISH_GROUPS[words[1]]),
        (r"\bun centenar de\b", "100"),
        # Shorthand, and lists of people, which a comma would otherwise cut apart.
        (r"([一-鿿] ?\d{1,5})w(?![a-z])", r"\1万"),
        (rf"([{_ONES_ZH}])([{_ONES_ZH}])折", r"\1十\2折"),
        (
            r"\b((?:me|myself|yo)(?:, (?:my |mi )?[a-z]{2,12}){1,5}),? (and|y) ",
            lambda names: f"{names[1].replace(',', ' &')} {names[2]} ",
        ),
        (
            r"(?<=: )((?:[a-z]{2,12}, ){1,6}[a-z]{2,12}),? (?:and|y) (me|myself|yo)\b",
            lambda names: f"{names[2]} & {names[1].replace(',', ' &')}",
        ),
        (r"\b(crews|teams|gangs|cuadrillas), (\w{1,8}(?: [a-z]{3,12})?) (?:each|apiece|cada una)\b", r"\1 of \2"),
        # Turns of phrase, each put as the patterns know it.
        (r"\b(twent|thirt|fort|fift|sixt|sevent|eight|ninet)ies\b", lambda decade: f"{_DECADES[decade[1]]}s"),
        (r"\b(low|mid|high|upper|the)[ -]teens\b", r"\1 10s"),
        (rf"([{_ONES_ZH}\d])个半月", r"\1个月半"),
        (r"(?<=\d) ?(?:점|point|punto) ?(?=\d{1,3}(?![\d:]))", "."),
        (rf"(?<=[\d{_ONES_ZH}十])个(?:百分)?点", "%"),
        (r"착공일?[은 :]{0,3}(\d[\d./년월일 -]{4,13}?)[,/ ]{1,3}준공(?: ?예정)?일?[은 :]{0,3}(?=\d)", r"\1 ~ "),
        (r"(?<![가-힣])(둘|셋|넷|다섯|여섯|일곱|여덟|아홉)이(?= (?!다|있|없))", r"\1이서"),
        (r"(?<![가-힣])((?:열|스물)?(?:[한두세네]|다섯|여섯|일곱|여덟|아홉)|열|스무) ?분(?![가-힣])", r"\1 명"),
        (r"(?<![\d.])(\d{1,3})([亿万])(\d)(?![\d.]|[千百十万])", r"\1.\3\2"),
        (r"\b(last|final) (third|quarter)(?= of the (?:job|project))", r"\1 a \2"),
        (r"\bla (?=(?:tercera|cuarta|quinta) parte)", "una "),
        (r"元月", "1月"),
        (r", (?=(?:and|plus|y) (?:me|myself|yo)\b)", " "),
        (r"\b(bajo cero|below zero) (centigrados|celsius|fahrenheit)", r"\2 \1"),
        (r"\bboth of us", "2 of us"),
        (r"\b(?:a )?year[ -]?long", "1 year"),
        (
            r"(?<![가-힣])(?:석|넉) ?달|보름|열흘|십[일이]월|[한두] 해(?![가-힣])",
            lambda words: _KOREAN[words[0].replace(" ", "")],
        ),
        (r"\b(?:an?|un) (million|millon|billion|thousand)\b", r"1 \1"),
        (r"\b(?:a couple(?: of)?|a pair of|un par de) (?=[a-z])", "2 "),
        (r"\b(?:an even|a good|a full|a|una) (?=dozen|docena|hundred)", ""),
        (r"\b(?:a|un) (year|ano|month|mes)\b(?!-long)", r"1 \1"),
        (r"\b(treinta|cuarenta|cincuenta) y un\b", r"\1 y uno"),
        (r" ?\b(?:per ?cent|pct|por ?ciento)\b| ?(?:퍼센트|프로(?![젝세그])|(?<=\d)퍼)", "%"),
        (r"[咱我]们?俩|俩人|哥俩", "2人"),
        (r"[咱我]们?仨|仨人|哥仨", "3人"),
        (r"(?<![他她你们])俩", "2个"),
        (r"(?<![他她你们])仨", "3个"),
        (rf"(?<![{_ONES_ZH}十])([{_ONES_ZH}])([{_ONES_ZH}])十(?=[个名人号度])", r"\1十到\2十"),
        (rf"([{_ONES_ZH}]?十)([{_ONES_ZH}])([{_ONES_ZH}])(?=[个名人号度])", r"\1\2到\1\3"),
        # Fractions, as percentages.
        (rf"\b(a|one|two|three|four|[1-4])[ -](third|quarter|fourth|fifth|tenth)s?{_OF_THE_JOB}", _latin_fraction),
        (
            r"\b(una?|dos|tres) (tercio|tercera|cuart|quinta)(?:s|os|a|as)?\b(?: partes?|(?<=os)|(?<=io))"
            r"(?! de pulg)",
            _latin_fraction,
        ),
        (
            r"([345三四五삼사오]) ?(?:분의|分之) ?([1-4一二三四일이삼])",
            lambda words: _percent(words[2], _SMALL[words[1]]),
        ),
        (r"10 ?분의 ?([1-9])", r"\g<1>0%"),
        (rf"百分之([\d{_ONES_ZH}十百点.]{{1,6}})", r"\1%"),
        (rf"([{_ONES_ZH}])成([{_ONES_ZH}])?(?![品本型])", r"\1十\2%"),
        (r"(?<![\d.])(\d) ?(?:成|할(?![가-힣]))", r"\g<1>0%"),
        # "Or so" is dropped.
        (r"(?<=[\d十百])[多余来](?=[万亿个名位号人天度])|(?<=[\d십백천])여(?= ?[명억인일개])|个多?(?=亿)", ""),
        (rf"(?<![\d{_ONES_ZH}十年])半年|(?<![가-힣])반년", "0.5年"),
    )
]


def without_idioms(text: str, *, spanish: bool) -> str:
    """`text` is folded. "mil" is a thousand in Spanish and a million in English."""
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)

    def spelled_out(money: re.Match[str]) -> str:
        amount, letters = filter(None, money.groups())
        return f"{amount} {'mil' if spanish and letters == 'mil' else _LETTERS.get(letters, 'million')}"

    return _MONEY.sub(spelled_out, text)
