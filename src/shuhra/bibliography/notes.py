"""Identifiers in a note, one a line, as Zotero keeps those that have no field: "Wikidata: Q1050556"."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from shuhra.bibliography.entries import BibEntry
from shuhra.identifiers import OURS, scheme_of, stated

#: The label of each scheme that a work's id may be in. In lower case it is also the BibTeX field.
LABELS = {OURS: "Shuhra", "wikidata": "Wikidata"}
#: The label of all the main author's ids, and their BibTeX field.
AUTHOR_LABEL, AUTHOR_FIELD = "Author IDs", "authorids"
#: The second number of a spot. The first is the character at which the entry is found.
WORK, AUTHOR = 0, 1
#: Zotero wraps the lines of a note in HTML.
_LINE = re.compile(rf"(?:^|>) *({'|'.join(LABELS.values())}|QID|{AUTHOR_LABEL}):([^<\n]*)", re.I | re.M)


def labelled(work: Iterable[str], author: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Such as ("Shuhra", "book:al-muwatta") and ("Author IDs", "author:malik-ibn-anas viaf:12")."""
    pairs = [(LABELS[scheme_of(one)], one.removeprefix(f"{scheme_of(one)}:")) for one in work]
    pairs += [(AUTHOR_LABEL, " ".join(author))]
    return [(label, quote(ids, safe=": ")) for label, ids in pairs if ids]


def identifier_lines(work: Iterable[str], author: Iterable[str] = ()) -> list[str]:
    """The lines of a note that give these identifiers."""
    return [f"{label}: {id}" for label, id in labelled(work, author)]


def with_identifiers(entry: BibEntry, notes: Iterable[str], at: int) -> BibEntry:
    """The entry with the identifiers that its notes give, and with its spots `at` a character."""
    work, author = list(entry.identifiers), list[str]()
    for label, ids in (line for note in notes for line in _LINE.findall(note)):
        (author if label.lower() == AUTHOR_LABEL.lower() else work).extend(ids.split())
    main = [one._replace(identifiers=stated(author), spot=(at, AUTHOR)) for one in entry.people[:1]]
    return entry._replace(identifiers=stated(work), people=(*main, *entry.people[1:]), spot=(at, WORK))
