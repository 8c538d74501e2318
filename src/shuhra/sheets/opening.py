"""Opening a table by what it holds, whatever its name says."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from shuhra.decoding import open_text
from shuhra.errors import InputError
from shuhra.files import OLD_OFFICE_MARK, SQLITE_MARK, ZIP_MARK
from shuhra.sheets.delimited import read_delimited
from shuhra.sheets.json_lines import read_json_lines
from shuhra.sheets.limits import TEXT_BYTES, check_size
from shuhra.sheets.sheet import Row, Sheet
from shuhra.sheets.workbook import open_workbook

#: The first bytes of files that people take for tables, and what to say of each.
_OTHER_FORMATS = {
    b"{\\rtf": "an RTF document. Save it as plain text",
    b"%PDF": "a PDF. Export the table as XLSX or CSV",
    b"\x1f\x8b": "compressed with gzip. Unpack it first",
    SQLITE_MARK: "an SQLite database. Export the table as CSV",
}


@contextmanager
def open_sheet(path: Path, expected: Sequence[str] = (), may_be_bare: bool = False) -> Iterator[Sheet]:
    """Open a CSV, TSV, XLSX, XLS, ODS or JSON Lines file. The text formats are streamed in flat memory.

    `expected` lists headers that the file may have, which helps to find the header row below a title.
    With `may_be_bare`, a file that has none of them may be one name a line, commas and all.
    """
    with ExitStack() as stack:
        with reading(path):
            sheet = _open(path, expected, may_be_bare, stack)
        sheet.rows = _guarded(path, sheet.rows)
        yield sheet


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn the system's errors into a message that names the file."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror or error}.") from None
    except UnicodeError:
        raise InputError(f"{path} changed while it was being read.") from None
    except MemoryError:
        raise InputError(f"There isn't enough memory to read {path}.") from None


def first_bytes(path: Path) -> bytes:
    """The start of a file. A pipe is refused, because a file is read more than once."""
    if path.exists() and not path.is_file() and not path.is_dir():
        raise InputError(f"{path} is not an ordinary file. Save the data to a file first.")
    with path.open("rb") as file:
        return file.read(16)


def read_text(path: Path, format: str, limit: int = TEXT_BYTES) -> str:
    """The text of a file in a `format` that is read whole into memory."""
    check_size(path, limit, format)
    with open_text(path) as file:
        return file.read()


def _guarded(path: Path, rows: Iterator[Row]) -> Iterator[Row]:
    with reading(path):
        yield from rows


def _open(path: Path, expected: Sequence[str], may_be_bare: bool, stack: ExitStack) -> Sheet:
    start = first_bytes(path)
    if start.startswith((ZIP_MARK, OLD_OFFICE_MARK)):
        return stack.enter_context(open_workbook(path, expected))
    for mark, advice in _OTHER_FORMATS.items():
        if start.startswith(mark):
            raise InputError(f"{path} is {advice}.")
    file = stack.enter_context(open_text(path, newline=""))
    opening = file.read(4096).lstrip()
    if re.match(
        r"<(?:\?xml|!doctype|!--|html|table|(?:head|body|meta|div|p|h[1-6]|[ou]l|td)[\s>])",
        opening,
        re.IGNORECASE,
    ):
        raise InputError(f"{path} is a web page, or XML other than MARCXML and TEI. Save it as XLSX or CSV.")
    if re.match(r"\[\s*\{", opening):
        raise InputError(f"{path} is one JSON list. Write one object a line, as `jq -c '.[]'` does.")
    if re.match(r'\{\s*["}]', opening) or path.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        return read_json_lines(path, file)
    return read_delimited(path, file, expected, may_be_bare)
