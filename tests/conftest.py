import os
from pathlib import Path

import pytest
from hypothesis import settings

from shuhra import Resolver
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.tables import load_tables

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where CI has installed everything, a skipped test is one that it failed to run."""
    report = yield
    if report.skipped and os.environ.get("SHUHRA_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"SHUHRA_NO_SKIPS is set: {report.longrepr}"
    return report


ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def repo():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "catalogs").is_dir():
        pytest.skip("needs the real catalogues and cases in ../shared")
    return folder


@pytest.fixture(scope="session")
def tables():
    """The project's own tables. `shuhra check` is what judges them."""
    return load_tables(ROOT)[0]


@pytest.fixture(scope="session")
def curated_db(tables, tmp_path_factory):
    """The artifact of the project's tables, with no catalogue."""
    path = tmp_path_factory.mktemp("curated") / "curated.sqlite"
    compile_tables(tables, path)
    return path


@pytest.fixture(scope="session")
def curated(curated_db):
    return Resolver.open(curated_db)


@pytest.fixture(scope="session")
def shamela_db(tables, shared, tmp_path_factory):
    """The artifact of the project's tables and the real catalogue."""
    path = tmp_path_factory.mktemp("shamela") / "shamela.sqlite"
    compile_tables(tables, path, read_catalog(shared / "catalogs" / "shamela-2026.json"))
    return path


@pytest.fixture(scope="session")
def shamela(shamela_db):
    return Resolver.open(shamela_db)
