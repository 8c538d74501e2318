"""Shuhra: an authority file and name resolver for the Arabic and Islamic written tradition."""

from shuhra.api import Resolver
from shuhra.errors import ArtifactError, QueryError, ShuhraError
from shuhra.resolver.results import Candidate, Result
from shuhra.text import fold

__all__ = ["ArtifactError", "Candidate", "QueryError", "Resolver", "Result", "ShuhraError", "fold"]
