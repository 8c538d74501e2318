"""Saying which optional dependencies a job needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from shuhra.errors import ShuhraError


@contextmanager
def needing(extra: str, job: str) -> Iterator[None]:
    """Turn a failed import into a message: `job` "needs the library extra", and how to install it."""
    try:
        yield
    except ImportError as error:
        raise ShuhraError(
            f"{job} needs the {extra} extra ({error.name or error} is missing).",
            code="missing_extra",
            remedy=f'In Shuhra\'s folder, run: pip install ".[{extra}]"',
        ) from None
