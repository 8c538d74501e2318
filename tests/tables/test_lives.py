"""Dates, schools, teachers, sources, translations and attributions: from YAML to `get`."""

import pytest

from shuhra import Resolver
from shuhra.compiler import build
from tests.helpers.small_tables import AUTHOR, BOOKS, OTHER_AUTHOR, OTHER_BOOKS, Folder, assert_only

LIFE = """\
born: 520
died: 595
school: maliki
tradition: sunni
regions:
  - andalus
  - morocco
sources:
  - work: tdv
    for:
      - born
      - died
"""
MAKING = """\
  co_authors:
    - ibn-rushd
  attribution: disputed
  attribution_note: Some doubt it.
  language: fa
  translations:
    - language: fr
      title: La Quintessence
  prominence: 4
"""


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables")


def compiled(folder, catalog=None, overlay=None):
    build(folder.root, folder.root / "out.sqlite", catalog, overlay=overlay and overlay.root)
    return Resolver.open(folder.root / "out.sqlite")


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("595/1198", "595"),
        ("ت ٥٩٥ هـ", "595"),
        ("نحو 80 ق هـ", "about 80 BH"),
        ("80 BH or 79", "80 BH or 79"),
        ("101 or 99", "101 or 99"),
        ("595 or 6", "595 or 596"),
        ("1198 CE", "594 or 595"),
        ("6th century AH", "6th century"),
        ("Living", "living"),
    ],
)
def test_fmt_writes_a_date_in_one_form(folder, written, canonical):
    folder.edit(AUTHOR, "died: 595", f"died: {written}")
    folder.edit(BOOKS, "abridgement-of", "part-of")
    assert folder.problems() == []
    folder.run("fmt")
    assert f"\ndied: {canonical}\n" in folder.read(AUTHOR)


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        (AUTHOR, "died: 595", "died: b. 520", 5, "not just a year of death"),
        (AUTHOR, "died: 595", "born: living", 5, "not just a year of birth"),
        (AUTHOR, "died: 595", "born: 1126\ndied: 595", 5, "15 to 110 years apart"),
        (AUTHOR, "died: 595", "school: malki", 5, "Did you mean `maliki`?"),
        (AUTHOR, "died: 595", "regions:\n  - spain", 6, "must be one of arabia"),
        (AUTHOR, "died: 595", "regions:\n  - iraq\n  - iraq", 7, "listed twice"),
        (AUTHOR, "died: 595", "teachers:\n  - al-ghazzali", 6, "Did you mean `al-ghazali`?"),
        (AUTHOR, "died: 595", "teachers:\n  - ibn-rushd", 6, "their own teacher"),
        (AUTHOR, "died: 595", "born: 520\ndied: 595\nteachers:\n  - al-ghazali", 8, "never alive together"),
        (OTHER_AUTHOR, "died: 505", "died: 505\nteachers:\n  - ibn-rushd", 7, "died long after"),
        (AUTHOR, "died: 595", "sources:\n  - work: tdv\n    for:\n      - born", 8, "doesn't have"),
        (AUTHOR, "en: Ibn Rushd", "en: Ibn Rushd\n  translit: Ibn Ḥazm", 5, "doesn't spell"),
        (BOOKS, "en: Bidayat al-Mujtahid", "en: Bidaya\n    translit: Bidāyah", 5, "leaves out"),
        (AUTHOR, "shamela: 336", "lc: lccn-81", 15, "no spaces"),
        (AUTHOR, "shamela: 336", "viaf: 19688718", 15, "in quotes"),
        (BOOKS, "  genres:", "  attribution: spurious\n  genres:", 5, "Nothing says why"),
        (BOOKS, "  genres:", "  co_authors:\n    - ibn-rushd\n  genres:", 6, "is the author"),
        (BOOKS, "  genres:", "  language: Persian\n  genres:", 5, "ISO 639"),
    ],
)
def test_one_fault_is_one_problem(folder, file, old, new, line, words):
    folder.edit(file, old, new)
    assert_only(folder.problems(), file, line, words)


@pytest.mark.parametrize(
    ("arabic", "latin"),
    [("المائة التي", "al-Mi'a allati"), ("ففروا", "Fa-Firru"), ("كتاب البيع", "Kitab al-Bay")],
)
def test_a_latin_name_may_spell_a_word_as_it_is_said(folder, arabic, latin):
    folder.edit(OTHER_BOOKS, "المستصفى\n    en: al-Mustasfa", f"{arabic}\n    en: {latin}")
    assert folder.problems() == []


def test_an_outside_id_has_one_owner(folder):
    folder.edit(AUTHOR, "shamela: 336", "tdv: ibn-rusd")
    folder.edit(OTHER_AUTHOR, "review:", "ids:\n  tdv: ibn-rusd\nreview:")
    assert_only(folder.problems(), AUTHOR, 15, "The TDV id `ibn-rusd` already belongs")


def test_get_gives_a_life(folder):
    folder.edit(AUTHOR, "died: 595\n", LIFE.replace("520", "about 490") + "teachers:\n  - al-ghazali\n")
    folder.edit(AUTHOR, "en: Ibn Rushd", "en: Ibn Rushd\n  translit: Ibn Rushd")
    folder.edit(AUTHOR, "shamela: 336", 'viaf: "19688718"')
    resolver = compiled(folder)
    found = resolver.get("author:ibn-rushd").to_dict()
    assert (found["born_ah"], found["born_qualifier"]) == (490, "about")
    assert (found["school"], found["tradition"], found["regions"]) == (
        "maliki",
        "sunni",
        ["andalus", "morocco"],
    )
    assert (found["name"]["translit"], found["ids"]["viaf"], found["ids"]["lc"]) == (
        "Ibn Rushd",
        "19688718",
        None,
    )
    assert found["sources"] == [{"work": "tdv", "at": None, "for": ["born", "died"], "says": None}]
    assert [teacher["id"] for teacher in found["teachers"]] == ["author:al-ghazali"]
    assert [student["id"] for student in resolver.get("author:al-ghazali").students] == ["author:ibn-rushd"]


def test_get_gives_a_book_s_making(folder):
    folder.edit(OTHER_BOOKS, "  prominence: 4\n", MAKING)
    resolver = compiled(folder)
    found = resolver.get("book:al-mustasfa")
    assert (found.attribution, found.attribution_note, found.language) == ("disputed", "Some doubt it.", "fa")
    assert {"text": "La Quintessence", "kind": "translated-title", "language": "fr"} in found.names
    assert [author["id"] for author in found.co_authors] == ["author:ibn-rushd"]
    assert found.id in [book["id"] for book in resolver.get("author:ibn-rushd").books]
    assert resolver.resolve("La Quintessence", "book").candidates[0].id == found.id


def test_an_overlay_s_correction_is_not_vouched_for_by_the_source(folder, tmp_path):
    folder.edit(AUTHOR, "died: 595\n", LIFE)
    ours = Folder(tmp_path / "ours", {AUTHOR: "id: ibn-rushd\nborn: 521\nregions:\n  - egypt\n"})
    found = compiled(folder, overlay=ours).get("author:ibn-rushd")
    assert (found.born_ah, found.regions) == (521, ["andalus", "morocco", "egypt"])
    assert found.sources == [{"work": "tdv", "at": None, "for": ["died"], "says": None}]


def test_a_part_is_held_through_the_rows_of_its_whole(folder):
    folder.edit(BOOKS, "abridgement-of:\n      - al-mustasfa", "part-of:\n      - bidayat-al-mujtahid")
    resolver = compiled(folder)
    assert resolver.get("book:al-daruri").catalog_ids == ["1", "2"]
    assert resolver.scope({"books": ["book:al-daruri"]}).catalog_ids == ["1"]


def test_a_placeholder_is_no_person_but_its_id_opens(folder):
    folder.write(
        "c.csv", "id,title,author_id,author\nA,نزهة الخاطر,7,مجموعة من المؤلفين\nB,تحفة الناظر,8,مجهول\n"
    )
    resolver = compiled(folder, folder.root / "c.csv")
    books = [resolver.get(f"book:catalog-{id}") for id in "AB"]
    assert [(book.author, book.authorship) for book in books] == [(None, "collective"), (None, "anonymous")]
    assert resolver.get("author:catalog-7").placeholder == "collective"
    assert resolver.resolve("مجموعة من المؤلفين", "author").candidates == []


def test_two_shared_names_may_differ_in_the_article_alone(folder):
    entry = "- names:\n    - {}\n  type: author\n  ask:\n    - ibn-rushd\n    - al-ghazali\n"
    folder.write("aliases/shared-names.yaml", entry.format("ابن رشد") + entry.format("ابن الرشد"))
    assert folder.problems() == []
    folder.write("aliases/shared-names.yaml", entry.format("ابن رشد") + entry.format("إبن رشد"))
    assert_only(folder.problems(), "aliases/shared-names.yaml", 8, "already has an entry")
