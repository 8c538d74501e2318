"""The words of a sheet, from ar.yaml and en.yaml."""

from functools import cache
from importlib import resources
from typing import Any

import yaml

from shuhra.dates import Date

LANGUAGES = ("ar", "en")


@cache
def wording(language: str) -> dict[str, Any]:
    """One language's words, by section and key."""
    words: dict[str, Any] = yaml.safe_load(
        resources.files(__package__).joinpath(f"{language}.yaml").read_bytes()
    )
    return words


def date_in(language: str, date: Date | None) -> str:
    """Such as نحو 595 هـ, which is read back as the same date and is no number to a spreadsheet."""
    words: dict[str, str] = wording(language)["dates"]
    if date is None:
        return words["living"]
    if date.qualifier == "century":
        return words["century"].format(date.century)
    years = words["either"].format(abs(date.year), abs(date.also)) if date.also else abs(date.year)
    text = words["hijri" if date.year > 0 else "before-hijra"].format(years)
    return words[date.qualifier].format(text) if date.qualifier else text
