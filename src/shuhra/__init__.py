"""Shuhra: an authority file and name resolver for the Arabic and Islamic written tradition."""

from importlib import import_module
from typing import TYPE_CHECKING

from shuhra.api import Resolver
from shuhra.errors import ArtifactError, QueryError, ShuhraError, UnknownIdError
from shuhra.resolver.results import Candidate, Result
from shuhra.text import fold

if TYPE_CHECKING:
    from shuhra.service.availability import Availability
    from shuhra.service.mentions import Mention
    from shuhra.service.periods import Period
    from shuhra.service.records import Record
    from shuhra.service.scopes import Scope

__all__ = [
    "ArtifactError",
    "Availability",
    "Candidate",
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
    "Availability": "availability",
    "Mention": "mentions",
    "Period": "periods",
    "Record": "records",
    "Scope": "scopes",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'shuhra' has no attribute {name!r}")
    return getattr(import_module(f"shuhra.service.{_LAZY[name]}"), name)
