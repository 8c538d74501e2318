"""One record against its model, with each error in plain words."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from shuhra.tables.collection import KeyPath
from shuhra.tables.layout import Table
from shuhra.tables.problems import closest, did_you_mean, quoted
from shuhra.tables.schemas import Schema, child, record_schema, types_of
from shuhra.tables.terms import term_named

UNKNOWN_KEY = "Correct these keys. docs/records.md lists the ones that each record may have."
MISSING = "Fill in what is missing, or remove a key that has nothing to say."
BAD_VALUE = "Correct these values. docs/records.md gives the form of each."

Finding = tuple[KeyPath, str, str]

_TYPES = {
    "string": "one line of text",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list, with each value on a line of its own after `- `",
    "object": "keys with values, on indented lines below it",
}
_FORMS = {
    "died": "a year AH, such as 595, about 595, after 595, before 595, 595 or 596, 80 BH, or living",
    "born": "a year AH, such as 520, about 520, after 520, before 520, 520 or 521, or 80 BH",
    "year": "a year of printing, such as 1419/1998, 1419, 1998 CE or 1879-1901 CE",
    "viaf": "digits, in quotes",
    "lc": "a control number with no spaces, such as n81070394",
    "tdv": "the last part of the entry's address, in lower case",
    "language": "an ISO 639 code in lower case, such as fa",
    "openiti": "an OpenITI URI: four digits and a name, and for a book a dot and its title",
    "wikidata": "Q and a number, or the address of its page",
}
_ID_FORM = "lower-case words of a to z joined by hyphens, with no dates or counters"


def findings(table: Table, data: Any) -> list[Finding]:
    """Where `data` breaks its model, what is wrong and how to mend it."""
    try:
        table.model.model_validate(data)
    except ValidationError as error:
        return list(explained(table, error))
    return []


def explained(table: Table, error: ValidationError) -> Iterator[Finding]:
    """Pydantic's errors in the tables' own terms, with one for each bad value."""
    bad_values: dict[KeyPath, tuple[ErrorDetails, Schema]] = {}
    for detail in error.errors():
        kind, key = detail["type"], str(detail["loc"][-1]) if detail["loc"] else ""
        is_of_a_key = kind in ("extra_forbidden", "missing")
        path, schema = _located(detail["loc"][: -1 if is_of_a_key else None], record_schema(table))
        if kind == "extra_forbidden":
            yield (*path, key), f"{quoted(key)} is not a key here.{_meant(key, schema)}", UNKNOWN_KEY
        elif kind == "missing":
            known = schema["properties"]
            if key not in {closest(written, known) for written in detail["input"] if written not in known}:
                owner = f"`{path[-1]}`" if path and isinstance(path[-1], str) else "This entry"
                yield path, f"{owner} has no `{key}`.", MISSING
        # A value that may have two types fails as each. The type that it has tells more.
        elif path not in bad_values or not kind.endswith("_type"):
            bad_values[path] = detail, schema
    lists = {path[:-1] for path in bad_values if path}
    for path, (detail, schema) in bad_values.items():
        if path not in lists:
            yield path, *_bad_value(path, detail["type"], detail["input"], schema)


def _located(location: KeyPath, schema: Schema) -> tuple[KeyPath, Schema]:
    """The path and schema of a value. Pydantic's location also names the type that it tried."""
    path: KeyPath = ()
    for step in location:
        if inner := child(schema, step):
            path, schema = (*path, step), inner
    return path, schema


def _meant(key: str, schema: Schema) -> str:
    known = schema["properties"]
    if parents := [name for name, inner in known.items() if key in inner.get("properties", ())]:
        return f" Indent it under `{parents[0]}`."
    return did_you_mean(key, known) or f" The keys here are {', '.join(known)}."


def _bad_value(path: KeyPath, kind: str, value: Any, schema: Schema) -> tuple[str, str]:
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    subject = "This entry" if not key else f"`{key}`" if path[-1] == key else f"An item of `{key}`"
    if value in (None, "", []):
        return f"{subject} is empty.", MISSING
    if kind == "string_too_long":
        return f"{subject} has {len(value):,} characters, and the limit is {schema['maxLength']}.", BAD_VALUE
    written = "" if isinstance(value, list | dict) else f" It is {quoted(value)}."
    if kind == "literal_error" and isinstance(value, str):
        choices = list(filter(None, schema["enum"]))
        hint = did_you_mean(term_named(value, choices) or value, choices)
        return f"{subject} must be one of {', '.join(choices)}.{written}{hint}", BAD_VALUE
    return f"{subject} must be {_wanted(key, kind, value, schema)}.{written}", BAD_VALUE


def _wanted(key: str, kind: str, value: Any, schema: Schema) -> str:
    if key == "shamela" and "/" in str(value):
        return "a number, or the address of this kind of page"
    if key in ("born", "died", "year") or kind == "string_pattern_mismatch":
        return _FORMS.get(key, _ID_FORM)
    if kind in ("greater_than_equal", "less_than_equal"):
        return f"from {schema['minimum']} to {schema['maximum']}" if "maximum" in schema else "1 or more"
    return " or ".join(_TYPES[name] for name in types_of(schema) if name != "null")
