"""Gathering a page's glyphs into lines of text."""

import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import median_high
from typing import NamedTuple

from shuhra.documents.pdf.fonts import UNKNOWN
from shuhra.documents.pdf.glyphs import Glyph
from shuhra.documents.pdf.ordering import Brackets, direction, in_reading_order

#: Accents that TeX and older fonts print as glyphs of their own, over or under a letter.
_ACCENTS = dict(
    zip(
        "¯ˉ´`ˆ˜¨˘ˇ˙¸.",
        "\u0304\u0304\u0301\u0300\u0302\u0303\u0308\u0306\u030c\u0307\u0327\u0323",
        strict=True,
    )
)
#: A wider gap is a space. Like the next, it is a share of the type's size.
_SPACE = 0.15
_RAISED = 0.15


class Run(NamedTuple):
    text: str
    italic: bool
    is_raised: bool


@dataclass(slots=True)
class Line:
    """`start` and `end` grow in the direction of reading, so they are negative on an Arabic page."""

    runs: list[Run]
    page: int
    start: float
    end: float
    baseline: float
    size: float
    bold: bool

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()


def lines_of(glyphs: list[Glyph], page: int, brackets: Brackets) -> list[Line]:
    """Lines come in the order in which they are drawn, which keeps columns apart."""
    rows = [row for row in map(_spaced, _rows(glyphs)) if row]
    page_is_arabic = _leftward_share(glyphs) > 0.5
    # A line in both scripts runs as its page does, unless nearly all of it is in the other.
    leftward = [_leftward_share(row, page_is_arabic) > (0.2 if page_is_arabic else 0.8) for row in rows]
    ordered = list(map(in_reading_order, rows, leftward))
    brackets.mend(ordered)
    return [_line(row, page, page_is_arabic) for row in ordered]


def _leftward_share(glyphs: list[Glyph], if_no_letters: float = 0) -> float:
    counts = Counter(direction(glyph.text) for glyph in glyphs)
    return counts["R"] / letters if (letters := counts["R"] + counts["L"]) else if_no_letters


def _rows(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    row: list[Glyph] = []
    largest, marks = None, list[Glyph]()
    for glyph in glyphs:
        # A vowel may be drawn before its letter, and far above it.
        if glyph.is_mark:
            marks.append(glyph)
            continue
        if largest and abs(glyph.baseline - largest.baseline) > 0.6 * max(glyph.size, largest.size):
            above = largest.baseline
            yield row + [
                mark for mark in marks if abs(mark.baseline - above) <= abs(mark.baseline - glyph.baseline)
            ]
            marks = [
                mark for mark in marks if abs(mark.baseline - above) > abs(mark.baseline - glyph.baseline)
            ]
            row, largest = [], None
        row += [*marks, glyph]
        marks = []
        if not largest or (glyph.size > largest.size and glyph.text.strip()):
            largest = glyph
    yield row + marks


def _spaced(row: list[Glyph]) -> list[Glyph]:
    """From left to right, with marks on their letters, a space in each gap, and none at either end."""
    solid = _from_left([glyph for glyph in row if not glyph.is_mark])
    letters = [glyph for glyph in solid if glyph.text.strip() and glyph.text not in _ACCENTS]
    if not letters:
        return []
    _attach([glyph for glyph in row if glyph.is_mark or glyph.text in _ACCENTS], letters)
    spaced: list[Glyph] = []
    for glyph in (glyph for glyph in solid if glyph.text):
        # Word draws some spaces on top of a word.
        if glyph.text.isspace() and not glyph.is_mirrored and _is_covered(glyph, letters):
            continue
        last = spaced[-1] if spaced else None
        # Bold is often faked by printing a letter twice.
        if last and last.text == glyph.text and glyph.left - last.left < 0.2 * (glyph.right - glyph.left):
            continue
        if last and glyph.left - last.right > _SPACE * glyph.size:
            spaced.append(replace(last, text=" ", left=last.right, right=glyph.left))
        spaced.append(glyph)
    inked = [index for index, glyph in enumerate(spaced) if glyph.text.strip()]
    return spaced[inked[0] : inked[-1] + 1]


def _from_left(glyphs: list[Glyph]) -> list[Glyph]:
    """OCR's mirrored words overlap on the page, but it draws them in the order of reading."""
    if 2 * sum(glyph.is_mirrored for glyph in glyphs) <= len(glyphs):
        return sorted(glyphs, key=lambda glyph: glyph.middle)
    runs = groupby(reversed(glyphs), lambda glyph: glyph.is_mirrored)
    return [
        one
        for is_mirrored, run in runs
        for one in (run if is_mirrored else sorted(run, key=lambda one: one.left))
    ]


def _is_covered(space: Glyph, letters: list[Glyph]) -> bool:
    after = bisect(letters, space.middle, key=lambda letter: letter.middle)
    return 0 < after < len(letters) and letters[after].left - letters[after - 1].right < 0.03 * space.size


def _attach(marks: list[Glyph], letters: list[Glyph]) -> None:
    """Add each mark's text to the letter that it is on, and leave the mark empty."""
    lefts = [letter.left for letter in letters]
    for mark in marks:
        # A Latin accent takes no room, and is drawn from the right edge of its letter.
        at = mark.middle + mark.size * (
            -0.1 if mark.is_mark and mark.text < "\u0370" else 0.05 * mark.is_mark
        )
        letter = letters[max(bisect(lefts, at) - 1, 0)]
        is_on_it = letter.left < at < letter.right and letter.text[0].isalpha()
        if mark.is_mark or (
            is_on_it and (mark.text != "." or mark.baseline < letter.baseline - 0.05 * mark.size)
        ):
            accent = _ACCENTS.get(mark.text, mark.text.strip().replace(UNKNOWN, ""))
            letter.text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + accent)
            mark.text = ""


def _line(row: list[Glyph], page: int, is_leftward: bool) -> Line:
    inked = [glyph for glyph in row if glyph.text.strip()]
    letters = [glyph for glyph in inked if glyph.text[0].isalpha()] or inked
    size, baseline = median_high(one.size for one in letters), median_high(one.baseline for one in letters)
    styles = groupby(
        row, lambda one: (one.italic, one.baseline - baseline > _RAISED * size and one.size < 0.9 * size)
    )
    # In many fonts, the ligature that Unicode spells الله has no alif, and one is printed before it.
    runs = [Run("".join(one.text for one in part).replace("االله", "الله"), *style) for style, part in styles]
    left, right = min(glyph.left for glyph in row), max(glyph.right for glyph in row)
    start, end = (-right, -left) if is_leftward else (left, right)
    return Line(runs, page, start, end, baseline, round(size, 1), all(glyph.bold for glyph in letters))
