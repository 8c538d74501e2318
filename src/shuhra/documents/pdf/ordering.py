"""From the order on the page to the order of reading: Unicode's bidirectional algorithm, run backwards."""

import re
from collections import Counter
from functools import lru_cache
from unicodedata import bidirectional

from shuhra.documents.pdf.glyphs import Glyph

# These match a line's directions, a letter a glyph. See `direction`.
_NUMBER = r"%*N(?:N|[,%]N)*%*"
_LEFT_TO_RIGHT = re.compile(rf"(?:{_NUMBER})?L(?:[^R]*[LN])?|{_NUMBER}")
_RIGHT_TO_LEFT = re.compile(r"R(?:[^L]*R)?")
_PAIRS = {bracket: pair for pair in ("()", "[]", "{}", "«»") for bracket in pair}
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "CS": ",", "ET": "%"}


@lru_cache(4096)
def direction(text: str) -> str:
    """L or R for a letter, N for a digit, "," or "%" for what may be part of a number, and else a space."""
    return next(filter(None, (_DIRECTIONS.get(bidirectional(letter)) for letter in text)), " ")


def in_reading_order(glyphs: list[Glyph], is_right_to_left: bool) -> list[Glyph]:
    """A line's glyphs, which are given from left to right. Each gets `is_turned` if it is read leftwards."""
    directions = _directions(glyphs)
    spans = (
        [(0, len(glyphs))]
        if is_right_to_left
        else [run.span() for run in _RIGHT_TO_LEFT.finditer(directions)]
    )
    ordered = glyphs.copy()
    for start, end in spans:
        for glyph in glyphs[start:end]:
            glyph.is_turned = True
        for run in _LEFT_TO_RIGHT.finditer(directions, start, end):
            for glyph in (part := glyphs[run.start() : run.end()]):
                glyph.is_turned = False
            ordered[run.start() : run.end()] = reversed(part)
        ordered[start:end] = reversed(ordered[start:end])
    return ordered


def _directions(glyphs: list[Glyph]) -> str:
    """Word sets volume 4, page 438 as 438/4, and draws the 4 first. Such a slash parts two numbers."""
    directions = [direction(glyph.text) for glyph in glyphs]
    for at in range(1, len(glyphs) - 1):
        if directions[at] == "," and glyphs[at - 1].turn > glyphs[at + 1].turn:
            directions[at] = " "
    return "".join(directions)


class Brackets:
    """Turns the brackets of leftward text the right way round.

    Some programs name a bracket by its shape on the page, and others by what was typed, and one file may do
    both. So each glyph is judged by where it has stood: before words, or after them.
    """

    def __init__(self) -> None:
        self._opens = Counter[tuple[int, int]]()

    def mend(self, lines: list[list[Glyph]]) -> None:
        """Mend a page, whose lines are in the order of reading."""
        found = []
        for line in lines:
            texts = [" ", *(glyph.text or " " for glyph in line), " "]
            for before, glyph, after in zip(texts, line, texts[2:], strict=False):
                if glyph.is_turned and glyph.text in _PAIRS:
                    self._opens[glyph.shape] += after[0].isalnum() - before[0].isalnum()
                    found.append(glyph)
        for glyph in found:
            if votes := self._opens[glyph.shape]:
                glyph.text = _PAIRS[glyph.text][votes < 0]
