"""The closed lists in terms.yaml: schools of law, traditions and regions."""

from functools import cache
from importlib import resources
from typing import NamedTuple

import yaml


class Term(NamedTuple):
    """One choice of a closed list."""

    ar: str
    en: str
    #: The id of the wider region that holds this one.
    within: str | None = None


@cache
def terms() -> dict[str, dict[str, Term]]:
    """The choices by list and id, as in `terms()["regions"]["hijaz"]`."""
    lists = yaml.safe_load(resources.files(__package__).joinpath("terms.yaml").read_bytes())
    return {name: {id: Term(**term) for id, term in found.items()} for name, found in lists.items()}
