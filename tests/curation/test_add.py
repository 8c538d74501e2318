import json

import pytest

from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables")


@pytest.fixture
def catalog(tmp_path):
    authors = [(336, "ابن رشد", 595), (7, "ابن قدامة", 620), (8, "ابن قدامة", 682)]
    books = [
        (1, "بداية المجتهد", 336),
        (5, "فصل المقال - ط المعارف", 336),
        (6, "فصل المقال", 336),
        (9, "المغني", 7),
    ]
    data = {
        "cats": {"18": {"id": 18, "name": "الفقه العام"}},
        "authors": {id: {"id": id, "name": name, "death": death} for id, name, death in authors},
        "books": {id: {"id": id, "name": name, "author_id": by, "cat_id": 18} for id, name, by in books},
    }
    path = tmp_path / "catalog.json"
    path.write_text(json.dumps(data))
    return path


def test_an_alias_is_the_only_change(folder):
    folder.edit(AUTHOR, "died: 595", "died: 595  # AH")
    before = folder.read(AUTHOR)
    result = folder.run("add", "alias", "author:ibn-rushd", "المالكي\u200f", "--kind", "nisba")
    assert result.output.endswith(f"{AUTHOR}:12\n")
    assert folder.read(AUTHOR) == before.replace("القرطبي\n", "القرطبي\n    - المالكي\n")


def test_a_namesake_is_warned_of(folder):
    result = folder.run("add", "alias", "al-daruri", "المستصفي")
    assert "also names al-mustasfa" in result.output
    assert folder.record("al-daruri").aliases.popular_name == ["المستصفي"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ibn-rusd", "x"], "Did you mean `ibn-rushd`?"),
        (["rushd", "x"], "Did you mean `ibn-rushd`?"),
        (["Averroes", "x"], "Did you mean `ibn-rushd`?"),
        (["بداية المجتهد", "x"], "Did you mean `bidayat-al-mujtahid`?"),
        (["book:ibn-rushd", "x"], "No record"),
        (["ibn-rushd", "إبن رشد"], "already covered"),
        (["ibn-rushd", "x", "--kind", "short-title"], "Use one of known-as"),
        (["ibn-rushd", "Zanjويه"], "mixes scripts"),
        (["ibn-rushd", " "], "is empty"),
        (["ibn-rushd", "x" * 501], "limit is 500"),
    ],
)
def test_a_bad_alias_changes_nothing(folder, arguments, words):
    result = folder.run("add", "alias", *arguments)
    assert (result.exit_code, folder.read(AUTHOR)) == (2, FILES[AUTHOR])
    assert words in result.output


def test_an_author_and_a_book_from_rows_pass_the_check(folder, catalog):
    assert (
        "shuhra add author 7"
        in folder.run("add", "book", 9, "--catalog", catalog, "--en", "al-Mughni").output
    )
    result = folder.run("add", "author", 7, "--catalog", catalog, "--en", "Ibn Qudāma")
    assert "row 8 has the same name" in result.output
    folder.run("add", "book", 9, "--catalog", catalog, "--en", "al-Mughni")
    author, book = folder.record("ibn-qudama"), folder.record("al-mughni")
    assert (author.died, author.shamela_ids, author.review.status) == (620, [7], "unreviewed")
    assert (book.genres, book.editions[0].shamela) == (["fiqh"], 9)
    assert folder.problems() == []
    assert folder.run("fmt", "--check").exit_code == 0


def test_a_row_with_no_shamela_id_is_not_taken_for_an_edition_with_none(folder, tmp_path):
    folder.run("add", "edition", "bidayat-al-mujtahid", "--publisher", "دار الحديث")
    catalog = tmp_path / "own.csv"
    catalog.write_text("id,title,author\nA1,فصل المقال,ابن رشد\n", encoding="utf-8")
    options = ["--catalog", catalog, "--en", "Fasl al-Maqal", "--author", "ibn-rushd", "--genre", "fiqh"]
    folder.run("add", "book", "A1", *options)
    assert folder.record("fasl-al-maqal").name.ar == "فصل المقال"


def test_a_book_joins_its_authors_file_without_its_edition_suffix(folder, catalog):
    result = folder.run("add", "book", 5, "--catalog", catalog, "--en", "Fasl al-Maqal")
    assert "row 6 has the same name" in result.output
    assert folder.read(BOOKS).startswith(
        FILES[BOOKS] + "\n- id: fasl-al-maqal\n  name:\n    ar: فصل المقال\n"
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["author", 336, "--en", "x"], "already has a record: author:ibn-rushd"),
        (["book", 1, "--en", "x"], "already has a record: book:bidayat-al-mujtahid"),
        (["author", 99, "--en", "x"], "has no author with the id 99"),
        (["author", 7], "Give --en"),
        (["author", 7, "--en", "al-Ghazali"], "is taken"),
        (["author", 7, "--en", "x", "--id", "anonymous"], "is taken"),
        (["author", 7, "--en", "x", "--id", "../x"], "lower-case words"),
    ],
)
def test_a_bad_record_is_not_started(folder, catalog, arguments, words):
    result = folder.run("add", *arguments, "--catalog", catalog)
    assert (result.exit_code, len(list(folder.root.rglob("*.yaml")))) == (2, len(FILES))
    assert words in result.output


def test_with_an_overlay_only_the_overlay_is_written(folder, tmp_path):
    overlay = Folder(tmp_path / "ours", {})
    for name in ("الحفيد", "الفيلسوف"):
        folder.run("add", "alias", "ibn-rushd", name, "--overlay", overlay.root)
    assert overlay.read(AUTHOR) == "id: ibn-rushd\naliases:\n  known-as:\n    - الحفيد\n    - الفيلسوف\n"
    assert folder.read(AUTHOR) == FILES[AUTHOR]


def test_an_author_and_a_book_need_no_row(folder):
    result = folder.run("add", "author", "--ar", "ابن الشاطر", "--en", "Ibn al-Shatir", "--died", "٧٧٧ هـ")
    assert "author:ibn-al-shatir (died 777 AH, about 1375 CE)" in result.output
    names = ["--ar", "نهاية السول", "--en", "Nihayat al-Sul"]
    folder.run("add", "book", *names, "--author", "ibn-al-shatir", "--genre", "fiqh")
    assert folder.read("aliases/books/sh/ibn-al-shatir.yaml").startswith("- id: nihayat-al-sul\n")
    assert (folder.record("ibn-al-shatir").died, folder.problems()) == (777, [])
    assert folder.run("fmt", "--check").exit_code == 0


def test_dates_that_cannot_be_are_warned_of(folder):
    result = folder.run("add", "author", "--ar", "الكاشي", "--en", "al-Kashi", "--born", 780, "--died", 1429)
    assert "If you mean 832 or 833 AH" in result.output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["author", "--en", "x"], "Give --ar, or a ROW"),
        (["author", "الكاشي"], "give --ar, --en in its place"),
        (["author", "--catalog", "x.json"], "Give ROW"),
        (["author", "--ar", "س", "--en", "S", "--died", "soon"], "is not a year"),
        (["book", "--ar", "س", "--en", "S"], "Give --author, --genre"),
        (["book", "--ar", "س", "--en", "S", "--author", "anonymous", "--genre", "law"], "mean `fiqh`?"),
    ],
)
def test_a_record_with_no_row_says_what_it_lacks(folder, arguments, words):
    result = folder.run("add", *arguments)
    assert (result.exit_code, len(list(folder.root.rglob("*.yaml")))) == (2, len(FILES))
    assert words in result.output


def test_a_new_record_takes_theology_fields_role_and_attribution(folder):
    folder.run(
        "add", "author", "--ar", "الجويني", "--en", "Juwayni", "--theology", "ashari", "--field", "jurist"
    )
    names = ["--ar", "التلخيص", "--en", "al-Talkhis", "--author", "juwayni", "--genre", "fiqh"]
    folder.run("add", "book", *names, "--role", "abridger", "--attributed-to", "al-ghazali")
    author, book = folder.record("juwayni"), folder.record("al-talkhis")
    assert (author.theology, author.fields) == ("ashari", ["jurist"])
    assert (book.role, book.attributed_to, folder.problems()) == ("abridger", ["al-ghazali"], [])


@pytest.mark.parametrize("is_overlaid", [False, True])
def test_an_edition_and_a_source(folder, tmp_path, is_overlaid):
    folder.write(
        "aliases/sources.yaml", "- id: kahhala\n  name:\n    ar: معجم\n    en: Mu'jam\n  cited_by: page\n"
    )
    overlay = Folder(tmp_path / "ours", {}) if is_overlaid else None
    where = ["--overlay", overlay.root] if overlay else []
    imprint = ["--place", "بولاق", "--year", "١٣٢٢ هـ / ١٩٠٤ م", "--volumes", 2]
    folder.run("add", "edition", "bidayat-al-mujtahid", *imprint, *where)
    citation = ["kahhala", 313, "--for", "name", "--says", "died", "alive in 590"]
    folder.run("add", "source", "ibn-rushd", *citation, *where)
    editions = folder.record("bidayat-al-mujtahid", overlay).editions
    assert [(e.shamela, e.year, e.volumes) for e in editions][1:] == [(2, None, None), (None, "1322/1904", 2)]
    [source] = folder.record("ibn-rushd", overlay).sources
    assert (source.work, source.at, source.fields, source.says.died) == (
        "kahhala",
        "313",
        ["name"],
        "alive in 590",
    )
    assert folder.problems(overlay) == []
    assert "has that already" in folder.run("add", "source", "ibn-rushd", *citation, *where).output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("edition al-daruri --place Fez", "nothing else says which it is"),
        ("edition al-daruri --year 1322/1950", "two different years"),
        ("edition ibn-rushd --year 1322", "No record"),
        ("source ibn-rushd Title", "no `for` or `says`"),
        ("source ibn-rushd Title --for born", "doesn't have"),
        ("source ibn-rushd Title --for died --says died 594", "says `594`"),
        ("source ibn-rushd Title --says died soon", "--says"),
        ("source fiqh Title --for name", "sources"),
        ("author --ar س --en S --theology x", "ashari"),
    ],
)
def test_a_bad_addition_changes_nothing(folder, arguments, words):
    result = folder.run("add", *arguments.split())
    assert (result.exit_code, folder.read(AUTHOR), folder.read(BOOKS)) == (2, FILES[AUTHOR], FILES[BOOKS])
    assert words in result.output
