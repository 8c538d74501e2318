"""Other readings of a query that was damaged on its way: by a web page, a file's name or a keyboard.

Damage that can't be mistaken is `repaired`. For the rest there are `guesses`, which the resolver tries.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from shuhra import vocabulary

FILE_NAME = "a file's name"

#: UTF-8 that was read as a Western code page, or an HTML entity.
_MISCODED = re.compile(r"[Ã-ÅÊØ-Ûáâ][\x80-\xbfŒ-™]|&#?\w+;")
_ESCAPED = re.compile(r"%[0-9A-Fa-f]{2}")
_PAGE_ADDRESS = re.compile(r"^\s*(?:https?://|www\.)\S+/([^\s/?#]+)/?(?:[?#]\S*)?\s*$")
_TAG = re.compile(r"</?[a-z]+(?:\s+[\w-]+=[^<>]*)?\s*/?>")
_BROKEN_LINE = re.compile(r"(?<=\w{3})[-\xad]\s*\n\s*(?=[a-zà-ỹ])")
_SITE = re.compile(r"[(\[]?(?:www\.)?[A-Za-z\d-]+\.(?:com|net|org|info)\b[)\]]?")
_HUMP = re.compile(r"(?:(?<=[a-z]{2})|(?<=[A-Z][a-z]))(?=[A-Z][a-z])")
_EDGES = " _-–.,،(["
_FILLING = r"[\s_\-–.,،()\[\]]"
#: All of the above need one of these, so most queries skip them.
_SUSPECT = re.compile(r"[%&<\n/_Ã-ÅÊØ-Ûáâ]|\.[A-Za-z]|[a-z][A-Z]")


class Rereading(NamedTuple):
    """A text as it was probably meant, and what it was taken for, such as "a file's name"."""

    text: str
    damage: str


def repaired(text: str) -> Rereading | None:
    """The text without its damage, if it has any: "Ibn Sa&#x27;d" is "Ibn Sa'd"."""
    if not (_SUSPECT.search(text) or _listed_word().search(text)):
        return None
    found = []
    for damage, repair in _REPAIRS:
        if (better := repair(text)).strip() and better != text:
            text = better
            found.append(damage)
    return Rereading(text.strip(), FILE_NAME if FILE_NAME in found else found[0]) if found else None


def _from_address(text: str) -> str:
    page = _PAGE_ADDRESS.match(text)
    return page[1].replace("_", " ") if page else text


def _unescaped(text: str) -> str:
    from urllib.parse import unquote_plus

    return unquote_plus(text) if _ESCAPED.search(text) else text


def _decoded(text: str) -> str:
    if not _MISCODED.search(text):
        return text
    import ftfy

    return ftfy.fix_text(text, unescape_html=True)


def _from_file_name(text: str) -> str:
    """Without its ending, a site's name, "download", and the numbers of volumes and copies."""
    name = _file_marks().sub("", _SITE.sub(" ", text))
    if name == text:
        return text
    # Where capitals part the words, an underscore parts the title from the author or the publisher.
    name = name.replace("_", " - " if _HUMP.search(name) else " ")
    return _volume().sub(" - ", _numbering().sub("", _parted(name))).strip(_EDGES)


def _parted(text: str) -> str:
    return re.sub(r"\bAl (?=[A-Z])", "al-", _HUMP.sub(" ", text)) if _HUMP.search(text) else text


def _misread(text: str) -> str:
    printed = dict(pair.split() for pair in vocabulary.words("damage", "ocr"))
    return re.sub(r"\w+(?=[ -])", lambda word: printed.get(word[0], word[0]), text)


_REPAIRS: tuple[tuple[str, Callable[[str], str]], ...] = (
    ("a page's address", _from_address),
    ("escaped text", _unescaped),
    ("wrongly decoded text", _decoded),
    ("HTML", lambda text: _TAG.sub("", text)),
    (FILE_NAME, _from_file_name),
    ("words run together", lambda text: text if " " in text else _parted(text)),
    ("a word broken at a line's end", lambda text: _BROKEN_LINE.sub("", text)),
    ("misread print", _misread),
)


@cache
def _listed_word() -> re.Pattern[str]:
    misread = "|".join(pair.split()[0] for pair in vocabulary.words("damage", "ocr"))
    return re.compile(rf"\b(?:(?i:{vocabulary.any_of('damage', 'download')})|{misread})\b")


@cache
def _file_marks() -> re.Pattern[str]:
    """A word as short as "en" counts only before an underscore."""
    words = vocabulary.any_of("damage", "download")
    opening = rf"^\s*(?:{words}_|(?=\w{{3}}){words}\b{_FILLING}+)"
    closing = rf"(?:\.{vocabulary.any_of('damage', 'file-ending')}|[\s_(\[](?=\w{{3}}){words}[)\]]?)+\s*$"
    return re.compile(f"{opening}|{closing}", re.IGNORECASE)


@cache
def _numbering() -> re.Pattern[str]:
    volume = rf"(?:(?<!\w){vocabulary.any_of('citations', 'volume')}\W?)?"
    return re.compile(rf"^[\s_]*(?:[0٠]\d*|\d){_FILLING}+|{volume}\d(?:\d|{_FILLING})*$", re.IGNORECASE)


@cache
def _volume() -> re.Pattern[str]:
    """A volume amid a file's name, or one in words: "الجزء الثالث"."""
    volume, ordinal = (vocabulary.any_of("citations", name) for name in ("volume", "opening"))
    return re.compile(rf"(?<=\W){volume}(?:\W?\d+| {ordinal})(?!\w)", re.IGNORECASE)


def guesses(text: str) -> Iterator[Rereading]:
    """What the text would be if it had been damaged in a way that leaves no sure sign."""
    if "\ufffd" in text:
        yield from (Rereading(text.replace("\ufffd", vowel), "text with a lost letter") for vowel in "āīūʿ")
    elif text.isascii():
        for language in ("ar", "fa", "ru"):
            yield Rereading(_retyped(text, "en", language), "typed in another keyboard layout")
    elif max(text) <= "™" and not re.search("[\u0400-\u1fff]", text):
        yield Rereading(text.encode("cp1252", "replace").decode("cp1256"), "wrongly decoded text")
    else:
        yield Rereading(text[::-1], "a line that was copied backwards")
        # لا is one key, and two keys too.
        for typed in dict.fromkeys((text, text.replace("لا", "ل\0ا"))):
            yield Rereading(_retyped(typed, "ar", "en").replace("\0", ""), "typed in another keyboard layout")


def _retyped(text: str, layout: str, meant: str) -> str:
    keys = _keys(layout, meant)
    return re.sub("لا|.", lambda key: keys.get(key[0]) or keys.get(key[0].lower(), key[0]), text)


@cache
def _keys(layout: str, meant: str) -> dict[str, str]:
    rows = zip(
        *(vocabulary.words("damage", "keyboard", language) for language in (layout, meant)), strict=False
    )
    return {
        key: other for row, others in rows for key, other in zip(row.split(), others.split(), strict=False)
    }
