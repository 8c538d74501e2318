import pytest

from shuhra.tables.collection import author_of
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, OTHER_BOOKS, SHARED, Folder, assert_only


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables")


@pytest.fixture
def overlay(tmp_path):
    return Folder(tmp_path / "ours", {})


def test_a_correction_names_only_what_changes(folder, overlay):
    overlay.write(
        AUTHOR,
        "id: ibn-rushd\ndied: 594\nname:\n  en: Averroes\naliases:\n  nisba:\n    - الأندلسي\n    - القرطبي\n"
        "ids:\n  shamela:\nremove:\n  aliases:\n    kunya:\n      - أبو الوليد\n",
    )
    assert folder.problems(overlay) == []
    author = folder.record("ibn-rushd", overlay)
    assert (author.died, author.name.ar, author.name.en) == (594, "ابن رشد", "Averroes")
    assert (author.aliases.nisba, author.aliases.kunya, author.shamela_ids) == (
        ["القرطبي", "الأندلسي"],
        [],
        [],
    )
    assert folder.run("fmt", "--overlay", overlay.root).exit_code == 0
    assert folder.record("ibn-rushd", overlay) == author


def test_editions_are_matched_by_row(folder, overlay):
    editions = "    - shamela: 2\n      canonical: true\n      reason: Ours.\n    - shamela: 3\n"
    overlay.write(BOOKS, f"- id: bidayat-al-mujtahid\n  editions:\n{editions}")
    assert folder.problems(overlay) == []
    found = folder.record("bidayat-al-mujtahid", overlay).editions
    assert [(e.shamela, e.canonical) for e in found] == [(1, False), (2, True), (3, False)]
    overlay.write(BOOKS, "- id: bidayat-al-mujtahid\n  remove:\n    editions:\n      - shamela: 1\n")
    assert [e.shamela for e in folder.record("bidayat-al-mujtahid", overlay).editions] == [2]


def test_a_supplement_made_canonical_changes_places_with_the_old_choice(folder, overlay):
    folder.edit(BOOKS, "shamela: 2", "shamela: 2\n      supplement: true")
    editions = "    - shamela: 2\n      canonical: true\n      reason: Ours.\n"
    overlay.write(BOOKS, f"- id: bidayat-al-mujtahid\n  editions:\n{editions}")
    assert folder.problems(overlay) == []
    found = folder.record("bidayat-al-mujtahid", overlay).editions
    assert [(e.canonical, e.supplement) for e in found] == [(False, True), (True, False)]


def test_an_overlay_outlives_a_renamed_author(folder, overlay):
    folder.edit(AUTHOR, "name:", "former_ids:\n  - averroes\nname:")
    overlay.write("aliases/authors/averroes.yaml", "id: averroes\nprominence: 5\n")
    new = (
        FILES[OTHER_BOOKS]
        .replace("al-mustasfa", "fasl")
        .replace("المستصفى", "فصل")
        .replace("al-Mustasfa", "Fasl")
    )
    overlay.write("aliases/books/averroes.yaml", new + "- id: al-daruri\n  prominence: 3\n")
    tables, problems = folder.load(overlay)
    assert problems == []
    assert (tables.books[-1].record.id, author_of(tables.books[-1])) == ("fasl", "ibn-rushd")
    assert (tables.authors[-1].record.prominence, tables.books[-2].record.prominence) == (5, 3)


def test_a_changed_record_is_no_longer_reviewed(folder, overlay):
    folder.edit(AUTHOR, "model-labelled", "reviewed\n  by: A reader\n  source: A dictionary")
    overlay.write(AUTHOR, "id: ibn-rushd\ndied: 594\n")
    review = folder.record("ibn-rushd", overlay).review
    assert (review.status, review.by) == ("unreviewed", None)


def test_a_shared_name_is_replaced_in_every_spelling(folder, overlay):
    entry = "- names:\n    - ابن رشد\n{}  type: author\n  ask:\n    - {}\n    - {}\n"
    folder.write(SHARED, entry.format("    - Ibn Rushd\n", "ibn-rushd", "al-ghazali"))
    overlay.write(SHARED, entry.format("", "al-ghazali", "ibn-rushd"))
    tables, problems = folder.load(overlay)
    (shared,) = tables.shared_names
    assert (shared.record.names, shared.record.ask[0], problems) == (
        ["ابن رشد", "Ibn Rushd"],
        "al-ghazali",
        [],
    )


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        (AUTHOR, "id: ibn-rushd\nprominence: 9\n", 2, "from 1 to 5"),
        (AUTHOR, "id: ibn-rushd\nalaises:\n", 2, "Did you mean"),
        (AUTHOR, "id: ibn-rushd\naliases:\n  exonym:\n    - Zanjويه\n", 4, "mixes scripts"),
        (AUTHOR, "id: ibn-rushd\naliases:\n  exonym:\n    - Juz #2\n", 4, "is cut"),
        (AUTHOR, "id: ibn-rushd\naliases:\n  known-as:\n    - الغزالي\n", 4, "warning: The author"),
        (
            "aliases/authors/al-ghazali.yaml",
            "id: al-ghazali\naliases:\n  known-as:\n    - ابن رشد\n",
            4,
            "shares",
        ),
        (
            AUTHOR,
            "id: ibn-rushd\nremove:\n  aliases:\n    exonym:\n      - X\n",
            5,
            "warning: ibn-rushd has no `X`",
        ),
        (AUTHOR, "id: ibn-rushd\nremove:\n  died: 595\n", 3, "Only the items of lists"),
        (BOOKS, "- id: al-darury\n  prominence: 1\n", 1, "Did you mean `al-daruri`?"),
        (
            BOOKS,
            "- id: al-daruri\n  prominence: 1\n- id: al-daruri\n  prominence: 2\n",
            3,
            "already corrected",
        ),
    ],
)
def test_problems_point_into_the_overlay(folder, overlay, file, text, line, words):
    overlay.write(file, text)
    assert_only(folder.problems(overlay), f"{overlay.root.as_posix()}/{file}", line, words)


def test_a_correction_follows_a_book_that_moved_to_another_author(folder, overlay):
    overlay.write(OTHER_BOOKS, "- id: al-daruri\n  prominence: 1\n")
    tables, problems = folder.load(overlay)
    (book,) = [book for book in tables.books if book.record.id == "al-daruri"]
    assert (book.record.prominence, author_of(book)) == (1, "ibn-rushd")
    assert_only(problems, f"{overlay.root.as_posix()}/{OTHER_BOOKS}", 1, "warning: The book al-daruri is in")


def test_a_source_does_not_vouch_for_a_corrected_imprint_and_keeps_what_it_says(folder, overlay):
    source = (
        "  sources:\n    - work: x\n      for:\n        - editions\n      says:\n        name: Y\n  review:"
    )
    folder.edit(BOOKS, "- shamela: 2\n  review:", f"- shamela: 2\n      year: 1400\n{source}")
    overlay.write(
        BOOKS,
        "- id: bidayat-al-mujtahid\n  editions:\n    - shamela: 2\n      year: 1401\n    - year: 1300\n",
    )
    book = folder.record("bidayat-al-mujtahid", overlay)
    assert [edition.year for edition in book.editions] == [None, 1401, 1300]
    assert [(source.fields, source.said) for source in book.sources] == [([], {"name": "Y"})]
