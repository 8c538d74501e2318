"""What the commands that change the tables share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shuhra.errors import InputError
from shuhra.files import locked
from shuhra.interfaces.lists.stopping import stoppable
from shuhra.locations import tables_here


def own_tables(root: Path | None) -> Path:
    """The given folder, or the tables around the current one. The bundled ones are never changed."""
    if found := root or tables_here():
        return found
    raise InputError("There are no tables here. Run this in a clone of the repository, or give --root.")


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Have the tables to oneself from reading to writing. Ctrl-C or `kill` undoes a change half made."""
    with stoppable("Stopped."), locked(folder):
        yield
