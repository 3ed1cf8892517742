"""Takes people's names and contact details out of a report. Where it is unsure of a name, it takes it out."""

import re
from collections.abc import Iterator, Sequence

from core.accidents.prose import shouts
from core.accidents.vocabulary import Vocabulary
from core.language import language_of
from core.text import fold

NAME = "○○○"
CONTACT = "[…]"

_CONTACT = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)+"
    r"|(?<![\d-])(?:\+?1[-. ]?)?(?:\(\d{3}\) ?|\d{3}[-. ]?)\d{3}[-. ]?\d{4}(?![\d-])"
    r"|(?<![\d-])(?:0\d{1,2}[-. )]?\d{3,4}[-. ]?\d{4}|1[3-9]\d[- ]?\d{4}[- ]?\d{4})(?![\d-])"
    r"|\+\d{1,3}(?:[-. ]?\d){8,12}|(?:(?<=call )|(?<=phone )|(?<=cell ))\d{3}-\d{4}\b"
    r"|(?<![\d*])(?:\d{3}-\d\d-\d{4}|[\d*]{6}-[1-8][\d*]{0,6}|\d{17}[\dx])(?![\d*])",  # identity numbers
    re.IGNORECASE | re.ASCII,
)

_WORD = r"[A-ZÁÉÍÓÚÑ](?:'[A-Z])?[a-záéíóúüñ]+(?:-?[A-Z][a-záéíóúüñ]+)?"
_RUN = re.compile(rf"\b(?:[A-Z]\. ?)?{_WORD}(?: (?:[A-Z]\.? |(?:de la|del|de|van|von) )?{_WORD}){{0,4}}\b")
_AFTER_TITLE = re.compile(r"\b(?:MRS?|MS|DR|SRA?)\.? (?!AND|THE|WAS|IN\b)([A-Z]{3,})\b")
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sr", "sra", "senor", "senora"}
_ROLES = frozenset(
    "employee worker coworker foreman supervisor superintendent owner manager victim witness operator driver laborer "
    "apprentice helper carpenter electrician roofer officer inspector contact name trabajador capataz ayudante".split()
)
_OPENERS = frozenset(
    "on at in when while as after before then later and but yesterday today call per ask the a an el la cuando".split()
)
_NOT_PEOPLE = frozenset(
    "st saint san santa hospital medical "
    "center centre clinic school university county city street avenue road highway boulevard bridge "
    "river lake park department fire police services service inc llc co company corporation construction contractors "
    "fir dies injured killed "
    "deere deer osha employees workers number no safety lift crane truck one two three emergency paramedics "
    "january february march april may june july august september october november december".split()
)
_ACTS = re.compile(
    r" (?:was|fell|said|saw|had|got|cut|hit|lost|took|[a-z]{3,}ed|se|estaba|cayó)\b|,? \(?(?:age |\d\d[,)])"
)
_THING_FOLLOWS = re.compile(r"\b(?:the|an?|in|at|of|to|from|near) $", re.IGNORECASE)
_PLACE_FOLLOWS = re.compile(r"\b(?:in|st\.?|saint|fort) $", re.IGNORECASE)

_KOREAN_WORDS = (
    "이동|이상|이용|이전|이하|안전|정리|정상|정지|조정|조경|고정|고소|신호|신규|신원|전원|전기|전도|임시|"
    "오전|진행|주변|하도|하수|상수|배수|배선|유도|성명|한명|장기|강관|방수|조선|고용|양중|양생|지상|소장|"
    "공정|공용|지하|지지|심정|장화"
)
_KOREAN_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현"
    "함변염여추도소석선설마길"
)
_KOREAN_NAME_SYLLABLES = (
    "가갑강건경관광교구국권규균근금기길나남다달대덕도동두란래련례록룡만명모무문미민배백범병보복봉빈산삼상"
    "서석선섭성세수숙순승식신아안애양언연열엽영예오옥완용우욱운웅원유윤율은의익인일임자재정제조종주준중지"
    "진찬창채천철춘충칠태택판표필하학한해향헌혁현형혜호홍화환효훈휘흥희"
)
_KOREAN_ROLE = (
    "재해자|피재자|사고자|사망자|부상자|근로자|작업자|목격자|신고자|담당자|운전[자원]|신호수|반장|소장"
    "|팀장|과장|차장|대리|기사|목수|동료|(?:형틀|철근|타설|비계|용접|배관|미장|조적|도장|방수|설비)공"
)
_CHINESE_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔"
)
_KOREAN = f"(?!{_KOREAN_WORDS})[{_KOREAN_SURNAMES}][{_KOREAN_NAME_SYLLABLES}]{{2}}"
_CHINESE = f"[{_CHINESE_SURNAMES}][一-鿿]{{1,2}}?"
_ASIAN_NAME = re.compile(
    rf"(?:{_KOREAN_ROLE}|성명|이름|망인|고인)[ (:]+({_KOREAN})(?=[ ,.()]|$|(?:[이가은는을를과와의]|에게)(?![가-힣]))"
    rf"|(?<![가-힣])({_KOREAN})(?= ?(?:씨|님|\((?:남|여|만|\d\d)|(?:반장|소장|팀장|과장|차장|대리|기사)))"
    rf"|(?:工人|死者|伤者|班长|工友|电工|焊工|木工|架子工|司机|联系人|负责人|姓名)[:： ]?({_CHINESE})"
    r"(?=[在从因于被和与等，,。、（(]|未|不慎|站|$)"
    rf"|({_CHINESE})(?=先生|女士|师傅|[（(][男女])"
)


def anonymous(parts: Sequence[str], vocabulary: Vocabulary, known: Sequence[str] = ()) -> list[str]:
    """The parts of one report. A name that is recognised in one place is taken out of all."""
    parts = [_CONTACT.sub(CONTACT, part) for part in parts]
    latin = {word for part in parts for word in _latin_names(part, vocabulary)}
    asian = {name for part in parts for groups in _ASIAN_NAME.findall(part) for name in groups if name}
    for name in known:
        if not vocabulary.is_everyday(name):
            (asian if language_of(name) in ("ko", "zh") else latin).add(name)
    spellings = [
        rf"\b(?:[A-Z]\. ?)?(?:{re.escape(word.upper())}|{re.escape(word.title())}|{re.escape(word)})\b"
        for word in latin
    ]
    if not (names := "|".join(sorted([*spellings, *asian], key=lambda name: (-len(name), name)))):
        return parts
    return [re.sub(rf"(?:{names})(?: (?:[A-Z] |de la |del |de |van |von )?(?:{names}))*", NAME, part) for part in parts]


def _latin_names(text: str, vocabulary: Vocabulary) -> Iterator[str]:
    if shouts(text):
        yield from _AFTER_TITLE.findall(text)
        said = re.findall(r"[^\W\d]+|[^\w\s]", text)
        for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False):
            if (
                fold(word) in vocabulary.given_names
                and fold(after) not in _NOT_PEOPLE
                and before not in ("SAN", "SANTA", "ST")
            ):
                yield word
                if (
                    after.isalpha()
                    and not _ACTS.match(f" {after.lower()}")
                    and fold(after) not in _OPENERS | {"of", "to"}
                ):
                    yield from (f"{word} {after}", word if vocabulary.is_everyday(after) else after)
        return
    heading = _is_heading(text)
    for run in _RUN.finditer(text):
        before = text[max(run.start() - 20, 0) : run.start()]
        said = [word for word in re.findall(_WORD, run[0]) if fold(word) not in _OPENERS]
        lead = fold(before).rstrip(" .,:(").rpartition(" ")[2]
        if not said or any(fold(word) in _NOT_PEOPLE for word in said):
            continue
        introduced = lead in _TITLES or (lead in _ROLES and not before.endswith(". "))
        while said and fold(said[0]) in _ROLES | _TITLES:
            said, introduced = said[1:], True
        thing = _THING_FOLLOWS.search(before) or run[0].startswith(("The ", "A ", "An "))
        acts = len(re.findall(r"[A-Z]\w*", run[0])) > 1 and not thing and _ACTS.match(text, run.end())
        if said and fold(said[0]) in vocabulary.given_names and not _PLACE_FOLLOWS.search(before):
            yield " ".join(said[:2])  # as a pair, for a surname such as Mason
            yield from (word for word in said if word == said[0] or not (heading or vocabulary.is_everyday(word)))
        elif not heading and (introduced or (acts and (len(said) > 1 or run[0][1] == "."))):
            titled = lead in _TITLES and fold(said[0] if said else "") not in vocabulary.small_talk
            yield from said if titled or not any(map(vocabulary.is_everyday, said)) else ()


def _is_heading(text: str) -> bool:
    """In "Employee Falls From Roof" a capital marks no name."""
    said = text.split()
    return sum(word[0].isupper() for word in said) > 0.55 * len(said) and not text.endswith(".")
