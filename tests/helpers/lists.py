"""A small artifact and a way to match lists against it."""

import csv
import io

from click.testing import CliRunner

from shuhra.compiler import compile_tables
from shuhra.interfaces.cli import main
from tests.helpers.small_tables import FILES, SHARED, Folder


def author(id, ar, en, died, extra=""):
    text = f"id: {id}\nname:\n  ar: {ar}\n  en: {en}\ndied: {died}\nprominence: 4\n{extra}"
    return {f"aliases/authors/{id}.yaml": f"{text}review:\n  status: model-labelled\n"}


def namesake(id, nisba, died, shamela):
    extra = f"aliases:\n  known-as:\n    - ابن حجر\nids:\n  shamela: {shamela}\n"
    return author(f"ibn-hajar-{id}", f"ابن حجر {nisba}", f"Ibn Hajar {id.title()}", died, extra)


def fath(author, shamela):
    return {
        f"aliases/books/{author}.yaml": f"- id: fath-{author}\n  name:\n    ar: فتح الباري\n"
        "    en: Fath al-Bari\n  genres:\n    - fiqh\n  prominence: 4\n"
        f"  editions:\n    - shamela: {shamela}\n  review:\n    status: model-labelled\n"
    }


RAJAB = 'born: 736\nids:\n  shamela: 12\n  openiti: 0795IbnRajab\n  viaf: "12"\n  lc: n80000012\n'
TABLES = {
    **FILES,
    **namesake("asqalani", "العسقلاني", 852, 10),
    **namesake("haytami", "الهيتمي", 974, 11),
    **author("ibn-rajab", "ابن رجب", "Ibn Rajab", 795, RAJAB),
    **fath("ibn-hajar-asqalani", 20),
    **fath("ibn-rajab", 21),
    SHARED: """\
- names:
    - ابن حجر
    - Ibn Hajar
  type: author
  ask:
    - ibn-hajar-asqalani
    - ibn-hajar-haytami
- names:
    - فتح الباري
    - Fath al-Bari
  type: book
  ask:
    - fath-ibn-hajar-asqalani
    - fath-ibn-rajab
""",
}


def small_artifact(folder):
    tables, problems = Folder(folder, TABLES).load()
    assert not [problem for problem in problems if problem.severity == "error"], problems
    compile_tables(tables, folder / "small.sqlite")
    return folder / "small.sqlite"


class Matcher:
    def __init__(self, db, folder):
        self.db, self.folder = db, folder

    def run(self, content, *options, name="list.csv"):
        if content is not None:
            (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["match", self.folder / name, "--db", self.db, *options]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def table(self, content, *options, **keywords):
        done = self.run(content, *options, **keywords)
        assert done.exit_code == 0, done.stderr
        return list(csv.reader(io.StringIO(done.stdout_bytes.decode(), newline="")))

    def column(self, header, content, *options, **keywords):
        rows = self.table(content, *options, **keywords)
        top = next(at for at, row in enumerate(rows) if header in row)
        return [row[rows[top].index(header)] for row in rows[top + 1 :]]

    def refusal(self, content, *options, **keywords):
        done = self.run(content, *options, **keywords)
        assert (done.exit_code, done.stdout) == (2, "")
        return done.stderr
