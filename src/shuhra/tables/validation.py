"""One record against its schema, with each error in plain words."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from shuhra.tables.collection import KeyPath
from shuhra.tables.layout import Table
from shuhra.tables.problems import closest, did_you_mean, quoted
from shuhra.tables.schemas import Schema, record_schema, types_of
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


@cache
def _validator(table: Table) -> Draft7Validator:
    return Draft7Validator(record_schema(table))


def findings(table: Table, data: Any) -> Iterator[Finding]:
    """Where `data` breaks its schema, what is wrong and how to mend it."""
    for error in _validator(table).iter_errors(data):
        path: KeyPath = tuple(error.absolute_path)
        schema: Any = error.schema
        if error.validator == "additionalProperties":
            yield from _unknown_keys(path, error.instance, schema)
        elif error.validator == "required":
            keys: Any = error.instance
            misspelt = {closest(key, schema["properties"]) for key in keys if key not in schema["properties"]}
            owner = f"`{path[-1]}`" if path and isinstance(path[-1], str) else "This entry"
            for key in schema["required"]:
                if key not in keys and key not in misspelt:
                    yield path, f"{owner} has no `{key}`.", MISSING
        elif error.validator != "enum" or isinstance(error.instance, str):
            yield path, *_bad_value(path, error, schema)


def _unknown_keys(path: KeyPath, keys: Any, schema: Schema) -> Iterator[Finding]:
    known = schema["properties"]
    for key in keys:
        if key not in known:
            parents = [name for name, inner in known.items() if key in inner.get("properties", ())]
            if parents:
                hint = f" Indent it under `{parents[0]}`."
            else:
                hint = did_you_mean(key, known) or f" The keys here are {', '.join(known)}."
            yield (*path, key), f"{quoted(key)} is not a key here.{hint}", UNKNOWN_KEY


def _bad_value(path: KeyPath, error: ValidationError, schema: Schema) -> tuple[str, str]:
    value: Any = error.instance
    key = next((part for part in reversed(path) if isinstance(part, str)), None)
    subject = "This entry" if not key else f"`{key}`" if path[-1] == key else f"An item of `{key}`"
    if value in (None, "", []):
        return f"{subject} is empty.", MISSING
    if error.validator == "maxLength":
        return f"{subject} has {len(value):,} characters, and the limit is {schema['maxLength']}.", BAD_VALUE
    if key == "shamela" and "/" in str(value):
        return (
            f"{subject} must be a number, or the address of this kind of page. It is {quoted(value)}.",
            BAD_VALUE,
        )
    hint = ""
    if key in ("born", "died", "year") or error.validator == "pattern":
        wanted = _FORMS.get(key or "", _ID_FORM)
    elif error.validator == "enum":
        choices = list(filter(None, schema["enum"]))
        wanted = f"one of {', '.join(choices)}"
        hint = did_you_mean(term_named(value, choices) or value, choices)
    elif error.validator in ("minimum", "maximum"):
        wanted = f"from {schema['minimum']} to {schema['maximum']}" if "maximum" in schema else "1 or more"
    else:
        wanted = " or ".join(_TYPES[name] for name in types_of(schema) if name != "null")
    written = "" if isinstance(value, list | dict) else f" It is {quoted(value)}."
    return f"{subject} must be {wanted}.{written}{hint}", BAD_VALUE
