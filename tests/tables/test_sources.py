import pytest

from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, Folder, assert_only

WORKS = "- id: kahhala\n  name:\n    ar: معجم المؤلفين\n    en: Mujam\n  cited_by: volume/page\n"
SOURCE = (
    "sources:\n  - work: kahhala\n    at: 8/313\n    for:\n      - name\n    says:\n      died: 594\nreview:"
)


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path, FILES | {"aliases/sources.yaml": WORKS})
    folder.edit(AUTHOR, "review:", SOURCE)
    return folder


@pytest.mark.parametrize(
    ("written", "read"),
    [("كان حيا 577", "alive in 577"), ("alive before 577", "alive before 577"), ("نحو ٥٩٠", "about 590")],
)
def test_what_a_source_says_of_a_death(folder, written, read):
    folder.edit(AUTHOR, "died: 594", f"died: {written}")
    assert (folder.problems(), folder.record("ibn-rushd").sources[0].says.died) == ([], read)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("- name", "- died", 20, "error: kahhala says `594`, and `died` is `595`"),
        ("- name", "- role", 20, "which ibn-rushd doesn't have"),
        ("died: 594", "language: fa", 22, "can't have a `language`"),
        ("work: kahhala", "work: kahala", 17, "warning: No work has the id `kahala`. Did you mean"),
        ("8/313", "p. 313", 18, "warning: kahhala is cited by volume/page"),
        ("    for:\n      - name\n    says:\n      died: 594\n", "", 17, "no `for` or `says`"),
        ("died: 595", "died: alive in 595", 5, "must be a year AH"),
    ],
)
def test_faulty_sources(folder, old, new, line, words):
    folder.edit(AUTHOR, old, new)
    assert_only(folder.problems(), AUTHOR, line, words)


@pytest.mark.parametrize(
    ("written", "read"),
    [("1419", 1419), ("1998", "1998 CE"), ("١٤١٩ هـ - ١٩٩٨ م", "1419/1998"), ("1879–1901", "1879-1901 CE")],
)
def test_an_edition_that_shamela_lacks(folder, written, read):
    folder.edit(BOOKS, "- shamela: 2", f"- year: {written}")
    book = folder.record("bidayat-al-mujtahid")
    assert (folder.problems(), book.editions[1].year, book.shamela_ids) == ([], read, [1])


@pytest.mark.parametrize(
    ("edition", "words"),
    [
        ("year: 1419/1989", "two different years"),
        ("year: 1590", "in the future"),
        ("year: 1901-1879", "ends before"),
        ("year: last year", "a year of printing"),
        ("place: بيروت", "nothing else says which"),
        ("canonical: true\n      year: 1419", "can't be chosen"),
    ],
)
def test_faulty_editions(folder, edition, words):
    folder.edit(BOOKS, "shamela: 2", edition)
    assert_only(folder.problems(), BOOKS, 12, words)
