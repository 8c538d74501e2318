"""Compiling the two sides of a diff, which is most of its work."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Process
from pathlib import Path

from platformdirs import user_cache_path

from shuhra import locations
from shuhra.catalogs import Catalog
from shuhra.compiler import compile_tables
from shuhra.curation.diff.salvage import salvage
from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.parallel import processes_for
from shuhra.tables import Tables

#: With fewer books than this, compiling is too quick for its result to be worth keeping.
WORTH_KEEPING = 1_000


@contextmanager
def compiling(tables: Tables, output: Path, catalog: Catalog | None) -> Iterator[None]:
    """Have the artifact at `output` when the block ends. Large tables are compiled while it runs."""
    if processes_for(len(tables.books)) > 1:
        process = Process(target=_compile_quietly, args=(tables, output, catalog), daemon=True)
        process.start()
        try:
            yield
            process.join()
        finally:
            process.kill()
    else:
        yield
    if not output.exists():
        compile_tables(salvage(tables), output, catalog)


def _compile_quietly(tables: Tables, output: Path, catalog: Catalog | None) -> None:
    # The parent tries again if this fails, and is the one to report it or to answer Ctrl-C.
    with suppress(Exception, KeyboardInterrupt):
        compile_tables(salvage(tables), output, catalog)


@contextmanager
def compiling_once(tables: Tables, output: Path, catalog: Catalog | None, origin: str) -> Iterator[None]:
    """Like `compiling`, for the tables that `origin` always names. The user's cache keeps the last result."""
    if catalog or len(tables.books) < WORTH_KEEPING:
        with compiling(tables, output, catalog):
            yield
        return
    code = locations.fingerprint([locations.PACKAGE, locations.tables_root() / "vocabulary"])
    name = hashlib.sha256(repr((origin, code)).encode()).hexdigest()[:16]
    kept = user_cache_path("shuhra", appauthor=False) / "revisions" / f"{name}.gz"
    if artifact := _kept_bytes(kept):
        with replacing(output) as draft:
            draft.write_bytes(artifact)
        yield
        return
    with compiling(tables, output, None):
        yield
    with suppress(InputError, OSError):  # a cache that can't be written only costs time
        with replacing(kept) as draft:
            draft.write_bytes(gzip.compress(output.read_bytes(), compresslevel=0))  # for its checksum
        locations.remove_older(kept)


def _kept_bytes(kept: Path) -> bytes:
    """The artifact in the cache, or nothing if it is missing or damaged."""
    try:
        return gzip.decompress(kept.read_bytes())
    except (OSError, EOFError, zlib.error):
        return b""
