"""One record's names: none is idle, and the Latin one spells an Arabic one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from shuhra.tables.checks.blame import clash
from shuhra.tables.checks.spelling import spells, unspelt
from shuhra.tables.collection import (
    SHORT_LINEAGE,
    TRANSLATED_TITLE,
    TRANSLIT,
    KeyPath,
    Sourced,
    Tables,
    names_of,
    placed_names,
)
from shuhra.tables.models import PART_KINDS, Author, Book, Genre, is_excused
from shuhra.tables.problems import Problem, quoted
from shuhra.text import fold, is_arabic, name_key

REDUNDANT = "Remove these aliases. Marks, hamzas, articles and spacing are handled by rule."
NO_NAME = "Replace or remove these names, which no search could find."
CURLY_QUOTES = (
    'Remove these quotation marks, which would be part of the name. YAML knows only "straight" ones.'
)
SEVERAL = "Give each name a line of its own, starting with `- `."
NOT_A_TRANSLITERATION = (
    "Correct the name, or add the Arabic that it spells as an alias. If it is right as it is, list it as an "
    "exonym, regional name or English title, or add a disagreement with `about: transliteration`."
)

NOT_ALA_LC = "Give as `translit` the ALA-LC romanization of `ar`, word for word."

#: Kinds that needn't spell the Arabic.
_FOREIGN = frozenset({"exonym", "regional", "english-title", "english-gloss"})
#: Kinds that state a fact about a name, and so may repeat a name of another kind.
_TELLING = frozenset({"full", SHORT_LINEAGE, "full-title", "english-title", "epithet"})

_IN_CURLY_QUOTES = re.compile("[“”„«»][^“”„«»]*[“”«»]")
_SEPARATOR = re.compile("[,،;؛/]")

key_of = lru_cache(maxsize=1 << 16)(name_key)


def covers(kind: str, text: str, earlier_kind: str, earlier: str) -> bool:
    """Whether an alias adds nothing to an earlier name of the same record."""
    if kind in ("name", TRANSLATED_TITLE) or TRANSLIT in (kind, earlier_kind):
        return False
    if key_of(text) != key_of(earlier):
        return False
    if kind == earlier_kind:
        # Two translations' titles may differ in no more than a preposition.
        return kind != "english-title" or fold(text) == fold(earlier)
    if kind in _TELLING or PART_KINDS & {kind, earlier_kind}:
        return False
    return not (kind in _FOREIGN and earlier_kind == "name" and text == earlier)


def check(tables: Tables) -> Iterator[Problem]:
    for sources in tables.by_type().values():
        for source in sources:
            yield from _idle_names(source)
    for named in tables.authors_and_books():
        if not is_excused(named.record, "transliteration"):
            yield from _transliterations(named)
            yield from _romanization(named)


def _romanization(source: Sourced[Author | Book]) -> Iterator[Problem]:
    name = source.record.name
    # A name in the wrong script is reported as that.
    if not name.translit or not is_arabic(name.ar) or is_arabic(name.translit):
        return
    places = [source.place("name", "translit"), source.place("name", "ar")]
    if not spells(name.translit, name.ar):
        message = f"{quoted(name.translit)} doesn't spell {quoted(name.ar)}."
        yield clash(places, message, NOT_ALA_LC)
    elif left_out := unspelt(name.translit, name.ar):
        message = f"{quoted(name.translit)} leaves out {quoted(' '.join(left_out))}."
        yield clash(places, message, NOT_ALA_LC)


def _idle_names(source: Sourced[Author | Book | Genre]) -> Iterator[Problem]:
    seen: dict[str, list[tuple[str, str]]] = {}
    for path, kind, text in placed_names(source.record):
        key = "" if kind == TRANSLIT else key_of(text)
        if not (key or fold(text)):
            yield Problem(*source.place(*path), f"{quoted(text)} has no letters.", NO_NAME)
            continue
        if _IN_CURLY_QUOTES.fullmatch(text):
            yield Problem(*source.place(*path), f"{quoted(text)} is in curly quotes.", CURLY_QUOTES)
        elif kind in PART_KINDS and _SEPARATOR.search(text):
            yield Problem(*source.place(*path), f"{quoted(text)} is more than one {kind}.", SEVERAL)
        alike = seen.setdefault(key, [])
        if earlier := next((name for name in alike if covers(kind, text, *name)), None):
            message = f"{quoted(text)} is already covered by the {earlier[0]} {quoted(earlier[1])}."
            yield Problem(*source.place(*path), message, REDUNDANT, "warning")
        alike.append((kind, text))


def _transliterations(source: Sourced[Author | Book]) -> Iterator[Problem]:
    record = source.record
    names = [name for name in names_of(record) if name[0] != TRANSLATED_TITLE]
    pairs: list[tuple[KeyPath, str, list[str]]] = []
    if not any(kind in _FOREIGN and key_of(text) == key_of(record.name.en) for kind, text in names):
        pairs.append((("name", "en"), record.name.en, [record.name.ar, *(text for _, text in names[2:])]))
    for index, edition in enumerate(record.editions if isinstance(record, Book) else ()):
        if edition.recension:
            pairs.append(
                (("editions", index, "recension", "en"), edition.recension.en, [edition.recension.ar])
            )
    for path, latin, (main, *others) in pairs:
        # A name in the wrong script is reported as that.
        if is_arabic(latin) or not is_arabic(main) or spells(latin, main):
            continue
        if not spells(latin, "، ".join([main, *filter(is_arabic, others)])):
            message = f"{quoted(latin)} can't be a transliteration of {quoted(main)}."
            yield clash([source.place(*path), source.place(*path[:-1], "ar")], message, NOT_A_TRANSLITERATION)
