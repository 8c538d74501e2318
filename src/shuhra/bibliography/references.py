"""A book as a bibliography lists it, and its CSL-JSON, BibTeX and RIS."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from shuhra.bibliography.notes import identifier_lines, labelled

#: What stands for each character that LaTeX would obey. BibTeX counts a brace even after a backslash,
#: so each has an invisible partner.
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_"}
    | {
        "\\": r"\textbackslash{}",
        "{": r"\{\vphantom{\}}",
        "}": r"\vphantom{\{}\}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
    }
)


class Reference(NamedTuple):
    """One book in one edition. Each name is whole, and is never split into a first and a last."""

    #: The citation key.
    key: str
    title: str
    authors: tuple[str, ...] = ()
    translators: tuple[str, ...] = ()
    #: The ISO 639 code of the book's language.
    language: str | None = None
    #: The work's, such as "book:al-muwatta" and "wikidata:Q1050556".
    identifiers: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    #: The title of the whole in which this is printed.
    within: str | None = None
    editors: tuple[str, ...] = ()
    #: Such as "Recension of Yahya al-Laythi".
    edition: str | None = None
    publisher: str | None = None
    place: str | None = None
    #: The year CE, or the first and the last.
    years: tuple[int, ...] = ()
    #: The date where no year CE is known, such as "1392 AH".
    date_words: str | None = None
    volumes: int | None = None


def csl_json(references: Iterable[Reference]) -> str:
    """An array of CSL items."""
    return json.dumps([*map(_csl_item, _keyed(references))], ensure_ascii=False, indent=2) + "\n"


def bibtex(references: Iterable[Reference]) -> str:
    """Entries in UTF-8 that both BibTeX and BibLaTeX read."""
    return "\n".join(map(_bibtex_entry, _keyed(references)))


def ris(references: Iterable[Reference]) -> str:
    """References with the tags that Zotero and EndNote give to a book."""
    return "\r\n".join(map(_ris_reference, _keyed(references)))


WRITERS: dict[str, Callable[[Iterable[Reference]], str]] = {
    "csl-json": csl_json,
    "bibtex": bibtex,
    "ris": ris,
}


def _keyed(references: Iterable[Reference]) -> Iterator[Reference]:
    """Each once. A second edition of a book has the key "al-muwatta:2"."""
    seen: Counter[str] = Counter()
    for one in dict.fromkeys(references):
        key = re.sub(r"[^a-z0-9]+", "-", one.key.lower()).strip("-") or "book"
        seen[key] += 1
        yield one._replace(key=key if seen[key] == 1 else f"{key}:{seen[key]}")


def _csl_item(one: Reference) -> dict[str, Any]:
    people = {"author": one.authors, "editor": one.editors, "translator": one.translators}
    words = one.date_words and {"literal": one.date_words}
    item = {
        "id": one.key,
        "type": "chapter" if one.within else "book",
        "title": one.title,
        "container-title": one.within,
        **{role: [{"literal": name} for name in names] for role, names in people.items()},
        "edition": one.edition,
        "publisher": one.publisher,
        "publisher-place": one.place,
        "issued": {"date-parts": [[year] for year in one.years]} if one.years else words,
        "number-of-volumes": one.volumes and str(one.volumes),
        "language": one.language,
        "note": "\n".join([*one.notes, *identifier_lines(one.identifiers)]),
    }
    return {name: value for name, value in item.items() if value}


def _bibtex_entry(one: Reference) -> str:
    def text(value: str | None) -> str | None:
        return value and _line(value).translate(_LATEX)

    def whole(*values: str | None) -> str:
        """Braces keep a title's capitals, and keep a name or a publisher in one piece."""
        return " and ".join(f"{{{text(value)}}}" for value in values if value)

    fields = {
        "author": whole(*one.authors),
        "title": whole(one.title),
        "booktitle": whole(one.within),
        "editor": whole(*one.editors),
        "translator": whole(*one.translators),
        "edition": text(one.edition),
        "publisher": whole(one.publisher),
        "address": whole(one.place),
        "year": "--".join(map(str, one.years)) or text(one.date_words),
        "date": "/".join(map(str, one.years)) if one.years[1:] else None,
        "volumes": one.volumes,
        "annotation": text(" ".join(one.notes)),
        **{label.lower(): text(id) for label, id in labelled(one.identifiers)},
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{'incollection' if one.within else 'book'}{{{one.key},\n{lines}}}\n"


def _ris_reference(one: Reference) -> str:
    def people(tag: str, names: tuple[str, ...]) -> list[tuple[str, object]]:
        """A name that ends in a comma is taken whole."""
        return [(tag, name.replace(",", "") + ",") for name in names]

    fields: list[tuple[str, object]] = [
        ("TY", "CHAP" if one.within else "BOOK"),
        ("ID", one.key),
        *people("AU", one.authors),
        ("TI", one.title),
        ("T2", one.within),
        # A book's A2 is the editor of its series.
        *people("A2" if one.within else "A3", one.editors),
        *people("A4", one.translators),
        ("ET", one.edition),
        ("PB", one.publisher),
        ("CY", one.place),
        ("PY", one.years[0] if one.years else one.date_words),
        ("DA", "-".join(map(str, one.years)) if one.years[1:] else None),
        ("NV", one.volumes),
        ("LA", one.language),
        *(("N1", note) for note in (*one.notes, *identifier_lines(one.identifiers))),
    ]
    return "".join(f"{tag}  - {_line(value)}\r\n" for tag, value in fields if value) + "ER  - \r\n"


def _line(value: object) -> str:
    return " ".join(str(value).split())
