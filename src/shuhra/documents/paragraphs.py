"""Cutting plain text of any length into paragraphs."""

import re
from collections.abc import Iterable, Iterator

#: A longer paragraph is cut, at the last break of the first of these kinds that its second half has.
LONGEST_PARAGRAPH = 6000
_BREAKS = [re.compile(f"(?s).*{mark}") for mark in (r"[.?!؟۔]\r?\n", r"\n", r"\w{4}[.?!؟۔] ", r"\s")]
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def paragraphs(pieces: Iterable[str]) -> Iterator[str]:
    """The text that the pieces make up, with nothing left out. How it is cut into pieces doesn't matter."""
    held = ""
    for piece in pieces:
        held, start = held + piece, 0
        while (end := _paragraph_end(held, start)) is not None:
            yield held[start:end]
            start = end
        held = held[start:]
    yield held


def _paragraph_end(text: str, start: int) -> int | None:
    """Where the paragraph at `start` ends, or None if more text is needed to tell."""
    limit = start + LONGEST_PARAGRAPH
    if blank := _BLANK_LINE.search(text, start, limit):
        return blank.end()
    if len(text) < limit:
        return None
    cuts = (kind.match(text, start + LONGEST_PARAGRAPH // 2, limit) for kind in _BREAKS)
    return next((cut.end() for cut in cuts if cut), limit)
