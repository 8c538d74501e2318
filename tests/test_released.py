"""Nothing that was released goes away. The files in tests/released/ only ever gain lines."""

import asyncio

import httpx
import pytest

from shuhra.interfaces.site.app import open_site
from tests.helpers.surface import surface

PAGES = [
    "/",
    "/search?q=Averroes",
    "/-/suggestions?q=Aver",
    "/author/ibn-rushd",
    "/book/bidayat-al-mujtahid",
    "/genre/fiqh",
    "/id/author:ibn-rushd",
    "/authors",
    "/genres",
    "/coverage",
    "/queue",
    "/shuhra/books.json",
    "/shuhra/authors.csv",
    "/api/health",
    "/api/openapi.json",
    "/reconcile",
    "/reconcile/suggest/entity?prefix=Aver",
    "/reconcile/suggest/type?prefix=a",
    "/reconcile/suggest/property?prefix=a",
    "/reconcile/preview?id=author:ibn-rushd",
]


def released(repo, name):
    return (repo / "tests" / "released" / name).read_text(encoding="utf-8").splitlines()


def test_the_surface_only_grows(repo, curated_db):
    assert set(released(repo, "surface.txt")) - surface(curated_db) == set()


def test_every_released_id_names_a_record(repo, curated):
    ids = released(repo, "ids.txt")
    assert [curated.get(id).type for id in ids] == [id.partition(":")[0] for id in ids]


@pytest.fixture(scope="module")
def statuses(repo):
    async def visit(app):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return {page: (await client.get(page, follow_redirects=True)).status_code for page in PAGES}

    with open_site(repo / "tests" / "format-1" / "artifact.sqlite") as app:
        return asyncio.run(visit(app))


@pytest.mark.parametrize("page", PAGES)
def test_a_released_address_answers(statuses, page):
    assert statuses[page] == 200
