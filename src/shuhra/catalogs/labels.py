"""Taking apart the labels that cataloguers write: titles with their suffixes, and inverted names."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from shuhra import vocabulary
from shuhra.bibliography.entries import split_dates
from shuhra.catalogs import edition_marks
from shuhra.dates import find_lifespans
from shuhra.text import name_words


class TitleLabel(NamedTuple):
    """A work's titles, the main one first, and what the label says of the edition."""

    titles: tuple[str, ...]
    variant: str | None


_DASH = re.compile(r"\s+[-–—]\s+|(?<=[^\s\d])[-–—]\s+(?=[^\s\d])")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|«[^«»]*»|﴿[^﴿﴾]*﴾|\s-\S+-\s")
_LAST_BRACKET = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]+)[)\]]")
#: Brackets with a number in them, and whatever follows a comma and a number, describe a person.
_NUMBERED = re.compile(r"[(\[][^()\[\]]*\d[^()\[\]]*[)\]]|[،,]\s*-?\d[^=]*")
#: "To" or "by", which is joined to the author's name. With the article it is "لل".
_LI, _ARTICLE = "ل", "ال"
_LONGEST_AUTHOR_SUFFIX = 7


@lru_cache(maxsize=1 << 17)
def parse_title(label: str, author_name: str | None = None) -> TitleLabel:
    """Separate a work's titles from the edition and the author that a label appends to them.

    A suffix that names a part or another work (a sura, a volume, a supplement) stays in the title.
    """
    label = " ".join(label.split())
    author = _person_words(author_name) if author_name else frozenset()
    titles: list[str] = []
    variants: list[str] = []
    for side in label.split(" = "):
        head, *suffixes = _split(side, _DASH)
        head = _take_editions(head, variants)
        parts = []
        for suffix in suffixes:
            if edition_marks.edition().match(suffix):
                variants.append(suffix)
            elif (part := _take_editions(suffix, variants)) and not _is_author_suffix(part, author):
                parts.append(part)
        titles.append(" - ".join([_without_author(head, author), *parts]).strip(" .-"))
    return TitleLabel(tuple(dict.fromkeys(filter(None, titles))) or (label,), " - ".join(variants) or None)


@lru_cache(maxsize=1 << 16)
def parse_person(label: str) -> tuple[str, ...]:
    """The forms of a name, natural order first: "Surname, Given" gives "Given Surname", then "Surname"."""
    forms = []
    for side in _NUMBERED.sub(" ", label).split(" = "):
        side = edition_marks.doctor().sub("", split_dates(side)[0])
        heading, *rest = (" ".join(part.split()) for part in re.split("[،,]", side))
        if rest and any(word.son_of for word in name_words(heading)[1:]):
            # A line of fathers is already in natural order, and what follows it describes the person.
            forms += [" ".join([heading, *rest]), heading]
        else:
            forms += [" ".join([*rest, heading]), heading]
    return tuple(dict.fromkeys(filter(None, map(str.strip, forms)))) or (label.strip(),)


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Split at `separator`, except inside brackets and quotations."""
    if not separator.search(text):
        return [text]
    masked = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
    pieces, start = [], 0
    for found in separator.finditer(masked):
        pieces.append(text[start : found.start()])
        start = found.end()
    return [*pieces, text[start:]]


def _take_editions(text: str, variants: list[str]) -> str:
    """`text` without the statements of edition that run on from it, which go to `variants`."""
    text, *run_on = _split(text, edition_marks.run_on_edition())
    bracket = _LAST_BRACKET.fullmatch(text) if text.endswith((")", "]")) else None
    if bracket and edition_marks.edition().match(bracket[2]) and not _opens_with_date(bracket[2]):
        text = bracket[1]
        variants.append(bracket[2])
    if run_on:
        variants.append(" ".join(run_on))
    return text


def _opens_with_date(text: str) -> bool:
    """Whether a bracket is "(ت ٥٣٨ هـ)", a death, and not "(ت شاكر)", an editor."""
    return any(found.start == 0 and found.of_a_life for found in find_lifespans(text))


@cache
def _ranks() -> frozenset[str]:
    return frozenset(word.term for rank in vocabulary.words("labels", "rank") for word in name_words(rank))


@lru_cache(maxsize=1 << 16)
def _person_words(name: str) -> frozenset[str]:
    """A name's words. "Diya al-Din" is also called "al-Diya", so only "Abd" stays on its word."""
    words = (word for word in name_words(name) if not word.stem.isdigit() and word.term not in _ranks())
    return frozenset(word.term if word.compound == "abd" else word.stem for word in words)


def _opens_name(name: str, author: frozenset[str]) -> bool:
    """Whether the first word of a name is the author's, a rank, or a particle such as Abu."""
    word = name_words(name)[0]
    return word.stem in author | _ranks() or word.son_of or word.compound not in ("", "din")


def _is_author(text: str, author: frozenset[str]) -> bool:
    words = _person_words(text)
    # The suffix may add a word to the label: a given name or a nisba.
    return bool(words & author) and (words <= author or (author < words and len(words - author) == 1))


def _is_author_suffix(text: str, author: frozenset[str]) -> bool:
    if not author or edition_marks.part().search(text):
        return False
    return _is_author(text, author) or (text.startswith(_LI) and _is_author(_without_li(text), author))


def _without_li(text: str) -> str:
    return _ARTICLE + text[2:] if text.startswith(_LI * 2) else text[1:]


def _without_author(title: str, author: frozenset[str]) -> str:
    """`title` without a closing "لX" or "by X", where X is its author."""
    words = title.split(" ") if author else []
    for at in range(max(1, len(words) - _LONGEST_AUTHOR_SUFFIX), len(words)):
        if words[at].startswith(_LI):
            name = _without_li(" ".join(words[at:]))
        elif words[at] in vocabulary.words("labels", "by") and at + 1 < len(words):
            name = " ".join(words[at + 1 :])
        else:
            continue
        # A bracket after the name belongs to the title, and so does a first word that isn't the author's.
        if "(" not in name and _is_author(name, author) and _opens_name(name, author):
            return " ".join(words[:at])
    return title
