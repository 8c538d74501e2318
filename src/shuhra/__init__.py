"""Shuhra: an authority file and name resolver for the Arabic and Islamic written tradition."""

from importlib import import_module
from typing import TYPE_CHECKING

from shuhra.api import Resolver
from shuhra.errors import ArtifactError, QueryError, ShuhraError, UnknownIdError
from shuhra.resolver.results import Candidate, Result
from shuhra.text import fold

if TYPE_CHECKING:
    from shuhra.dates.periods import Period
    from shuhra.interpreting import Interpretation
    from shuhra.library.availability import Availability
    from shuhra.library.records import Record
    from shuhra.library.scopes import Scope
    from shuhra.mentions import Mention

__all__ = [
    "ArtifactError",
    "Availability",
    "Candidate",
    "Interpretation",
    "Mention",
    "Period",
    "QueryError",
    "Record",
    "Resolver",
    "Result",
    "Scope",
    "ShuhraError",
    "UnknownIdError",
    "fold",
]

#: Loaded on first use, so that a process that only resolves starts quickly.
_LAZY = {
    "Availability": "library.availability",
    "Interpretation": "interpreting",
    "Mention": "mentions",
    "Period": "dates.periods",
    "Record": "library.records",
    "Scope": "library.scopes",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'shuhra' has no attribute {name!r}")
    return getattr(import_module(f"shuhra.{_LAZY[name]}"), name)
