"""A table of any format: its headers, and its rows one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from shuhra.errors import InputError
from shuhra.sheets.headers import header_key, is_among
from shuhra.sheets.values import cell_text

Format = Literal["csv", "tsv", "workbook", "jsonl"]


class Row(NamedTuple):
    """One row. `number` counts from the top of the file, as a spreadsheet does."""

    number: int
    #: Strings from CSV and TSV, and typed values from workbooks and JSON Lines.
    cells: list[object]

    @property
    def is_empty(self) -> bool:
        """Whether no cell has anything to see."""
        return not any(map(cell_text, self.cells))


@dataclass
class Sheet:
    """An open table. Iterate over it once: every row below the header comes, the empty ones too.

    A row has at least as many cells as there are headers, and more if the file's row has more.
    """

    path: Path
    format: Format
    #: As the file spells them.
    headers: list[str]
    rows: Iterator[Row] = field(repr=False)
    #: The rows above the header, such as a title.
    preamble: list[Row] = field(default_factory=list)
    #: The one or two rows that `headers` was read from.
    header_rows: list[Row] = field(default_factory=list)
    delimiter: str = ","
    #: What the user should know of how the file was read.
    notices: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator[Row]:
        width = len(self.headers)
        blank = "" if self.format in ("csv", "tsv") else None
        for row in self.rows:
            if len(row.cells) < width:
                row.cells.extend([blank] * (width - len(row.cells)))
            yield row

    def find(self, *names: str) -> int | None:
        """The position of the column with the first of these headers that the file has."""
        for name in names:
            found = [at for at, header in enumerate(self.headers) if header_key(header) == header_key(name)]
            if len(found) > 1:
                found = [at for at in found if self.headers[at] == name] or found
            if len(found) > 1:
                raise InputError(
                    f'{self.path}: columns {found[0] + 1} and {found[1] + 1} are both headed "{name}". '
                    "Rename one of them."
                )
            if found:
                return found[0]
        return None

    def find_free(self, names: Iterable[str], *taken: int | None) -> int | None:
        """Like `find`, among the columns that aren't `taken` already."""
        positions = (self.find(name) for name in names if is_among(name, self.headers))
        return next((at for at in positions if at is not None and at not in taken), None)

    def require(self, *names: str, advice: str = "") -> int:
        """Like `find`, but a missing column is an error that lists the file's headers."""
        found = self.find(*names)
        if found is None:
            headers = ", ".join(f'"{cell_text(header)[:40]}"' for header in self.headers[:30])
            raise InputError(
                f'{self.path} has no column "{names[0]}". Its headers are {headers}. {advice}'.strip()
            )
        return found
