"""Each text is in the script that its field calls for, and no word mixes two."""

import re
from collections.abc import Iterator
from typing import Any

from shuhra.tables.collection import KeyPath, Tables
from shuhra.tables.problems import Problem, quoted
from shuhra.text import is_arabic

MIXED = "Retype each of these words in one script."
WRONG_SCRIPT = "Write `ar` in Arabic script, and English names and titles in Latin letters."

_LATIN_KEYS = frozenset({"en", "translit", "latin", "exonym", "english-title", "english-gloss"})
_LATIN = re.compile("[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff]")
_GREEK_OR_CYRILLIC = re.compile("[\u0386-\u04ff]")
_WORD = re.compile(r"[\w\u0300-\u036f\u064b-\u065f\u0670'’]+")


def _texts(value: Any, path: KeyPath, found: list[tuple[KeyPath, str]]) -> list[tuple[KeyPath, str]]:
    """Each text but those in ASCII, which can be wrong only under `ar`."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, str):
            if key == "ar" or path[-1:] == ("ar",) or not inner.isascii():
                found.append(((*path, key), inner))
        elif isinstance(inner, dict | list):
            _texts(inner, (*path, key), found)
    return found


def _mixed_word(text: str) -> str | None:
    def is_mixed(part: str) -> bool:
        return bool(_LATIN.search(part)) + is_arabic(part) + bool(_GREEK_OR_CYRILLIC.search(part)) > 1

    return next(filter(is_mixed, _WORD.findall(text)), None) if is_mixed(text) else None


def check(tables: Tables) -> Iterator[Problem]:
    for source in tables.sources():
        for path, text in _texts(source.record.model_dump(by_alias=True, exclude_unset=True), (), []):
            key = path[-2] if isinstance(path[-1], int) else path[-1]
            if word := _mixed_word(text):
                yield Problem(*source.place(*path), f"The word {quoted(word)} mixes scripts.", MIXED)
            elif key in _LATIN_KEYS and is_arabic(text):
                yield Problem(
                    *source.place(*path), f"`{key}` has Arabic letters: {quoted(text)}.", WRONG_SCRIPT
                )
            elif key == "ar" and (_LATIN.search(text) or not re.search("[\u0600-\u08ff\ufb50-\ufefc]", text)):
                yield Problem(
                    *source.place(*path), f"`ar` is not in Arabic script: {quoted(text)}.", WRONG_SCRIPT
                )
