"""Keeping a spreadsheet from running text as a formula."""

import re

_FORMULA = re.compile(r"[\t\r]|[\s\x00-\x1f\ufeff]*[=+\-@＝＋－＠]")
#: A signed number or a dash that stands for nothing: a spreadsheet runs neither.
_HARMLESS = re.compile(r" *(?:[-+]\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?|-+) *")


def inert(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text
