"""A review sheet, filled in as a scholar would."""

import csv

import openpyxl

from shuhra.curation.review.writing import COLUMNS


class Sheet:
    """A sheet exported from `folder`. Its rows are dictionaries by the names in `COLUMNS`."""

    def __init__(self, folder, name, *options):
        self.folder, self.path = folder, folder.root.parent / name
        done = folder.run("review", "export", "-o", self.path, *options)
        assert done.exit_code == 0, done.output
        if self.path.suffix == ".xlsx":
            self.book = openpyxl.load_workbook(self.path)
            self.header, *rows = self.book.worksheets[1].values
        else:
            with self.path.open(encoding="utf-8-sig", newline="") as file:
                self.header, *rows = csv.reader(file)
        self.rows = [dict(zip(COLUMNS, row, strict=True)) for row in rows]

    @property
    def records(self):
        return list(dict.fromkeys(row["key"].partition("/")[0] for row in self.rows))

    def row(self, id, place):
        (row,) = [row for row in self.rows if f":{id}/{place}/" in row["key"]]
        return row

    def answer(self, id, place, **cells):
        self.row(id, place).update({"verdict": None} | cells)

    def confirm(self, id, **cells):
        rows = [row for row in self.rows if f":{id}/" in row["key"] and row["value"]]
        for row in rows:
            row["verdict"] = "صحيح"
        rows[0].update(cells)

    def send_back(self, *options, encoding="utf-8-sig", delimiter=","):
        table = [self.header, *(list(row.values()) for row in self.rows)]
        if self.path.suffix == ".xlsx":
            page = self.book.worksheets[1]
            page.delete_rows(1, page.max_row)
            for row in table:
                page.append(row)
            self.book.save(self.path)
        else:
            with self.path.open("w", encoding=encoding, errors="replace", newline="") as file:
                csv.writer(file, delimiter=delimiter).writerows(table)
        return self.folder.run("review", "import", self.path, *options)
