"""A few records on disk, for tests of the commands that read and write the tables."""

from click.testing import CliRunner

from shuhra.interfaces.cli import main
from shuhra.tables import check_tables, load_tables

AUTHOR = "aliases/authors/ru/ibn-rushd.yaml"
BOOKS = "aliases/books/ru/ibn-rushd.yaml"
OTHER_AUTHOR = "aliases/authors/gh/al-ghazali.yaml"
OTHER_BOOKS = "aliases/books/gh/al-ghazali.yaml"
SHARED = "aliases/shared-names/authors/ru.yaml"
GENRE = "genres/fiqh.yaml"

FILES = {
    AUTHOR: """\
id: ibn-rushd
name:
  ar: ابن رشد
  en: Ibn Rushd
died: 595
prominence: 4
aliases:
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
  exonym:
    - Averroes
ids:
  shamela: 336
review:
  status: model-labelled
""",
    OTHER_AUTHOR: """\
id: al-ghazali
name:
  ar: الغزالي
  en: al-Ghazali
died: 505
prominence: 5
review:
  status: model-labelled
""",
    BOOKS: """\
- id: bidayat-al-mujtahid
  name:
    ar: بداية المجتهد
    en: Bidayat al-Mujtahid
  genres:
    - fiqh
  prominence: 4
  editions:
    - shamela: 1
      canonical: true
      reason: The printing that is usually cited.
    - shamela: 2
  review:
    status: model-labelled

- id: al-daruri
  name:
    ar: الضروري
    en: al-Daruri
  genres:
    - fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-mustasfa
  review:
    status: model-labelled
""",
    OTHER_BOOKS: """\
- id: al-mustasfa
  name:
    ar: المستصفى
    en: al-Mustasfa
  genres:
    - fiqh
  prominence: 4
  review:
    status: model-labelled
""",
    GENRE: """\
id: fiqh
name:
  ar: الفقه
  en: Law
  translit: al-Fiqh
prominence: 5
ids:
  shamela: 18
review:
  status: model-labelled
""",
    "honorifics/titles.yaml": """\
- kind: title
  ar:
    - الإمام
""",
}


class Folder:
    def __init__(self, root, files=FILES):
        self.root = root
        root.mkdir(parents=True, exist_ok=True)
        for file, text in files.items():
            self.write(file, text)

    def write(self, file, content):
        (self.root / file).parent.mkdir(parents=True, exist_ok=True)
        (self.root / file).write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, file):
        return (self.root / file).read_bytes().decode()

    def edit(self, file, old, new):
        assert old in self.read(file)
        self.write(file, self.read(file).replace(old, new, 1))

    def load(self, overlay=None):
        tables, problems = load_tables(self.root, overlay and overlay.root)
        return tables, problems + check_tables(tables)

    def problems(self, overlay=None):
        return self.load(overlay)[1]

    def record(self, id, overlay=None):
        tables, _ = self.load(overlay)
        return next(s.record for sources in tables.by_type().values() for s in sources if s.record.id == id)

    def run(self, *arguments, env=None):
        arguments = [*map(str, arguments), "--root", str(self.root)]
        env = {"GITHUB_ACTIONS": None} | (env or {})
        return CliRunner().invoke(main, arguments, env=env, catch_exceptions=False)


def assert_only(problems, file, line, words):
    assert [(problem.file, problem.line) for problem in problems] == [(file, line)], problems
    assert words in str(problems[0])
