"""The grammar of Arabic names in Latin letters: articles, case endings and joined compounds."""

import re
from functools import lru_cache

from shuhra.text.arabic import Piece
from shuhra.text.folding import fold
from shuhra.text.vowels import CONSTRUCT
from shuhra.text.word import ALLAH

_SUN = "(?:sch|[tdszc]h|sy|ts|dz|dl|[tdrzsnšṣḍṭẓṯḏ])"
_CASE = "(?:ou|[aeiouüī])"
_ARTICLE = f"(?:(l)|({_SUN}))"

_ROLES = {
    "ibn": "b bin ben bn ibn ibnu ibni ibna ibne ibnou ebn bint binti",
    "abu": "abu abi aba abou aboo abee abii abuu abo ebu ebi eba",
    "abd": "abd",
    "din": "din deen diin dine dyn",
    "article": "al el ul il l oul aal",
    "break": "fi fee fii fy in on",
    "by": "by par von dalam",
    "skip": "wa ve va ou bi li the of and to for from with de du des le les et der und",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}

# An article that took the sound of the next word, or joined the word before: as-, wal-, Ibnul, Abu'r-.
_LEANING = re.compile(
    f"[ʿ']?([aeiuü]|ou|wa|v[ae]|[bfl][iī]|ibn{_CASE}|[ae]b(?:o?[uūü]|[iī])|abd{_CASE}?|)'?{_ARTICLE}"
)
_BARE_ARTICLE = re.compile(_ARTICLE)
_CASED = re.compile(f".{{2,}}{_CASE}")
_ABD_ALONE = re.compile(f"[ʿ']?abd{_CASE}")
_ELIDED = re.compile(f"(.+{_CASE})'{_ARTICLE}")
_ABD = re.compile(f"[ʿ']?abd'?{_CASE}'?(?:l|({_SUN})(?=\\1))(.{{3,}})")
_ALLAH = re.compile("(?:(.{3,}?)'?(?:ou|[aeiouü])|[aeou]|'|bi|li|)'?ll(?:aa?|ā)(?:h[iu]?|(?<=abd.lla))")
_DIN = re.compile(f"(.{{2,}}?)(?:({_CASE})'?[dl]|(u))d(?:i|ī|ee|ii)ne?")
_FUSED_END = re.compile(f"(.{{2,}}?{_CASE})(?:l|({_SUN}))")
_FUSED_START = re.compile(f"(?:[ae]l|[ae]({_SUN})(?=\\1)|wal?|[bl]il?)(.{{3,}})")
_FUSED_MIDDLE = re.compile(f"(?<=..)(?:{_CASE}'?(?:l|({_SUN})(?=\\1))|(?<=abu|ebu|ibn))(?=...)")
_BEFORE_HYPHEN = re.compile(r"\b(?:[aeu](?:[lnrstdz]|[std]h)|wal?|bil?|lil?|l)$", re.IGNORECASE)
_TURKISH_SUFFIX = re.compile("(.{4,})'(?:n?[iuü]n|s?[iuü])")
_FIRST_VOWEL = re.compile("[^aeiou]*([aiu])")
_LOOSE = re.compile(r"ee|oo|ou|(?<=a)h$|(.)\1")


def _assimilated(sun: str | None, following: str) -> bool:
    return sun is None or fold(following[:1]) == fold(sun[0])


@lru_cache(maxsize=8192)
def pieces(word: str, following: str, hyphen: bool) -> tuple[Piece, ...]:
    """Take apart one word, given the next one and whether a hyphen joins them."""
    plain = fold(word)
    if plain in _ROLE_OF:
        return ((_ROLE_OF[plain], word),)
    leaning = _LEANING.fullmatch(word)
    if leaning and following and (hyphen or _assimilated(leaning[3], following)):
        host = fold(leaning[1])
        return ((_ROLE_OF.get(host[:3] if host.startswith("abd") else host, "skip"), host), ("article", ""))
    if len(plain) < 2:
        return (("skip", word),)
    if _BARE_ARTICLE.fullmatch(following) and _CASED.fullmatch(word):
        # The article has lost its vowel to this word's case ending: "Abdi l-Barr", "Fathou l-Bari".
        parts = (("abd", "abd"),) if _ABD_ALONE.fullmatch(word) else pieces(word, "", False)
        return parts if parts[1:] or parts[0][0] != "word" else (("word", word + CONSTRUCT),)
    return ("'" in word and _at_apostrophe(word, following, hyphen)) or _compound(word) or (("word", word),)


def _at_apostrophe(word: str, following: str, hyphen: bool) -> tuple[Piece, ...]:
    """The pieces of "Fathu'l", "Bukhari's" or "d'Averroes", and none of a word such as "Sa'd"."""
    elided = _ELIDED.fullmatch(word) if following else None
    # Sa'd and shi'r end in the same letters, so the host must be longer or the article hyphenated.
    if elided and _assimilated(elided[3], following) and (hyphen or len(elided[1]) > (2 if elided[2] else 3)):
        parts = pieces(elided[1], "", False)
        return (*(parts if parts[1:] else [("word", elided[1] + CONSTRUCT)]), ("article", ""))
    if word.endswith("'s") and len(word) > 4:
        return (*pieces(word[:-2], "", False), ("by", ""))
    return pieces(word[2:], following, hyphen) if word.startswith(("l'", "d'")) else ()


def _compound(word: str) -> tuple[Piece, ...]:
    """The pieces of "Abdullah", "Abdurrahman" or "Nuruddin", and none of any other word."""
    if "ll" in word and (allah := _ALLAH.fullmatch(word)):
        return (*(pieces(allah[1], "", False) if allah[1] else ()), ("word", ALLAH))
    if "abd" in word and (abd := _ABD.fullmatch(word)):
        return (("abd", "abd"), ("word", abd[2]))
    if "d" in word and (din := _DIN.fullmatch(word)):
        return (("word", din[1] + (din[2] or din[3]) + CONSTRUCT), ("din", "din"))
    return ()


def may_end_in_article(spelling: str) -> bool:
    """Whether the next word's article may be fused to this one, as in "Fathul Bari"."""
    return _FUSED_END.fullmatch(spelling) is not None


def keeps_its_hyphen(text: str) -> bool:
    """Whether a text ends in an article or a particle, so that a hyphen after it is no line break's."""
    return _BEFORE_HYPHEN.search(text) is not None


def readings(spelling: str, following: str) -> list[tuple[str, float]]:
    """A word as typed, and without a fused article (Fathul, Alghazali) or a Turkish suffix ('nin)."""
    found = [(spelling, 0.0)]
    fused = _FUSED_END.fullmatch(spelling) if following else None
    if fused and _assimilated(fused[2], following):
        found.append((fused[1] + CONSTRUCT, 0.05 if fused[1][-1] in "uü" else 0.2))
    if suffixed := _TURKISH_SUFFIX.fullmatch(spelling):
        found.append((suffixed[1], 0.15))
    opened = [(_FUSED_START.fullmatch(form), cost) for form, cost in found[:2]]
    return found + [(fused[2], cost + 0.15) for fused, cost in opened if fused]


def splits(spelling: str) -> list[str]:
    """The ways to read a word as two (subulussalam, Abubakr), each as text."""
    found = []
    for joint in _FUSED_MIDDLE.finditer(spelling):
        head, tail = spelling[: joint.start()], spelling[joint.end() :]
        found.append(f"{head}{joint[0][0]}'l-{tail}" if joint[0] else f"{head} {tail}")
    return found


def first_vowel(stem: str) -> str:
    """The first vowel if it is a, i or u. An e or an o, which may be either of two, gives ""."""
    found = _FIRST_VOWEL.match(loose(stem))
    return found[1] if found else ""


def loose(stem: str) -> str:
    """A key that is equal for Latin words that differ only in vowel length, doubling or a final h."""
    return _LOOSE.sub(lambda found: {"ee": "i", "oo": "u", "ou": "u"}.get(found[0], found[1] or ""), stem)
