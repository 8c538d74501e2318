"""The grammar of names in Arabic script: articles, attached particles and joined compounds."""

import re
from functools import lru_cache

from shuhra.text.folding import fold
from shuhra.text.word import ALLAH

#: A role ("word", "article", "ibn", "abu", "abd", "din", "skip", "break", "stop" or "by") and its text.
Piece = tuple[str, str]

_ROLES = {
    "ibn": "بن ابن بنت لابن وابن بابن",
    "abu": "ابو ابي ابا لابي لابو وابو وابي بابي",
    "abd": "عبد لعبد وعبد",
    "din": "الدين",
    "break": "في وفي",
    "article": "ال",
    "skip": "و ب ل لل وال",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_ALLAH = {ALLAH, "لله", "بالله", "والله"}
# The longer prefixes need a longer stem, to spare words such as والد and بالغ.
_ARTICLE = re.compile("(?:ال|لل)(?=..)|(?:وال|بال|كال|ولل)(?=...|[^دغيهت].)")
_JOINED = re.compile("(ل?عبد)(ال...*)|(ابو)((?!اب)....*)|(...*)(الدين|الله)")
#: Folded spellings that differ in the seat of a hamza: مسئلة and مسألة, شئون and شؤون.
_HAMZA_SEATS = (("سيل", "سال"), ("سال", "سيل"), ("يو", "وو"), ("وو", "يو"))
_CLITICS = "وبلف"


@lru_cache(maxsize=4096)
def pieces(typed: str) -> tuple[Piece, ...]:
    """Take apart one run of Arabic letters."""
    word = fold(typed)
    if word in _ROLE_OF:
        piece = (_ROLE_OF[word], word)
        return (("stop", ""), piece) if word.startswith("ل") and word[1:] in _ROLE_OF else (piece,)
    if word in _ALLAH:
        return (("word", ALLAH),)
    joined = _JOINED.fullmatch(word)
    if joined and not word.endswith("والدين"):
        return tuple(piece for part in joined.groups() if part for piece in pieces(part))
    if typed.endswith("ى"):
        word = word[:-1] + "ى"
    article = _ARTICLE.match(word)
    # A hamza shows that the letters are the word's own, as in ألفية.
    if article and typed[0] not in "أإآ":
        return (("article", ""), ("word", word[article.end() :]))
    return (("word", word),)


def bare_forms(stem: str) -> list[str]:
    """What is left of a word if its first letters are a particle or the article."""
    forms = []
    if len(stem) > 3 and stem[0] in _CLITICS:
        forms.append(stem[1:])
    if len(stem) > 4 and stem.startswith(("ال", "وب", "ول")):
        forms.append(stem[2:])
    return forms


def readings(stem: str, definite: bool) -> list[tuple[str, float]]:
    """The words that a typed word may be, each with its cost."""
    found = [(stem, 0.0), *((form, 0.08) for form in bare_forms(stem) if not definite)]
    if definite:
        found += [("ال" + stem, 0.03), ("ل" + stem, 0.3)]
    if stem.endswith(("ون", "ين")):
        found.append((stem[:-2] + ("ين" if stem[-2] == "و" else "ون"), 0.1))
    found += [(stem.replace(*seats), 0.05) for seats in _HAMZA_SEATS if seats[0] in stem[1:]]
    if stem.endswith("ت"):
        found.append((stem[:-1] + "ه", 0.1))  # Urdu and Persian سیرت
    if stem.endswith("هاي"):
        found.append((stem[:-3] + "ي", 0.1))  # the Persian nisba of a place in ه, as in مراغه‌ای
    if "ش" in stem and stem.endswith("ي"):
        found.append((stem.replace("ش", "س"), 0.2))  # Arabic has س for the ش of Persian places: نیشابوری
    if stem.endswith("وه"):
        found.append((stem[:-2] + "اه", 0.1))  # the Quranic spelling مشكوة
    if stem.endswith("ا"):
        found += [(stem + "ء", 0.05), (stem[:-1] + "ي", 0.2)]
    if "ال" in stem[1:]:
        found.append((stem[0] + stem[1:].replace("ال", "لا"), 0.15))  # a PDF's lam-alif, turned round
    if stem.endswith("اء"):
        found.append((stem[:-1], 0.05))
    return found
