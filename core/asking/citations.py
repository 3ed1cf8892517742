"""A citation typed alone."""

import re
import unicodedata

from core.rules.tree import Paragraph, RuleTree

_ASKING = r"(?:(?:what(?: i|')?s|what does|show(?: me)?|read|quote|que dice|qué dice|ver)\s+)?(?:(?:el|la|the)\s+)?"
_CFR = re.compile(
    rf"¿?{_ASKING}(?:osha\s*)?(?:(\d+)\s*c\.?f\.?r\.?\s*)?(?:§+|section|secci[oó]n|part)?\s*"
    r"(\d{4}\.\d+)((?:\s*\(\s*\w{1,5}\s*\))*)(?:\s+say)?[\s?.!]*",
    re.IGNORECASE,
)
_KOREAN = re.compile(
    r"(?:[가-힣 ]*(?:규칙|법))?\s*(?:제?\s*(\d+)\s*조(\s*의\s*\d+)?((?:\s*제?\s*\d+\s*[항호])*)|(별표)\s*(\d+))"
    r"\s*(?:내용|전문|보여\s*줘|알려\s*줘|뭐야)?[\s?.]*"
)
_CHINESE = re.compile(
    r"《?([一-鿿]*?)》?\s*(第[零一二三四五六七八九十百\d]+条)(第.{1,3}款)?(第.{1,3}项)?(?:是什么|内容|原文)?[\s?。]*"
)


def chinese_numeral(number: int) -> str:
    digits = "零一二三四五六七八九"
    hundreds, tens, units = number // 100 % 10, number // 10 % 10, number % 10
    written = f"{digits[hundreds]}百" if hundreds else ""
    if tens:
        written += (digits[tens] if hundreds or tens > 1 else "") + "十"
    elif hundreds and units:
        written += "零"
    return written + (digits[units] if units else "")


def cfr_url(citation: str) -> str | None:
    if not (found := re.fullmatch(r"(\d+) CFR (\d+\.\w+)(\(\S+\))?", citation)):
        return None
    anchor = f"#p-{found[2]}{found[3]}" if found[3] else ""
    return f"https://www.ecfr.gov/current/title-{found[1]}/section-{found[2]}{anchor}"


def typed_citation(text: str) -> tuple[str, str] | None:
    """The words that name the law, and the end of a paragraph's key."""
    text = unicodedata.normalize("NFKC", text).strip()
    if len(text) > 80:
        return None
    if found := _CFR.fullmatch(text):
        return "CFR", found[2] + re.sub(r"\s", "", found[3])
    if found := _KOREAN.fullmatch(text):
        if found[4]:
            return "", f"별표 {found[5]}"
        parts = "".join(f"제{number}{level}" for number, level in re.findall(r"(\d+)\s*([항호])", found[3]))
        return "", f"제{found[1]}조{(found[2] or '').replace(' ', '')}{parts}"
    if found := _CHINESE.fullmatch(text):
        ending = "".join(part or "" for part in found.groups()[1:])
        return found[1], re.sub(r"\d+", lambda digits: chinese_numeral(int(digits[0])), ending)
    return None


def cited_paragraphs(tree: RuleTree, law: str, ending: str) -> list[Paragraph]:
    """Several when the citation does not say which law it means."""
    named = [each for each in tree if each.key.casefold().endswith(f" {ending.casefold()}") and law in each.key]
    return [each for each in named if each.key.endswith(ending)] or named
