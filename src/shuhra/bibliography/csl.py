"""CSL-JSON, as Zotero and pandoc export it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shuhra.bibliography.entries import BibEntry, distinct, people_named, tidy
from shuhra.bibliography.notes import noted_identifiers
from shuhra.errors import InputError
from shuhra.identifiers import stated
from shuhra.sheets.limits import NESTING, is_too_deep
from shuhra.sheets.opening import read_text

#: The markup that CSL allows in a title.
_MARKUP = re.compile(r"</?(?:i|b|sup|sub|sc|span)\b[^<>]*>")


def read_csl(path: Path) -> Iterator[BibEntry]:
    """Each item of a list, or of an object's `items`."""
    text = read_text(path, "CSL-JSON")
    if is_too_deep(text):
        raise InputError(f"{path} is nested more than the limit of {NESTING} levels deep.")
    try:
        items = json.loads(text, strict=False)
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON, and may be cut short. {error}.") from None
    for number, item in enumerate(_listed(items.get("items") if isinstance(items, dict) else items), 1):
        if not isinstance(item, dict) or "type" not in item:
            raise InputError(
                f'{path} is one JSON list, but not CSL-JSON: item {number} has no "type". If it is a table, '
                "write one object a line, as `jq -c '.[]'` does."
            )
        yield BibEntry(
            f"item {number}",
            tidy(item.get("id")),
            distinct(_MARKUP.sub("", tidy(item.get(key))) for key in ("title", "original-title")),
            people_named(map(_name, _listed(item.get("author")))),
            stated([tidy(item.get("URL")), tidy(item.get("QID")), *noted_identifiers(item.get("note"))]),
            next(map(_name, _listed(item.get("editor"))), None),
            tidy(item.get("publisher")) or None,
            tidy(item.get("publisher-place")) or None,
            _year(item.get("issued")) or None,
        )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _name(name: Any) -> str:
    """A name as a heading: "al-Nawawī, Yaḥyā"."""
    if not isinstance(name, dict):
        return tidy(name)
    family = " ".join(distinct(map(name.get, ("dropping-particle", "non-dropping-particle", "family"))))
    parts = (family.replace("- ", "-"), name.get("given"), name.get("suffix"))
    return tidy(name.get("literal")) or ", ".join(distinct(parts))


def _year(date: Any) -> str:
    match date:
        case {"date-parts": [[year, *_], *_]} | {"literal": year} | {"raw": year}:
            return tidy(year)
    return "" if isinstance(date, dict) else tidy(date)
