"""An overlay that was clean still builds, whole, after the tables have grown."""

import pytest

from shuhra.tables.collection import author_of
from shuhra.tables.loading import checked_tables
from tests.helpers.small_tables import AUTHOR, BOOKS, OTHER_AUTHOR, OTHER_BOOKS, SHARED, Folder

MALIK, ZAYD = "aliases/authors/malik.yaml", "aliases/authors/zayd.yaml"
REVIEW = "prominence: 1\nreview:\n  status: unreviewed\n"
KNOWN_AS = "aliases:\n  known-as:\n    - الحفيد\n"


def person(id, more="", ar="مالك", en="Malik"):
    return f"id: {id}\nname:\n  ar: {ar}\n  en: {en}\n{REVIEW}{more}"


def zayd(more="", id="zayd"):
    return person(id, more, "زيد", "Zayd")


def listed(text):
    return "- " + text.rstrip().replace("\n", "\n  ") + "\n"


def book(id, more="", ar="الفصل", en="al-Fasl"):
    return listed(person(id, f"genres:\n  - fiqh\n{more}", ar, en))


@pytest.fixture
def outgrown(tmp_path):
    """Lay `ours` over the tables, which then gain files or edits. Gives the records and shared names."""

    def build(ours, growth, warning):
        folder, overlay = Folder(tmp_path / "tables"), Folder(tmp_path / "ours", ours)
        assert folder.problems(overlay) == []
        for file, change in growth.items():
            folder.write(file, change) if isinstance(change, str) else folder.edit(file, *change)
        assert folder.problems() == []
        problems = folder.problems(overlay)
        assert all(p.severity == "warning" and p.file.startswith(str(overlay.root)) for p in problems), (
            problems
        )
        assert any(warning in p.message for p in problems) if warning else not problems
        assert folder.run("build", "--overlay", overlay.root, "-o", tmp_path / "a.sqlite").exit_code == 0
        tables = checked_tables(folder.root, overlay.root)
        return {s.record.id: s for s in tables.authors_and_books()}, [s.record for s in tables.shared_names]

    return build


def test_a_book_whose_id_is_taken_is_kept_apart_with_its_links(outgrown):
    ours = {BOOKS: book("fasl") + listed("id: al-daruri\nrelations:\n  study-of:\n    - fasl")}
    found, _ = outgrown(
        ours, {MALIK: person("malik"), "aliases/books/malik.yaml": book("fasl")}, "kept apart"
    )
    assert (author_of(found["fasl"]), author_of(found["fasl-local"])) == ("malik", "ibn-rushd")
    assert dict(found["al-daruri"].record.relations.given())["study-of"] == ["fasl-local"]


def test_a_namesake_is_kept_apart_with_his_books(outgrown):
    ours = {MALIK: person("malik", "died: 900\n"), "aliases/books/malik.yaml": book("fasl")}
    found, _ = outgrown(ours, {MALIK: person("malik", "died: 179\n")}, "kept apart")
    assert (found["malik"].record.died, found["malik-local"].record.died) == (179, 900)
    assert author_of(found["fasl"]) == "malik-local"


@pytest.mark.parametrize(("same", "warning"), [("died: 179\n", "a correction"), ("ids:\n  shamela: 7\n", "")])
def test_the_same_person_is_one_record(outgrown, same, warning):
    found, _ = outgrown({MALIK: person("malik", same + KNOWN_AS)}, {MALIK: person("malik", same)}, warning)
    assert "malik-local" not in found
    assert found["malik"].record.aliases.known_as == ["الحفيد"]


@pytest.mark.parametrize(("key", "value"), [("shamela", 7), ("viaf", '"77"'), ("tdv", "malik")])
def test_an_outside_id_stays_with_the_overlay(outgrown, key, value):
    ids = f"ids:\n  {key}: {value}\n"
    found, _ = outgrown({ZAYD: zayd(ids)}, {MALIK: person("malik", ids)}, "Yours keeps it")
    assert getattr(found["zayd"].record.ids, key)
    assert not getattr(found["malik"].record.ids, key)


def test_a_corrected_edition_that_moved_stays_where_the_overlay_has_it(outgrown):
    ours = {BOOKS: listed("id: bidayat-al-mujtahid\neditions:\n  - shamela: 2\n    year: 1400")}
    growth = {
        BOOKS: ("    - shamela: 2\n", ""),
        OTHER_BOOKS: ("  review", "  editions:\n    - shamela: 2\n  review"),
    }
    found, _ = outgrown(ours, growth, "Yours keeps it")
    assert [e.year for e in found["bidayat-al-mujtahid"].record.editions] == [None, 1400]
    assert found["al-mustasfa"].record.editions == []


def test_a_name_that_both_claim_is_asked_about(outgrown):
    _, (shared,) = outgrown({ZAYD: zayd(KNOWN_AS)}, {MALIK: person("malik", KNOWN_AS)}, "shares")
    assert shared.ask == ["malik", "zayd"]


def test_a_shared_name_gains_a_new_bearer_and_keeps_its_default(outgrown):
    entry = listed("names:\n  - الحفيد\ntype: author\ndefault: zayd\nreason: Ours.")
    _, (shared,) = outgrown(
        {ZAYD: zayd(KNOWN_AS), SHARED: entry}, {MALIK: person("malik", KNOWN_AS)}, "isn't in"
    )
    assert (shared.default, shared.others) == ("zayd", ["malik"])


def test_a_link_follows_a_renamed_record(outgrown):
    renamed = {BOOKS: ("id: al-daruri", "id: daruri\n  former_ids:\n    - al-daruri")}
    found, _ = outgrown({BOOKS: book("fasl", "relations:\n  study-of:\n    - al-daruri")}, renamed, "")
    assert dict(found["fasl"].record.relations.given()) == {"study-of": ["daruri"]}


def test_a_former_id_gives_way(outgrown):
    found, _ = outgrown({ZAYD: zayd("former_ids:\n  - malik\n")}, {MALIK: person("malik")}, "former id")
    assert found["zayd"].record.former_ids == []


def test_a_new_arabic_name_drops_the_old_romanization(outgrown):
    ours = {AUTHOR: "id: ibn-rushd\nname:\n  ar: الحفيد\n  en: al-Hafid\n"}
    found, _ = outgrown(ours, {AUTHOR: ("died", "  translit: Ibn Rushd\ndied")}, "")
    assert found["ibn-rushd"].record.name.translit is None


@pytest.mark.parametrize(
    ("file", "ours", "edit", "warning"),
    [
        (AUTHOR, "id: ibn-rushd\ndied: 525\n", ("died", "born: 520\ndied"), "years apart"),
        (AUTHOR, "id: ibn-rushd\ndied: 795\n", ("ids:", "ids:\n  openiti: 0595IbnRushd"), "OpenITI"),
        (AUTHOR, "id: ibn-rushd\nteachers:\n  - al-ghazali\n", ("died", "born: 520\ndied"), "never alive"),
        (
            AUTHOR,
            "id: ibn-rushd\nremove:\n  aliases:\n    exonym:\n      - Averroes\n",
            ("Averroes", "Averrois"),
            "to remove",
        ),
        (
            AUTHOR,
            "id: ibn-rushd\nsources:\n  - work: x\n    for:\n      - died\n    says:\n      died: 595\n",
            ("595", "594"),
            "x says",
        ),
        (
            OTHER_BOOKS,
            listed("id: al-mustasfa\neditions:\n  - shamela: 8"),
            ("  review", "  editions:\n    - shamela: 9\n  review"),
            "is canonical",
        ),
        (
            BOOKS,
            listed("id: al-daruri\nrelations:\n  study-of:\n    - bidayat-al-mujtahid"),
            ("  editions", "  relations:\n    commentary-on:\n      - al-daruri\n  editions"),
            "circle",
        ),
    ],
)
def test_values_that_no_longer_fit_are_warned_of(outgrown, file, ours, edit, warning):
    outgrown({file: ours}, {file: edit}, warning)


def test_a_base_may_turn_out_to_be_later(outgrown):
    ours = {
        ZAYD: zayd("died: 470\n"),
        "aliases/books/zayd.yaml": book("fasl", "relations:\n  study-of:\n    - al-mustasfa"),
    }
    outgrown(ours, {OTHER_AUTHOR: ("505", "590")}, "older than its base")


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (KNOWN_AS, "shares"),
        ("ids:\n  shamela: 336\n", "already belongs"),
        ("born: 500\ndied: 501\n", "years apart"),
    ],
)
def test_a_clash_within_the_overlay_is_an_error(tmp_path, more, words):
    overlay = Folder(tmp_path / "ours", {ZAYD: zayd(more), MALIK: person("malik", more)})
    problems = Folder(tmp_path / "tables").problems(overlay)
    assert any(p.severity == "error" and words in p.message for p in problems)
