"""Spelled and scaled numbers as plain digits: `a dozen`, `veinticinco`, `열두 명`, `3.5亿`, `$4.2M`."""

import re
from collections.abc import Callable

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
    **{"两": 2, "零": 0, "스무": 20, "둘": 2, "셋": 3, "넷": 4},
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
_MONEY_LETTERS = {"k": "thousand", "m": "million", "mm": "million", "mil": "million", "mill": "million"}
_MONEY_LETTERS |= {"mdd": "million", "b": "billion", "bn": "billion", "bil": "billion"}

_DIGITS = r"(?<![\d.])\d{1,15}(?:\.\d{1,4})?"
_WORD = "|".join(sorted(_WORDS, key=len, reverse=True))
_SCALE = "|".join(word for word in _SCALES if word.isascii())
_NATIVE_TENS = "열|스물|스무|서른|마흔|쉰|예순|일흔|여든|아흔"
_NATIVE_ONES = "|".join([*_NATIVE_KOREAN, "둘", "셋", "넷"])
_KOREAN_COUNTER = r"(?= ?(?:명|이서|분(?![가-힣])|분이|사람|달|개 ?[팀조]|팀))"
_TRILLION = r"(?<=\.\d)조|조(?= ?(?:원|규모|짜리|[\d.]{1,6}[천백]?억))"  # 조 is also a team
_RUNS = re.compile(
    rf"(?<!por )\b(?:(?:{_WORD}|dozen|docena|hundred)\b|{_DIGITS} ?(?:{_SCALE})\b)"
    rf"(?:[ -](?:(?:and|y) )?(?:{_WORD}|{_SCALE})\b| point (?:{_WORD})\b){{0,8}}"
    rf"|(?:{_DIGITS} ?(?:[십만억十百千万亿]|백(?!호)|천(?![장정공막])|{_TRILLION}){{1,3}}"
    rf"(?: (?=[\d.]{{1,6}}[십백천만억]))?){{1,5}}"
    rf"|(?<![가-힣])(?:(?:{_NATIVE_TENS}) ?(?:{_NATIVE_ONES})?|{_NATIVE_ONES}){_KOREAN_COUNTER}"
    rf"|(?<=인부 |인원 |목수 |사람 )(?=[가-힣])(?:{_NATIVE_TENS})?(?:{_NATIVE_ONES})?(?![가-힣])(?<! )"
    r"|(?<![가-힣])(?:[일이삼사오육칠팔구]?[십백천]){1,3}[일이삼사오육칠팔구]?"
    r"(?:억|만(?= ?원)|(?= ?(?:명|도|%|개월|일간)))"
    r"|(?<![가-힣])[일이삼사오육칠팔구](?= ?(?:개월|억)|년| 년(?!도))"
    r"|(?:[一二两三四五六七八九十][一二两三四五六七八九十百千万亿零点]{0,14})"
    r"(?=[多来余]?(?:[个名位号人度月年天周元块%到至的]|摄氏|$|[ ,.。]))"
)
_PART = re.compile(rf"[\d.]+|[a-z]+|{_NATIVE_TENS}|{_NATIVE_ONES}|[^\s-]")
_LETTER = "|".join(_MONEY_LETTERS)
_PRICE = "budget|contract|worth|cost|valued?|price|job|project|presupuesto|contrato|monto"
_MONEY = re.compile(
    rf"((?:[$₩¥]|usd|krw|rmb|(?:{_PRICE})(?:'s| is| of| at| was| de| about| around){{0,3}}):? ?"
    rf"{_DIGITS}) ?({_LETTER})\b"
    rf"|({_DIGITS}) ?({_LETTER})\b(?= (?:dollar|buck|usd|won|krw|yuan|rmb|job|project|contract|budget|build))"
    rf"|({_DIGITS})({_LETTER})(?=\$|(?<=k)(?:$|[,;]))"
)
# "mil" is a thousand in Spanish and a million in English, and "once" is a word in both.
_IS_SPANISH = re.compile(
    r"\b(?:millones|dolares|obra|proyecto|contrato|presupuesto|hoy|somos|trabajadores|personas|hombres|de|en)\b"
)
_HALF = "(?:and a half|y medio)"
_IDIOMS = {"석달": "3달", "넉달": "4달", "보름": "15일", "열흘": "10일", "십일월": "11월", "십이월": "12월"}


def _with_half(words: re.Match[str]) -> str:
    whole, scale = re.sub(f" {_HALF}", "", words[0]).split()
    return f"{(float(whole) if whole[0].isdigit() else _WORDS[whole]) + 0.5} {scale}"


_REWRITES: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<=\d),(?=\d{3}(?!\d))", ""),
        (r"(?<![\d.])(\d{1,3})\.(\d{3})\.(\d{3})(?![\d.]\d)", r"\1\2\3"),
        (r"(?<=\d),(?=\d\d? ?(?:mill|%|°|grados|por ciento))", "."),
        (rf"(?:{_DIGITS}|\b(?:{_WORD})) (?:{_HALF} (?:{_SCALE})|(?:{_SCALE}) {_HALF})\b", _with_half),
        (r"\b(?:half an? |a half[ -]|half[ -]|medi[oa] )(dozen|docena|million|millon|billion|year|ano)\b", r"0.5 \1"),
        (rf"\b(?:an? |un |(?<!\d )(?<!one ))(year|month|ano|mes|million|millon) {_HALF}", r"1.5 \1"),
        (r"\b(?:a )?quarter(?: of a)?[ -]million", "0.25 million"),
        (r"\b(?:a )?couple(?: of)? (dozen|hundred|million)", r"2 \1"),
        (r"\b(?:a )?baker'?s dozen(?: of)?", "13"),
        (r"\bboth of us", "2 of us"),
        (r"\byear[ -]long", "1 year"),
        (r"(?<![가-힣])(?:석|넉) ?달|보름|열흘|십[일이]월", lambda words: _IDIOMS[words[0].replace(" ", "")]),
        (r"\b(?:an?|un) (million|millon|billion|thousand)\b", r"1 \1"),
        (r"\b(?:a couple(?: of)?|a pair of|un par de) (?=[a-z])", "2 "),
        (r"\b(?:a|una) (?=dozen|docena|hundred)", ""),
        (r"\b(?:a|un) (year|ano|month|mes)\b(?!-long)", r"1 \1"),
        (r"\b(treinta|cuarenta|cincuenta) y un\b", r"\1 y uno"),
        (r" ?\b(?:per ?cent|pct|por ?ciento)\b| ?(?:퍼센트|프로(?![젝세그])|(?<=\d)퍼)", "%"),
        (r"[咱我]们?俩|俩人", "2人"),
        (r"[咱我]们?仨|仨人", "3人"),
        (r"(?<![一二两三四五六七八九十])([一二两三四五六七八])([二三四五六七八九])十(?=[个名人号度])", r"\1十到\2十"),
        (r"3 ?분의 ?1|삼분의 ?일|三分之一|un tercio|una tercera parte", "33%"),
        (r"3 ?분의 ?2|삼분의 ?이|三分之二|dos tercios|dos terceras partes", "67%"),
        (r"4 ?분의 ?1|四分之一|una cuarta parte", "25%"),
        (r"4 ?분의 ?3|四分之三|tres cuart(?:os|as partes)(?! de pulg)", "75%"),
        (r"百分之([\d一二三四五六七八九十百点.]{1,6})", r"\1%"),
        (r"([一二三四五六七八九])成(?![品本型])", r"\1十%"),
        (r"(?<=[\d十百])[多余来](?=[万亿个名位号人天度])|(?<=\d)여(?= ?[명억인일개])|个(?=亿)", ""),
        (r"(?<![\d一二两三四五六七八九十年])半年|(?<![가-힣])반년", "0.5年"),
    )
]
_AND_A_HALF = re.compile(
    r"(?<![\d.])(\d{1,3})(?: and a half( ?[a-z]+)|( ?(?:[a-z]+|년|年)) ?(?:and a half|y medio|반|半))"
)


def _value(parts: list[str]) -> float:
    done = group = digit = 0.0
    decimals = last_scale = 0.0
    for part in parts:
        scale = _SCALES.get(part)
        if part in ("point", "点"):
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


def _digits(run: re.Match[str]) -> str:
    text = run[0]
    if re.match(r"[一二两三四五六七八九]{2}|.*点$", text):
        return text  # 七八个 is "seven or eight", and 七点 is a time
    parts = [part for part in _PART.findall(text) if part not in ("and", "y")]
    if all(part in _WORDS for part in parts):
        first, last = _WORDS[parts[0]], _WORDS[parts[-1]]
        if first < 100 and not first >= 20 > last:  # "seven thirty" and "two and three" are not sums
            return " ".join(f"{_WORDS[part]:g}" for part in parts)
    return f"{_value(parts):.4f}".rstrip("0").rstrip(".")


def in_digits(text: str) -> str:
    """Folded text, with each number in plain digits."""
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    spanish = bool(_IS_SPANISH.search(text))

    def spelled_out(money: re.Match[str]) -> str:
        amount, letters = filter(None, money.groups())
        return f"{amount} {'mil' if spanish and letters == 'mil' else _MONEY_LETTERS[letters]}"

    def digits(run: re.Match[str]) -> str:
        return run[0] if run[0] == "once" and not spanish else _digits(run)

    return _AND_A_HALF.sub(r"\1.5\2\3", _RUNS.sub(digits, _MONEY.sub(spelled_out, text)))
