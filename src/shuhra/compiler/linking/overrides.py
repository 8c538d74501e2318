"""A library's own decisions: a table with the columns `type`, `id` and `record`."""

from collections.abc import Collection, Sequence
from pathlib import Path

from shuhra.catalogs import Catalog
from shuhra.compiler.links import Decision
from shuhra.errors import InputError
from shuhra.sheets import cell_id, cell_text, open_sheet
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Identified
from shuhra.tables.problems import did_you_mean, quoted

#: Decisions by type and row id.
Overrides = dict[tuple[str, str], Decision]

_COLUMNS = ("type", "id", "record")
_SHOWN = 20


def read_overrides(path: Path, tables: Tables, catalog: Catalog) -> Overrides:
    """Read an overrides file. A row with an empty `record` decides nothing, so an edited report will do."""
    known: dict[str, tuple[Collection[str], dict[str, str]]] = {
        "author": (catalog.authors, _current_ids(tables.authors)),
        "book": (catalog.books, _current_ids(tables.books)),
        "genre": (catalog.categories, _current_ids(tables.genres)),
    }
    overrides: Overrides = {}
    faults: list[str] = []
    with open_sheet(path, _COLUMNS) as sheet:
        columns = [sheet.require(name) for name in _COLUMNS]
        for row in sheet:
            kind, row_id, record = (row.cells[column] for column in columns)
            kind = cell_text(kind).lower().replace("category", "genre")
            row_id, record = cell_id(row_id), cell_text(record).lower().removeprefix(f"{kind}:")
            if not record:
                continue
            rows, records = known.get(kind, ((), {}))
            if row_id not in rows:
                row_id = row_id.removeprefix("'")  # as the report writes an id that looks like a formula
            decision = Decision(records.get(record), "override")
            if kind not in known:
                fault = f"the type is {quoted(kind)}, and it must be author, book or genre."
            elif row_id not in rows:
                fault = f"the catalogue has no {kind} row with the id {quoted(row_id)}."
            elif record != "none" and record not in records:
                hint = did_you_mean(record, records) if len(faults) < _SHOWN else ""
                fault = f"no {kind} record has the id {quoted(record)}.{hint}"
            elif overrides.setdefault((kind, row_id), decision) != decision:
                fault = f"an earlier row gives {kind} {row_id} another record."
            else:
                continue
            faults.append(f"{path}, row {row.number}: {fault}")
    if faults:
        more = [f"And {len(faults) - _SHOWN:,} more."] if len(faults) > _SHOWN else []
        raise InputError("\n".join([*faults[:_SHOWN], *more]))
    return overrides


def _current_ids(items: Sequence[Sourced[Identified]]) -> dict[str, str]:
    return {id_: item.record.id for item in items for id_ in (*item.record.former_ids, item.record.id)}
