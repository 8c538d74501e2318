"""Reading a text's tokens and signs as the symbols that dates are made of, one letter each.

"d. ca. 505/1111" becomes "Da0/0", for `parsing` to match. The words come from `vocabulary/*/dates.yaml`.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from shuhra import vocabulary
from shuhra.text import fold
from shuhra.text.tokens import Token, tokenise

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
#: These stand inside a date and mean nothing there: stops, colons and the marks of writing direction.
_SILENT = frozenset(".:\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "e", "ème")
_THOUSANDS = re.compile(r"[,٬](?!000)\d{3}")
_NO_FRACTION = re.compile(r"[.٫]0+")
_MONTH_AND_DAY = re.compile(r"-[01]\d-[0-3]\d(?:[T ]\d\d:[\d:.]+Z?)?")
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
    tokens = tokenise(text)
    found: list[Symbol] = []
    at = done = 0
    while at < len(tokens):
        token = tokens[at]
        if token.before != " ":
            found += _signs(text, done, token.start)
        letter, digits, length = _number(tokens, at) if token.key.isdigit() else _phrase(text, tokens, at)
        if letter == "a" and found and found[-1].letter == "1":
            letter = "S"  # in "19th c.", the c is no "circa"
        at += length
        done = tokens[at - 1].end
        if letter:
            found.append(Symbol(letter, token.start, done, digits))
    return [*found, *_signs(text, done, len(text))]


def _is_silent(character: str) -> bool:
    return character in _SILENT or character.isspace()


def _signs(text: str, start: int, end: int) -> Iterator[Symbol]:
    for at in range(start, end):
        if not _is_silent(text[at]):
            yield Symbol(_SYMBOL_OF_SIGN.get(text[at], "x"), at, at + 1)


def _phrase(text: str, tokens: list[Token], at: int) -> tuple[str, str, int]:
    """The letter, the digits and the number of tokens of the longest phrase that starts at a word."""
    # Not the tokens' keys, which are romanised: the Russian for "died" would be the German for "about".
    phrase = fold(text[tokens[at].start : tokens[at].end])
    if phrase not in _openings():
        return "x", "", 1
    longest = (*_phrases().get(phrase, ("x", "")), 1)
    for length, token in enumerate(tokens[at + 1 : at + _LONGEST_PHRASE], 2):
        if not all(map(_is_silent, token.before)):
            break
        phrase += " " + fold(text[token.start : token.end])
        if phrase in _phrases():
            longest = (*_phrases()[phrase], length)
    return longest


def _number(tokens: list[Token], at: int) -> tuple[str, str, int]:
    """As `_phrase`, for a number with all that belongs to it: "1,111", "505.0", "1200s" or "19th"."""
    digits, length = tokens[at].key, 1
    # Each token that follows, with the signs before it: "-12" and "-19" after the year of "1111-12-19".
    rest = [
        token.before + (token.key if token.key.isdigit() else token.text) for token in tokens[at + 1 : at + 9]
    ]
    if len(digits) == 4 and (day := _day(rest)):
        return "2", digits, 1 + day
    if len(digits) == 1 and rest and _THOUSANDS.fullmatch(rest[0]):
        digits, length = digits + rest.pop(0)[1:], 2
    ending = rest[0] if rest else ""
    is_ordinal = ending in _ORDINAL_ENDINGS
    length += is_ordinal or bool(_NO_FRACTION.fullmatch(ending)) or (ending, digits[-1]) == ("s", "0")
    return "x" if len(digits) > 4 else "1" if is_ordinal else "0", digits, length


def _day(rest: list[str]) -> int:
    """How many tokens after a year complete an ISO date, with any time of day."""
    return next((n for n in range(len(rest), 1, -1) if _MONTH_AND_DAY.fullmatch("".join(rest[:n]))), 0)
