"""The headers by which the columns of lists and catalogues are known, from `vocabulary/*/headers.yaml`."""

import re
from collections.abc import Iterable
from functools import cache

from shuhra import vocabulary
from shuhra.dates.parsing import Era
from shuhra.sheets.values import cell_text
from shuhra.text import fold

DIED = ("died-ah", "died", "died-ce")
BORN = ("born-ah", "born", "born-ce")

_ERAS: dict[Era, str] = {"ah": "hijri", "ce": "common-era"}


def header_key(header: object) -> str:
    """A key that is equal for "Author ID", "author_id" and "AuthorId"."""
    return re.sub(r"\s", "", fold(cell_text(header)))


@cache
def usual_headers(*kinds: str) -> tuple[str, ...]:
    """The headers of some kinds of column, such as "title", the likeliest first."""
    lists = vocabulary.lists("headers")
    return tuple(
        header
        for kind in kinds
        for language in sorted(lists[kind], key=lambda code: code != "en")
        for header in lists[kind][language]
    )


def is_among(header: object, headers: Iterable[str]) -> bool:
    """Whether a header is one of some others, however it is spaced or capitalised."""
    return header_key(header) in map(header_key, headers)


def header_era(header: str) -> Era | None:
    """The calendar that a header such as "Died (AH)" names, if it names just one."""
    words = f" {fold(re.sub('(?<=[a-z])(?=[A-Z])', ' ', cell_text(header)))} "
    eras = [
        era
        for era, name in _ERAS.items()
        if any(f" {fold(mark)} " in words for mark in vocabulary.words("dates", name))
    ]
    return eras[0] if len(eras) == 1 else None
