"""Putting the site together from one artifact."""

import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from datasette.app import Datasette

from shuhra import artifact, bundled
from shuhra.api import Resolver
from shuhra.errors import ArtifactError
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.http import with_api
from shuhra.interfaces.site import plugin
from shuhra.interfaces.site.exports import with_inert_csv
from shuhra.interfaces.site.pages import DATABASE, Site

FOLDER = Path(__file__).parent

_SETTINGS = {"default_page_size": 50, "suggest_facets": False, "facet_time_limit_ms": 1000}


@contextmanager
def open_site(db: Path | None, *, repo_url: str | None = None, indexed: Path | None = None) -> Iterator[Any]:
    """The ASGI app of the site and the API.

    Datasette opens its file by name, once a thread and again for a download. So everything is served from
    a private copy, and pages, tables and answers agree whatever happens to the original.
    """
    source = db or bundled.artifact_path()
    with TemporaryDirectory(prefix="shuhra-", ignore_cleanup_errors=True) as folder:
        copy = Path(folder) / f"{DATABASE}.sqlite"
        artifact.connect(source)[0].close()
        shutil.copyfile(source, copy)
        try:
            meta = _verified(copy)
            with closing(sqlite3.connect(copy)) as writable:
                artifact.upgrade(writable, in_place=True)
            resolver = Resolver.open(copy, indexed=indexed)
        except ArtifactError as error:
            raise ArtifactError(str(error).replace(str(copy), str(source))) from None
        datasette = Datasette(
            immutables=[str(copy)],
            metadata=yaml.safe_load((FOLDER / "metadata.yaml").read_text(encoding="utf-8")),
            template_dir=str(FOLDER / "templates"),
            static_mounts=[("static", str(FOLDER / "static"))],
            settings=_SETTINGS,
        )
        # Where rich happens to be installed, Datasette prints a traceback with its locals for every 404.
        vars(sys.modules["datasette.handle_exception"])["rich"] = None
        completer = Completer(resolver)
        plugin.attach(datasette, Site(resolver, meta, repo_url, completer))
        try:
            yield with_api(with_inert_csv(datasette.app()), resolver, completer)
        finally:
            datasette.executor.shutdown()
            datasette.get_database(DATABASE).close()


def _verified(path: Path) -> dict[str, str]:
    """The `meta` table. The site reads every table, so damage anywhere is refused at the start."""
    db, meta = artifact.connect(path)
    with closing(db):
        try:
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            raise artifact.damaged(path, error) from None
    if verdict != "ok":
        raise artifact.damaged(path, verdict.splitlines()[-1])
    return meta
