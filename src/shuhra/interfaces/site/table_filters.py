"""The filters that Datasette's tables gain here: by genre, by any name, and by Arabic however it is typed."""

import re
import sqlite3
from collections import defaultdict
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

from datasette.filters import FilterArguments, Filters
from datasette.utils import escape_sqlite
from datasette.utils.asgi import MultiParams, Request

from shuhra.errors import QueryError
from shuhra.interfaces.site import genres
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row
from shuhra.text import fold, is_arabic
from shuhra.text.folding import western_digits

#: For each table that can be filtered by genre, the ids that are in `:genre`.
BY_GENRE = {"books": genres.BOOKS_IN, "authors": genres.AUTHORS_IN}
#: For each table that can be searched by name, its column in `names`.
BY_NAME = {"authors": "author_id", "books": "book_id", "genres": "genre_id"}

#: The comparisons that fold Arabic, as patterns for GLOB.
_FOLDING = {"exact": "{}", "contains": "*{}*", "startswith": "{}*", "endswith": "*{}"}
_LISTS = ("in", "notin")
_NUMERIC = ("exact", "not", "gt", "gte", "lt", "lte", *_LISTS)
_NUMBERS = re.compile(r"[\d\s,-]+")
_COMPARISONS = {key for key, *_rest in Filters([]).lookups()}
#: The Latin and the Arabic letters.
_LETTERS = [*range(0x41, 0x180), *range(0x1E00, 0x1F00), *range(0x621, 0x6D4)]
#: Tatweel, the vowel marks and the apostrophes. A comparison leaves them out of both sides.
_MARKS = "".join(map(chr, (0x640, *range(0x64B, 0x653), 0x27, 0x2BB, 0x2BC)))


@cache
def _variants() -> dict[str, str]:
    """The letters that fold to each plain one."""
    found: dict[str, str] = defaultdict(str)
    for letter in map(chr, _LETTERS):
        found[fold(letter)] += letter
    return {plain: letters for plain, letters in found.items() if len(plain) == 1}


def _pattern(text: str) -> str:
    """A pattern for GLOB that takes any variant of each letter. It needs no function of ours."""
    kept = (character for character in text if character not in _MARKS)
    return "".join(
        f"[{letters}]" if (letters := _variants().get(fold(each), each * (each in "*?["))) else each
        for each in kept
    )


def _unmarked(column: str) -> str:
    sql: str = escape_sqlite(column)
    for mark in _MARKS:
        sql = f"replace({sql}, char({ord(mark)}), '')"
    return sql


def _arguments(request: Any) -> list[tuple[str, str]]:
    """Those of an address, with the numbers and lists of an Arabic keyboard as SQLite reads them."""
    pairs = []
    for key, value in parse_qsl(request.query_string, keep_blank_values=True):
        comparison = next(Filters([(key, value)]).selections())[1]
        if comparison in _LISTS and not value.startswith("["):
            value = value.replace("،", ",")
        if comparison in _NUMERIC and not _is_option(key) and _NUMBERS.fullmatch(value):
            value = western_digits(value)
        pairs.append((key, value))
    return pairs


def _selections(request: Any) -> list[tuple[str, str, str]]:
    """The column, the comparison and the value of each filter in an address."""
    return list(Filters([pair for pair in _arguments(request) if not _is_option(pair[0])]).selections())


def _is_option(key: str) -> bool:
    return key.startswith("_") and "__" not in key


def _is_ours(column: str, comparison: str, value: str) -> bool:
    return (column, comparison) == ("genre", "exact") or (comparison in _FOLDING and is_arabic(value))


class FilteredRequest(Request):  # type: ignore[misc]
    """A request whose `args` lack the filters that `conditions` applies. Its links keep them."""

    @property
    def args(self) -> Any:
        pairs = _arguments(self)
        ours = [pair for pair in pairs if _is_ours(*next(Filters([pair]).selections()))]
        return MultiParams([pair for pair in pairs if _is_option(pair[0]) or pair not in ours])


def conditions(db: sqlite3.Connection, table: str, request: Any) -> Any:
    """The SQL for our filters. One that makes no sense is refused, since Datasette would ignore it."""
    columns = {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))} | {"rowid"}
    for column in filter(None, map(request.args.get, ("_sort", "_sort_desc"))):
        if column not in columns:
            raise QueryError(_("There is no column “%(column)s” to sort by.") % {"column": column})
    tests: list[str] = []
    parameters: dict[str, str] = {}
    shown: Row = {"genres": genres.tree(db), "genre": None, "filtered": []}
    for column, comparison, value in _selections(request):
        key = f"value{len(parameters)}"
        if (column, comparison) == ("genre", "exact") and table in BY_GENRE:
            if value:
                tests.append(f"id IN ({BY_GENRE[table].replace(':genre', f':{key}')})")
                parameters[key] = shown["genre"] = genres.current_id(db, value)
            continue
        if column not in columns:
            raise QueryError(_("There is no column “%(column)s” to filter by.") % {"column": column})
        if comparison not in _COMPARISONS:
            raise QueryError(_("There is no comparison “%(value)s”.") % {"value": comparison})
        shown["filtered"].append((column, comparison, value))
        if _is_ours(column, comparison, value):
            tests.append(f"{_unmarked(column)} GLOB :{key}")
            parameters[key] = _FOLDING[comparison].format(_pattern(value))
    if table in BY_NAME and (words := request.args.get("_search", "").strip()):
        owner = BY_NAME[table]
        tests.append(
            f"id IN (SELECT {owner} FROM names WHERE {owner} NOT NULL AND {_unmarked('text')} GLOB :search)"
        )
        parameters["search"] = f"*{_pattern(words)}*"
    return FilterArguments(tests, parameters, extra_context=shown)
