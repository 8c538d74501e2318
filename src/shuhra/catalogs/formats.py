"""Recognising a catalogue's format."""

from collections.abc import Sequence
from pathlib import Path

from shuhra.catalogs import turath
from shuhra.catalogs.rows import Catalog
from shuhra.errors import InputError


def read_catalog(path: Path, columns: Sequence[str] = ()) -> Catalog:
    """Read a catalogue. `columns` are "field=header" strings, for a library's own file."""
    try:
        return turath.read_json(path)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror or error}.") from None
