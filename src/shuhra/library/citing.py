"""A book's record, and one of its editions, as a bibliography's reference."""

import os
import re
import sqlite3
from pathlib import Path

from shuhra.bibliography.references import WRITERS, Reference
from shuhra.bibliography.styled import styled
from shuhra.errors import QueryError, quoted
from shuhra.identifiers import outside_identifiers, type_of
from shuhra.library import ids, imprints
from shuhra.library.holdings import Library
from shuhra.resolver.results import Name
from shuhra.text import is_arabic

FORMATS = (*WRITERS, "text")
#: The language in which a style's own words are set, for each script.
SCRIPTS = {"latin": "en-US", "arabic": "ar"}
#: The edition of a book that is cited without one.
NO_EDITION = "none"
#: "1419/1998", "1419" (AH) or "1998 CE". Either side may be a span.
_YEAR = re.compile(r"(?:(?P<ah>[\d-]+)(?:/|$))?(?P<ce>[\d-]+)?(?: CE)?")


def cite(
    library: Library,
    books: object,
    format: str,
    edition: object = None,
    script: str = "latin",
    style: str | os.PathLike[str] | None = None,
) -> str:
    """What `Resolver.cite` returns."""
    given = ids.listed(books)
    for name, value, choices in (("format", format, FORMATS), ("script", script, tuple(SCRIPTS))):
        if value not in choices:
            raise QueryError(f"{quoted(value)} is not a {name}.", remedy=f"Use {', '.join(choices)}.")
    if style is not None and format != "text":
        raise QueryError(f"A style is for the format text, and not for {format}.")
    if edition not in (None, NO_EDITION) and len(given) != 1:
        raise QueryError("An edition is of one book.", remedy="Cite that book alone.")
    references = [reference(library, id, edition, script) for id in given]
    if format == "text":
        return styled(references, SCRIPTS[script], None if style is None else Path(style))
    return WRITERS[format](references)


def editions(library: Library, book: str) -> dict[str, sqlite3.Row]:
    """A book's editions, the canonical one first: its catalogue ids, then "other-1", "other-2" and so on."""
    others = enumerate(library.other_editions.get(book, ()), 1)
    held = {id: library.editions[id] for id in library.catalog_ids.get(book, ())}
    return held | {f"other-{number}": row for number, row in others}


def reference(library: Library, id: object, edition: object = None, script: str = "latin") -> Reference:
    """A book in one of its `editions`, or in `NO_EDITION`.

    By default it is the first, or the row that `id` names, as "book:shamela-1673" does.
    """
    spelled = ids.spelled(library, id)
    book = library.redirects.get(spelled, spelled)
    if type_of(book) != "book":
        raise QueryError(
            f"{book} is among the {type_of(book)}s, and only a book can be cited.",
            code="wrong_type",
            remedy="Resolve a title, and pass the `id` of the book.",
        )
    work, known = _work(library, book, script), editions(library, book)
    if edition is None:
        row_id = spelled.removeprefix(f"book:{library.namespace}-")
        edition = row_id if row_id in known else next(iter(known), NO_EDITION)
    if edition == NO_EDITION:
        return work
    if str(edition) not in known:
        raise QueryError(
            f"{book} has no edition {quoted(edition)}.", remedy=f"Use {', '.join([*known, NO_EDITION])}."
        )
    return _printed(library, work, book, known[str(edition)], script)


def _work(library: Library, book: str, script: str) -> Reference:
    row = library.books[book]
    people = filter(None, dict.fromkeys([row["author_id"], *library.co_authors.get(book, ())]))
    names = tuple(_in(script, library.name(id)) for id in people if not library.authors[id]["placeholder"])
    is_translation = row["role"] == "translator"
    return Reference(
        book.removeprefix("book:"),
        _in(script, library.name(book)),
        () if is_translation else names,
        names if is_translation else (),
        row["language"] or "ar",
        (book, *outside_identifiers(dict(row))),
        (f"The attribution is {row['attribution']}.",) if row["attribution"] else (),
    )


def _printed(library: Library, work: Reference, book: str, row: sqlite3.Row, script: str) -> Reference:
    in_arabic = script == "arabic"
    year = _YEAR.fullmatch(str(row["year"] or ""))
    ah, ce = year.group("ah", "ce") if year else (None, None)
    hijri = ah and f"{ah} {'هـ' if in_arabic else 'AH'}"
    recension = _in(script, Name(row["recension_ar"], row["recension_en"]))

    def written(kind: str, name: str | None) -> str | None:
        return (None if in_arabic else imprints.latin(kind, name)) or name

    editors = (written("editors", name) or name for name in imprints.editors(row["editor"]))
    return work._replace(
        notes=(*work.notes, f"Printed in {ah} AH.") if ah and ce else work.notes,
        within=None if row["book_id"] == book else _in(script, library.name(row["book_id"])),
        editors=tuple(name if in_arabic else _as_an_author(library, name) for name in editors),
        edition=f"{'رواية' if in_arabic else 'Recension of'} {recension}" if recension else None,
        publisher=written("publishers", row["publisher"]),
        place=written("places", row["place"]),
        years=tuple(map(int, re.findall(r"\d+", ce or ""))),
        date_words=None if ce else hijri or row["year"],
        volumes=row["volumes"] if row["volumes"] != 1 else None,
    )


def _as_an_author(library: Library, name: str) -> str:
    """An editor's name as the records romanise it, if it is an author's too."""
    forms = (row["name_translit"] for row in library.authors.values() if row["name_ar"] == name)
    return next(filter(None, forms), name) if is_arabic(name) else name


def _in(script: str, name: Name) -> str:
    """A name in that script if it has one. In Latin letters ALA-LC's form comes before the everyday one."""
    return (name.ar if script == "arabic" else None) or name.translit or str(name)
