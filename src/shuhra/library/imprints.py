"""An edition's editors one by one, and its names in Latin letters.

Arabic spelling leaves the vowels open, so a name is romanised only if imprints.yaml or a record has it.
"""

import re
from functools import cache
from importlib import resources
from typing import Any

import yaml

#: "And" before a name of two words or more.
_AND = re.compile(r" (?:and |و)(?=\S+ \S)")


def editors(text: str | None) -> list[str]:
    """The people in a title page's "A and B". Each has two words at least."""
    names, start = [], 0
    for found in _AND.finditer(text or ""):
        name = found.string[start : found.start()]
        if " " in name and found.string[found.start() :].split()[0] not in _table()["not_and"]:
            names.append(name)
            start = found.end()
    return [*names, text[start:]] if text else []


def latin(kind: str, name: str | None) -> str | None:
    """The Latin form of one of the "places", "publishers" or "editors", if it is listed."""
    form: str | None = _table()[kind].get(name)
    return form


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = yaml.safe_load(
        resources.files(__package__).joinpath("imprints.yaml").read_bytes()
    )
    return table
