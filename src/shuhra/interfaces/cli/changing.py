"""What the commands that change the tables share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shuhra.files import locked
from shuhra.interfaces.cli.stopping import stoppable


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Have the tables to oneself from reading to writing. Ctrl-C or `kill` undoes a change half made."""
    with stoppable("Stopped."), locked(folder):
        yield
