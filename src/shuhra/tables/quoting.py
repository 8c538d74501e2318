"""Advice on quotation marks, which gives the very text to write."""

import json
import re
from collections.abc import Container

from shuhra.tables.schemas import Schema

QUOTE = 'YAML gives some signs a meaning. Write each value as shown, in "double quotes".'

_ROW = re.compile(r" *(?P<hyphen>- +)?(?:(?P<key>[\w-]+): +)?")
_COMMENT = re.compile(r"  +# .*")
#: A value that was put in quotes, and whose own quotes come in pairs inside them.
_WRAPPED = re.compile(r'"((?:[^"]*(?<=[\s(\[:])"[^"]*")*[^"]*)"')


def keys_in(schema: Schema) -> set[str]:
    """Every key of a schema, at any depth."""
    inner = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
    return set(schema.get("properties", ())).union(*map(keys_in, inner))


def split_row(row: str, keys: Container[str] = ()) -> tuple[str, str]:
    """What leads up to a line's value, and the value. After a hyphen, only one of `keys` is a key."""
    found = _ROW.match(row)
    assert found
    is_value = found["hyphen"] and found["key"] not in keys
    start = found.end("hyphen") if is_value else found.end()
    return row[:start], _COMMENT.sub("", row[start:]).rstrip()


def advice(written: str) -> str:
    """A sentence to append to a message: for `Kitab: "Sharh"`, Write "Kitab: \\"Sharh\\""."""
    meant = written.replace('\\"', '"')
    if wrapped := _WRAPPED.fullmatch(meant):
        meant = wrapped[1]
    elif meant.startswith('"') and meant.count('"') % 2:
        meant = meant[1:-1] if meant.endswith('"') else meant[1:]
    return f" Write {json.dumps(meant, ensure_ascii=False)}"
