"""Folding: one plain form for all the ways in which the same letters can be typed."""

import re
import unicodedata
from collections.abc import Callable

#: Raised whenever `fold`, or the way a name is cut into words, changes. An artifact records it.
FOLD_VERSION = 1

APOSTROPHES = "'`´‘’‚‛ʹʻʼʽʾʿˀˁˈ′ꜥꜣ"

#: Letters of Urdu, Persian, Kurdish and Maghribi keyboards, and the Arabic letters they stand for.
_REGIONAL = {
    "ا": "ٱٲٳ",
    "ي": "ىیۍێېےۓئ",
    "و": "ؤۆۇۈۋ",
    "ك": "کڪگڭ",
    "ه": "ةہھۀۂۃە",
    "ن": "ں",
    "ب": "پ",
    "ت": "ٹ",
    "ج": "چ",
    "د": "ڈ",
    "ر": "ڑ",
    "ز": "ژ",
    "ف": "ڤڢ",
    "ق": "ڧڨ",
}
_LETTERS = {variant: letter for letter, variants in _REGIONAL.items() for variant in variants} | {
    "ı": "i",
    "ŧ": "t",
    "đ": "d",
    "ħ": "h",
    "ø": "o",
    "ł": "l",
    "æ": "ae",
    "œ": "oe",
    "ـ": "",
    "\u200b": " ",
}

#: Blessings set as one character, such as ﷺ. They are no part of a name.
_BLESSING = re.compile("[\ufd40-\ufd4f\ufdc8-\ufdcf\ufdfa\ufdfb\ufdfd-\ufdff\ufbc3-\ufbd2\ufd90\ufd91]")
_ARABIC = re.compile("[\u0621-\u064a\u0671-\u06d3\ufb50-\ufdff\ufe70-\ufefc]")


class CharacterMap(dict[int, str]):
    """A table for `str.translate` that works out each character the first time it is seen."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < 20_000:
            self[code] = converted
        return converted


def fold_character(character: str) -> str:
    """What one character folds to: letters or digits, nothing, or a space."""
    if character in _LETTERS:
        return _LETTERS[character]
    if character in APOSTROPHES:
        return ""
    if _BLESSING.match(character):
        return " "
    category = unicodedata.category(character)
    if category in ("Mn", "Mc", "Me", "Cf") or "\ufe70" <= character <= "\ufe7f":
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category[0] != "L":
        return " "
    plainer = unicodedata.normalize("NFKD", character).casefold()
    return character if plainer == character else "".join(map(fold_character, plainer))


_FOLD = CharacterMap(fold_character)


def fold(text: str) -> str:
    """Reduce text to lower-case letters, digits and single spaces.

    Vowel marks, diacritics, apostrophes, tatweel, direction marks and blessing ligatures go. Hamza
    loses its seat, ة becomes ه, ى becomes ي, and Urdu and Persian letters become Arabic ones.
    Folding twice changes nothing more.
    """
    return " ".join(text.translate(_FOLD).split())


def is_arabic(text: str) -> bool:
    """Whether the text has any letter of the Arabic script."""
    return _ARABIC.search(text) is not None


def western_digits(text: str) -> str:
    """Such as 13/202 for ١٣/٢٠٢."""
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text)
