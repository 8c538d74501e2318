"""A sentence cut into words that remember their place."""

import re
from dataclasses import dataclass
from functools import lru_cache

from shuhra.mentions import cues
from shuhra.mentions.everyday import EVERYDAY
from shuhra.text import fold

_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u064b-\u065f\u0670\u200c\u200d])"
_WORD = re.compile(rf"{_LETTER}+(?:['’‘`´‐‑-]{{1,2}}{_LETTER}+)*")
_POSSESSIVE = re.compile(r"['’][sS]$")
_PAUSE = re.compile(r"[^\s'’‘`´\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufdfa]|\n")
_FULL_STOP = re.compile(r"[.?!؟:\n]")
_OPENING = ("«", '"', "“", "*", "_", "《")
_ARABIC_ARTICLE = "ال"


@dataclass(frozen=True, slots=True)
class Word:
    """One word as it was typed. `end` leaves out an English possessive."""

    start: int
    end: int
    key: str
    #: The key, then what is left of it without each Arabic proclitic.
    forms: tuple[str, ...]
    #: What it adds to a name: its parts without articles and joints.
    stems: tuple[str, ...]
    arabic: bool
    definite: bool
    capital: bool
    opens_sentence: bool
    after_pause: bool
    after_quote: bool
    possessive: bool

    def among(self, *lists: frozenset[str]) -> bool:
        """Whether one of the lists has it."""
        return any(not words.isdisjoint(self.forms) for words in lists)

    @property
    def everyday(self) -> bool:
        """Whether it is more often an ordinary word than a name."""
        forms = self.forms if self.arabic else self.stems
        found = [form in EVERYDAY or form.removeprefix(_ARABIC_ARTICLE) in EVERYDAY for form in forms]
        return any(found) if self.arabic else all(found)


def _forms(key: str) -> tuple[str, ...]:
    forms = [key]
    if key[0] in "وف" and len(key) > 2:
        forms.append(key[1:])
    last = forms[-1]
    if last.startswith("لل"):
        forms.append("ا" + last[1:])
    elif last[0] in "بلك" and len(last) > 3:
        forms.append(last[1:])
    return tuple(forms)


def _stems(parts: list[str], forms: tuple[str, ...]) -> tuple[str, ...]:
    if len(parts) == 1:
        if not (cues.SON | cues.FATHER).isdisjoint(forms) or parts[0] in cues.LINKS:
            return ()
        if parts[0].startswith("عبدال"):
            return (parts[0].removeprefix("عبد"),)
    return tuple(part for part in parts if part not in _EMPTY)


_EMPTY = cues.PARTICLES | cues.SON | cues.FATHER | cues.HALVES


def split(text: str) -> list[Word]:
    """The words of a text."""
    words: list[Word] = []
    last = 0
    for found in _WORD.finditer(text):
        typed = _POSSESSIVE.sub("", found[0])
        key = fold(typed)
        if not key:
            continue
        if key == "علي" and "ى" in typed:
            key = "على"
        elif key.endswith("كتابه") and "ة" in typed:
            key = f"{key[:-1]}ة"  # writing, and not "his book"
        gap, last = text[last : found.start()], found.end()
        if words and words[-1].key in ("b", "dr"):
            gap = gap.removeprefix(".")
        arabic = "ء" <= key[0] <= "ي"
        parts, forms = key.split(), _forms(key) if arabic else (key,)
        words.append(
            Word(
                start=found.start(),
                end=found.start() + len(typed),
                key=key,
                forms=forms,
                stems=_stems(parts, forms),
                arabic=arabic,
                definite=forms[-1].startswith(_ARABIC_ARTICLE)
                or (len(parts) > 1 and parts[0] in cues.PARTICLES),
                capital=typed != typed.lower(),
                opens_sentence=not words or bool(_FULL_STOP.search(gap)),
                after_pause=bool(_PAUSE.search(gap)) or bool(words and words[-1].possessive),
                after_quote=gap.endswith(_OPENING),
                possessive=typed != found[0],
            )
        )
    return words


@lru_cache(maxsize=4096)
def split_name(name: str) -> tuple[Word, ...]:
    """The words of a record's name."""
    return tuple(split(name))
