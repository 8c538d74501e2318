"""JSON Lines: one object a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, COLUMNS, NESTING, is_too_deep
from shuhra.sheets.lines import read_lines
from shuhra.sheets.sheet import Row, Sheet
from shuhra.sheets.values import cell_text


def read_json_lines(path: Path, file: TextIO) -> Sheet:
    """Gather the keys of every line as the headers, then stream the lines. A blank line is no row."""
    keys: dict[str, object] = {}
    for number, values in _objects(path, file):
        keys.update(dict.fromkeys(values))
        if len(keys) > COLUMNS:
            raise InputError(f"{path}, line {number}: the file has more than the limit of {COLUMNS:,} keys.")
    if not keys:
        raise InputError(f"{path} is empty.")
    headers = list(keys)
    rows = (Row(number, [values.get(key) for key in headers]) for number, values in _objects(path, file))
    return Sheet(path, "jsonl", headers, rows)


def _objects(path: Path, file: TextIO) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(read_lines(path, file), 1):
        if not (line := line.strip().lstrip("\ufeff")):
            continue
        place = f"{path}, line {number}"
        if is_too_deep(line):
            raise InputError(f"{place}: it is nested more than the limit of {NESTING} levels deep.")
        try:
            values = json.loads(line, object_pairs_hook=_without_repeats, strict=False)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{place}, column {error.colno}: {error.msg.lower()}. JSON Lines has one whole object a line."
            ) from None
        except ValueError as error:
            raise InputError(f"{place}: {error}.") from None
        if not isinstance(values, dict):
            raise InputError(f'{place}: each line must be a JSON object, such as {{"title": "…"}}.')
        if len(line) > CELL_CHARACTERS and any(
            len(str(value)) > CELL_CHARACTERS for value in values.values()
        ):
            raise InputError(f"{place}: a value is longer than the limit of {CELL_CHARACTERS:,} characters.")
        yield number, values


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values:
            raise ValueError(f'the key "{cell_text(key)[:40]}" appears twice')
        values[key] = value
    return values
