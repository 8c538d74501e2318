"""A block's text as its reader sees it: without tags, entities, notes' marks or hyphens at a line's end."""

import html
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from shuhra.documents.model import Block
from shuhra.text.latin import keeps_its_hyphen

_EMPHATIC = ("i", "em", "cite", "b", "strong")
_INLINE = (*_EMPHATIC, "a", "u", "span", "font", "small", "big", "mark", "abbr", "bdi", "q", "sub", "sup")
_CELLS = ("td", "th")
_LINES = ("p", "br", "div", "li", "ul", "ol", "tr", "table", "tbody", "blockquote", "h[1-6]")
#: What parts two cells of a table. No name or citation runs across it.
_CELL_WALL = " | "

_MARKUP = re.compile(
    # Each kind opens with a sign and looks behind it, which is much quicker than looking behind every letter.
    r"(?P<raised><sup\b[^<>]{0,200}>(?:<a\b[^<>]{0,200}>)?[(\[]?\d{1,4}[)\]]?(?:</a>)?</sup>)"
    rf"|(?P<tag></?(?P<name>(?i:{'|'.join(_INLINE + _CELLS + _LINES)}))(?:\s[^<>]{{0,400}})?/?>)"
    r"|(?P<entity>&#?\w{2,8};)"
    r"|(?P<wrap>[-‐\xad](?<=[^\W\d]{2}.)[ \t]*\r?\n[ \t]*(?=[^\W\d]))"
    r"|(?P<column>(?:\t|   )(?<![.,،:\n][\t ])[ \t]{0,80}(?=\d)|\n(?<=\w\n)(?=\d+\r?$))",
    re.MULTILINE,
)
_MAY_BE_MARKED = re.compile(r"[<&\t]|\n[^\n]|   ")
_STARRED = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_]{1,300})(?<=\S)\1(?![\w*])")


class Edit(NamedTuple):
    """What is read in place of some characters."""

    start: int
    end: int
    text: str = ""


class Unmarked:
    """The text to read, and where each of its characters stands in the block."""

    def __init__(self, block: Block) -> None:
        self.text = source = block.text
        #: The start and end of each run in italics or bold.
        self.emphasis = list(block.italics)
        self._opened: int | None = None
        self._starts: list[int] = []
        self._ends: list[int] = []
        edits = [Edit(start, end) for start, end, _ in block.references if start < end]
        for found in _MARKUP.finditer(source) if _MAY_BE_MARKED.search(source) else ():
            edits += self._edits(found)
        for found in _STARRED.finditer(source) if "*" in source or "_" in source else ():
            self.emphasis.append(found.span(2))
            edits += [Edit(*found.span(1)), Edit(found.end(2), found.end())]
        if edits:
            self._apply(sorted(edits))

    def place(self, start: int, end: int) -> tuple[int, int]:
        """The offsets in the block of a stretch of `text`."""
        return (self._starts[start], self._ends[end - 1]) if self._starts else (start, end)

    def _edits(self, found: re.Match[str]) -> Iterator[Edit]:
        kind, (start, end) = found.lastgroup, found.span()
        before = self.text[max(start - 6, 0) : start]
        if kind == "tag":
            yield Edit(start, end, self._tag(found))
        elif kind == "entity" and (character := html.unescape(found[0])) != found[0]:
            yield Edit(start, end, character)
        elif kind == "column":
            yield Edit(start, end, _CELL_WALL)
        elif kind == "raised":
            yield Edit(start, end)
        elif kind == "wrap":
            is_spelt_so = not self.text[end].islower() or keeps_its_hyphen(before)
            yield Edit(start, end, "-" if is_spelt_so else "")

    def _tag(self, found: re.Match[str]) -> str:
        name = found["name"].lower()
        if name in _EMPHATIC and found[0][1] != "/":
            self._opened = found.end()
        elif name in _EMPHATIC and self._opened is not None:
            self.emphasis.append((self._opened, found.start()))
            self._opened = None
        return "" if name in _INLINE else _CELL_WALL if name in _CELLS else "\n"

    def _apply(self, edits: list[Edit]) -> None:
        source, pieces, at = self.text, [], 0
        for start, end, text in (*edits, Edit(len(source), len(source))):
            if start >= at:
                pieces += [source[at:start], text]
                self._starts += [*range(at, start), *[start] * len(text)]
                self._ends += [*range(at + 1, start + 1), *[end] * len(text)]
                at = end
        self.text = "".join(pieces)
        self.emphasis = [
            (bisect_left(self._starts, start), bisect_left(self._starts, end)) for start, end in self.emphasis
        ]
