import re
from collections.abc import Container
from itertools import count


def unnumbered_key(citation: str, text: str, taken: Container[str]) -> str:
    """A key for a note, table or definition, from its first words, so that it survives changes around it."""
    term = re.split(r" means?\b|—|:", text[:80], maxsplit=1)[0]
    slug = "-".join(re.findall(r"\w+", term.lower())[:3])[:30]
    return unique_key(f"{citation.partition('#')[0]}#{slug}", taken)


def unique_key(key: str, taken: Container[str]) -> str:
    if key not in taken:
        return key
    stem = key if "#" in key else f"{key}#again"
    return next(numbered for n in count(2) if (numbered := f"{stem}-{n}") not in taken)
