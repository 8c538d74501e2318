import pytest

from shuhra.compiler.audit import audit
from tests.helpers.catalog_samples import library
from tests.helpers.small_tables import AUTHOR, BOOKS, Folder, assert_only

EXCUSE = "disagreements:\n  - about: school\n    reason: A tribe.\nreview:"
PUBLISHERS = "reason: Usual.\n      publisher: {}\n    - shamela: 2\n      publisher: {}"
EDITIONS = "reason: The printing that is usually cited.\n    - shamela: 2"


@pytest.mark.parametrize(
    ("file", "fault", "line", "words", "remedy"),
    [
        (
            BOOKS,
            ("- al-mustasfa", "- bidayat-al-mujtahid"),
            23,
            "wrote its base",
            ("  relations", "  role: abridger\n  relations"),
        ),
        (
            BOOKS,
            ("  review", "  note: Attributed to him.\n  review"),
            13,
            "no `attribution`",
            ("  note", "  attribution: disputed\n  note"),
        ),
        (BOOKS, ("  genres", "  language: el\n  genres"), 5, "Modern Greek", (": el", ": grc")),
        (
            BOOKS,
            ("المجتهد\n    en: Bidayat al-Mujtahid", "والنهاية\n    en: Bidaya wa al-Nihaya"),
            4,
            "wa al-",
            ("wa al-", "wa-l-"),
        ),
        (AUTHOR, ("القرطبي", "المالكي"), 10, "`school: maliki`", ("review:", "school: maliki\nreview:")),
        (AUTHOR, ("القرطبي", "الحنفي"), 10, "`school: hanafi`", ("review:", EXCUSE)),
        (
            BOOKS,
            (EDITIONS, PUBLISHERS.format("دار الإمام", "دار الامام")),
            14,
            "`دار الإمام`",
            ("الامام", "الإمام"),
        ),
        (
            BOOKS,
            (EDITIONS, PUBLISHERS.format("دار ابن حزم", "ابن حزم")),
            14,
            "`دار ابن حزم`",
            (": ابن", ": دار ابن"),
        ),
        (
            BOOKS,
            (EDITIONS, PUBLISHERS.format("مؤسسة الرسالة", "الرسالة")),
            14,
            "`مؤسسة",
            (": الرسالة", ": دار الرسالة"),
        ),
    ],
)
def test_a_house_rule_warns_until_it_is_kept(tmp_path, file, fault, line, words, remedy):
    folder = Folder(tmp_path)
    folder.edit(file, *fault)
    assert_only(folder.problems(), file, line, words)
    assert folder.run("check").exit_code == 0
    folder.edit(file, *remedy)
    assert folder.problems() == []


def test_a_row_that_doubts_its_author_needs_an_attribution(tmp_path):
    rows = [(1, "بداية المجتهد المنسوب لابن رشد", 336), (2, "بداية المجتهد", 336)]
    problems = audit(Folder(tmp_path).load()[0], library([(336, "ابن رشد", 595)], rows))
    assert [problem.line for problem in problems if "no `attribution`" in problem.message] == [9]
