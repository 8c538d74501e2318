"""Reading a sheet that has come back: what the reviewer said of each fact."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from shuhra import vocabulary
from shuhra.curation.review.facts import Key, digest, read_key
from shuhra.curation.review.wording import LANGUAGES, wording
from shuhra.sheets import cell_text, is_missing, open_sheet
from shuhra.sheets.values import EXACT_NUMBERS
from shuhra.tables.decoding import tidied
from shuhra.text import fold

VERDICTS = ("right", "wrong", "remove", "unsure")
_NEEDED = ("key", "value", "verdict", "correction")
FILLED_IN = ("verdict", "correction", "source", "reviewer", "comment")
#: The columns whose text goes into the tables.
_STORED = ("correction", "source", "reviewer")
#: What is left of a formula, of its error, and of letters that the file's encoding lacked.
_SPOILT = re.compile(r"^'?=|^#[A-Z/0]+[!?]$|\?[^\W\d]|\?\?|\ufffd")


@dataclass
class ReviewRow:
    """One row of the sheet, with its cells as text."""

    number: int
    key: Key | None
    value: str
    verdict: str
    #: Its line breaks are kept, since they part several values.
    correction: str
    source: str
    reviewer: str
    comment: str
    #: The cells that the spreadsheet has made something else of.
    spoilt: list[str] = field(default_factory=list)
    #: Why else the row can't be used.
    fault: str = ""

    @property
    def is_given(self) -> bool:
        """Whether the reviewer has judged or corrected the fact."""
        return bool(self.correction or (self.verdict and meaning(self.verdict) != "unsure"))

    @property
    def is_as_exported(self) -> bool:
        """Whether the value's cell still has what was written in it."""
        forms = (self.value, self.value.removeprefix("'"), unicodedata.normalize("NFC", self.value))
        return self.key is not None and self.key.shown in map(digest, forms)


def read_answers(path: Path) -> tuple[list[ReviewRow], list[str]]:
    """The rows of a sheet in either language, and what the user should know of how it was read."""
    headers = {key: [wording(code)["columns"][key] for code in LANGUAGES] for key in {*_NEEDED, *FILLED_IN}}
    answers = []
    with open_sheet(path, [name for names in headers.values() for name in names]) as sheet:
        for column in _NEEDED:
            sheet.require(*headers[column], advice="Is it a sheet from `shuhra review export`?")
        columns = {column: sheet.find(*names) for column, names in headers.items()}
        for row in sheet:
            raw = {column: None if at is None else row.cells[at] for column, at in columns.items()}
            cells = {column: _text(cell, column) for column, cell in raw.items()}
            if row.is_empty or cells["key"] in headers["key"]:
                continue
            spoilt = [cells[column] for column in _STORED if _is_spoilt(raw[column])]
            answers.append(ReviewRow(row.number, read_key(cells.pop("key")), **cells, spoilt=spoilt))
    return answers, list(filter(_is_news, sheet.notices))


def _is_news(notice: str) -> bool:
    """That the page of instructions was passed over is no news."""
    return not notice.endswith(tuple(f"not {wording(code)['titles']['guide']}." for code in LANGUAGES))


def meaning(text: str) -> str | None:
    """The list of vocabulary/*/review.yaml that has this word: a verdict, same or nothing."""
    return _meanings().get(_word(text))


@cache
def _meanings() -> dict[str, str]:
    names = vocabulary.lists("review")
    return {_word(word): name for name in names for word in vocabulary.words("review", name)}


def _word(text: str) -> str:
    return fold(text).replace(" ", "") if any(map(str.isalpha, text)) else text


def _text(cell: object, column: str) -> str:
    if column == "value":
        return cell_text(cell)
    lines = cell.splitlines() if column == "correction" and isinstance(cell, str) else [cell]
    text = "\n".join(filter(None, (tidied(cell_text(line)) for line in lines)))
    return "" if is_missing(text) else unicodedata.normalize("NFC", text)


def _is_spoilt(cell: object) -> bool:
    if isinstance(cell, int | float):
        return bool(abs(cell) >= EXACT_NUMBERS)
    if isinstance(cell, str):
        # An address has a question mark of its own.
        return bool(_SPOILT.search(re.sub(r"https?://\S+", "", cell.strip())))
    return cell is not None
