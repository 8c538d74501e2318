"""`shuhra diff`"""

import re

import pytest

from shuhra.curation.diff import compare, reach, sides
from shuhra.curation.diff.markdown import escaped
from tests.helpers.history import Repository
from tests.helpers.lists import TABLES, author
from tests.helpers.small_tables import AUTHOR, BOOKS, GENRE, OTHER_AUTHOR, OTHER_BOOKS, SHARED, Folder

ASK = "  ask:\n    - ibn-hajar-asqalani\n    - ibn-hajar-haytami\n"
SINA = author("ibn-sina", "ابن سينا", "Ibn Sina", 428)


@pytest.fixture
def work(tmp_path):
    return Repository(tmp_path / "tables")


def rows(markdown, title):
    """The cells of the table under a heading."""
    found = re.search(rf"### {title}.*\n\n.*\n.*\n((?:\|.*\n)+)", markdown)
    return [line[2:-2].split(" | ") for line in found[1].splitlines()] if found else []


def default(id, other):
    return f"  default: ibn-hajar-{id}\n  others:\n    - ibn-hajar-{other}\n  reason: Usage.\n"


def add(work, files):
    for file, text in files.items():
        work.write(file, text)


def test_a_change_of_form_has_no_effect(work):
    work.write(AUTHOR, work.read(AUTHOR).replace("\n", "\r\n").replace("595", "٥٩٥"))
    assert work.diff().endswith("\n\nNo record or answer changed.\n")


def test_a_new_default_shows_each_name_whose_answer_changes(work):
    work.edit(SHARED, ASK, default("asqalani", "haytami"))
    assert [row[0] for row in rows(work.diff(), "Answers that became sure")] == ["Ibn Hajar", "ابن حجر"]
    work.commit()
    work.edit(SHARED, default("asqalani", "haytami"), default("haytami", "asqalani"))
    text = work.diff()
    assert rows(text, "Sure answers that changed")[0] == [
        "Ibn Hajar",
        "author, any",
        "match: Ibn Hajar Asqalani (d. 852 AH), `author:ibn-hajar-asqalani`",
        "match: Ibn Hajar Haytami (d. 974 AH), `author:ibn-hajar-haytami`",
    ]
    assert rows(text, "Changed facts")[0][1:] == ["default", "ibn-hajar-asqalani", "ibn-hajar-haytami"]


def test_an_untracked_record_is_added_and_the_checkout_is_untouched(work):
    add(work, SINA)
    status = work.git("status", "--porcelain")
    text = work.diff()
    assert rows(text, "Added") == [["`author:ibn-sina`", "Ibn Sina", "ابن سينا"]]
    assert "- 1 author added" in text
    assert work.git("status", "--porcelain") == status


def test_a_removed_record_takes_its_names_with_it(work):
    (work.root / BOOKS).unlink()
    text = work.diff()
    assert [row[0] for row in rows(text, "Removed")] == ["`book:al-daruri`", "`book:bidayat-al-mujtahid`"]
    assert {row[0]: row[3] for row in rows(text, "Sure answers")}["Bidayat al-Mujtahid"] == "no_match"


def test_a_merge_is_no_removal(work):
    work.write(BOOKS, work.read(BOOKS).partition("\n- id: al-daruri")[0] + "  former_ids:\n    - al-daruri\n")
    text = work.diff()
    assert rows(text, "Merged") == [["`book:al-daruri`", "`book:bidayat-al-mujtahid`"]]
    assert not rows(text, "Removed") and not rows(text, "Changed facts")


def test_a_renaming_changes_no_fact_and_no_answer(work):
    work.edit(AUTHOR, "id: ibn-rushd\n", "id: averroes\nformer_ids:\n  - ibn-rushd\n")
    for file in (AUTHOR, BOOKS):
        (work.root / file).rename(work.root / file.replace("ibn-rushd", "averroes"))
    text = work.diff()
    assert re.findall("### .*", text) == ["### Renamed (1)"]
    assert rows(text, "Renamed") == [["`author:ibn-rushd`", "`author:averroes`"]]


def test_changed_facts(work):
    work.edit(AUTHOR, "died: 595", "died: about 596")
    work.edit(AUTHOR, "- Averroes\n", "- Averroes\n    - The Commentator\n")
    canonical = "      canonical: true\n      reason: The printing that is usually cited.\n"
    work.edit(BOOKS, canonical + "    - shamela: 2\n", "    - shamela: 2\n" + canonical)
    work.edit("honorifics/titles.yaml", "الإمام", "الشيخ")
    facts = rows(work.diff(), "Changed facts")
    assert facts[:3] == [
        ["`author:ibn-rushd`", "died", "595", "about 596"],
        ["`author:ibn-rushd`", "aliases: exonym", "—", "The Commentator"],
        ["`book:bidayat-al-mujtahid`", "canonical edition", "1", "2"],
    ]
    assert facts[-1] == ["honorifics", "title", "الإمام", "الشيخ"]


def test_a_book_that_moves_to_another_author(work):
    (work.root / OTHER_BOOKS).rename(work.root / "aliases/books/anonymous.yaml")
    assert rows(work.diff(), "Changed facts") == [["`book:al-mustasfa`", "author", "al-ghazali", "anonymous"]]


@pytest.fixture
def catalog(tmp_path):
    path = tmp_path / "library.csv"
    path.write_text(
        "id,title,author,death_ah\nA,القانون في الطب,ابن سينا,428\nB,الحيوان,الجاحظ,255\n", "utf-8"
    )
    return path


def test_a_catalogue_row_that_gets_its_record_is_the_same_answer(work, catalog):
    add(work, SINA)
    text = work.diff("--catalog", catalog)
    assert "with the catalogue" in text
    assert not rows(text, "Sure answers")


def test_an_alias_that_takes_a_catalogue_row_s_name_is_seen(work, catalog):
    work.edit(AUTHOR, "aliases:\n", "aliases:\n  known-as:\n    - الجاحظ\n")
    assert not rows(work.diff(), "Sure answers")
    assert "الجاحظ" in [row[0] for row in rows(work.diff("--catalog", catalog), "Sure answers")]


def test_a_revision_with_no_tables(tmp_path):
    work = Repository(tmp_path, {"README.md": "Soon."})
    add(work, TABLES)
    text = work.diff()
    assert "- 5 authors, 5 books, 1 genre added" in text
    assert "no answers to compare" in text


def test_tables_in_a_folder_of_the_repository(tmp_path):
    Repository(tmp_path, {f"data/{file}": text for file, text in TABLES.items()})
    folder = Folder(tmp_path / "data", SINA)
    assert len(rows(folder.run("diff", "HEAD").stdout, "Added")) == 1


FAULTS = {
    "not YAML": (AUTHOR, "name:", "name: ["),
    "an unknown key": (OTHER_AUTHOR, "died:", "dead:"),
    "no genre": (GENRE, "prominence: 5", "prominence: 9"),
    "a repeated id": (BOOKS, "id: al-daruri", "id: al-mustasfa"),
    "a row claimed twice": (BOOKS, "shamela: 2\n", "shamela: 21\n"),
    "a dead relation": (BOOKS, "      - al-mustasfa", "      - nothing"),
    "a cycle": (BOOKS, "      - al-mustasfa", "      - al-daruri"),
    "a dead default": (SHARED, ASK, default("nobody", "haytami")),
    "no bearers": (SHARED, ASK, ""),
    "a wrong file name": (AUTHOR, "id: ibn-rushd", "id: averroes"),
    "a name with no letters": (AUTHOR, "en: Ibn Rushd", "en: '???'"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_tables_that_fail_the_checks_on_either_side(work, catalog, fault):
    work.edit(*FAULTS[fault])
    assert "**The tables now have" in work.diff()
    work.commit()
    add(work, TABLES)
    assert "Today's checks find" in work.diff("--catalog", catalog)


def test_a_record_that_cannot_be_read_is_not_called_removed(work):
    work.edit(OTHER_AUTHOR, "died:", "dead:")
    text = work.diff()
    assert [row[0] for row in rows(text, "Not compared")] == ["`author:al-ghazali`"]
    assert not rows(text, "Removed")


@pytest.mark.parametrize(
    "revision", ["nothing", "HEAD~9", "HEAD..HEAD", "^HEAD", "HEAD:genres", "", "0" * 40]
)
def test_a_bad_revision(work, revision):
    done = work.run("diff", revision)
    assert (done.exit_code, done.stdout) == (2, "")
    assert f'git knows no commit "{revision}"' in done.stderr


def test_outside_git(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    folder = Folder(tmp_path / "tables")
    assert f"Can't read the history of {folder.root}" in folder.run("diff", "HEAD").stderr
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "git is not installed" in folder.run("diff", "HEAD").stderr


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<b>a|b</b>", r"\<b\>a\|b\</b\>"),
        ("![x](y) `z` *w* &lt; $1$", r"!\[x\](y) \`z\` \*w\* \&lt; \$1\$"),
        ("a\n# b\u202e", r"a\\n# b\\u202e"),
        (
            "@someone #1 https://x www.x :smile:",
            "@\u2060someone #\u20601 https:\u2060//x www\u2060.x :\u2060smile:",
        ),
        ("al-Shafi'i (d. 204)", "al-Shafi'i (d. 204)"),
    ],
)
def test_text_stays_text(text, shown):
    assert escaped(text) == shown


def test_markup_in_a_record_is_escaped_everywhere(work):
    work.edit(AUTHOR, "en: Ibn Rushd", "en: Zorro <img> | [x](y)")
    add(work, author("ibn-sina", "ابن سينا", "Ibn Sina <img>", 428))
    text = work.diff()
    assert text.count(r"\<img\>") >= 4
    assert not re.search(r"(?<!\\)[<\[]", text)


def test_the_length_is_bounded_unless_all_is_asked_for(work):
    book = work.read(OTHER_BOOKS).replace("en: al-Mustasfa", "en: " + "Long" + "." * 400)
    ids = [f"{a}{b}" for a in "abcdefghijkl" for b in "abcdefghij"]
    work.write("aliases/books/anonymous.yaml", "".join(book.replace("al-mustasfa", id) for id in ids))
    short = work.diff()
    assert len(short) < 15_000
    assert f"and {120 - len(rows(short, 'Added'))} more" in short
    assert len(rows(work.diff("--all"), "Added")) == 120


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (SHARED, ASK, default("asqalani", "haytami")),
        (OTHER_AUTHOR, "review:", "aliases:\n  exonym:\n    - Averroës\nreview:"),
        (AUTHOR, "  exonym:\n    - Averroes\n", ""),
    ],
)
def test_the_names_near_an_edit_show_all_that_every_name_does(work, monkeypatch, file, old, new):
    monkeypatch.setattr(reach, "FEW_NAMES", 0)
    work.edit(file, old, new)
    near, every = (compare(work.root, "HEAD", every_name=flag) for flag in (False, True))
    assert near.shifts == every.shifts != []
    assert near.names_asked < every.names_asked


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """The artifacts that are compiled, when even small tables' are kept."""
    names, compile_tables = [], sides.compile_tables

    def noting(tables, output, catalog):
        names.append(output.stem)
        compile_tables(tables, output, catalog)

    monkeypatch.setattr(sides, "compile_tables", noting)
    monkeypatch.setattr(sides, "WORTH_KEEPING", 0)
    monkeypatch.setattr(sides, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return names


def test_a_revision_is_compiled_once_and_never_taken_for_another(work, compiled, tmp_path):
    work.edit(SHARED, ASK, default("asqalani", "haytami"))
    first = compare(work.root, "HEAD").shifts
    assert first and compare(work.root, "HEAD").shifts == first
    assert compiled == ["before", "after", "after"]
    work.commit()
    work.edit(SHARED, default("asqalani", "haytami"), ASK)
    assert [(s.now, s.was) for s in compare(work.root, "HEAD").shifts] == [(s.was, s.now) for s in first]
    assert len(list(tmp_path.glob("cache/*/*"))) == 1


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda kept: kept[:5000], lambda kept: kept.replace(b"haytami", b"haytamy", 1)]
)
def test_a_damaged_cache_only_costs_time(work, compiled, tmp_path, damage):
    work.edit(SHARED, ASK, default("asqalani", "haytami"))
    first = compare(work.root, "HEAD").shifts
    (kept,) = tmp_path.glob("cache/*/*")
    kept.write_bytes(damage(kept.read_bytes()))
    assert compare(work.root, "HEAD").shifts == first
    assert compiled.count("before") == 2


def test_a_cache_that_cannot_be_written_only_costs_time(work, compiled, tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    work.edit(SHARED, ASK, default("asqalani", "haytami"))
    assert compare(work.root, "HEAD").shifts


def test_changed_lives_and_translations(work):
    work.edit(AUTHOR, "died: 595", "born: 520\ndied: 595\nsources:\n  - work: tdv\n    for:\n      - born")
    work.edit(BOOKS, "  editions:", "  translations:\n    - language: fr\n      title: Le Début\n  editions:")
    assert [row[1:] for row in rows(work.diff(), "Changed facts")] == [
        ["born", "—", "520"],
        ["source tdv", "—", "born"],
        ["translations: fr", "—", "Le Début"],
    ]


def test_what_a_source_says_and_an_edition_with_no_row_are_listed(work):
    work.edit(AUTHOR, "review:", "sources:\n  - work: x\n    says:\n      died: alive in 590\nreview:")
    work.edit(BOOKS, "- shamela: 2", "- shamela: 2\n    - editor: Someone\n      year: 1901 CE")
    text = work.diff()
    assert "source x says: died" in text and "alive in 590" in text
    assert "other editions" in text and "Someone, 1901 CE" in text
