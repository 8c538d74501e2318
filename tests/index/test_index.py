import pytest

from shuhra import artifact
from shuhra.index.bitsets import bitset, members, pack_postings, postings
from shuhra.index.packing import listings, pack_listings
from shuhra.index.reading import Index
from shuhra.text import name_key


@pytest.fixture(scope="module")
def index(curated_db):
    return Index(*artifact.connect(curated_db))


@pytest.mark.parametrize("numbers", [[], [0, 7], list(range(3, 900, 5))])
def test_a_set_survives_packing(numbers):
    bits = postings(pack_postings([[1], numbers]))[1]
    assert (bits, sorted(members(bits))) == (bitset(numbers, 900), numbers)


@pytest.mark.parametrize("size", [0, 1, 7000])
def test_every_key_finds_its_own_list_and_no_other_key_finds_one(size):
    table = {f"اسم {number}": [number, "x"] for number in range(size)}
    found = listings(pack_listings(table))
    assert {key: found[key] for key in table} == table
    assert all(key in found and found.get(key) == table[key] for key in reversed(table))
    assert "absent" not in found and found.get("absent", 1) == 1
    assert not any(found[key] for key in ("", "اسم", "اسم 0\n", "\ud800", f"اسم {size}"))


def test_a_whole_name_leads_to_its_bearer(index):
    assert [index.card(number)["id"] for number, _ in index.exact[name_key("Avicenna")]] == [
        "author:ibn-sina"
    ]
    assert not index.exact["no such name"]


def test_an_entry_has_a_life_and_the_parts_of_a_name(index):
    nawawi = index.entry(index.numbers["author:al-nawawi"])
    [yahya] = [term for term, compound, cost in index.forms["يحيي"] if not (compound or cost)]
    assert (nawawi.died, nawawi.born) == ([676, 676], [631, 631])
    assert yahya in nawawi.parts["given"]
    assert yahya not in nawawi.parts["father"]


def test_only_a_compilers_best_known_collection_is_his_flagship(index):
    ids = {index.card(number)["id"] for number in index.flagships}
    assert "book:sahih-al-bukhari" in ids and "book:al-adab-al-mufrad" not in ids


def test_every_short_name_is_anchored(index):
    anchored = {
        number
        for term in range(len(index.counts))
        for _, names in index.anchors[str(term)]
        for number, *_ in names
    }
    entries = map(index.entry, range(index.size))
    assert {e.number for e in entries if any(n.cited and len(n.terms) < 5 for n in e.names)} <= anchored
