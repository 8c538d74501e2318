import json
import re
import subprocess

import pytest

from shuhra.errors import InputError
from shuhra.tables import checked_tables
from tests.helpers.small_tables import (
    AUTHOR,
    BOOKS,
    GENRE,
    OTHER_AUTHOR,
    OTHER_BOOKS,
    SHARED,
    Folder,
    assert_only,
)

ENTRY = """\
- names:
    - ابن رشد
  type: author
  default: ibn-rushd
  others:
    - al-ghazali
  reason: Far better known.
"""
LONE_SUPPLEMENT = "  editions:\n    - shamela: 3\n      supplement: true\n  review:"
CYCLE = "  relations:\n    commentary-on:\n      - al-mustasfa\n  review:"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables")


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        (BOOKS, "id: bidayat-al-mujtahid", "id: al-daruri", 16, "already belongs"),
        (
            AUTHOR,
            "name:",
            "former_ids:\n  - al-ghazali\nname:",
            3,
            "already belongs to the author al-ghazali",
        ),
        (AUTHOR, "id: ibn-rushd", "id: averroes", 1, "must be averroes.yaml"),
        (BOOKS, "shamela: 2", "shamela: 1", 12, "row `1` already belongs"),
        (AUTHOR, "shamela: 336", "shamela:\n    - 336\n    - 336", 17, "row `336` already belongs"),
        (BOOKS, "- fiqh", "- fikh", 6, "No genre has the id `fikh`"),
        (BOOKS, "- fiqh", "- fiqh\n    - fiqh", 7, "listed twice"),
        (BOOKS, "- al-mustasfa", "- al-mustafa", 25, "Did you mean `al-mustasfa`?"),
        (BOOKS, "      canonical: true\n", "", 8, "None of the 2 editions"),
        (BOOKS, "      reason: The printing that is usually cited.\n", "", 10, "no `reason`"),
        (BOOKS, "shamela: 2", "shamela: 2\n      canonical: true", 13, "already canonical"),
        (BOOKS, "canonical: true", "canonical: true\n      supplement: true", 11, "can't be a supplement"),
        (OTHER_BOOKS, "  review:", LONE_SUPPLEMENT, 10, "only edition of al-mustasfa can't be a supplement"),
        (OTHER_BOOKS, "  review:", CYCLE, 10, "al-mustasfa → al-mustasfa"),
        (AUTHOR, "Averroes", "Ibn Zanjويه", 13, "`Zanjويه` mixes scripts"),
        (AUTHOR, "Averroes", "Averrоes", 13, "mixes scripts"),
        (AUTHOR, "en: Ibn Rushd", "en: Ibn رشد", 4, "`en` has Arabic letters"),
        (GENRE, "ar: الفقه", "ar: Shariah", 3, "not in Arabic script"),
        (AUTHOR, "en: Ibn Rushd", "en: Ibn Taymiyya", 4, "can't be a transliteration"),
        (AUTHOR, "- القرطبي", "- القرطبي\n    - القُرطبى", 12, "already covered by the nisba"),
        (AUTHOR, "  kunya:", "  known-as:\n    - إبن رشد\n  kunya:", 9, "already covered by the name"),
        (AUTHOR, "Averroes", "؟؟", 13, "has no letters"),
        (AUTHOR, "model-labelled", "reviewed\n  by: A reader", 17, "with no `source`"),
        (AUTHOR, "Averroes", "“Averroes”", 13, "in curly quotes"),
        (AUTHOR, "القرطبي", "القرطبي، الأندلسي", 11, "more than one nisba"),
        (AUTHOR, "shamela: 336", "openiti: 1198IbnRushd", 5, "begins with another year"),
        (AUTHOR, "595", "about 5950", 5, "must be a year AH"),
        (AUTHOR, "review:", "disagreements:\n  - about: died\n    reason: A slip.\nreview:", 17, "`shamela`"),
    ],
)
def test_one_fault_is_one_problem(folder, file, old, new, line, words):
    folder.edit(file, old, new)
    assert_only(folder.problems(), file, line, words)


@pytest.mark.parametrize("name", ["Averroes", "Abu al-Walid al-Qurtubi"])
def test_the_latin_name_may_be_an_exonym_or_spell_aliases(folder, name):
    folder.edit(AUTHOR, "Ibn Rushd", name)
    assert folder.problems() == []


def test_a_disagreement_settles_a_transliteration(folder):
    folder.edit(AUTHOR, "Ibn Rushd", "The Commentator")
    folder.edit(AUTHOR, "review:", "disagreements:\n  - about: transliteration\n    reason: Usage.\nreview:")
    assert folder.problems() == []


def test_a_commentary_may_be_only_decades_older_than_its_base(folder):
    folder.edit(AUTHOR, "595", "470")
    assert folder.problems() == []
    folder.edit(AUTHOR, "470", "400")
    assert_only(folder.problems(), BOOKS, 25, "older than its base")
    folder.edit(
        BOOKS, "  relations:", "  disagreements:\n    - about: chronology\n      reason: X\n  relations:"
    )
    assert folder.problems() == []


def test_a_circle_of_two_books_is_reported_once(folder):
    folder.edit(OTHER_AUTHOR, "505", "590")
    folder.edit(OTHER_BOOKS, "  review:", CYCLE.replace("al-mustasfa", "al-daruri"))
    (problem,) = folder.problems()
    assert "al-daruri → al-mustasfa" in problem.message


def test_books_need_their_author_and_current_ids(folder):
    (folder.root / OTHER_AUTHOR).unlink()
    assert_only(folder.problems(), OTHER_BOOKS, 1, "No author has the id `al-ghazali`")
    (folder.root / OTHER_BOOKS).rename(folder.root / "aliases/books/anonymous.yaml")
    folder.edit(
        "aliases/books/anonymous.yaml", "id: al-mustasfa", "id: new\n  former_ids:\n    - al-mustasfa"
    )
    assert_only(folder.problems(), BOOKS, 25, "is now `new`")


def share_a_name(folder, kind="known-as"):
    folder.edit(OTHER_AUTHOR, "review:", f"aliases:\n  {kind}:\n    - إبن رُشد\nreview:")


def test_a_shared_whole_name_must_be_declared(folder):
    share_a_name(folder)
    assert_only(folder.problems(), AUTHOR, 3, f"with al-ghazali ({OTHER_AUTHOR} line 9)")
    folder.write(SHARED, ENTRY)
    assert folder.problems() == []


def test_parts_and_other_types_are_not_shared_names(folder):
    share_a_name(folder, "laqab")
    folder.edit(OTHER_BOOKS, "  review:", "  aliases:\n    popular-name:\n      - ابن رشد\n  review:")
    folder.write(SHARED, "")
    assert folder.problems() == []


def test_members_need_not_list_the_name(folder):
    folder.write(SHARED, ENTRY)
    assert folder.problems() == []


@pytest.mark.parametrize(
    ("old", "new", "file", "line", "words"),
    [
        ("  others:\n    - al-ghazali\n", "", OTHER_AUTHOR, 9, "isn't in its entry"),
        ("  reason: Far better known.\n", "", SHARED, 4, "no `reason`"),
        ("others:", "ask:", SHARED, 1, "both"),
        ("- al-ghazali", "- al-gazali", SHARED, 6, "Did you mean `al-ghazali`?"),
        ("- al-ghazali", "- al-ghazali\n    - ibn-rushd", SHARED, 7, "listed twice"),
        ("known.\n", "known.\n" + ENTRY, SHARED, 9, "already has an entry"),
        ("default", "defualt", SHARED, 4, "Did you mean `default`?"),
        ("  type", "\ttype", SHARED, 3, "tab"),
    ],
)
def test_faults_of_a_shared_names_entry(folder, old, new, file, line, words):
    share_a_name(folder)
    folder.write(SHARED, ENTRY.replace(old, new))
    assert_only(folder.problems(), file, line, words)


def test_errors_stop_a_build_and_warnings_do_not(folder):
    folder.edit(AUTHOR, "- Averroes", "- Averroes\n    - Averroës")
    assert len(checked_tables(folder.root).books) == 3
    assert folder.run("check").exit_code == 0
    folder.edit(BOOKS, "- fiqh", "- law")
    with pytest.raises(InputError, match=f"{BOOKS}:6: error"):
        checked_tables(folder.root)


def test_the_command_groups_problems_and_ends_with_figures(folder):
    folder.edit(AUTHOR, "aliases:", "alaises:")
    folder.edit(BOOKS, "- fiqh", "- law")
    result = folder.run("check")
    assert result.exit_code == 1
    assert f"add the record that it points to.\n{BOOKS}:6: error: No genre has" in result.output
    assert f"\n{AUTHOR}:7: error: `alaises`" in result.output
    assert "2 errors, 0 warnings." in result.output
    assert "3 books: 0 with an English title" in result.output
    assert "Vanished ids were not looked for" in result.output
    assert "::error" not in result.output


def test_annotations_in_a_workflow(folder):
    folder.edit(AUTHOR, "died: 595", 'died: 595\n"50%\\n::notice": 1')
    result = folder.run("check", env={"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(folder.root.parent)})
    (annotation,) = [line for line in result.output.splitlines() if line.startswith("::")]
    assert annotation.startswith(f"::error file=tables/{AUTHOR},line=6::`50%25\\n::notice` is not a key")


def test_a_catalogue_is_compared_with_the_records(folder, tmp_path):
    catalog = tmp_path / "catalog.json"
    author = {"id": 336, "name": "ابن رشد", "death": 700}
    books = {id: {"id": id, "name": "بداية المجتهد", "author_id": 336} for id in (1, 2)}
    catalog.write_text(json.dumps({"cats": {}, "authors": {336: author}, "books": books}))
    result = folder.run("check", "--catalog", catalog)
    assert result.exit_code == 1
    assert any(line.startswith(f"{AUTHOR}:") and "700" in line for line in result.output.splitlines())
    assert "2 of 2" in result.output


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (AUTHOR, "died: 595", "died: soon"),
        (BOOKS, "  prominence:", "  co_authors:\n    - nobody\n  prominence:"),
        (BOOKS, "  prominence:", "  attributed_to:\n    - nobody\n  prominence:"),
        (BOOKS, "  prominence:", "  relations:\n    commentary-on:\n      - nothing\n  prominence:"),
    ],
)
def test_faulty_tables_are_still_compared_with_a_catalogue(folder, tmp_path, file, old, new):
    folder.edit(file, old, new)
    catalog = tmp_path / "catalog.csv"
    catalog.write_text("id,title,author,shamela_id\n1,بداية المجتهد للمبتدئ,ابن رشد,1\n", encoding="utf-8")
    result = folder.run("check", "--catalog", catalog)
    assert result.exit_code == 1
    assert "Catalogue rows with a record" in result.output


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Tables"]):
        subprocess.run(
            ["git", *identity, *arguments], cwd=folder.root.parent, check=True, capture_output=True
        )


def test_an_id_may_not_vanish_without_a_redirect(folder):
    commit(folder)
    folder.edit(BOOKS, "id: al-daruri", "id: daruri")
    assert f"{BOOKS}:16: error: The book id `al-daruri` was here at HEAD" in folder.run("check").output
    commit(folder)
    assert folder.run("check").exit_code == 0
    assert folder.run("check", "--base", "HEAD~").exit_code == 1
    folder.edit(BOOKS, "id: daruri", "id: daruri\n  former_ids:\n    - al-daruri")
    assert folder.run("check", "--base", "HEAD~").exit_code == 0


def test_a_deleted_file_loses_its_ids_and_a_broken_one_does_not(folder):
    commit(folder)
    folder.edit(BOOKS, "  name:", "\tname:")
    assert "1 error," in folder.run("check").output
    (folder.root / BOOKS).unlink()
    assert folder.run("check").output.count("and is gone") == 2


def test_without_history_the_check_says_so_and_a_named_base_is_an_error(folder):
    commit(folder)
    result = folder.run("check", "--base", "nowhere")
    assert (result.exit_code, 'no commit "nowhere"' in result.output) == (2, True)
    assert re.search("not looked for: .*git is not installed", folder.run("check", env={"PATH": ""}).output)
