"""Putting the site and the API together from one artifact."""

import asyncio
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from datasette.app import Datasette
from datasette.url_builder import Urls
from datasette.utils import PrefixedUrlString
from starlette.types import ASGIApp

from shuhra import artifact, bundled
from shuhra.api import Resolver
from shuhra.errors import ArtifactError
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.export.negotiation import with_exports
from shuhra.interfaces.http import with_api
from shuhra.interfaces.operations import prepare
from shuhra.interfaces.serving.copies import KeptCopy
from shuhra.interfaces.serving.monitor import Monitor
from shuhra.interfaces.serving.tables import TablePages
from shuhra.interfaces.site import plugin
from shuhra.interfaces.site.inert_csv import with_inert_csv
from shuhra.interfaces.site.pages import DATABASE, Site
from shuhra.interfaces.site.shelves import Shelves
from shuhra.interfaces.site.table_views import OrderedDatabase

FOLDER = Path(__file__).parent

_SETTINGS = {"default_page_size": 50, "suggest_facets": False, "facet_time_limit_ms": 1000}


class _Urls(Urls):  # type: ignore[misc]
    def path(self, path: str, format: str | None = None) -> Any:
        """Datasette passes its pages' own addresses through this, and would add the base path twice."""
        base_url = self.ds.setting("base_url")
        if path.startswith((base_url + DATABASE, f"{base_url}-/")):
            path = PrefixedUrlString(path)
        return super().path(path, format)


class _Datasette(Datasette):  # type: ignore[misc]
    @property
    def urls(self) -> Urls:
        return _Urls(self)

    async def refresh_schemas(self) -> None:
        """Skip Datasette's private list of tables. No page reads it, and its thread would never end."""


@contextmanager
def open_site(
    db: Path | None,
    *,
    repo_url: str | None = None,
    contact: str | None = None,
    indexed: Path | None = None,
    base_path: str = "",
    monitor: Monitor | None = None,
) -> Iterator[ASGIApp]:
    """The ASGI app of the site and the API.

    Datasette opens its file by name, once a thread and again for a download. So everything is served from
    a private copy, and pages, tables and answers agree whatever happens to the original.
    """
    monitor = monitor or Monitor()
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="shuhra-", ignore_cleanup_errors=True))
        copy = Path(folder).resolve() / f"{DATABASE}.sqlite"
        resolver = _open_a_copy(db or bundled.artifact_path(), copy, indexed)
        datasette = stack.enter_context(_datasette(copy, base_path))
        # Half-typed names are no misses, so the completer's questions are not observed.
        completer, observed = Completer(resolver), monitor.observed(resolver)
        with closing(sqlite3.connect(copy)) as connection:
            shelves = Shelves(connection)
        site = Site(observed, resolver, resolver._snapshot.meta, repo_url, contact, completer, shelves)
        plugin.attach(datasette, site)
        # Left to the first request, this would fail those that came beside it. The caller may have a loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, datasette.invoke_startup()).result()
        pages = stack.enter_context(
            closing(TablePages(with_inert_csv(datasette.app(), f"/{DATABASE}"), copy))
        )
        app = with_api(with_exports(pages, resolver), observed, completer)
        monitor.now_serving(resolver)
        yield stack.enter_context(closing(KeptCopy(app, copy)))


def _open_a_copy(source: Path, copy: Path, indexed: Path | None) -> Resolver:
    """Check and read all of the copy, and then give it any tables and columns that it is too old to have."""
    artifact.connect(source)[0].close()
    shutil.copyfile(source, copy)
    try:
        resolver = Resolver.open(copy, indexed=indexed)
        prepare(resolver)
    except ArtifactError as error:
        raise ArtifactError(str(error).replace(str(copy), str(source))) from None
    with closing(sqlite3.connect(copy)) as writable:
        artifact.upgrade(writable, in_place=True)
    return resolver


@contextmanager
def _datasette(copy: Path, base_path: str) -> Iterator[Datasette]:
    datasette = _Datasette(
        immutables=[str(copy)],
        metadata=yaml.safe_load((FOLDER / "metadata.yaml").read_text(encoding="utf-8")),
        template_dir=str(FOLDER / "templates"),
        static_mounts=[("static", str(FOLDER / "static"))],
        settings=_SETTINGS | {"base_url": f"{base_path}/"},
    )
    # Where rich happens to be installed, Datasette prints a traceback with its locals for every 404.
    vars(sys.modules["datasette.handle_exception"])["rich"] = None
    datasette.remove_database(DATABASE)
    database = datasette.add_database(OrderedDatabase(datasette, str(copy), is_mutable=False))
    try:
        yield datasette
    finally:
        datasette.executor.shutdown(cancel_futures=True)
        database.close()
