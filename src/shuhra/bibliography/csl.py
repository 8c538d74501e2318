"""CSL-JSON, as Zotero and pandoc export it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shuhra.bibliography.entries import BibEntry, distinct, people_named, tidy
from shuhra.bibliography.notes import with_identifiers
from shuhra.bibliography.verbatim import read_lines
from shuhra.errors import InputError
from shuhra.sheets.limits import NESTING, is_too_deep

#: The markup that CSL allows in a title.
_MARKUP = re.compile(r"</?(?:i|b|sup|sub|sc|span)\b[^<>]*>")
#: How the types begin whose title is most often that of their subject.
_ARTICLES = ("article", "entry", "review", "thesis", "paper", "post")
_DECODER = json.JSONDecoder(strict=False)


def read_csl(path: Path) -> Iterator[BibEntry]:
    """Each item of a list, or of an object's `items`. Its spots are at its "{"."""
    text = read_lines(path, "CSL-JSON")
    if is_too_deep(text):
        raise InputError(f"{path} is nested more than the limit of {NESTING} levels deep.")
    try:
        whole = json.loads(text, strict=False)
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON, and may be cut short. {error}.") from None
    at = len(text) - len(text.lstrip())
    if isinstance(whole, dict):
        at = {key: start for key, _, start, _ in members(text, at)}.get("items", at)
        whole = whole.get("items")
    items = members(text, at) if isinstance(whole, list) else [(None, one, at, at) for one in _listed(whole)]
    for number, (_, item, start, _) in enumerate(items, 1):
        if not isinstance(item, dict) or "type" not in item:
            raise InputError(
                f'{path} is one JSON list, but not CSL-JSON: item {number} has no "type". If it is a table, '
                "write one object a line, as `jq -c '.[]'` does."
            )
        yield with_identifiers(_entry(f"item {number}", item), [str(item.get("note", ""))], start)


def members(text: str, start: int) -> Iterator[tuple[str | None, Any, int, int]]:
    """The key, value, start and end of each member of the valid JSON object or list that opens at `start`."""
    key, at = None, _skip(text, start + 1)
    while text[at] not in "]}":
        if text[start] == "{":
            key, at = _DECODER.raw_decode(text, at)
            at = _skip(text, at)
        value, end = _DECODER.raw_decode(text, at)
        yield key, value, at, end
        at = _skip(text, end)


def _skip(text: str, at: int) -> int:
    while text[at] in " \t\r\n,:":
        at += 1
    return at


def _entry(place: str, item: dict[str, Any]) -> BibEntry:
    authors = people_named(map(_name, _listed(item.get("author"))))
    is_article = str(item["type"]).startswith(_ARTICLES) and not authors
    titles = (tidy(item.get(key)).replace("<sup>c</sup>", "ʿ") for key in ("title", "original-title"))
    return BibEntry(
        place,
        tidy(item.get("id")),
        distinct(_MARKUP.sub("", title) for title in titles),
        authors,
        (tidy(item.get("URL")), tidy(item.get("QID"))),
        next(map(_name, _listed(item.get("editor"))), None),
        tidy(item.get("publisher")) or None,
        tidy(item.get("publisher-place")) or None,
        _year(item.get("issued")) or None,
        derived="a translation" if item.get("translator") else "an article" if is_article else None,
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
