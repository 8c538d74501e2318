"""The slips of someone who edits the files by hand, and whether the advice mends them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shuhra.tables import checked_tables
from tests.helpers.history import Repository
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, OTHER_AUTHOR, Folder, assert_only

EXCUSE = "disagreements:\n  - about: chronology\n    reason: Checked.\nreview:"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def test_a_recent_death_needs_support_in_a_record_with_a_laqab(folder):
    folder.edit(AUTHOR, "  nisba:", "  laqab:\n    - غياث الدين\n  nisba:")
    folder.edit(AUTHOR, "595", "1429")
    assert_only(folder.problems(), AUTHOR, 5, "832 or 833 AH, write that or `1429 CE`")
    assert folder.run("check").exit_code == 0  # `check --catalog` can tell, since Shamela has him
    folder.edit(AUTHOR, "ids:\n  shamela: 336\n", "")
    assert folder.run("check").exit_code == 1
    assert len(checked_tables(folder.root).authors) == 2
    slip = folder.read(AUTHOR)
    for old, new in (("1429", "1429 CE"), ("died", "born: 1350\ndied"), ("review:", EXCUSE)):
        folder.write(AUTHOR, slip.replace(old, new))
        assert folder.problems() == []


def test_a_death_long_after_all_the_others_of_its_region(folder):
    for letter in "abcdefghijklmnopqrst":
        name = f"name:\n  ar: ابن {chr(0x641 + ord(letter) % 5)}\n  en: x\n"
        rest = "died: 600\nprominence: 1\nregions:\n  - andalus\nreview:\n  status: unreviewed\n"
        folder.write(f"aliases/authors/{letter}.yaml", f"id: {letter}\n{name}{rest}")
    folder.edit(AUTHOR, "aliases:", "regions:\n  - andalus\naliases:")
    assert [problem for problem in folder.problems() if problem.file == AUTHOR] == []
    folder.edit(AUTHOR, "595", "1198")
    assert_only(
        [p for p in folder.problems() if p.file == AUTHOR], AUTHOR, 5, "no other author died after 600"
    )


def test_a_death_in_the_future_or_far_from_a_books_id(folder):
    folder.edit(AUTHOR, "595", "1599")
    assert_only(folder.problems(), AUTHOR, 5, "in the future")
    folder.edit(AUTHOR, "1599", "1198")
    folder.edit(BOOKS, "  review:", "  ids:\n    openiti: 0595IbnRushd.Bidaya\n  review:")
    assert_only(folder.problems(), AUTHOR, 5, "594 or 595 AH")


@pytest.mark.parametrize(
    ("died", "status", "words"),
    [("1198", 1, "is that year as CE"), ("950", 0, "355 years later"), ("596", 0, "No problems")],
)
def test_a_bare_record_is_compared_with_its_last_commit(tmp_path, died, status, words):
    repository = Repository(tmp_path, FILES)
    repository.edit(AUTHOR, "595", died)
    result = repository.run("check")
    assert (result.exit_code, words in result.output) == (status, True)


def advised(folder, written, lead):
    """The value that is read once the check's advice, if any, has been followed."""
    old = "- القرطبي" if lead == "- " else "status: model-labelled"
    start = lead if lead == "- " else f"{old}\n  {lead}"
    folder.write(AUTHOR, FILES[AUTHOR].replace(old, start + written))
    problems = [problem for problem in folder.problems() if ' Write "' in problem.message]
    if problems:
        (problem,) = problems
        folder.write(AUTHOR, FILES[AUTHOR].replace(old, start + problem.message.partition(" Write ")[2]))
    record = folder.record("ibn-rushd")
    return record.aliases.nisba[0] if lead == "- " else record.review.source


@pytest.mark.parametrize("lead", ["- ", "source: "])
@pytest.mark.parametrize(
    "value",
    [
        'Kitab: "Sharh"',
        'Kitab: "Sharh" al-Umm',
        '"Kitab": Sharh',
        '"Kitab" wa "Sharh"',
        'الأعلام: مادة "الكاشي"',
        "'Ala' al-Din: \"x\"",
        'Juz #2 "x"',
        "[Kitab] Sharh",
        "[Kitab]",
        "[Kitab",
        "*Kitab: x",
        "&Kitab x",
        "Kitab: a\\b",
        "Kitab:",
    ],
)
def test_the_advice_on_quotes_mends_a_value_in_one_step(folder, lead, value):
    assert advised(folder, value, lead) == value


@pytest.mark.parametrize("value", ['Kitab: "Sharh"', 'Kitab: "Sharh" wa "Hashiya" x', "a\\c"])
def test_a_value_that_was_merely_put_in_quotes_is_mended_too(folder, value):
    assert advised(folder, f'"{value}"', "source: ") == value


@settings(max_examples=60, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(["Ab", "Cd:", '"Ef"', "'Gh", "#2", "[Ij]", "كتاب:", "@K"]), min_size=2, max_size=4
    )
)
def test_advice_never_goes_in_a_circle(folder, words):
    value = " ".join(words)
    if not value.startswith(("#", '"Ef" #')):
        assert advised(folder, value, "source: ") == value


def test_a_bad_value_hides_no_other_fault_of_its_record(folder):
    folder.edit(AUTHOR, "prominence: 4", "prominence: high\nteachers:\n  - Nobody\n  - al-gazali")
    folder.edit(AUTHOR, "Averroes", "Zanjويه")
    folder.edit(BOOKS, "- fiqh", "- fikh")
    folder.edit(BOOKS, "  name:", "  nmae:")
    assert sorted((problem.file, problem.line) for problem in folder.problems()) == [
        *((AUTHOR, line) for line in (6, 8, 9, 16)),
        *((BOOKS, line) for line in (2, 6)),
    ]


def test_a_syntax_error_hides_nothing_after_it(folder):
    folder.edit(BOOKS, "en: Bidayat", "en: Kitab: Bidayat")
    folder.edit(BOOKS, "- fiqh", "- fikh")
    folder.edit(BOOKS, "    - shamela: 2", "\t- shamela: 2")
    folder.edit(BOOKS, "prominence: 2", "prominence: 9")
    folder.edit(BOOKS, "- al-mustasfa", "- al-mankhul")
    assert sorted(problem.line for problem in folder.problems()) == [4, 6, 12, 22, 25]


def test_what_only_follows_from_a_bad_value_is_not_reported(folder):
    folder.edit(BOOKS, "canonical: true", "canonical: maybe")
    assert_only(folder.problems(), BOOKS, 10, "true or false")


@pytest.mark.parametrize(
    ("key", "written", "id"),
    [
        ("wikidata", "https://www.wikidata.org/wiki/Q39837", "Q39837"),
        ("wikidata", "http://m.wikidata.org/entity/Q39837?uselang=ar#P31", "Q39837"),
        ("wikidata", "q39837", "Q39837"),
        ("viaf", "https://viaf.org/en/viaf/19688718/#Averroes", "19688718"),
        ("lc", "https://id.loc.gov/authorities/names/n80050515.html", "n80050515"),
        ("lc", "n 80050515", "n80050515"),
        ("tdv", "https://islamansiklopedisi.org.tr/ibn-rusd#1", "ibn-rusd"),
        ("openiti", "https://github.com/OpenITI/0600AH/tree/master/data/0595IbnRushd/", "0595IbnRushd"),
        ("shamela", "https://shamela.ws/author/336", 336),
    ],
)
def test_an_address_is_read_as_its_id(folder, key, written, id):
    folder.edit(AUTHOR, "shamela: 336", f"{key}: {written}")
    assert (folder.problems(), getattr(folder.record("ibn-rushd").ids, key)) == ([], id)
    folder.run("fmt")
    assert "/" not in folder.read(AUTHOR)


@pytest.mark.parametrize(
    "line", ["shamela: https://shamela.ws/book/336", "viaf: https://shamela.ws/author/3"]
)
def test_the_address_of_something_else_is_refused(folder, line):
    folder.edit(AUTHOR, "shamela: 336", line)
    assert_only(folder.problems(), AUTHOR, 15, "must be")


@pytest.mark.parametrize(
    ("file", "old", "new", "id"),
    [
        (BOOKS, "- fiqh", "- law", "fiqh"),
        (BOOKS, "- fiqh", "- الفقه", "fiqh"),
        (OTHER_AUTHOR, "review:", "teachers:\n  - averroes\nreview:", "ibn-rushd"),
        (AUTHOR, "aliases:", "school: المالكية\naliases:", "maliki"),
        (AUTHOR, "aliases:", "regions:\n  - الشام\naliases:", "syria"),
    ],
)
def test_a_name_in_place_of_an_id_gets_the_id(folder, file, old, new, id):
    folder.edit(file, old, new)
    (problem,) = folder.problems()
    assert f"Did you mean `{id}`?" in problem.message


@pytest.mark.parametrize("value", ["09", "1e3", "0o17", "+1.5E3", "1.e3"])
def test_what_an_editor_reads_as_a_number_is_quoted(folder, value):
    folder.edit(BOOKS, "- shamela: 2", f"- shamela: 2\n      publisher: {value}")
    assert_only(folder.problems(), BOOKS, 13, "warning")
    folder.run("fmt")
    assert f'publisher: "{value}"\n' in folder.read(BOOKS)
    assert folder.problems() == []
