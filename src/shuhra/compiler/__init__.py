"""Compiling the tables, and a library's catalogue if there is one, into an artifact."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from shuhra.catalogs import Catalog, read_catalog
from shuhra.compiler.implied import implied_catalog
from shuhra.compiler.linking import Links, link
from shuhra.compiler.merge import merge
from shuhra.compiler.word_lists import add_word_lists
from shuhra.compiler.writer import write
from shuhra.progress import Progress, unseen
from shuhra.tables import Tables, checked_tables
from shuhra.tables.loading import uncollected

#: So many records take several seconds to compile.
_LONG_BUILD = 2_000


@dataclass(frozen=True)
class Built:
    """What a build made."""

    content_hash: str
    #: The number of rows in each table.
    counts: dict[str, int]
    links: Links
    notices: list[str]


def compile_tables(
    tables: Tables, output: Path, catalog: Catalog | None = None, overrides: Path | None = None
) -> Built:
    """Write the artifact for tables that have been checked."""
    with uncollected():
        library, links = (catalog, link(tables, catalog, overrides)) if catalog else implied_catalog(tables)
        rows = merge(tables, library, links)
        add_word_lists(rows, tables)
        content_hash = write(rows, catalog.namespace if catalog else None, output)
    return Built(
        content_hash, {table: len(found) for table, found in rows.tables.items()}, links, library.notices
    )


def build(
    root: Path,
    output: Path,
    catalog: Path | None = None,
    *,
    columns: Sequence[str] = (),
    overrides: Path | None = None,
    overlay: Path | None = None,
    progress: Progress = unseen,
    announce: Callable[[str], None] = lambda _: None,
) -> Built:
    """Check the tables under `root`, then compile them. A long build tells `progress` and `announce`."""
    library = read_catalog(catalog, columns) if catalog else None
    tables = checked_tables(root, overlay, progress)
    if (records := sum(map(len, tables.by_type().values()))) >= _LONG_BUILD:
        announce(f"Checked {records:,} records. {'Linking and indexing' if library else 'Indexing'} them…")
    return compile_tables(tables, output, library, overrides)
