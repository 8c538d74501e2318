"""Identifiers in a note, one a line, as Zotero keeps those that have no field: "Wikidata: Q1050556"."""

import re
from collections.abc import Iterable

from shuhra.identifiers import OURS, scheme_of, stated

#: The label of each scheme that a work's id may be in. In lower case it is also the BibTeX field.
LABELS = {OURS: "Shuhra", "wikidata": "Wikidata"}
_LINE = re.compile(rf"\b(?:{'|'.join(LABELS.values())}|QID): *([!-;=-~]+)", re.IGNORECASE)


def labelled(identifiers: Iterable[str]) -> list[tuple[str, str]]:
    """Such as ("Shuhra", "book:al-muwatta") and ("Wikidata", "Q1050556")."""
    return [(LABELS[scheme_of(one)], one.removeprefix(f"{scheme_of(one)}:")) for one in identifiers]


def identifier_lines(identifiers: Iterable[str]) -> list[str]:
    """The lines of a note that give these identifiers."""
    return [f"{label}: {id}" for label, id in labelled(identifiers)]


def noted_identifiers(*notes: object) -> tuple[str, ...]:
    """The identifiers that some notes give."""
    return stated(id for note in notes for id in _LINE.findall(str(note or "")))
