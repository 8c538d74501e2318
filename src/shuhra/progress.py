"""How a long job tells its caller how far it has come."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

#: Given the number of steps in a job, it yields a function to call after each.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]


def unseen(_: int) -> AbstractContextManager[Callable[[], None]]:
    """The `Progress` that shows nothing."""
    return nullcontext(lambda: None)
