"""Cutting a text into the symbols that dates are made of, one letter each, for `parsing` to match.

"d. ca. 505/1111" becomes "Da0/0". The words come from `vocabulary/*/dates.yaml`.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from shuhra import vocabulary
from shuhra.text import fold

#: The symbol of each list. A number is "0", an ordinal "1", a full ISO date "2", and any other word "x".
_LISTS = {
    "died": "D",
    "born": "B",
    "active": "F",
    "living": "L",
    "about": "a",
    "after": ">",
    "before": "<",
    "or": "o",
    "hijri": "H",
    "common-era": "C",
    "before-hijra": "Z",
    "before-common-era": "Y",
    "century": "S",
    "early": "e",
    "middle": "m",
    "late": "l",
    "teen": "t",
    "filler": "",
}
_SIGNS = {"-‐‑‒–—―−": "-", "/=\\": "/", "?؟": "?", "~": "a", "([": "(", ")]": ")", ",،;؛": ","}
_SYMBOL_OF_SIGN = {sign: symbol for signs, symbol in _SIGNS.items() for sign in signs}
_PIECE = re.compile(
    r"(?P<day>\d{4})-[01]\d-[0-3]\d(?:[T ]\d\d:[\d:.]+Z?)?(?!\d)"
    r"|(?P<number>\d[,٬](?!000)\d{3}(?!\d)|\d+)(?:[.٫]0+(?!\d)|(?<=0)s\b|(?P<ordinal>st|nd|rd|th|e|ème)\b)?"
    r"|(?P<word>[^\W\d_][^\W\d_]*[\u064b-\u0652]*)|[^\s.:\u200e\u200f\u202a-\u202e\u2066-\u2069]"
)
_LONGEST_PHRASE = 4


class Symbol(NamedTuple):
    """One word, number or sign, and where it stands in the text."""

    letter: str
    start: int
    end: int
    #: A number's digits, in ASCII.
    digits: str = ""


@cache
def _phrases() -> dict[str, tuple[str, str]]:
    """The letter and digits of each folded phrase. One that means both "died" and "CE" is "M"."""
    found: dict[str, tuple[str, str]] = {}
    for name, letter in _LISTS.items():
        for phrase in map(fold, vocabulary.words("dates", name)):
            found[phrase] = ("M" if (found.get(phrase), letter) == (("D", ""), "C") else letter, "")
    for series in vocabulary.lists("dates")["ordinals"].values():
        found |= {fold(word): ("1", str(number)) for number, word in enumerate(series, 1)}
    return found


@cache
def _openings() -> frozenset[str]:
    return frozenset(phrase.split()[0] for phrase in _phrases())


def symbols(text: str) -> list[Symbol]:
    """The symbols of a text, without its fillers."""
    phrases, openings = _phrases(), _openings()
    pieces = list(_PIECE.finditer(text))
    folded = [fold(piece["word"]) if piece["word"] else "#" for piece in pieces]
    found: list[Symbol] = []
    at = 0
    while at < len(pieces):
        piece, length = pieces[at], 1
        if number := piece["day"] or piece["number"]:
            digits = "".join(str(unicodedata.decimal(digit)) for digit in number if digit.isdecimal())
            letter = "x" if len(digits) > 4 else "2" if piece["day"] else "1" if piece["ordinal"] else "0"
        elif folded[at] in openings:
            lengths = range(min(_LONGEST_PHRASE, len(pieces) - at), 0, -1)
            length = next((n for n in lengths if " ".join(folded[at : at + n]) in phrases), 1)
            letter, digits = phrases.get(" ".join(folded[at : at + length]), ("x", ""))
        else:
            letter, digits = _SYMBOL_OF_SIGN.get(piece[0], "x"), ""
        if letter == "a" and found and found[-1].letter == "1":
            letter = "S"  # in "19th c.", the c is no "circa"
        if letter:
            found.append(Symbol(letter, piece.start(), pieces[at + length - 1].end(), digits))
        at += length
    return found
