"""Taking apart the labels that cataloguers write: titles with their suffixes, and inverted names."""

import re
from functools import lru_cache
from typing import NamedTuple

from shuhra.text import fold


class TitleLabel(NamedTuple):
    """A work's titles, the main one first, and what the label says of the edition."""

    titles: tuple[str, ...]
    variant: str | None


#: What begins a statement of edition after a dash or a bracket.
_EDITION = re.compile(
    r"(?:وهو )?(?:[طتن][.:]? |ط\d|ب?تحقيق[ :](?!ودراسة)|ب?رواية (?!ودراية)"
    r"|(?:(?:ال)?طبعة|(?:ال)?مطبوع|مخطوطة?|وذيوله)\b"
    r"|(?:(?:قطعة )?ضمن|طبع|المطبعة|النشرة|نسخة|ترتيب|دار|مجلة|وزارة) "
    r"|(?:بعناية|بتعليقات?|ب[أا]حكام|بهامش|ب[آا]خر|[بو]حاشية|و?معها?|مع|وعليه|وشرح) "
    r"|(?:ناقصة?|(?:ال)?مسودة|المبيضة|التفريغ|مترجم|محذوف الأسانيد|رسالة (?:جامعية|ماجستير|دكتوراه))$"
    r"|(?:eds?|trans|publ?)\. |(?:edited|translated) by |[0-9]+\w\w ed)",
    re.IGNORECASE,
)
#: The same with no dash. "رواية" is also a plain noun, which the word before it gives away.
_RUN_ON_EDITION = re.compile(
    r" (?=[طت] \S|(?:مطبوع ضمن|برواية) |مخطوط$|ضمن (?:«|مجموع|كتاب))"
    r"|(?<! من)(?<! في)(?<! له)(?<! عن)(?<! على)(?<! حول)(?<! بين) (?=رواية (?!ودراية))"
)
_DASH = re.compile(r"\s+[-–—]\s+|(?<=[^\s\d])[-–—]\s+(?=[^\s\d])")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|«[^«»]*»|﴿[^﴿﴾]*﴾|\s-\S+-\s")
_LAST_BRACKET = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]+)[)\]]")
_DATES = re.compile(r"[(\[][^()\[\]]*\d[^()\[\]]*[)\]]")
_BARE_DATES = re.compile(
    r"[،,]\s*(?:(?:ت|توفي|المتوفى|نحو|d|b|ca|fl|died|active|approximately)\b[.:]?\s*)*-?\d.*"
)
#: Words that a suffix and an author's label may have or lack and still name the same person.
_NAME_FILLERS = frozenset(
    fold("بن ابن الإمام الشيخ الحافظ العلامة القاضي الدكتور د ibn b bin al el imam").split()
)
#: "Sura X" or "X 2" is a part of a work, even if X is the author's name.
_PART = re.compile(r"^(?:سورة|كتاب|مسند|جزء|قسم|باب|حديث|سيرة) |\d$")
_ARTICLE = "ال"
_LONGEST_AUTHOR_SUFFIX = 7


@lru_cache(maxsize=1 << 17)
def parse_title(label: str, author_name: str | None = None) -> TitleLabel:
    """Separate a work's titles from the edition and the author that a label appends to them.

    A suffix that names a part or another work (a sura, a volume, a supplement) stays in the title.
    """
    label = " ".join(label.split())
    author = _name_words(author_name) if author_name else frozenset()
    titles: list[str] = []
    variants: list[str] = []
    for side in label.split(" = "):
        head, *suffixes = _split(side, _DASH)
        head = _take_editions(head, variants)
        parts = []
        for suffix in suffixes:
            if _EDITION.match(suffix):
                variants.append(suffix)
            elif (part := _take_editions(suffix, variants)) and not _is_author_suffix(part, author):
                parts.append(part)
        titles.append(" - ".join([_without_author(head, author), *parts]).strip(" .-"))
    return TitleLabel(tuple(dict.fromkeys(filter(None, titles))) or (label,), " - ".join(variants) or None)


@lru_cache(maxsize=1 << 16)
def parse_person(label: str) -> tuple[str, ...]:
    """The forms of a name, natural order first: "Surname, Given" gives "Given Surname", then "Surname"."""
    forms = []
    for side in _DATES.sub(" ", label).split(" = "):
        side = re.sub(r"^\s*(?:[أا]\. ?)?د[.:/][\s/]*", "", _BARE_DATES.sub("", side))
        heading, *rest = (" ".join(part.split()) for part in re.split("[،,]", side))
        if rest and re.search(r" (?:بن|ibn|b\.) ", heading):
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
    text, *run_on = _split(text, _RUN_ON_EDITION)
    bracket = _LAST_BRACKET.fullmatch(text) if text.endswith((")", "]")) else None
    # "(ت ٥٣٨ هـ)" is a death year, not an editor.
    if bracket and _EDITION.match(bracket[2]) and not re.match(r"ت[.:]? ?\d", bracket[2]):
        text = bracket[1]
        variants.append(bracket[2])
    if run_on:
        variants.append(" ".join(run_on))
    return text


@lru_cache(maxsize=1 << 16)
def _name_words(name: str) -> frozenset[str]:
    folded = re.sub(r"\bعبد ", "عبد", re.sub(r"\bاب[يا]\b", "ابو", fold(name)))
    words = (word for word in folded.split() if word not in _NAME_FILLERS and not word.isdigit())
    return frozenset(word.removeprefix(_ARTICLE) for word in words)


def _is_author(text: str, author: frozenset[str]) -> bool:
    words = _name_words(text)
    # The suffix may add a word to the label: a given name or a nisba.
    return bool(words & author) and (words <= author or (author < words and len(words - author) == 1))


def _is_author_suffix(text: str, author: frozenset[str]) -> bool:
    if not author or _PART.search(text):
        return False
    return _is_author(text, author) or (text.startswith("ل") and _is_author(_without_li(text), author))


def _without_li(text: str) -> str:
    return "ا" + text[1:] if text.startswith("لل") else text[1:]


def _without_author(title: str, author: frozenset[str]) -> str:
    """`title` without a closing "لX" or "by X", where X is its author."""
    if not author or not (" ل" in title or " by " in title):
        return title
    words = title.split(" ")
    for at in range(max(1, len(words) - _LONGEST_AUTHOR_SUFFIX), len(words)):
        if words[at].startswith("ل"):
            first, name = _without_li(words[at]), _without_li(" ".join(words[at:]))
        elif words[at] == "by" and at + 1 < len(words):
            first, name = words[at + 1], " ".join(words[at + 1 :])
        else:
            continue
        # A bracket after the name belongs to the title, and so does a first word that isn't the author's.
        if "(" not in name and _is_author(name, author) and _name_words(first) - {"عبد"} <= author | {"ابو"}:
            return " ".join(words[:at])
    return title
