"""The closed lists in terms.yaml: schools of law, traditions, theologies, fields and regions."""

from collections.abc import Collection
from functools import cache
from importlib import resources
from typing import NamedTuple

import yaml

from shuhra.text import name_key


class Term(NamedTuple):
    """One choice of a closed list."""

    ar: str
    en: str
    #: The id of the wider region that holds this one.
    within: str | None = None
    #: What a member of a school is called, where that is seldom a family's name.
    nisba: str | None = None


@cache
def terms() -> dict[str, dict[str, Term]]:
    """The choices by list and id, as in `terms()["regions"]["hijaz"]`."""
    lists = yaml.safe_load(resources.files(__package__).joinpath("terms.yaml").read_bytes())
    return {name: {id: Term(**term) for id, term in found.items()} for name, found in lists.items()}


def term_named(text: str, ids: Collection[str]) -> str | None:
    """The one of `ids` that a person means by "Shafi'i", الشافعية or شافعي."""
    key = name_key(text)
    for choices in terms().values():
        for id, term in choices.items():
            if id in ids and key in map(name_key, (id, term.ar, term.en, term.ar.removesuffix("ة"))):
                return id
    return None
