"""Every address that Shuhra writes is one that it reads."""

import uuid

import pytest

from shuhra import Resolver
from shuhra.compiler import build
from shuhra.identifiers import (
    SCHEMES,
    bare_id,
    marc_subfield,
    outside_identifiers,
    page_of,
    read_identifier,
    stated,
    uri,
)
from shuhra.interfaces.site.links import page
from shuhra.resolver.outcome import BY_ID

RIYAD = "book:riyad-al-salihin"
IDS = {
    "shamela": "336",
    "openiti": "0595IbnRushdHafid",
    "wikidata": "Q39837",
    "viaf": "19688718",
    "lc": "n80126304",
    "tdv": "ibn-rusd--torun",
}


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_address_of_a_page_is_read_in_a_query_and_in_a_record(scheme):
    id = IDS[scheme]
    address = page_of(scheme, id, "author")
    assert read_identifier(address)[0] == f"{scheme}:{id}".lower()
    assert bare_id(address, scheme, id, of_book=False) == id


def test_a_uri_is_read():
    written = ["author:ibn-rushd", *outside_identifiers(IDS)]
    assert written[1:] == ["lc:n80126304", "viaf:19688718", "wikidata:Q39837"]
    assert [read_identifier(text)[0] for text in stated(map(uri, written))] == [id.lower() for id in written]


@pytest.mark.parametrize(
    "query",
    [
        uri(RIYAD),
        uri(RIYAD).upper(),
        marc_subfield(RIYAD)[1],
        "(Shamela)12014",
        f"https://names.example.org{page(RIYAD)}",
        f"http://localhost:8001/names{page(RIYAD)}/?lang=ar#editions",
        "https://names.example.org/id/book%3Ariyad-al-salihin?lang=ar",
        "http://shamela.ws/browse.php/book-12014",
        "http://shamela.ws/browse.php/book-12014/page-31",
        "old.shamela.ws/browse.php/book-12014#page-31",
        "https://old.shamela.ws/index.php/book/12014",
    ],
)
def test_resolve_knows_every_id_that_we_publish(curated, query):
    result = curated.resolve(query)
    assert (result.status, result.candidates[0].id, result.candidates[0].matched.kind) == (
        "match",
        RIYAD,
        BY_ID,
    )


def test_another_sites_page_in_a_file_is_not_taken_for_ours():
    assert read_identifier("https://books.example.org/book/riyad") is None


def test_resolve_knows_a_librarys_own_uuid(repo, tmp_path):
    ids = [str(uuid.uuid5(uuid.NAMESPACE_OID, letter)) for letter in "abcd"]
    ids[1] = ids[1].upper()
    titles = ["بداية المجتهد - ط الحلبي", "بداية المجتهد - ط الفكر", "نوازل الطهارة"]
    rows = [f"{id},{title},ابن رشد الحفيد,595" for id, title in zip(ids, titles, strict=False)]
    (tmp_path / "catalog.csv").write_text("\n".join(["id,title,author,died", *rows]), encoding="utf-8")
    build(repo / "tests" / "released" / "0.2.0" / "tables", tmp_path / "own.sqlite", tmp_path / "catalog.csv")
    resolver = Resolver.open(tmp_path / "own.sqlite")
    for id in ids[:3]:
        for query in (id, f"{{{id.upper()}}}", f"urn:uuid:{id.lower()}"):
            result = resolver.resolve(query)
            assert (result.status, result.candidates[0].catalog_ids[0]) == ("match", id)
    assert resolver.resolve(ids[0]).candidates[0].id == "book:bidayat-al-mujtahid"
    assert "No record has this id" in resolver.resolve(ids[3]).message
