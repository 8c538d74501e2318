"""Whether some words say a candidate's name, or only share something with it.

The resolver assumes that it is given a name, so it finds the nearest one to anything. In a sentence
that can't be assumed.
"""

import re
from collections.abc import Sequence
from enum import IntEnum

from rapidfuzz.fuzz import ratio

from shuhra.mentions import cues
from shuhra.mentions.words import Word, split_name
from shuhra.resolver.results import Candidate

_LIKELY = 0.8
_SAME_SOUND = str.maketrans("eoyq", "iuik")
_DOUBLED = re.compile(r"(.)\1+")


class Agreement(IntEnum):
    NONE = 0
    #: The first words of a longer title, or some of the words of a person's name.
    CLIPPED = 1
    #: Word for word by the resolver's spelling rules, though it looks different.
    SPELT = 2
    #: Nearly letter for letter.
    CLOSE = 3


def content(words: Sequence[Word]) -> list[Word]:
    """The words that carry a name, without a leading honorific or "book"."""
    kept = [word for word in words if word.stems]
    while len(kept) > 1 and kept[0].among(cues.TITLES, cues.BEFORE_TITLE):
        del kept[0]
    return kept


def stems(words: Sequence[Word]) -> list[str]:
    """The stems of `content`."""
    return [stem for word in content(words) for stem in word.stems]


def kin(words: Sequence[Word]) -> frozenset[str] | None:
    """The list that holds the name's opening "son of" or "father of", if it has one."""
    first = next((word for word in words if not word.among(cues.TITLES)), words[0])
    opening = {*first.forms, first.key.split()[0]}
    return next((kind for kind in (cues.SON, cues.FATHER) if opening & kind), None)


def _plain(stem: str) -> str:
    return _DOUBLED.sub(r"\1", stem.translate(_SAME_SOUND)).removesuffix("h")


def alike(typed: str, known: str) -> bool:
    """Whether two stems of one script differ by no more than a slip or a habit of spelling."""
    if typed.isascii():
        if len(known) < 5:
            return _plain(typed) == _plain(known)
        # A town and the man from it differ only in the last letter.
        same_ending = _plain(typed).endswith("i") == _plain(known).endswith("i")
        same_start = _plain(typed)[:1] == _plain(known)[:1]
        return same_start and same_ending and ratio(_plain(typed), _plain(known)) >= 85
    if typed.endswith("ي") and known == f"ال{typed}":
        return True  # Urdu and Persian drop a nisba's article
    return typed == known or (len(known) > 5 and typed[-1] == known[-1] and ratio(typed, known) >= 90)


def agreement(words: Sequence[Word], candidate: Candidate) -> Agreement:
    """How well the words agree with the name by which the resolver found the candidate."""
    heading = split_name((candidate.name.ar if words[0].arabic else candidate.name.en) or "")
    matched = split_name(candidate.matched.text)
    level = max(_with_name(words, name, candidate) for name in (matched, heading))
    if level == Agreement.SPELT and all(_found(words, stems(heading))):
        return Agreement.CLOSE  # found by a short name in the other script
    return level


def _typed(words: Sequence[Word], known: list[str]) -> list[str]:
    """The stems, without the first one's proclitic if the name has none."""
    typed, first = stems(words), content(words)[0]
    if first.arabic:
        typed[0] = next((form for form in first.forms if form in known), typed[0])
    return typed


def _found(words: Sequence[Word], known: list[str]) -> list[bool]:
    return [any(alike(stem, other) for other in known) for stem in _typed(words, known)]


def _links(words: Sequence[Word]) -> set[str]:
    return {word.key for word in words if word.key in cues.LINKS} - {"the", "a"}


def _with_name(words: Sequence[Word], name: Sequence[Word], candidate: Candidate) -> Agreement:
    typed, known = stems(words), stems(name)
    if not typed or not known:
        return Agreement.NONE
    person, likely = candidate.type == "author", candidate.score >= _LIKELY
    if len(typed) == 1 and kin(words) is not kin(name):
        return Agreement.NONE
    if name[0].among(cues.TITLES) and len(known) == 1 and not words[0].among(cues.TITLES):
        return Agreement.NONE
    extra = _links(words) - _links(name)
    if extra == {"of"} and len(typed) == len(known) and all(map(alike, typed, known)):
        return Agreement.CLOSE  # the X of Y
    if extra and (name[0].arabic or not words[0].arabic):
        return Agreement.NONE
    if words[0].arabic == name[0].arabic:
        typed, found = _typed(words, known), _found(words, known)
        if len(typed) == len(known) and all(found if person else map(alike, typed, known)):
            return Agreement.CLOSE
        if person and likely and sum(found) >= len(known):
            return Agreement.CLOSE  # with more of his names
        if 1 < len(typed) < len(known) and likely and all(found if person else map(alike, typed, known)):
            return Agreement.CLIPPED
        if words[0].arabic:
            return Agreement.CLIPPED if person and likely and len(typed) > 1 else Agreement.NONE
    if len(typed) == len(known) or (person and likely and len(typed) > len(known)):
        return Agreement.SPELT
    return Agreement.CLIPPED if 1 < len(typed) < len(known) and likely else Agreement.NONE
