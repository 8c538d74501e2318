"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from bibtexparser import model
from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import split_multiple_persons_names

from shuhra.bibliography.entries import BibEntry, distinct, people_named, tidy
from shuhra.bibliography.latex import plain
from shuhra.bibliography.notes import AUTHOR_FIELD, AUTHOR_LABEL, LABELS, with_identifiers
from shuhra.bibliography.verbatim import read_lines
from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, is_too_deep

Fields = dict[str, str]

#: BibLaTeX's extended names: `family=Nawawī, given=Yaḥyā, prefix=al-`.
_NAME_PART = re.compile(r"\b(\w+)\s*=\s*([^,]*)")
#: The fields that `match` adds.
_OURS = (*(label.lower() for label in LABELS.values()), AUTHOR_FIELD)
#: What an entry doesn't take from the one that it refers to, since a part is not the whole.
_NOT_INHERITED = (*_OURS, "url", "note", "origtitle")
#: The types of entry whose title is most often that of its subject.
_ARTICLES = ("article", "review", "inreference", "thesis", "phdthesis", "mastersthesis", "inproceedings")
_OPENING_OR_COMMENT = re.compile(r"%.*|(?i:@comment)\s*\{[^{}]*|@[ \t]*\w+\s*([{(])")
_MARK = re.compile(r'\\[%"]|[{}"%#)]')

# Faults are reported as errors, so the libraries needn't log them too.
for _library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


def read_bibtex(path: Path) -> Iterator[BibEntry]:
    """Each entry, including one whose key or field is repeated. Its spots are at its "@"."""
    text = _without_comments(read_lines(path, "BibTeX"))
    entries = list(_parsed(path, text))
    by_key = {block.key: fields for _, block, fields, _ in reversed(entries)}
    for place, block, fields, start in entries:
        for key in f"{fields.get('xdata', '')},{fields.get('crossref', '')}".split(","):
            parent = by_key.get(key.strip(), {}) if key.strip() else {}
            fields = {name: value for name, value in parent.items() if name not in _NOT_INHERITED} | fields
        if block.entry_type.lower() != "xdata":
            yield _entry(place, block, fields, start)


def _parsed(path: Path, text: str) -> Iterator[tuple[str, model.Entry, Fields, int]]:
    """Each entry with its place, its values, and the character at which it starts."""
    strings: Fields = {}
    end = 0
    for block in parse_string(text, parse_stack=[]).blocks:
        place = f"line {(block.start_line or 0) + 1}"
        start = text.index(block.raw or "", end)
        end = start + len(block.raw or "")
        while isinstance(block, model.ParsingFailedBlock):
            if block.ignore_error_block is None:
                raise InputError(f"{path}, {place}: this entry can't be read. Check its braces and commas.")
            block = block.ignore_error_block
        if isinstance(block, model.String):
            strings[block.key.lower()] = _value(block.value, strings, f"{path}, {place}")
        elif isinstance(block, model.Entry):
            values = ((one.key.lower(), str(one.value)) for one in reversed(block.fields))
            yield place, block, {key: _value(one, strings, f"{path}, {place}") for key, one in values}, start


def _marks(text: str, start: int = 0) -> Iterator[tuple[int, str]]:
    """The position of each %, #, ) and } that stands outside every pair of braces or quotes."""
    depth, is_quoted = 0, False
    while found := _MARK.search(text, start):
        mark, start = found[0], found.end()
        if not depth and not is_quoted and mark in "%#)}":
            yield found.start(), mark
            start = _line_end(text, start) if mark == "%" else start
        elif mark == '"' and not depth:
            is_quoted = not is_quoted
        else:
            depth = max(0, depth + (mark == "{") - (mark == "}"))


def _line_end(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _without_comments(text: str) -> str:
    """The text with spaces for all from a % to the end of its line, as in Biber. In a value, % is text."""
    comments, at = [], 0
    while found := _OPENING_OR_COMMENT.search(text, at):
        at = found.end()
        if found[0].startswith("%"):
            comments.append(found.start())
        elif found[1]:
            at = len(text)
            for position, mark in _marks(text, found.end()):
                if mark == {"{": "}", "(": ")"}[found[1]]:
                    at = position
                    break
                comments += [position] if mark == "%" else []
    pieces, done = [], 0
    for start in comments:
        end = _line_end(text, start)
        pieces += [text[done:start], " " * (end - start)]
        done = end
    return "".join([*pieces, text[done:]])


def _value(written: str, strings: Fields, place: str) -> str:
    """A value without its braces or quotes. `@string`s are put in, and the pieces around # are joined."""
    cuts = [-1, *(at for at, mark in _marks(written) if mark == "#"), len(written)]
    pieces = [written[start + 1 : end].strip() for start, end in pairwise(cuts)]
    texts = [one[1:-1] if one.startswith(("{", '"')) else strings.get(one.lower(), one) for one in pieces]
    if sum(map(len, texts)) > max(CELL_CHARACTERS, len(written)):
        raise InputError(f"{place}: a value is over the limit of {CELL_CHARACTERS:,} characters.")
    if is_too_deep((value := "".join(texts)).replace('"', "")):
        raise InputError(f"{place}: its braces are nested too deeply.")
    return value


def _entry(place: str, block: model.Entry, fields: Fields, start: int) -> BibEntry:
    def first(*names: str) -> str | None:
        return next((text for name in names if (text := plain(fields.get(name, "")))), None)

    def people(name: str) -> list[str]:
        return [_name(one) for one in split_multiple_persons_names(fields.get(name, "")) if one != "others"]

    authors = people_named(people("author"))
    roles = [fields.get(f"editor{letter}type") for letter in ("", "a", "b", "c")]
    is_translation = first("translator") or "translator" in roles or first("relatedtype") == "translationof"
    is_article = block.entry_type.lower() in _ARTICLES and not authors
    entry = BibEntry(
        place,
        tidy(block.key),
        distinct([first("title", "maintitle", "booktitle"), first("origtitle")]),
        tuple(one._replace(qualifiers=distinct([first("nameaddon")])) for one in authors[:1]) + authors[1:],
        (fields.get("url", ""), *(first(label.lower()) or "" for label in LABELS.values())),
        next(iter(people("editor")), None),
        first("publisher"),
        first("location", "address"),
        first("date", "year"),
        derived="a translation" if is_translation else "an article" if is_article else None,
    )
    notes = [fields.get("note", ""), f"{AUTHOR_LABEL}: {first(AUTHOR_FIELD) or ''}"]
    return with_identifiers(entry, notes, start)


def _name(written: str) -> str:
    parts = dict(_NAME_PART.findall(written))
    if "family" in parts:
        family = f"{parts.get('prefix', '')} {parts['family']}"
        written = ", ".join([family, parts.get("given", ""), parts.get("suffix", "")])
    return plain(written)
