"""Every address that Shuhra writes is one that it reads."""

import pytest

from shuhra.identifiers import SCHEMES, bare_id, outside_identifiers, page_of, read_identifier, stated, uri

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
