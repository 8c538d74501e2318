"""`shuhra match`: what it reads, and what it adds."""

import datetime

import pytest

from shuhra.interfaces.lists.columns import Columns, DateColumn
from shuhra.interfaces.lists.questions import row_facts

ASQALANI, HAYTAMI = "author:ibn-hajar-asqalani", "author:ibn-hajar-haytami"
BY_ASQALANI, BY_RAJAB = "book:fath-ibn-hajar-asqalani", "book:fath-ibn-rajab"
CLEAN = "title,author,died\nفتح الباري,ابن رجب,795\nفتح الباري,,852\n"


def test_a_row_keeps_its_cells_and_gains_the_answer(match):
    header, row = match.table('id,title,status\n007, Bidayat al-Mujtahid ,"read,\ntwice"\n')
    assert (header[:3], row[:3]) == (
        ["id", "title", "status"],
        ["007", " Bidayat al-Mujtahid ", "read,\ntwice"],
    )
    added = dict(zip(header[3:], row[3:], strict=True))
    assert float(added.pop("shuhra_score")) > 0.85
    assert "Ibn Rushd" in added.pop("shuhra_message")
    assert added == {
        "shuhra_status": "match",
        "shuhra_id": "book:bidayat-al-mujtahid",
        "shuhra_name_ar": "بداية المجتهد",
        "shuhra_name_en": "Bidayat al-Mujtahid",
        "shuhra_author": "Ibn Rushd",
        "shuhra_died_ah": "595",
        "shuhra_catalog_ids": "1|2",
        "shuhra_runner_up_id": "",
        "shuhra_runner_up": "",
        "shuhra_runner_up_score": "",
    }


def test_an_ambiguous_name_has_a_runner_up(match):
    row = dict(zip(*match.table("name\nIbn Hajar\n"), strict=True))
    assert (row["shuhra_status"], row["shuhra_id"], row["shuhra_runner_up_id"]) == (
        "ambiguous",
        ASQALANI,
        HAYTAMI,
    )
    assert "974" in row["shuhra_runner_up"]


def test_rows_that_cannot_be_resolved_are_kept_and_counted(match):
    content = f"n,name\n1,Averroes\n2,{'x' * 501}\n,\n4,\n5,Qqqq\n6,al-Mustasfa\n"
    assert match.column("n", content) == ["1", "2", "", "4", "5", "6"]
    assert match.column("shuhra_status", content) == [
        "match",
        "error",
        "",
        "empty",
        "no_match",
        "not_in_catalog",
    ]
    assert "501 characters" in match.column("shuhra_message", content)[1]
    counts = " ".join(match.run(content).stderr.split())
    assert counts.endswith("1 match 1 not_in_catalog 1 no_match 1 empty 1 error 5 in all")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp1256"),
        "My reading list\n\n" + CLEAN,
        CLEAN.replace("title,author,died", " TITLE ,Author,Death Year"),
        CLEAN.replace("title,author,died", "العنوان,المؤلف,سنة الوفاة"),
        *(CLEAN.replace("852", year) for year in ("852.0", "٨٥٢", "852 هـ", "1449", "1449 CE", "852/1449")),
    ],
)
def test_files_as_people_save_them_give_the_same_answers(match, content):
    assert match.column("shuhra_id", content) == [BY_RAJAB, BY_ASQALANI]
    assert match.column("shuhra_status", content) == ["match", "match"]


@pytest.mark.parametrize(
    ("cell", "era", "readings"),
    [
        (505.0, None, [(505, None, None), (-122, None, -121)]),
        ("٩٧٤ هـ", "ce", [(974, None, None)]),
        ("974", "ce", [(363, None, 364)]),
        ("1905", None, [(1322, None, 1323)]),
        ("١١١١ م", "ah", [(504, None, 505)]),
        ("1058–1111 CE", None, [(504, None, 505)]),
        ("661-728", "ah", [(728, None, None)]),
        ("نحو 400", None, [(400, "about", None)]),
        ("before 505", "ah", [(505, "before", None)]),
        ("80 BH", None, [(-80, None, None)]),
        ("6th century", "ah", [(600, "century", None)]),
        (datetime.datetime(1905, 7, 11), None, [(1322, None, 1323)]),
        ("unknown", None, []),
        (None, None, []),
    ],
)
def test_a_row_becomes_a_question_with_its_death_year(cell, era, readings):
    facts = row_facts(["X", "Y", cell], Columns(0, 1, (DateColumn(2, "died", era),)))
    question = facts.question()
    assert (question.name, question.author, facts.unused) == ("X", "Y", ())
    assert [life.died for life in (question.lifespan.readings if question.lifespan else ())] == readings


def test_a_birth_is_read_beside_a_death(match):
    columns = Columns(0, dates=(DateColumn(1, "died", "ah"), DateColumn(2, "born", "ce")))
    life = row_facts(["X", 505, 1058], columns).lifespan
    assert (life.born, life.died) == ((449, None, 450), (505, None, None))
    assert 'the birth year in "Born"' in match.run("author,Born\nIbn Hajar,909\n").stderr


def test_a_header_can_give_the_era(match):
    assert match.column("shuhra_id", "author,death_ce\nIbn Hajar,1567\n") == [HAYTAMI]
    assert match.column("shuhra_status", "author,death_ce\nIbn Hajar,974\n") != ["match"]
    assert match.column("shuhra_status", "author,Died (AH)\nIbn Hajar,1567\n") != ["match"]


def test_a_date_that_cannot_be_used_is_reported(match):
    content = "author,died\nAverroes,595\nAverroes,long ago\n"
    assert match.column("shuhra_status", content) == ["match", "match"]
    assert '"long ago" can\'t be read as a death year' in match.column("shuhra_message", content)[1]
    assert "The date in row 3 couldn't be used." in match.run(content).stderr


def test_a_year_is_a_death_year_only_when_asked_for(match):
    content = "author,Year\nIbn Hajar,974\n"
    assert match.column("shuhra_status", content) == ["ambiguous"]
    assert '--date-column "Year"' in match.run(content).stderr
    assert match.column("shuhra_id", content, "--date-column", "year") == [HAYTAMI]


def test_options_choose_the_columns_and_the_type(match):
    content = "a,b\nIbn Rajab,Fath al-Bari\n"
    assert match.column("shuhra_id", content, "--name-column", "B", "--author-column", "1") == [BY_RAJAB]
    assert match.column("shuhra_id", CLEAN, "--type", "author") == ["author:ibn-rajab", ""]
    assert (
        match.column("shuhra_status", CLEAN, "--author-column", "", "--date-column", "") == ["ambiguous"] * 2
    )


def test_a_type_column_gives_each_row_its_type(match):
    found = match.column("shuhra_id", "query,type\nIbn Rajab,Author\nIbn Rajab,genre\nIbn Rajab,\n")
    assert found == ["author:ibn-rajab", "", "author:ibn-rajab"]


def test_a_row_with_no_type_is_a_book_only_if_it_has_an_author(match):
    found = match.column("shuhra_id", "query,type,author\nIbn Rajab,,\nFath al-Bari,,Ibn Rajab\n")
    assert found == ["author:ibn-rajab", "book:fath-ibn-rajab"]


def test_a_bare_list_loses_no_line(match):
    content = "Averroes\nFath al-Bari, Ibn Rajab\nIbn Rajab\n"
    assert match.column("name", content) == content.splitlines()
    assert match.column("shuhra_id", content) == ["author:ibn-rushd", BY_RAJAB, "author:ibn-rajab"]
    assert match.column("shuhra_id", "Who\nAverroes\n", "--name-column", "1") == ["author:ibn-rushd"]


def test_columns_with_no_header(match):
    content = "Fath al-Bari,Ibn Rajab\nFath al-Bari,Ibn Hajar Asqalani\n"
    assert "--no-header" in match.refusal(content)
    assert match.column("shuhra_id", content, "--no-header") == [BY_RAJAB, BY_ASQALANI]
    assert "no column 3" in match.refusal(content, "--no-header", "--name-column", "3")


def test_cells_beyond_the_header_and_a_title_above_it_are_kept(match):
    content = "Spring term\nn,name\n1,Averroes\n2,Averroes,see notes\n"
    title, header, _, row = match.table(content)
    assert title == ["Spring term"]
    assert (header[:4], row[:4]) == (
        ["n", "name", "", "shuhra_status"],
        ["2", "Averroes", "see notes", "match"],
    )
    assert "Row 2 is taken for the header" in match.run(content).stderr
    assert "Row 4 has more cells than the header" in match.run(content).stderr


def test_a_matched_list_can_be_matched_again(match):
    first = match.table(CLEAN)
    second = match.table(match.run(CLEAN).stdout_bytes)
    assert [row[: len(first[0])] for row in second] == first
    assert second[0][len(first[0])] == "shuhra_status_2"


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        (None, [], "Can't read"),
        ("", [], "is empty"),
        ("a,b\n1,2\n", [], 'Its headers are "a", "b"'),
        (CLEAN, ["--name-column", "titel"], 'no column "titel"'),
        (CLEAN, ["--name-column", "title", "--author-column", "1"], "only one of"),
        ("NAME,Name\nx,y\n", [], "both headed"),
        (CLEAN + 'x,"y,1\nz,z,2\n', [], "row 4"),
        (CLEAN + "x" * 200_000 + ",,\n", [], "limit"),
        (CLEAN, ["-o", "out.xls"], ".xlsx or .jsonl"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_before_anything_is_written(match, content, options, words):
    assert words in match.refusal(content, *options)


def test_many_processes_keep_the_order_and_show_progress(match):
    names = {"Averroes": "author:ibn-rushd", "Ibn Rajab": "author:ibn-rajab", "Qqqq": ""}
    rows = list(enumerate(list(names) * 700))
    done = match.run("n,name\n" + "".join(f"{n},{name}\n" for n, name in rows), "--jobs", "3")
    written = [line.split(",") for line in done.stdout.splitlines()[1:]]
    assert [(row[0], row[3]) for row in written] == [(str(n), names[name]) for n, name in rows]
    assert "1,050 of 2,100 rows" in done.stderr
