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


def pytest_addoption(parser):
    parser.addoption(
        "--keep",
        metavar="FOLDER",
        help="keep the full artifacts there, and reuse them even if the tables or the code have changed",
    )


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


def _compiled(request, name, catalog=None):
    kept = request.config.getoption("keep")
    path = Path(kept or request.getfixturevalue("tmp_path_factory").mktemp(name)) / f"{name}.sqlite"
    if not path.exists():
        compile_tables(request.getfixturevalue("tables"), path, catalog and read_catalog(catalog))
    return path


@pytest.fixture(scope="session")
def curated_db(request):
    """The artifact of the project's tables, with no catalogue."""
    return _compiled(request, "curated")


@pytest.fixture(scope="session")
def curated(curated_db):
    return Resolver.open(curated_db)


@pytest.fixture(scope="session")
def shamela_db(request, shared):
    """The artifact of the project's tables and the real catalogue."""
    return _compiled(request, "shamela", shared / "catalogs" / "shamela-2026.json")


@pytest.fixture(scope="session")
def shamela(shamela_db):
    return Resolver.open(shamela_db)
