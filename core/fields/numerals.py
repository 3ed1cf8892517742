"""Spelled and scaled numbers as plain digits: `a dozen`, `veinticinco`, `열두 명`, `3.5亿`, `$4.2M`."""

import re

from core.fields.idioms import without_idioms

_ENGLISH = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()
_SPANISH = """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis veintisiete
veintiocho veintinueve""".split()
_SPANISH_HUNDREDS = "dos tres cuatro quinien seis sete ocho nove".split()
_NATIVE_KOREAN = "한 두 세 네 다섯 여섯 일곱 여덟 아홉".split()

_WORDS: dict[str, float] = {
    **{word: n for words in (_ENGLISH, _SPANISH) for n, word in enumerate(words)},
    **dict(zip("twenty thirty forty fifty sixty seventy eighty ninety".split(), range(20, 100, 10), strict=True)),
    **dict(zip("treinta cuarenta cincuenta sesenta setenta ochenta noventa".split(), range(30, 100, 10), strict=True)),
    **{f"{start}cientos".replace("nienci", "ni"): n * 100 for n, start in enumerate(_SPANISH_HUNDREDS, 2)},
    **{"veintiun": 21, "cien": 100, "ciento": 100},
}
_CHARACTERS: dict[str, float] = {
    **{
        word: n
        for words in ("一二三四五六七八九", "일이삼사오육칠팔구", _NATIVE_KOREAN)
        for n, word in enumerate(words, 1)
    },
    **dict(zip("열 스물 서른 마흔 쉰 예순 일흔 여든 아흔".split(), range(10, 100, 10), strict=True)),
    **{"两": 2, "零": 0, "스무": 20, "하나": 1, "둘": 2, "셋": 3, "넷": 4},
}
_SCALES: dict[str, float] = {
    **dict.fromkeys(("십", "十"), 10),
    **dict.fromkeys(("dozen", "docena", "docenas"), 12),
    **dict.fromkeys(("hundred", "백", "百"), 100),
    **dict.fromkeys(("thousand", "grand", "천", "千"), 1e3),
    **dict.fromkeys(("만", "万"), 1e4),
    **dict.fromkeys(("million", "millon", "millones"), 1e6),
    **dict.fromkeys(("억", "亿"), 1e8),
    **{"billion": 1e9, "조": 1e12, "mil": 1e3},
}

_DIGITS = r"(?<![\d.])\d{1,15}(?:\.\d{1,4})?"
_WORD = "|".join(sorted(_WORDS, key=len, reverse=True))
_SCALE = "|".join(word for word in _SCALES if word.isascii())
_NATIVE_TENS = "열|스물|스무|서른|마흔|쉰|예순|일흔|여든|아흔"
_NATIVE_ONES = "|".join([*_NATIVE_KOREAN, "하나", "둘", "셋", "넷"])
_KOREAN_COUNTER = (
    r"(?= ?(?:명|이서|분(?![가-힣])|분[이은만]|사람|달|도(?![가-힣])|도[래예네인고입까정]|개 ?[팀조반]|팀))"
)
# These forms stand alone; 한, 두, 세, 네 and 열 are other words unless a counter follows.
_NATIVE_ALONE = (
    rf"(?:(?:{_NATIVE_TENS})?(?:둘|셋|넷|다섯|여섯|일곱|여덟|아홉|하나(?!도))|스물|서른|마흔)"
    r"(?=(?:[이에은만뿐]|입니다|이[고요랑서]|이에요|하고)?(?![가-힣]))(?! 다)"
)
_SINO = "[일이삼사오육칠팔구]"
_SINO_RUN = rf"(?:(?:{_SINO}?[십백천]){{1,3}}{_SINO}?|{_SINO})"
# 조 is also a team.
_TRILLION = r"(?<=\.\d)조|(?<=[비액] \d)조|조(?= ?(?:원|규모|짜리|대[ 의]|[\d.]{1,6}[천백]?억))"
_RUNS = re.compile(
    rf"\b(?:(?:{_WORD}|dozen|docena|hundred|mil(?= (?:{_WORD}|millones)\b))\b"
    rf"|{_DIGITS}(?: and a half)? ?(?:{_SCALE})\b)"
    rf"(?: and a half(?= (?:{_SCALE}))"
    rf"|[ -](?:(?:and|y) )?(?:{_WORD}|{_SCALE})\b| (?:point|punto) (?:{_WORD})\b){{0,8}}"
    rf"|(?:{_DIGITS} ?(?:[십만억十百千万亿]|백(?!호)|천(?![장정공막])|{_TRILLION}){{1,3}}"
    rf"(?: (?=[\d.]{{1,6}}[십백천만억]))?){{1,5}}"
    rf"|(?<![가-힣])(?:(?:{_NATIVE_TENS}) ?(?:{_NATIVE_ONES})?|{_NATIVE_ONES}){_KOREAN_COUNTER}"
    rf"|(?<=인부 |인원 |목수 |사람 )(?=[가-힣])(?:{_NATIVE_TENS})?(?:{_NATIVE_ONES})?(?![가-힣])(?<! )"
    rf"|(?<![가-힣]){_NATIVE_ALONE}"
    rf"|(?<![가-힣])(?:{_SINO_RUN} ?조 ?)?{_SINO_RUN} ?억(?: ?{_SINO}?천만?)?"
    rf"|(?<![가-힣])(?:{_SINO}?[십백천]){{1,3}}{_SINO}?(?: ?점 ?{_SINO})?"
    r"(?:만(?= ?원)|(?= ?(?:명|도|%|개월|일간))|(?<![천백일])(?= 일))"
    rf"|(?<![가-힣]){_SINO}(?= ?개월|년| 년(?!도))|(?<=영[하상] ){_SINO}(?= ?도)"
    r"|(?:[一二两三四五六七八九十][一二两三四五六七八九十百千万亿零点]{0,14})"
    r"(?=[多来余]?(?:[折班组个名位号人度月年天周元块%到至的°]|摄氏|左右|上下|日历|$|[ ,.。;!]))"
    r"|[一二两三四五六七八九十][一二两三四五六七八九十百千零点]{0,6}(?:亿(?:[一二两三四五六七八九]千万?)?|(?<![一二两三四五六七八九十]一)万)"
)
_PART = re.compile(rf"[\d.]+|[a-z]+|{_NATIVE_TENS}|{_NATIVE_ONES}|[^\s-]")
# "mil" and "once" are words in English too.
_IS_SPANISH = re.compile(
    r"\b(?:millones|dolares|obra|proyecto|contrato|presupuesto|hoy|somos|trabajadores|personas|hombres|de|en|el|y|meses|con|para|la|ya|como|andamos|estamos)\b"
)
_AND_A_HALF = re.compile(
    r"(?<![\d.])(\d{1,3})(?: and a half( ?[a-z]+)|( ?(?:[a-z]+|년|年|달|개월|个月)) ?(?:and a half|y medio|반|半))"
)


def _value(parts: list[str]) -> float:
    done = group = digit = 0.0
    decimals = last_scale = 0.0
    for part in parts:
        scale = _SCALES.get(part)
        if part == "half":
            digit += 0.5
        elif part in ("point", "punto", "点", "점"):
            decimals = 0.1
        elif scale is None:
            number = float(part) if part[0].isdigit() else _WORDS.get(part) or _CHARACTERS.get(part, 0)
            digit += number * (decimals or 1)
            decimals /= 10
            last_scale *= part != "零"
        elif scale < 1e4 and part not in ("thousand", "grand", "mil"):
            group, digit, decimals, last_scale = group + (digit or 1) * scale, 0, 0, scale
        elif done < scale:
            done, group, digit, decimals, last_scale = (done + group + digit or 1) * scale, 0, 0, 0, scale
        else:
            done, group, digit, decimals, last_scale = done + (group + digit) * scale, 0, 0, 0, scale
    spoken_short = parts[-1] in "一二三四五六七八九" and last_scale >= 100  # 一百二 is 120
    if last_scale and done >= 1e8 and group and not digit and parts[-1] in "천千":  # 3억 5천 leaves out 만
        group *= 1e4
    return done + group + digit * (last_scale / 10 if spoken_short else 1)


def _digits(text: str) -> str:
    if re.match(r"[一二两三四五六七八九]{2}|.*点$", text):
        return text  # 七八个 is "seven or eight", and 七点 is a time
    parts = [part for part in _PART.findall(text) if part not in ("and", "y", "a")]
    if all(part in _WORDS for part in parts):
        first, last = _WORDS[parts[0]], _WORDS[parts[-1]]
        if first < 100 and not first >= 20 > last:  # "seven thirty" and "two and three" are not sums
            return " ".join(f"{_WORDS[part]:g}" for part in parts)
    return f"{_value(parts):.4f}".rstrip("0").rstrip(".")


def in_digits(text: str) -> str:
    """Folded text, with each number in plain digits."""
    spanish = bool(_IS_SPANISH.search(text))

    def digits(run: re.Match[str]) -> str:
        if not spanish and run[0].endswith("mil"):
            return _digits(run[0] + "lion") if run[0][0].isalpha() else run[0]  # the rest is "6 mil poly"
        return run[0] if run[0] == "once" and not spanish else _digits(run[0])

    return _AND_A_HALF.sub(r"\1.5\2\3", _RUNS.sub(digits, without_idioms(text, spanish=spanish)))
