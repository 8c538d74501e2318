"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

from bibtexparser import model
from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import split_multiple_persons_names
from pylatexenc.latex2text import LatexNodes2Text

from shuhra.bibliography.entries import BibEntry, distinct, people_named, tidy
from shuhra.errors import InputError
from shuhra.identifiers import stated
from shuhra.sheets.limits import is_too_deep
from shuhra.sheets.opening import read_text

_LATEX = LatexNodes2Text()
#: Commands for ʿayn and hamza, which no standard package defines.
_LETTERS = {"ʿ": re.compile(r"\\(?:[aA]yn|ain)\b\s*"), "ʾ": re.compile(r"\\(?:[hH]amza|[aA]lif)\b\s*")}
#: BibLaTeX's extended names: `family=Nawawī, given=Yaḥyā, prefix=al-`.
_NAME_PART = re.compile(r"\b(\w+)\s*=\s*([^,]*)")

# Faults are reported as errors, so the libraries needn't log them too.
for _library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


def read_bibtex(path: Path) -> Iterator[BibEntry]:
    """Each entry, including one whose key or field is repeated."""
    library = parse_string(read_text(path, "BibTeX"))
    for block in library.blocks:
        place = f"line {(block.start_line or 0) + 1}"
        while isinstance(block, model.ParsingFailedBlock):
            if block.ignore_error_block is None:
                raise InputError(f"{path}, {place}: this entry can't be read. Check its braces and commas.")
            block = block.ignore_error_block
        if not isinstance(block, model.Entry):
            continue
        fields = _fields(block)
        if parent := library.entries_dict.get(fields.get("crossref", "")):
            fields = _fields(parent) | fields
        if any(is_too_deep(value.replace('"', "")) for value in fields.values()):
            raise InputError(f"{path}, {place}: its braces are nested too deeply.")
        yield _entry(place, tidy(block.key), fields)


def _fields(entry: model.Entry) -> dict[str, str]:
    """A repeated entry's values still have the marks around them."""
    return {
        field.key.lower(): re.sub(r'(?s)^"(.*)"$|^\{([^{}]*)\}$', r"\1\2", str(field.value))
        for field in reversed(entry.fields)
    }


def _entry(place: str, key: str, fields: dict[str, str]) -> BibEntry:
    def first(*names: str) -> str | None:
        return next((text for name in names if (text := _plain(fields.get(name, "")))), None)

    def people(name: str) -> list[str]:
        return [_name(one) for one in split_multiple_persons_names(fields.get(name, "")) if one != "others"]

    return BibEntry(
        place,
        key,
        distinct([first("title", "maintitle", "booktitle"), first("origtitle")]),
        people_named(people("author")),
        stated([fields.get("url", ""), first("wikidata"), first("shuhra")]),
        next(iter(people("editor")), None),
        first("publisher"),
        first("location", "address"),
        first("date", "year"),
    )


def _name(written: str) -> str:
    parts = dict(_NAME_PART.findall(written))
    if "family" in parts:
        written = f"{parts.get('prefix', '')} {parts['family']}, {parts.get('given', '')}"
    return _plain(written)


def _plain(latex: str) -> str:
    """Text with LaTeX's accents as letters, and without its braces."""
    if "\\" not in latex:
        return tidy(re.sub("[{}]", "", latex).replace("~", " "))
    for letter, command in _LETTERS.items():
        latex = command.sub(letter, latex)
    try:
        return tidy(_LATEX.latex_to_text(re.sub(r"(?<!\\)([%&])", r"\\\1", latex)))
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError):
        # pylatexenc fails on a command that lacks its argument. The words around it still count.
        return tidy(re.sub(r"\\[a-zA-Z]*|[{}]", "", latex))
