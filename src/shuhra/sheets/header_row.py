"""Finding a table's header: below a title, and on one row or two."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, zip_longest
from pathlib import Path

from shuhra.errors import InputError
from shuhra.sheets.headers import header_key, is_among, usual_headers
from shuhra.sheets.sheet import Format, Row, Sheet
from shuhra.sheets.values import cell_text

#: How far down a file the header may stand.
HEADER_ROWS = 50


def header_position(rows: Sequence[Row], expected: Sequence[str]) -> tuple[int, int]:
    """Which of a file's first rows is the header, and how many expected headers it has.

    It is the first row with the most of them, or else the first that is about as full as those below.
    """
    wanted = {header_key(name) for name in expected}
    filled = [sum(bool(cell and cell_text(cell)) for cell in row.cells) for row in rows]
    widths = sorted(filter(None, filled))
    usual = widths[len(widths) // 2] if widths else 0
    full = next((at for at, n in enumerate(filled) if n and n >= min(usual, max(2, usual // 2 + 1))), 0)
    hits = [len(wanted & {header_key(str(cell)[:200]) for cell in row.cells if cell}) for row in rows]
    # One word such as "book" may be a title above the header, or a value far below it.
    ranked = [(n, filled[at] > 1, -at) for at, n in enumerate(hits) if n > 1 or (n and at <= full + 3)]
    return (-max(ranked)[2], max(ranked)[0]) if ranked else (full, 0)


def headed_sheet(path: Path, format: Format, rows: Iterator[Row], expected: Sequence[str]) -> Sheet:
    """A file's rows, parted into the title, the header and the table below it."""
    first = list(islice(rows, HEADER_ROWS))
    if all(row.is_empty for row in first):
        raise InputError(
            f"{path} is empty" + (f" in its first {HEADER_ROWS} rows." if first[HEADER_ROWS - 1 :] else ".")
        )
    at, _ = header_position(first, expected)
    start, end, notices = at, at + 1, []
    headers = ["" if cell is None else str(cell) for cell in first[at].cells]
    for top in (at - 1, at):
        if 0 <= top < len(first) - 1 and (joined := _joined(first[top], first[top + 1], expected)):
            start, end, headers = top, top + 2, joined
            notices.append(
                f"{path.name}: rows {first[top].number} and {first[top + 1].number} are read as one header."
            )
            break
    return Sheet(
        path, format, headers, chain(first[end:], rows), first[:start], first[start:end], notices=notices
    )


def _joined(upper: Row, lower: Row, expected: Sequence[str]) -> list[str] | None:
    """One header from two rows, if a heading in the upper spans several in the lower.

    "author" above "name" and "died" gives "author name" and "died".
    """
    pairs = list(zip_longest(map(cell_text, upper.cells), map(cell_text, lower.cells), fillvalue=""))
    wanted = {header_key(name) for name in expected}
    if _is_title(pairs, wanted) or _has_values(pairs, wanted):
        return None
    headers, group, spans = [], "", False
    for top, bottom in pairs:
        group = top or group
        if not bottom or bottom == top or not group:
            headers.append(top or bottom)
            continue
        both = f"{group} {bottom}"
        is_known = header_key(both) in wanted or header_key(bottom) in wanted
        spans |= is_known and not top
        if header_key(both) in wanted:
            headers.append(both)
        elif header_key(top) in wanted and (not is_known or is_among(bottom, usual_headers("name"))):
            headers.append(top)
        else:
            headers.append(bottom if is_known else both)
    return headers if spans else None


def _is_title(pairs: list[tuple[str, str]], wanted: set[str]) -> bool:
    """Whether the upper cells of two rows are a title, and no headings."""
    tops = [top for top, _ in pairs if top]
    return len(tops) < 2 or not any(header_key(top) in wanted for top in tops)


def _has_values(pairs: list[tuple[str, str]], wanted: set[str]) -> bool:
    """Whether the lower cells are values: a number, or unknown text under the heading of a single column."""
    return any(bottom[:1].isdigit() for _, bottom in pairs) or any(
        top and next_top and bottom not in ("", top) and header_key(bottom) not in wanted
        for (top, bottom), (next_top, _) in pairwise(pairs)
    )
