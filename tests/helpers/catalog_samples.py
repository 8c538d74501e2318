"""One small library in every catalogue format, and records to link it to."""

import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing

import openpyxl

from shuhra.catalogs import AuthorRow, BookRow, Catalog
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Author, Book

HEADER = ["id", "title", "author", "death_ah", "category"]
ROWS = [
    ["1", "إحياء علوم الدين - ط المعرفة", "أبو حامد الغزالي", "505", "الرقائق"],
    ["2", 'المنقذ, "من" الضلال', "أبو حامد الغزالي", "505", "العقيدة"],
    ["3", "الأذكار", "النووي", "676", "الرقائق"],
]
TURATH = {
    "cats": {"1": {"id": 1, "name": "الرقائق"}},
    "authors": {
        "7": {"id": 7, "name": "زيد", "death": 505, "death_inexact_label": "بعد"},
        "8": {"id": 8, "name": "عمرو", "death": None},
    },
    "books": {"20": {"id": 20, "name": "الزاد", "author_id": 7, "cat_id": 1, "size": "9.0"}},
}
EXPORT = {
    "category": """create table category(id, is_deleted, name);
        insert into category values (1, '0', 'الرقائق');""",
    "author": """create table author(id, is_deleted, name, death_text, death_number);
        insert into author values (7, '0', 'زيد', 'بعد 505', '505'), (8, '0', 'عمرو', '', '99999');""",
    "book": """create table book(id, name, is_deleted, category, author, bibliography);
        insert into book values (20, 'الزاد', '0', '1', '7, 8', 'الكتاب: زاد المسافر\rالناشر: دار');""",
}
MASTER = """create table category(category_id, category_name); insert into category values (1, 'الرقائق');
    create table author(author_id, author_name, death_number, death_text);
    insert into author values (7, 'زيد', 505, 'بعد 505'), (8, 'عمرو', 99999, null);
    create table book(book_id, book_name, book_category, authors, main_author, hidden);
    insert into book values (20, 'الزاد', 1, '8, 7', 7, 1);"""
OPENITI = (
    "status\tversionUri\ttitle_ar\ttitle_lat\tauthor_ar\tauthor_lat\n"
    'sec\t0505IbnJacfar.Cilal.A1-ara1\t"العلل\tCilal\tابن جعفر :: زيد بن جعفر\tIbn Jacfar\n'
    'pri\t0505IbnJacfar.Cilal.B2-ara1\tعلل الحديث :: العلل"\tCilal\tابن جعفر\tIbn Jacfar\n'
)


def as_csv(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def as_json_lines(header, rows):
    return "".join(json.dumps(dict(zip(header, row, strict=True)), ensure_ascii=False) + "\n" for row in rows)


def written(path, content, encoding="utf-8"):
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def workbook(path, *pages):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in pages:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    book.save(path)
    return path


def database(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def export(folder, **more):
    with zipfile.ZipFile(folder / "export.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for table, script in EXPORT.items():
            archive.write(
                database(folder / f"{table}.sqlite", script + more.get(table, "")), f"{table}.sqlite"
            )
    return folder / "export.zip"


def turath_v4(path):
    script = "create table authors(id, json); create table books(id, json); create table cats(json);"
    for table in ("authors", "books"):
        for id_, row in TURATH[table].items():
            script += f"insert into {table} values ({id_}, '{json.dumps(row)}');"
    return database(path, script + f"insert into cats values ('{json.dumps(TURATH['cats'])}');")


def author(id_, ar, en, died=None, shamela=None, **fields):
    fields = {"prominence": 3, "ids": {"shamela": shamela}, "review": {"status": "unreviewed"}} | fields
    record = Author(id=id_, name={"ar": ar, "en": en}, died=died, **fields)
    return Sourced(record, f"aliases/authors/{id_}.yaml", {("died",): 5, ("ids",): 7})


def book(id_, by, ar, en, *editions, **fields):
    fields = {"genres": ["fiqh"], "prominence": 3, "review": {"status": "unreviewed"}} | fields
    record = Book(id=id_, name={"ar": ar, "en": en}, editions=[{"shamela": n} for n in editions], **fields)
    return Sourced(record, f"aliases/books/{by}.yaml", {("editions",): 9})


def records(hajar=None, fath=None):
    """Two men called Ibn Hajar, and two books called Fath al-Bari."""
    known = {"known-as": ["ابن حجر", "Ibn Hajar"]}
    full = known | {"full": ["أحمد بن علي بن حجر العسقلاني"]}
    short = {"short-title": ["فتح الباري", "Fath al-Bari"]}
    return Tables(
        authors=[
            author(
                "asqalani", "ابن حجر العسقلاني", "Ibn Hajar al-Asqalani", 852, 1, aliases=full, **hajar or {}
            ),
            author("haytami", "ابن حجر الهيتمي", "Ibn Hajar al-Haytami", 974, 2, aliases=known),
            author("rajab", "ابن رجب", "Ibn Rajab", 795),
        ],
        books=[
            book(
                "fath",
                "asqalani",
                "فتح الباري بشرح صحيح البخاري",
                "Fath al-Bari",
                10,
                aliases=short,
                **fath or {},
            ),
            book("fath-rajab", "rajab", "فتح الباري", "Fath al-Bari", former_ids=["old-fath"]),
            book("tuhfa", "haytami", "تحفة المحتاج", "Tuhfat al-Muhtaj", 11),
        ],
    )


def library(authors, books, namespace="shamela"):
    """From (id, name, died) and (id, title, author id). In Shamela's namespace the ids are Shamela's."""
    number = (lambda id_: id_) if namespace == "shamela" else (lambda _: None)
    return Catalog(
        namespace,
        {str(n): AuthorRow(str(n), name, died_ah=died, shamela_id=number(n)) for n, name, died in authors},
        {
            str(n): BookRow(str(n), title, author_ids=(str(by),) if by else (), shamela_id=number(n))
            for n, title, by in books
        },
    )
