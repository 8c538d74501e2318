"""An input that has been read through once, so that its faults are found before any work is done."""

from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shuhra.bibliography import Format
from shuhra.errors import InputError
from shuhra.interfaces.lists.answering import Asked


class Item(NamedTuple):
    """One row or entry: its place, such as "row 12", the cells to write again, and what it asks."""

    place: str
    cells: list[object]
    asked: Asked


@dataclass(frozen=True, kw_only=True)
class Listing:
    """An input's shape. Its rows stay in the file."""

    path: Path
    headers: list[str]
    #: The rows above the header.
    preamble: list[list[object]]
    length: int
    notices: list[str]
    #: None for a table or a bare list.
    format: Format | None = None

    def items(self) -> Generator[Item, None, None]:
        """Every row below the header, each as wide as `headers`."""
        count = 0
        for count, item in enumerate(self._items(), 1):  # noqa: B007
            yield item
        if count != self.length:
            raise self._changed()

    def _items(self) -> Generator[Item, None, None]:
        raise NotImplementedError

    def _changed(self) -> InputError:
        return InputError(f"{self.path} changed while it was being read.")
