"""Ditto marks, which stand for the value above them."""

from shuhra import vocabulary
from shuhra.sheets.values import cell_text

_MARKS = frozenset({'"', '""', '" "', "''", "〃", "″", "”", "“", "„", "»", ",,", "،،", "//", '-"-', "-//-"})
_LONGEST_DITTO = 20


class Dittos:
    """Remembers the row above, to say what the next row's ditto marks mean."""

    def __init__(self) -> None:
        self._above: list[object] = []

    def filled(self, cells: list[object]) -> list[object]:
        """The next row with values for its marks. A mark with nothing above it is an empty cell."""
        above = self._above
        filled = [
            (above[at] if at < len(above) else None) if is_ditto(cell) else cell
            for at, cell in enumerate(cells)
        ]
        if any(filled):
            self._above = filled
        return filled


def is_ditto(cell: object) -> bool:
    """Whether a cell stands for the one above it."""
    if not isinstance(cell, str) or not 0 < len(cell) <= _LONGEST_DITTO:
        return False
    text = cell_text(cell).casefold()
    return text in _MARKS or text in vocabulary.words("cells", "ditto")
