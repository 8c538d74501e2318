"""What a Word file says and pandoc drops: where its pages begin, and how its notes are numbered."""

import re
from collections import Counter
from typing import NamedTuple

from shuhra.documents.web import NEW_PAGE

TEXT = "word/document.xml"
#: Word leaves this where each page began when it last laid the document out.
_PAGE_BREAK = b"<w:lastRenderedPageBreak/>"
_ROW = re.compile(rb"<w:tr[ >](?:[^<]++|<(?!/?w:tr[ >]))*+")
_BREAK_OR_CALL = re.compile(rb"<w:(foot|end)noteReference |" + _PAGE_BREAK)


class Layout(NamedTuple):
    #: The file's XML, with `NEW_PAGE` at each break if `has_pages`.
    text: bytes
    has_pages: bool
    #: The number that Word shows for each note. pandoc counts footnotes and endnotes together.
    notes: list[int]


def layout(parts: dict[str, bytes]) -> Layout:
    """The breaks are trusted only if they make as many pages as Word says that the file has."""
    text = _ROW.sub(_with_one_break, parts[TEXT])
    stated = re.search(rb"<Pages>(\d{1,6})<", parts.get("docProps/app.xml", b""))
    # Other programs copy "1 page" from a template, and leave no breaks.
    has_pages = stated is not None and 1 < int(stated[1]) == text.count(_PAGE_BREAK) + 1
    starts_again = has_pages and b'<w:numRestart w:val="eachPage"' in text
    counts, notes = Counter[bytes](), []
    for kind in _BREAK_OR_CALL.findall(text):
        if kind:
            counts[kind] += 1
            notes.append(counts[kind])
        elif starts_again:
            counts[b"foot"] = 0
    return Layout(text.replace(_PAGE_BREAK, f"<w:t>{NEW_PAGE}</w:t>".encode() * has_pages), has_pages, notes)


def _with_one_break(row: re.Match[bytes]) -> bytes:
    """A row that runs over a page has the break in each of its cells."""
    before, first, after = row[0].partition(_PAGE_BREAK)
    return before + first + after.replace(_PAGE_BREAK, b"")
