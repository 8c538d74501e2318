import pytest

from bench import common, doubled, speed, synthetic
from bench.peers import PEERS, answering
from bench.peers.install import Unavailable, install
from bench.peers.rows import preparer
from shuhra.tables import checked_tables
from shuhra.text import is_arabic
from tests.helpers.history import Repository

CATALOG = {
    "cats": {},
    "authors": {
        "1": {"id": 1, "name": "زيد بن عمرو الكاتب", "death": 400},
        "2": {"id": 2, "name": "هند بنت سالم الوراقة"},
    },
    "books": {
        "1": {"id": 1, "name": "نزهة القارئ في المكاتب", "author_id": 1},
        "2": {"id": 2, "name": "تحفة الوراق بصنعة الأوراق", "author_id": 2},
    },
}


def test_synthetic_catalogue_is_seeded_keeps_the_real_rows_and_has_new_words():
    larger = synthetic.enlarge(CATALOG, 10)
    assert larger == synthetic.enlarge(CATALOG, 10) != synthetic.enlarge(CATALOG, 10, seed=1)
    assert (len(larger["authors"]), len(larger["books"])) == (20, 20)
    assert larger["books"]["1"] == CATALOG["books"]["1"]
    assert {str(book["author_id"]) for book in larger["books"].values()} == set(larger["authors"])
    assert synthetic.vocabulary(synthetic.labels(larger)) > synthetic.vocabulary(synthetic.labels(CATALOG))


def test_doubled_tables_have_twice_the_records_and_pass_the_checks(tmp_path):
    root = Repository(tmp_path / "tables").root
    before = checked_tables(root)
    doubled.double(root)
    after = checked_tables(root)
    assert (len(after.authors), len(after.books)) == (2 * len(before.authors), 2 * len(before.books))


def test_a_section_is_rewritten_between_its_markers_only(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("a\n<!-- x -->\nold\n<!-- /x -->\nb\n")
    common.write_section("x", "new", page)
    with pytest.raises(SystemExit, match="lacks the markers"):
        common.write_section("y", "other", page)
    assert page.read_text() == "a\n<!-- x -->\n\nnew\n\n<!-- /x -->\nb\n"


def test_a_missed_target_is_reported():
    assert speed.ratio("", 19, 1, "ms", least=20)[-1] == speed.ratio("", 5, 1, "ms", most=4)[-1] == "no"
    assert speed.ratio("", 21, 1, "ms", least=20)[-1] == speed.ratio("", 3, 1, "ms", most=4)[-1] == "yes"
    assert [speed.limit("", seconds, "s", 0.4)[-1] for seconds in (0.3, 0.5)] == ["yes", "no"]


def test_nonsense_keeps_the_shape_and_script_of_a_query():
    latin, arabic = speed.nonsense([{"query": "Zayd ibn Amr"}, {"query": "زيد بن عمرو"}])
    assert [len(word) for word in latin["query"].split()] == [4, 3, 3]
    assert is_arabic(arabic["query"]) and arabic["query"] != "زيد بن عمرو"


@pytest.mark.parametrize(
    ("drop", "text", "expected"),
    [
        ("nothing", "Ṣaḥīḥ al-Bukhārī", "sahih al bukhari"),
        ("articles", "Ṣaḥīḥ al-Bukhārī", "sahih bukhari"),
        ("articles", "صحيح البخاري", "صحيح بخاري"),
        ("stop words", "الإمام أحمد بن حنبل رحمه الله", "احمد حنبل"),
        ("stop words", "Ibn al-Imam", "ibn imam"),
    ],
)
def test_peers_get_folded_text(drop, text, expected, curated_db):
    assert preparer(curated_db, drop)(text) == expected


@pytest.mark.parametrize("name", ["rapidfuzz", "fts5"])
def test_peers_know_the_aliases_and_the_authors_of_books(name, curated_db):
    with answering(PEERS[name], curated_db, PEERS[name].SETTINGS[0]) as answer:
        for query, type_, expected in [
            ("Averroes", "author", "336"),
            ("Fath al-Bari Ibn Hajar al-Asqalani", "book", "1673"),
        ]:
            result, _ = answer({"query": query, "type": type_})
            assert expected in result["candidates"][0]["catalog_ids"]


def test_a_missing_installer_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Unavailable, match="`npm` is not on PATH"):
        install(tmp_path / "absent", "npm", "install")
