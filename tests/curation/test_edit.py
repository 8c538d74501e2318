"""`shuhra edit`"""

import pytest

from tests.helpers.history import Repository
from tests.helpers.lists import TABLES, author
from tests.helpers.small_tables import AUTHOR, BOOKS, OTHER_AUTHOR, OTHER_BOOKS

TWIN = "aliases/authors/al-hafid.yaml"
TWINS_FACTS = """\
born: 520  # in Cordoba
teachers:
  - al-ghazali
  - ibn-rushd
aliases:
  nisba:
    - القرطبي
    - الأندلسي
ids:
  shamela: 337
  viaf: "77"
sources:
  - work: kahhala
    at: 8/313
    for:
      - born
      - died
"""
TWINS_BOOKS = """\
# From the twin's file
- id: fasl-al-maqal
  name:
    ar: فصل المقال
    en: Fasl al-Maqal
  co_authors:
    - ibn-rushd
  genres:
    - fiqh
  prominence: 3
  editions:
    - shamela: 5
      publisher: دار المعارف
  sources:
    - work: kashf
      for:
        - author
  review:
    status: model-labelled
"""


@pytest.fixture
def folder(tmp_path):
    twin = author("al-hafid", "الحفيد", "al-Hafid", 595, TWINS_FACTS)
    folder = Repository(tmp_path, TABLES | twin | {"aliases/books/al-hafid.yaml": TWINS_BOOKS})
    folder.edit("aliases/authors/ibn-rajab.yaml", "ids:", "teachers:\n  - al-hafid\n  - ibn-rushd\nids:")
    # So that each of these students can have met their teacher.
    folder.edit(OTHER_AUTHOR, "died: 505", "died: 545")
    for old, new in (("795", "640"), ("736", "570"), ("0795", "0640")):
        folder.edit("aliases/authors/ibn-rajab.yaml", old, new)
    return folder


def edited(folder, *arguments):
    """What an edit says. The check, which compares with the last commit, must pass after it."""
    folder.commit()
    done = folder.run("edit", *arguments)
    assert done.exit_code == 0, done.output
    checked = folder.run("check")
    assert checked.exit_code == 0, checked.output
    return done.output


def refused(folder, *arguments):
    before = {path: path.read_bytes() for path in folder.root.rglob("*.yaml")}
    done = folder.run("edit", *arguments)
    assert (done.exit_code, {path: path.read_bytes() for path in folder.root.rglob("*.yaml")}) == (2, before)
    return done.stderr


def shared(folder):
    return {source.record.names[0]: source.record.members for source in folder.load()[0].shared_names}


def test_merged_authors_lose_no_fact(folder):
    edited(folder, "merge", "al-hafid", "ibn-rushd")
    one = folder.record("ibn-rushd")
    assert (one.former_ids, one.born, one.shamela_ids, one.ids.viaf) == (["al-hafid"], 520, [336, 337], "77")
    assert (one.aliases.known_as, one.aliases.nisba) == (["الحفيد", "al-Hafid"], ["القرطبي", "الأندلسي"])
    assert (one.teachers, one.sources[0].at) == (["al-ghazali"], "8/313")
    assert folder.record("ibn-rajab").teachers == ["ibn-rushd"]
    assert folder.record("fasl-al-maqal").co_authors == []
    assert "# From the twin's file\n- id: fasl-al-maqal" in folder.read(BOOKS)
    assert "# in Cordoba" in folder.read(AUTHOR)
    assert not list(folder.root.rglob("al-hafid.yaml"))


@pytest.mark.parametrize(
    ("option", "died", "vouched", "said"),
    [("--keep", 595, ["born"], 594), ("--take", 594, ["born", "died"], None)],
)
def test_a_conflict_is_asked_about_and_the_losing_source_says_its_value(folder, option, died, vouched, said):
    folder.edit(TWIN, "died: 595", "died: 594")
    asked = refused(folder, "merge", "al-hafid", "ibn-rushd")
    assert "died: ibn-rushd has `595`, and al-hafid has `594`" in asked
    edited(folder, "merge", "al-hafid", "ibn-rushd", option, "died")
    one = folder.record("ibn-rushd")
    [source] = one.sources
    assert (one.died, source.fields, source.says and source.says.died) == (died, vouched, said)


def test_a_name_that_only_the_twins_shared_is_no_longer_asked_about(folder):
    said = edited(folder, "merge", "fath-ibn-rajab", "fath-ibn-hajar-asqalani", "--take", "author")
    assert "فتح الباري / Fath al-Bari is no longer a shared name" in said
    assert list(shared(folder)) == ["ابن حجر"]
    editions = folder.record("fath-ibn-hajar-asqalani").editions
    assert [(edition.shamela, edition.canonical) for edition in editions] == [(20, True), (21, False)]
    assert "id: fath-ibn-hajar-asqalani" in folder.read("aliases/books/ibn-rajab.yaml")


def test_merged_books_keep_the_chosen_edition_and_ask_if_both_have_one(folder):
    chosen = "      canonical: true\n      reason: The best.\n    - shamela: 6\n  sources"
    folder.edit("aliases/books/al-hafid.yaml", "  sources", chosen)
    arguments = ["merge", "fasl-al-maqal", "bidayat-al-mujtahid", "--keep", "author"]
    assert "canonical: bidayat-al-mujtahid has `1`, and fasl-al-maqal has `5`" in refused(folder, *arguments)
    edited(folder, *arguments, "--take", "canonical")
    editions = folder.record("bidayat-al-mujtahid").editions
    assert {e.shamela: e.reason for e in editions} == {1: None, 2: None, 5: "The best.", 6: None}
    assert editions[2].publisher == "دار المعارف"


def test_a_review_does_not_cover_what_its_reviewer_did_not_see(folder):
    folder.edit(AUTHOR, "model-labelled", "reviewed\n  by: A reader\n  source: A book")
    assert "A reader reviewed only one" in edited(folder, "merge", "al-hafid", "ibn-rushd")
    assert dict(folder.record("ibn-rushd").review) == {"status": "model-labelled", "by": None, "source": None}


def test_a_renamed_author_takes_books_students_and_shared_names_along(folder):
    edited(folder, "rename", "ibn-rushd", "averroes")
    edited(folder, "rename", "ibn-hajar-haytami", "al-haytami")
    assert folder.record("averroes").former_ids == ["ibn-rushd"]
    assert folder.read("aliases/books/av/averroes.yaml") == TABLES[BOOKS]
    assert folder.record("ibn-rajab").teachers == ["al-hafid", "averroes"]
    assert shared(folder)["ابن حجر"] == ["ibn-hajar-asqalani", "al-haytami"]
    edited(folder, "rename", "averroes", "ibn-rushd")
    assert (folder.record("ibn-rushd").former_ids, folder.read(BOOKS)) == (["averroes"], TABLES[BOOKS])


def test_a_renamed_book_or_genre_is_still_referred_to(folder):
    edited(folder, "rename", "al-mustasfa", "mustasfa")
    edited(folder, "rename", "fiqh", "law")
    book = folder.record("al-daruri")
    assert (book.relations.abridgement_of, book.genres) == (["mustasfa"], ["law"])
    assert (folder.root / "genres/law.yaml").exists()


def test_a_moved_books_source_says_whose_it_was(folder):
    folder.edit(
        OTHER_BOOKS, "  review:", "  sources:\n    - work: kashf\n      for:\n        - author\n  review:"
    )
    edited(folder, "move", "al-mustasfa", "anonymous", "--still-attributed")
    book = folder.record("al-mustasfa")
    assert (book.attributed_to, book.sources[0].fields) == (["al-ghazali"], [])
    assert book.sources[0].says.author == "الغزالي"
    assert "id: al-mustasfa" in folder.read("aliases/books/an/anonymous.yaml")
    assert not (folder.root / OTHER_BOOKS).exists()


def test_a_split_author_takes_what_is_named_and_shares_the_name(folder):
    moved = ["--fact", "born", "--fact", "ids.viaf", "--alias", "الاندلسي", "--shamela", 337]
    said = edited(
        folder, "split", "al-hafid", "al-jadd", *moved, "--book", "fasl-al-maqal", "--referrer", "ibn-rajab"
    )
    old, new = folder.record("al-hafid"), folder.record("al-jadd")
    assert (old.born, old.died, old.shamela_ids, old.aliases.nisba) == (None, 595, [], ["القرطبي"])
    assert (new.born, new.ids.viaf, new.shamela_ids, new.aliases.nisba) == (520, "77", [337], ["الأندلسي"])
    assert [[(s.at, s.fields) for s in one.sources] for one in (old, new)] == [
        [("8/313", ["died"])],
        [("8/313", ["born"])],
    ]
    assert "id: fasl-al-maqal" in folder.read("aliases/books/ja/al-jadd.yaml")
    assert folder.record("ibn-rajab").teachers == ["al-jadd", "ibn-rushd"]
    assert shared(folder)["الحفيد"] == ["al-hafid", "al-jadd"]
    assert folder.record("fasl-al-maqal").sources[0].says.author == "الحفيد"
    assert "now a shared name" in said


def test_a_split_record_joins_a_shared_name_or_takes_the_old_ones_place(folder):
    edited(folder, "split", "fath-ibn-rajab", "fath-anonymous", "--author", "anonymous", "--shamela", 21)
    assert shared(folder)["فتح الباري"][1:] == ["fath-ibn-rajab", "fath-anonymous"]
    assert (folder.record("fath-ibn-rajab").editions, folder.record("fath-anonymous").shamela_ids) == (
        [],
        [21],
    )
    names = ["--ar", "ابن حجر المكي", "--en", "Ibn Hajar al-Makki"]
    edited(folder, "split", "ibn-hajar-haytami", "al-makki", *names, "--alias", "ابن حجر")
    assert shared(folder)["ابن حجر"] == ["ibn-hajar-asqalani", "al-makki"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("merge ibn-rushd ibn-rushd", "already"),
        ("merge ibn-rushd al-daruri", "No record has the id"),
        ("merge al-hafid ibn-rushd --keep died", "don't conflict about `died`"),
        ("rename ibn-rushd al-ghazali", "is taken"),
        ("rename ibn-rushd ibn-rushd", "is taken"),
        ("rename ibn-rushd ../x", "can't be an id"),
        ("move al-daruri ibn-rushd", "already under"),
        ("move al-mustasfa ibn-hajar-haytami", "would fail the check"),
        ("split ibn-rushd other --fact born", "no fact `born`"),
        ("split ibn-rushd other --fact died.x", "no fact `died.x`"),
        ("split ibn-rushd other --alias x", "no alias"),
        ("split ibn-rushd other --shamela 9", "row 9"),
        ("split ibn-rushd other --book al-mustasfa", "not a book of"),
        ("split ibn-rushd other --referrer al-ghazali", "doesn't refer"),
        ("split ibn-rushd other --ar Latin", "would fail the check"),
        ("split fiqh other", "Only an author"),
    ],
)
def test_a_bad_edit_changes_nothing(folder, arguments, words):
    assert words in refused(folder, *arguments.split())


def test_nothing_is_edited_while_a_file_cannot_be_read(folder):
    folder.write(OTHER_BOOKS, "- id: [")
    assert "a reference could be missed" in refused(folder, "rename", "ibn-rushd", "averroes")


def test_a_dry_run_names_the_files(folder):
    said = edited(folder, "rename", "ibn-rushd", "averroes", "--dry-run")
    assert f"{AUTHOR} (removed)" in said
    assert folder.read(AUTHOR) == TABLES[AUTHOR]
