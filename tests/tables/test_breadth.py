"""How much the project's own tables hold, and that they answer for the library with no catalogue."""

import json

import pytest

from shuhra.catalogs import read_catalog
from shuhra.compiler.audit import audit
from shuhra.compiler.placeholders import placeholder

SHAMELA_AUTHORS, SHAMELA_BOOKS = 3_181, 8_582


@pytest.fixture(scope="module")
def authors(tables):
    return [source.record for source in tables.authors]


@pytest.fixture(scope="module")
def books(tables):
    return [source.record for source in tables.books]


def test_nearly_every_shamela_row_has_a_record(authors, books):
    assert sum(len(author.shamela_ids) for author in authors) >= 0.98 * SHAMELA_AUTHORS
    assert sum(len(book.editions) for book in books) >= 0.98 * SHAMELA_BOOKS


def test_the_records_agree_with_the_catalogue(tables, shared):
    assert audit(tables, read_catalog(shared / "catalogs" / "shamela-2026.json")) == []


def test_the_records_go_beyond_shamela(authors, books):
    assert sum(not author.shamela_ids for author in authors) >= 800
    assert sum(not book.editions for book in books) >= 1_400
    assert sum(1 for book in books for _ in book.relations.pairs()) >= 1_100
    assert {one.language for book in books for one in book.translations} >= {
        "fr",
        "de",
        "tr",
        "id",
        "ur",
        "ru",
    }


def test_the_well_known_are_recorded_in_depth(authors, books):
    known = [author for author in authors if author.prominence >= 3]
    assert [r.id for r in (*authors, *books) if r.prominence >= 3 and not r.name.translit] == []
    assert sum(bool(author.regions) for author in known) >= 0.9 * len(known)
    assert sum(author.born is not None for author in known) >= 0.5 * len(known)
    assert sum(bool(author.ids.viaf or author.ids.lc) for author in known) >= 0.35 * len(known)


def test_no_record_is_a_placeholder_or_a_bare_series(authors, books):
    assert [author.id for author in authors if placeholder(author.name.ar)] == []
    assert [book.id for book in books if book.name.ar in ("دروس", "ديوان", "جزء", "فتاوى")] == []


def test_the_muqaddima_is_held_through_the_history(curated):
    part, whole = curated.get("book:muqaddimat-ibn-khaldun"), curated.get("book:tarikh-ibn-khaldun")
    assert part.catalog_ids == whole.catalog_ids == ["12320"]
    result = curated.resolve("مقدمة ابن خلدون", "book")
    assert (result.status, result.candidates[0].id) == ("match", part.id)
    assert result.candidates[0].catalog_ids == ["12320"]


@pytest.mark.parametrize(("name", "status"), [("ابن عربي", "not_in_catalog"), ("ابن العربي", "ambiguous")])
def test_ibn_arabi_without_the_article_is_the_sufi(curated, name, status):
    result = curated.resolve(name, "author")
    assert (result.status, result.candidates[0].id) == (status, "author:muhyi-al-din-ibn-arabi")


def passes(case, result):
    """Whether every condition of a labelled case holds. Its ids are Shamela's."""
    held = [[int(id) for id in candidate.catalog_ids] for candidate in result.candidates[:5]] or [[]]
    first, expected = held[0], case.get("expect")
    is_sure = result.status in ("match", "not_in_catalog")
    if expected and not set(first[:1] if case.get("first") else first) & set(expected):
        return False
    if (expected or is_sure) and set(first) & set(case.get("reject", ())):
        return False
    if expected == [] and is_sure and first:
        return False
    shown = {id for ids in held for id in ids}
    return result.status in case.get("status", [result.status]) and all(
        shown & set(group) for group in case.get("among", ())
    )


@pytest.mark.parametrize("name", ["reported", "neighbours"])
def test_the_cases_pass_with_no_catalogue(repo, curated, name):
    lines = (repo / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = list(map(json.loads, lines))
    assert cases
    assert [c["query"] for c in cases if not passes(c, curated.resolve(c["query"], c["type"]))] == []
