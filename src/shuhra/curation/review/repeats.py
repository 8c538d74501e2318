"""What a reviewer writes in place of a value: a ditto mark, "ibid.", or a word for "none"."""

import re
from collections.abc import Sequence

from shuhra import vocabulary
from shuhra.curation.review.answers import ReviewRow, meaning
from shuhra.sheets.dittos import is_ditto
from shuhra.tables.problems import quoted
from shuhra.text import fold


def write_out(rows: Sequence[ReviewRow], is_in_order: bool) -> None:
    """Give each row the source and reviewer that it means, or else a `fault`.

    Once a sheet is sorted, the row above may not be the one that was above when "ibid." was written.
    So unless the sheet `is_in_order`, a mark is read only if its column has just one value.
    """
    for row in rows:
        _read_correction(row)
    for column in ("source", "reviewer"):
        above = "" if is_in_order else _only_value(rows, column)
        for row in rows:
            if text := getattr(row, column):
                value = above if _repeats(text) else text if _is_name(text) else ""
                setattr(row, column, value)
                if not value and (row.is_given or meaning(text) != "nothing"):
                    row.fault = f"It isn't clear which {column} {quoted(text)} means. Write it out in full."
                if is_in_order:
                    above = "" if text in row.spoilt else value


def _only_value(rows: Sequence[ReviewRow], column: str) -> str:
    """The one name that a column has besides its ditto marks, or "" if it has no such name."""
    texts = {text for row in rows if (text := getattr(row, column)) and not _repeats(text)}
    text = texts.pop() if len(texts) == 1 else ""
    return text if _is_name(text) and not any(text in row.spoilt for row in rows) else ""


def _read_correction(row: ReviewRow) -> None:
    if _repeats(row.correction):
        row.fault = f"{quoted(row.correction)} is no correction. Write the value out."
    elif meaning(row.correction) == "nothing":
        if row.value and meaning(row.verdict) not in ("right", "remove"):
            row.fault = f"{quoted(row.correction)} is no value. To take a fact out, choose يحذف (remove)."
        else:
            row.correction = ""


def _repeats(text: str) -> bool:
    """Whether a cell only says "as above"."""
    return is_ditto(text) or meaning(text) == "same"


def _is_name(text: str) -> bool:
    """Whether a cell names a work or a person by itself, unlike "none", "p. 308" or "ibid., p. 308"."""
    words = f"{fold(text)} "
    marks = (fold(mark) for mark in vocabulary.words("review", "same") if any(map(str.isalpha, mark)))
    is_relative = any(words.startswith(f"{mark} ") for mark in marks)
    return bool(re.search(r"[^\W\d]{2}", text)) and not is_relative and meaning(text) != "nothing"
